enumbridge: 2
enums:
  torch.ScalarType:
    doc: The element type of a PyTorch tensor.
    domain: dtype
    repr: i8
    upstream: {project: torch, file: torch/headeronly/core/ScalarType.h, version: "2.16.0", oldest: "2.6"}
    native:
      cpp: {type: "c10::ScalarType", header: c10/core/ScalarType.h}
      python: {module: torch, type: dtype, style: object, case: lower}
    members:
      Byte: {value: 0, means: uint8, native: {python: uint8}}
      Char: {value: 1, means: int8, native: {python: int8}}
      Short: {value: 2, means: int16, native: {python: int16}}
      Int: {value: 3, means: int32, native: {python: int32}}
      Long: {value: 4, means: int64, native: {python: int64}}
      Half: {value: 5, means: float16, native: {python: float16}}
      Float: {value: 6, means: float32, native: {python: float32}}
      Double: {value: 7, means: float64, native: {python: float64}}
      ComplexHalf: {value: 8, means: complex32, native: {python: complex32}}
      ComplexFloat: {value: 9, means: complex64, native: {python: complex64}}
      ComplexDouble: {value: 10, means: complex128, native: {python: complex128}}
      Bool: 11
      QInt8: 12
      QUInt8: 13
      QInt32: 14
      BFloat16: 15
      QUInt4x2: 16
      QUInt2x4: 17
      Bits1x8: {value: 18, unmapped: Bits with no interpretation., stored_bits: 8}
      Bits2x4: {value: 19, unmapped: Bits with no interpretation., stored_bits: 8}
      Bits4x2: {value: 20, unmapped: Bits with no interpretation., stored_bits: 8}
      Bits8: {value: 21, unmapped: Bits with no interpretation., stored_bits: 8}
      Bits16: {value: 22, unmapped: Bits with no interpretation., stored_bits: 16}
      Float8_e5m2: 23
      Float8_e4m3fn: 24
      Float8_e5m2fnuz: 25
      Float8_e4m3fnuz: 26
      UInt16: 27
      UInt32: 28
      UInt64: 29
      UInt1: {value: 30, stored_bits: 8}
      UInt2: {value: 31, stored_bits: 8}
      UInt3: {value: 32, stored_bits: 8}
      UInt4: {value: 33, stored_bits: 8}
      UInt5: {value: 34, stored_bits: 8}
      UInt6: {value: 35, stored_bits: 8}
      UInt7: {value: 36, stored_bits: 8}
      Int1: {value: 37, stored_bits: 8}
      Int2: {value: 38, stored_bits: 8}
      Int3: {value: 39, stored_bits: 8}
      Int4: {value: 40, stored_bits: 8}
      Int5: {value: 41, stored_bits: 8}
      Int6: {value: 42, stored_bits: 8}
      Int7: {value: 43, stored_bits: 8}
      Float8_e8m0fnu: {value: 44, since: "2.7"}
      Float4_e2m1fn_x2: {value: 45, since: "2.8"}
      BComplex32: {value: 46, since: "2.14"}
      Float8_e5m3fnu: {value: 47, since: "2.16"}
      Undefined: {value: 48, before: {"2.7": 44, "2.8": 45, "2.14": 46, "2.16": 47}, native: {python: false}}
      NumOptions: {counter: true, native: {python: false}}

  torch.DeviceType:
    doc: The type of a PyTorch device. ROCm builds call their GPUs CUDA.
    domain: device_type
    repr: i8
    upstream: {project: torch, file: torch/headeronly/core/DeviceType.h, version: "2.16.0", oldest: "2.6"}
    native:
      cpp: {type: "c10::DeviceType", header: c10/core/DeviceType.h}
      python: {module: torch.autograd, type: DeviceType}
    members:
      CPU: 0
      CUDA: 1
      MKLDNN: {value: 2, unmapped: A library on the CPU.}
      OPENGL: 3
      OPENCL: 4
      IDEEP: {value: 5, unmapped: A library on the CPU.}
      HIP: {value: 6, means: rocm}
      FPGA: 7
      MAIA: 8
      XLA: {value: 9, unmapped: A compiler that can target any device.}
      Vulkan: 10
      Metal: {value: 11, unmapped: The old mobile back end. PyTorch exchanges Metal buffers as MPS.}
      XPU: {value: 12, means: oneapi}
      MPS: {value: 13, means: metal}
      Meta: {value: 14, unmapped: Its tensors have no data.}
      HPU: {value: 15, unmapped: No other runtime names this accelerator.}
      VE: {value: 16, unmapped: No other runtime names this accelerator.}
      Lazy: {value: 17, unmapped: A compiler that can target any device.}
      IPU: 18
      MTIA: {value: 19, unmapped: No other runtime names this accelerator.}
      PrivateUse1: {value: 20, means: extension}
      COMPILE_TIME_MAX_DEVICE_TYPES: {value: 21, counter: true, native: {python: false}}

  torch.MemoryFormat:
    doc: The order in memory of a tensor whose dimensions are indexed as N, C and then space.
    domain: layout
    repr: i8
    upstream: {project: torch, file: torch/headeronly/core/MemoryFormat.h, version: "2.16.0", oldest: "2.6"}
    native:
      cpp: {type: "c10::MemoryFormat", header: c10/core/MemoryFormat.h}
      python: {module: torch, type: memory_format, style: object}
    members:
      Contiguous: {value: 0, means: nchw, native: {python: contiguous_format}}
      Preserve: {value: 1, unmapped: It tells an operator to keep its input's format., native: {python: preserve_format}}
      ChannelsLast: {value: 2, means: nhwc, native: {python: channels_last}}
      ChannelsLast3d: {value: 3, means: ndhwc, native: {python: channels_last_3d}}
      NumOptions: {value: 4, counter: true, native: {python: false}}

  torch.QScheme:
    doc: How a quantised tensor's scales and zero points apply.
    repr: u8
    upstream: {project: torch, file: c10/core/QScheme.h, version: "2.16.0", oldest: "2.6"}
    native:
      cpp: {type: "c10::QScheme", header: c10/core/QScheme.h}
      python: {module: torch, type: qscheme, style: object, case: lower}
    members:
      PER_TENSOR_AFFINE: 0
      PER_CHANNEL_AFFINE: 1
      PER_TENSOR_SYMMETRIC: 2
      PER_CHANNEL_SYMMETRIC: 3
      PER_CHANNEL_AFFINE_FLOAT_QPARAMS: 4
      COMPILE_TIME_NUM_QSCHEMES: {value: 5, counter: true, native: {python: false}}
