enumbridge: 2
enums:
  nnapi.Flags:
    doc: Options of ONNX Runtime's NNAPI execution provider.
    domain: provider_flags
    kind: flags
    excludes: [CPU_DISABLED, CPU_ONLY]
    upstream: {project: onnxruntime, file: nnapi_provider_factory.h, version: "1.26.0"}
    native:
      cpp: {type: NNAPIFlags, tag: true, header: nnapi_provider_factory.h, prefix: NNAPI_FLAG_}
    members:
      USE_NONE: 0
      USE_FP16: 0x1
      USE_NCHW: 0x2
      CPU_DISABLED: 0x4
      CPU_ONLY: {value: 0x8, aliases: LAST}

  nnapi.OperandCode:
    doc: The type of an operand. Conversions arrive at the tensor types.
    domain: dtype
    upstream: &ndk {project: ndk-sys, file: src/ffi_aarch64.rs, version: "0.6.0"}
    native:
      cpp: {type: OperandCode, header: android/NeuralNetworks.h, prefix: ANEURALNETWORKS_}
      rust: {type: "ndk_sys::OperandCode", crate: ndk-sys, version: "0.6", prefix: ANEURALNETWORKS_, style: newtype}
    members:
      FLOAT32: 0
      INT32: 1
      UINT32: {value: 2, unmapped: It is for scalars only. NNAPI has no tensor of uint32., near: uint32, stored_bits: 32}
      TENSOR_FLOAT32: {value: 3, means: float32, preferred: true}
      TENSOR_INT32: {value: 4, means: int32, preferred: true}
      TENSOR_QUANT8_ASYMM: {value: 5, means: quint8}
      BOOL: 6
      TENSOR_QUANT16_SYMM: {value: 7, unmapped: It has no zero point., stored_bits: 16}
      TENSOR_FLOAT16: {value: 8, means: float16, preferred: true}
      TENSOR_BOOL8: {value: 9, means: bool, preferred: true}
      FLOAT16: 10
      TENSOR_QUANT8_SYMM_PER_CHANNEL: {value: 11, unmapped: It has a scale for each channel and no zero point., stored_bits: 8}
      TENSOR_QUANT16_ASYMM: {value: 12, means: quint16}
      TENSOR_QUANT8_SYMM: {value: 13, unmapped: It has no zero point., stored_bits: 8}
      TENSOR_QUANT8_ASYMM_SIGNED: {value: 14, means: qint8}
      MODEL: {value: 15, unmapped: A reference to another model.}

  nnapi.DeviceTypeCode:
    doc: The class of an NNAPI device.
    domain: device_type
    upstream: *ndk
    native:
      cpp: {type: DeviceTypeCode, header: android/NeuralNetworks.h, prefix: ANEURALNETWORKS_DEVICE_}
      rust: {type: "ndk_sys::DeviceTypeCode", crate: ndk-sys, version: "0.6", prefix: ANEURALNETWORKS_DEVICE_, style: newtype}
    members:
      UNKNOWN: 0
      OTHER: 1
      CPU: 2
      GPU: 3
      ACCELERATOR: 4

  nnapi.FuseCode:
    doc: The activation that is fused into an operation.
    domain: activation
    upstream: *ndk
    native:
      cpp: {type: FuseCode, header: android/NeuralNetworks.h, prefix: ANEURALNETWORKS_FUSED_}
      rust: {type: "ndk_sys::FuseCode", crate: ndk-sys, version: "0.6", prefix: ANEURALNETWORKS_FUSED_, style: newtype}
    members:
      NONE: 0
      RELU: 1
      RELU1: {value: 2, means: relu_n1_to_1}
      RELU6: 3

  nnapi.PaddingCode:
    doc: An implicit padding scheme.
    domain: padding
    upstream: *ndk
    native:
      cpp: {type: PaddingCode, header: android/NeuralNetworks.h, prefix: ANEURALNETWORKS_PADDING_}
      rust: {type: "ndk_sys::PaddingCode", crate: ndk-sys, version: "0.6", prefix: ANEURALNETWORKS_PADDING_, style: newtype}
    members:
      SAME: {value: 1, means: same_upper}
      VALID: 2

  nnapi.PreferenceCode:
    doc: What a compilation is tuned for.
    domain: performance_mode
    upstream: *ndk
    native:
      cpp: {type: PreferenceCode, header: android/NeuralNetworks.h, prefix: ANEURALNETWORKS_PREFER_}
      rust: {type: "ndk_sys::PreferenceCode", crate: ndk-sys, version: "0.6", prefix: ANEURALNETWORKS_PREFER_, style: newtype}
    members:
      LOW_POWER: {value: 0, means: low}
      FAST_SINGLE_ANSWER: {value: 1, means: latency}
      SUSTAINED_SPEED: {value: 2, means: throughput}

  nnapi.PriorityCode:
    doc: The priority of a compilation's executions within one application.
    domain: priority
    upstream: *ndk
    native:
      cpp: {type: PriorityCode, header: android/NeuralNetworks.h, prefix: ANEURALNETWORKS_PRIORITY_}
      rust: {type: "ndk_sys::PriorityCode", crate: ndk-sys, version: "0.6", prefix: ANEURALNETWORKS_PRIORITY_, style: newtype}
    members:
      LOW: 90
      MEDIUM: {value: 100, aliases: DEFAULT}
      HIGH: 110
