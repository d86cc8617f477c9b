# Activation functions.
enumbridge: 2
domains:
  activation:
    none: {doc: "No activation is applied."}
    linear: {doc: "An activation step that returns its input."}
    relu:
    relu6: {doc: "Clamps to [0, 6]."}
    relu_0_to_1: {doc: "Clamps to [0, 1]."}
    relu_n1_to_1: {doc: "Clamps to [-1, 1]."}
    leaky_relu:
    thresholded_relu: {doc: "x where it is above a threshold, else 0."}
    elu:
    selu: {doc: "With the standard constants."}
    gelu: {doc: "An attribute chooses between erf and an approximation."}
    sigmoid:
    hard_sigmoid: {doc: "Clamps (x + 3) / 6 to [0, 1]."}
    tanh:
    hard_tanh: {doc: "Clamps to bounds that the operator gives."}
    swish:
    hard_swish:
    softplus: {doc: "log(1 + exp(x))."}
    softsign:
    abs:
    sign: {doc: "-1, 0 or 1."}
    sign_bit: {doc: "Whether the sign bit is set."}
    relu_0_to_max: {doc: "Clamps to [0, t]."}
    gelu_erf: {doc: "Never approximated."}
    parametric_selu: {doc: "The operator gives both constants."}
    parametric_softplus: {doc: "alpha * log(1 + exp(beta * x))."}
    parametric_hard_sigmoid: {doc: "Clamps alpha * x + beta to [0, 1]."}
