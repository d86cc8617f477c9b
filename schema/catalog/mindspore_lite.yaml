enumbridge: 2
enums:
  mindspore_lite.DataType:
    doc: The element type of a tensor in the MindIR API of OpenHarmony's MindSpore Lite.
    domain: dtype
    repr: i8
    upstream: &types {project: eclipse-oniro-mirrors/third_party_mindspore, file: mindspore/lite/mindir/include/mindir_types.h, version: fe61407}
    native:
      cpp: {type: "mindspore::lite::DataType", header: mindir_types.h, prefix: DATA_TYPE_}
    members:
      UNKNOWN: 0
      BOOL: 30
      INT8: 32
      INT16: 33
      INT32: 34
      INT64: 35
      UINT8: 37
      UINT16: 38
      UINT32: 39
      UINT64: 40
      FLOAT16: 42
      FLOAT32: 43
      FLOAT64: 44

  mindspore_lite.Format:
    doc: The layout of a tensor.
    domain: layout
    repr: i8
    upstream: *types
    native:
      cpp: {type: "mindspore::lite::Format", header: mindir_types.h, prefix: FORMAT_}
    members:
      NCHW: 0
      NHWC: 1

  mindspore_lite.QuantType:
    doc: Whether an operator is quantised.
    domain: quantization
    repr: i8
    upstream: *types
    native:
      cpp: {type: "mindspore::lite::QuantType", header: mindir_types.h, prefix: QUANT_TYPE_}
    members:
      NONE: 0
      ALL: 1

  mindspore_lite.ActivationType:
    doc: An activation function.
    domain: activation
    repr: i8
    upstream: *types
    native:
      cpp: {type: "mindspore::lite::ActivationType", header: mindir_types.h, prefix: ACTIVATION_TYPE_}
    members:
      NO_ACTIVATION: {value: 0, means: none}
      RELU: 1
      SIGMOID: 2
      RELU6: 3
      ELU: 4
      LEAKY_RELU: 5
      ABS: 6
      RELU1: {value: 7, means: relu_0_to_1}
      SOFTSIGN: 8
      SOFTPLUS: 9
      TANH: 10
      SELU: 11
      HSWISH: {value: 12, means: hard_swish}
      HSIGMOID: {value: 13, means: hard_sigmoid}
      THRESHOLDRELU: {value: 14, means: relu_0_to_max}
      LINEAR: 15
      HARD_TANH: 16
      SIGN: 17
      SWISH: 18
      GELU: 19
      UNKNOWN: 20

  mindspore_lite.PadMode:
    doc: The padding of a convolution or a pool.
    domain: padding
    repr: i8
    upstream: *types
    native:
      cpp: {type: "mindspore::lite::PadMode", header: mindir_types.h, prefix: PAD_MODE_}
    members:
      PAD: {value: 0, means: explicit}
      SAME: {value: 1, means: same_upper}
      VALID: 2

  mindspore_lite.PaddingMode:
    doc: What the pad operator fills with.
    domain: pad_fill
    repr: i8
    upstream: *types
    native:
      cpp: {type: "mindspore::lite::PaddingMode", header: mindir_types.h, prefix: PADDING_MODE_}
    members:
      CONSTANT: 0
      REFLECT: 1
      SYMMETRIC: 2
      RESERVED: {value: 3, unmapped: Upstream reserves the number.}
