enumbridge: 2
enums:
  nnrt.DataType:
    doc: The element type of a tensor in OpenHarmony's Neural Network Runtime.
    domain: dtype
    upstream: &types {project: openharmony/ai_neural_network_runtime, file: neural_network_runtime_type.h, version: 097bd33}
    native:
      cpp: {type: OH_NN_DataType, header: neural_network_runtime/neural_network_runtime_type.h, prefix: OH_NN_}
    members:
      UNKNOWN: 0
      BOOL: 1
      INT8: 2
      INT16: 3
      INT32: 4
      INT64: 5
      UINT8: 6
      UINT16: 7
      UINT32: 8
      UINT64: 9
      FLOAT16: 10
      FLOAT32: 11
      FLOAT64: 12

  nnrt.Format:
    doc: The layout of a tensor.
    domain: layout
    upstream: *types
    native:
      cpp: {type: OH_NN_Format, header: neural_network_runtime/neural_network_runtime_type.h, prefix: OH_NN_FORMAT_}
    members:
      NONE: 0
      NCHW: 1
      NHWC: 2
      ND: 3

  nnrt.DeviceType:
    doc: The class of a device.
    domain: device_type
    upstream: *types
    native:
      cpp: {type: OH_NN_DeviceType, header: neural_network_runtime/neural_network_runtime_type.h, prefix: OH_NN_}
    members:
      OTHERS: {value: 0, means: other}
      CPU: 1
      GPU: 2
      ACCELERATOR: 3

  nnrt.PerformanceMode:
    doc: How fast a device is asked to run.
    domain: performance_mode
    upstream: *types
    native:
      cpp: {type: OH_NN_PerformanceMode, header: neural_network_runtime/neural_network_runtime_type.h, prefix: OH_NN_PERFORMANCE_}
    members:
      NONE: 0
      LOW: 1
      MEDIUM: 2
      HIGH: 3
      EXTREME: 4

  nnrt.Priority:
    doc: The priority of a model's inference tasks.
    domain: priority
    upstream: *types
    native:
      cpp: {type: OH_NN_Priority, header: neural_network_runtime/neural_network_runtime_type.h, prefix: OH_NN_PRIORITY_}
    members:
      NONE: 0
      LOW: 1
      MEDIUM: 2
      HIGH: 3

  nnrt.FuseType:
    doc: The activation that is fused into an operator.
    domain: activation
    repr: i8
    upstream: *types
    native:
      cpp: {type: OH_NN_FuseType, header: neural_network_runtime/neural_network_runtime_type.h, prefix: OH_NN_FUSED_}
    members:
      NONE: 0
      RELU: 1
      RELU6: 2

  nnrt.DeviceStatus:
    doc: Whether a device can take work. It is internal to the runtime, and not numbered as the driver's is.
    domain: device_status
    upstream: {project: openharmony/ai_neural_network_runtime, file: cpp_type.h, version: 097bd33}
    native:
      cpp: {type: "OHOS::NeuralNetworkRuntime::DeviceStatus", header: cpp_type.h}
    members:
      UNKNOWN: 0
      AVAILABLE: 1
      BUSY: 2
      OFFLINE: 3

  nnrt.OpsQuantType:
    doc: Whether an operator is quantised. It is internal to the runtime.
    domain: quantization
    upstream: {project: openharmony/ai_neural_network_runtime, file: ops_builder.h, version: 097bd33}
    native:
      cpp: {type: "OHOS::NeuralNetworkRuntime::Ops::OpsQuantType", header: ops_builder.h, prefix: QUANT_}
    members:
      NONE: 0
      ALL: 1
