# Activation functions.
enumbridge: 1
domains:
  activation:
    none: {doc: "No activation is applied."}
    linear: {doc: "An activation step that returns its input."}
    relu:
    relu6: {doc: "Clamps to [0, 6]."}
    relu_0_to_1: {doc: "Clamps to [0, 1]."}
    relu_n1_to_1: {doc: "Clamps to [-1, 1]."}
    leaky_relu:
    thresholded_relu:
    elu:
    selu:
    gelu:
    sigmoid:
    hard_sigmoid:
    tanh:
    hard_tanh: {doc: "Clamps to bounds that the operator gives."}
    swish:
    hard_swish:
    softplus:
    softsign:
    abs:
    sign: {doc: "-1, 0 or 1."}
    sign_bit: {doc: "Whether the sign bit is set."}
