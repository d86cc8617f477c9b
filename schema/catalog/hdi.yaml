enumbridge: 2
# OpenHarmony's build generates the C++ header from the IDL file.
enums:
  hdi.DataType:
    doc: The element type of a tensor in version 1.0 of OpenHarmony's driver interface for NNRt.
    domain: dtype
    repr: i8
    upstream: &idl {project: openharmony/drivers_interface, file: nnrt/v1_0/NnrtTypes.idl, version: bc77a9f}
    native:
      cpp: {type: "OHOS::HDI::Nnrt::V1_0::DataType", header: v1_0/nnrt_types.h, prefix: DATA_TYPE_}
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

  hdi.Format:
    doc: The layout of a tensor.
    domain: layout
    repr: i8
    upstream: *idl
    native:
      cpp: {type: "OHOS::HDI::Nnrt::V1_0::Format", header: v1_0/nnrt_types.h, prefix: FORMAT_}
    members:
      NONE: -1
      NCHW: 0
      NHWC: 1

  hdi.DeviceType:
    doc: The class of a device.
    domain: device_type
    upstream: *idl
    native:
      cpp: {type: "OHOS::HDI::Nnrt::V1_0::DeviceType", header: v1_0/nnrt_types.h}
    members:
      OTHER: 0
      CPU: 1
      GPU: 2
      ACCELERATOR: 3

  hdi.DeviceStatus:
    doc: Whether a device can take work.
    domain: device_status
    upstream: *idl
    native:
      cpp: {type: "OHOS::HDI::Nnrt::V1_0::DeviceStatus", header: v1_0/nnrt_types.h}
    members:
      AVAILABLE: 0
      BUSY: 1
      OFFLINE: 2
      UNKNOWN: 3

  hdi.PerformanceMode:
    doc: How fast a device is asked to run.
    domain: performance_mode
    upstream: *idl
    native:
      cpp: {type: "OHOS::HDI::Nnrt::V1_0::PerformanceMode", header: v1_0/nnrt_types.h, prefix: PERFORMANCE_}
    members:
      NONE: 0
      LOW: 1
      MEDIUM: 2
      HIGH: 3
      EXTREME: 4

  hdi.Priority:
    doc: The priority of a model's inference tasks.
    domain: priority
    upstream: *idl
    native:
      cpp: {type: "OHOS::HDI::Nnrt::V1_0::Priority", header: v1_0/nnrt_types.h, prefix: PRIORITY_}
    members:
      NONE: 0
      LOW: 1
      MEDIUM: 2
      HIGH: 3

  hdi.QuantType:
    doc: Whether an operator is quantised.
    domain: quantization
    repr: i8
    upstream: *idl
    native:
      cpp: {type: "OHOS::HDI::Nnrt::V1_0::QuantType", header: v1_0/nnrt_types.h, prefix: QUANT_TYPE_}
    members:
      NONE: 0
      ALL: 1

  hdi.ActivationType:
    doc: An activation function.
    domain: activation
    repr: i8
    upstream: *idl
    native:
      cpp: {type: "OHOS::HDI::Nnrt::V1_0::ActivationType", header: v1_0/nnrt_types.h, prefix: ACTIVATION_TYPE_}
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

  hdi.PadMode:
    doc: The padding of a convolution or a pool.
    domain: padding
    repr: i8
    upstream: *idl
    native:
      cpp: {type: "OHOS::HDI::Nnrt::V1_0::PadMode", header: v1_0/nnrt_types.h, prefix: PAD_MODE_}
    members:
      PAD: {value: 0, means: explicit}
      SAME: {value: 1, means: same_upper}
      VALID: 2

  hdi.PaddingMode:
    doc: What the pad operator fills with.
    domain: pad_fill
    repr: i8
    upstream: *idl
    native:
      cpp: {type: "OHOS::HDI::Nnrt::V1_0::PaddingMode", header: v1_0/nnrt_types.h, prefix: PADDING_MODE_}
    members:
      CONSTANT: 0
      REFLECT: 1
      SYMMETRIC: 2
      RESERVED: {value: 3, unmapped: Upstream reserves the number.}
