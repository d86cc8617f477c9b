enumbridge: 2
enums:
  mnn.PowerMode:
    doc: How much power a back end may draw.
    domain: power_mode
    labels: snake
    upstream: &forward_type {project: MNN, file: include/MNN/MNNForwardType.h, version: "3.6.1"}
    native:
      cpp: {type: "MNN::BackendConfig::PowerMode", header: MNN/MNNForwardType.h, prefix: Power_}
      rust: {type: "mnn_sys::PowerMode", crate: mnn-sys, version: "0.2", prefix: Power_, style: newtype}
    members:
      Normal: 0
      High: 1
      Low: 2

  mnn.MemoryMode:
    doc: How much memory a back end may trade for speed.
    domain: memory_mode
    labels: snake
    upstream: *forward_type
    native:
      cpp: {type: "MNN::BackendConfig::MemoryMode", header: MNN/MNNForwardType.h, prefix: Memory_}
      rust: {type: "mnn_sys::MemoryMode", crate: mnn-sys, version: "0.2", prefix: Memory_, style: newtype}
    members:
      Normal: 0
      High: 1
      Low: 2

  mnn.PrecisionMode:
    doc: How much accuracy a back end may trade for speed.
    domain: precision_mode
    labels: snake
    upstream: *forward_type
    native:
      cpp: {type: "MNN::BackendConfig::PrecisionMode", header: MNN/MNNForwardType.h, prefix: Precision_}
      rust: {type: "mnn_sys::PrecisionMode", crate: mnn-sys, version: "0.2", prefix: Precision_, style: newtype}
    members:
      Normal: 0
      High: 1
      Low: 2
      Low_BF16: 3

  mnn.ForwardType:
    doc: The back end that runs a session.
    domain: device_type
    upstream: *forward_type
    native:
      cpp: {type: MNNForwardType, header: MNN/MNNForwardType.h, prefix: MNN_FORWARD_}
      rust: {type: "mnn_sys::MNNForwardType", crate: mnn-sys, version: "0.2", prefix: MNN_FORWARD_}
    members:
      CPU: 0
      METAL: 1
      CUDA: 2
      OPENCL: 3
      AUTO: {value: 4, unmapped: It leaves the choice of back end to MNN.}
      NN: {value: 5, unmapped: NNAPI on Android and Core ML on iOS.}
      OPENGL: 6
      VULKAN: 7
      USER_0: {value: 8, unmapped: A slot for a back end that the application registers.}
      USER_1: {value: 9, unmapped: A slot for a back end that the application registers.}
      HEXAGON: 10
      USER_3: {value: 11, unmapped: A slot for a back end that the application registers.}
      ALL: {value: 12, unmapped: It leaves the choice of back end to MNN., rename: FORWARD_ALL}
      CPU_EXTENSION: {value: 13, unmapped: Internal to MNN's CPU back end.}
      MEMORY_AHARDWAREBUFFER: {value: 14, unmapped: Android's shared memory., native: MNN_MEMORY_AHARDWAREBUFFER}
      MUSA: {value: 15, unmapped: No other runtime has Moore Threads' API.}
      CONVERT_QNN: {value: 32, unmapped: A target of offline conversion., native: MNN_CONVERT_QNN}
      CONVERT_NEUROPILOT: {value: 33, unmapped: A target of offline conversion., native: MNN_CONVERT_NEUROPILOT}
      CONVERT_COREML: {value: 34, unmapped: A target of offline conversion., native: MNN_CONVERT_COREML}

  mnn.GpuMode:
    doc: Kernel tuning, memory and command recording of the OpenCL and Vulkan back ends.
    kind: flags
    excludes:
      - [TUNING_NONE, TUNING_HEAVY, TUNING_WIDE, TUNING_NORMAL, TUNING_FAST]
      - [MEMORY_BUFFER, MEMORY_IMAGE]
      - [RECORD_OP, RECORD_BATCH]
    upstream: *forward_type
    native:
      cpp: {type: MNNGpuMode, header: MNN/MNNForwardType.h, prefix: MNN_GPU_}
    members:
      TUNING_NONE: 0x1
      TUNING_HEAVY: 0x2
      TUNING_WIDE: 0x4
      TUNING_NORMAL: 0x8
      TUNING_FAST: 0x10
      MEMORY_BUFFER: 0x40
      MEMORY_IMAGE: 0x80
      RECORD_OP: 0x100
      RECORD_BATCH: 0x200

  mnn.DimensionType:
    doc: The layout of a tensor, named after the framework that uses it.
    domain: layout
    upstream: {project: MNN, file: include/MNN/Tensor.hpp, version: "3.6.1"}
    native:
      cpp: {type: "MNN::Tensor::DimensionType", header: MNN/Tensor.hpp}
      rust: {type: "mnn_sys::DimensionType", crate: mnn-sys, version: "0.2"}
    members:
      TENSORFLOW: {value: 0, means: nhwc}
      CAFFE: {value: 1, means: nchw}
      CAFFE_C4: {value: 2, means: nc4hw4}

  mnn.DimensionFormat:
    doc: The layout of a variable in the Express API.
    domain: layout
    upstream: {project: MNN, file: include/MNN/expr/Expr.hpp, version: "3.6.1"}
    native:
      cpp: {type: "MNN::Express::Dimensionformat", header: MNN/expr/Expr.hpp}
    members:
      NHWC: 0
      NC4HW4: 1
      NCHW: 2

  mnn.PaddingMode:
    doc: The padding of a convolution or a pool in the Express API.
    domain: padding
    upstream: &operators {project: MNN, file: include/MNN/expr/NeuralNetWorkOp.hpp, version: "3.6.1"}
    native:
      cpp: {type: "MNN::Express::PaddingMode", header: MNN/expr/ExprCreator.hpp}
    members:
      CAFFE: {value: 0, means: explicit}
      VALID: 1
      SAME: {value: 2, means: same_upper}

  mnn.PadValueMode:
    doc: What the Express API's pad operator fills with.
    domain: pad_fill
    upstream: *operators
    native:
      cpp: {type: "MNN::Express::PadValueMode", header: MNN/expr/ExprCreator.hpp}
    members:
      CONSTANT: 0
      REFLECT: 1
      SYMMETRIC: 2
      EDGE: 3
