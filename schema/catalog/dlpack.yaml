enumbridge: 2
enums:
  dlpack.DataTypeCode:
    doc: The `code` field of a DLPack data type.
    repr: u8
    upstream: &header {project: dlpack, file: dlpack/dlpack.h, version: "1.4", oldest: "0.5"}
    native:
      cpp: {type: DLDataTypeCode, header: dlpack/dlpack.h, prefix: kDL}
    members:
      Int: 0
      UInt: 1
      Float: 2
      OpaqueHandle: 3
      Bfloat: 4
      Complex: 5
      Bool: {value: 6, since: "0.8"}
      Float8_e3m4: {value: 7, since: "1.1"}
      Float8_e4m3: {value: 8, since: "1.1"}
      Float8_e4m3b11fnuz: {value: 9, since: "1.1"}
      Float8_e4m3fn: {value: 10, since: "1.1"}
      Float8_e4m3fnuz: {value: 11, since: "1.1"}
      Float8_e5m2: {value: 12, since: "1.1"}
      Float8_e5m2fnuz: {value: 13, since: "1.1"}
      Float8_e8m0fnu: {value: 14, since: "1.1"}
      Float6_e2m3fn: {value: 15, since: "1.1"}
      Float6_e3m2fn: {value: 16, since: "1.1"}
      Float4_e2m1fn: {value: 17, since: "1.1"}
      Bcomplex: {value: 18, since: "1.4"}

  dlpack.DataType:
    doc: The element type of a DLPack tensor. Types of under 8 bits are packed.
    domain: dtype
    kind: composite
    fields: {code: dlpack.DataTypeCode, bits: u8, lanes: u16}
    upstream: *header
    native:
      cpp: {type: DLDataType, header: dlpack/dlpack.h}
    members:
      bool: {value: [Bool, 8, 1], since: "0.8"}
      int1: [Int, 1, 1]
      int2: [Int, 2, 1]
      int4: [Int, 4, 1]
      int8: [Int, 8, 1]
      int16: [Int, 16, 1]
      int32: [Int, 32, 1]
      int64: [Int, 64, 1]
      uint1: [UInt, 1, 1]
      uint2: [UInt, 2, 1]
      uint4: [UInt, 4, 1]
      uint8: [UInt, 8, 1]
      uint16: [UInt, 16, 1]
      uint32: [UInt, 32, 1]
      uint64: [UInt, 64, 1]
      float16: [Float, 16, 1]
      float32: [Float, 32, 1]
      float64: [Float, 64, 1]
      bfloat16: [Bfloat, 16, 1]
      complex32: [Complex, 32, 1]
      complex64: [Complex, 64, 1]
      complex128: [Complex, 128, 1]
      bcomplex32: {value: [Bcomplex, 32, 1], since: "1.4"}
      float8_e3m4: {value: [Float8_e3m4, 8, 1], since: "1.1"}
      float8_e4m3: {value: [Float8_e4m3, 8, 1], since: "1.1"}
      float8_e4m3b11fnuz: {value: [Float8_e4m3b11fnuz, 8, 1], since: "1.1"}
      float8_e4m3fn: {value: [Float8_e4m3fn, 8, 1], since: "1.1"}
      float8_e4m3fnuz: {value: [Float8_e4m3fnuz, 8, 1], since: "1.1"}
      float8_e5m2: {value: [Float8_e5m2, 8, 1], since: "1.1"}
      float8_e5m2fnuz: {value: [Float8_e5m2fnuz, 8, 1], since: "1.1"}
      float8_e8m0fnu: {value: [Float8_e8m0fnu, 8, 1], since: "1.1"}
      float6_e2m3fn: {value: [Float6_e2m3fn, 6, 1], since: "1.1"}
      float6_e3m2fn: {value: [Float6_e3m2fn, 6, 1], since: "1.1"}
      float4_e2m1fn: {value: [Float4_e2m1fn, 4, 1], since: "1.1"}
      float4_e2m1fn_x2: {value: [Float4_e2m1fn, 4, 2], since: "1.1"}
      handle: {value: [OpaqueHandle, 64, 1], unmapped: Its meaning is whatever two frameworks agree on., stored_bits: 64}

  dlpack.DeviceType:
    doc: Where a DLPack tensor's memory is.
    domain: device_type
    upstream: *header
    native:
      cpp: {type: DLDeviceType, header: dlpack/dlpack.h, prefix: kDL}
    members:
      CPU: 1
      CUDA: 2
      CUDAHost: 3
      OpenCL: 4
      Vulkan: 7
      Metal: 8
      VPI: 9
      ROCM: 10
      ROCMHost: {value: 11, since: "0.6"}
      ExtDev: {value: 12, means: extension}
      CUDAManaged: {value: 13, since: "0.6"}
      OneAPI: {value: 14, since: "0.7"}
      WebGPU: {value: 15, since: "0.7"}
      Hexagon: {value: 16, since: "0.7"}
      MAIA: {value: 17, since: "1.0"}
      Trn: {value: 18, unmapped: No other runtime names AWS Trainium., since: "1.2"}
      TPU: {value: 19, unmapped: No other runtime names the TPU. PyTorch's XLA can be any device., since: "1.4"}
      TPUHost: {value: 20, unmapped: No other runtime names host memory that is pinned for a TPU., since: "1.4"}
      Ascend: {value: 21, unmapped: No other runtime names Huawei Ascend., since: "1.4"}
