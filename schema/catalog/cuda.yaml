enumbridge: 2
enums:
  cuda.DataType:
    doc: An element type of the CUDA libraries. R is real and C is complex.
    domain: dtype
    upstream: {project: nvidia-cuda-runtime, file: library_types.h, version: "13.5.76"}
    native:
      cpp: {type: cudaDataType_t, header: library_types.h, prefix: CUDA_}
    members:
      R_16F: {value: 2, means: float16}
      C_16F: {value: 6, means: complex32}
      R_16BF: {value: 14, means: bfloat16}
      C_16BF: {value: 15, means: bcomplex32}
      R_32F: {value: 0, means: float32}
      C_32F: {value: 4, means: complex64}
      R_64F: {value: 1, means: float64}
      C_64F: {value: 5, means: complex128}
      R_4I: {value: 16, means: int4}
      C_4I: {value: 17, unmapped: No other runtime has complex integers., stored_bits: 8}
      R_4U: {value: 18, means: uint4}
      C_4U: {value: 19, unmapped: No other runtime has complex integers., stored_bits: 8}
      R_8I: {value: 3, means: int8}
      C_8I: {value: 7, unmapped: No other runtime has complex integers., stored_bits: 16}
      R_8U: {value: 8, means: uint8}
      C_8U: {value: 9, unmapped: No other runtime has complex integers., stored_bits: 16}
      R_16I: {value: 20, means: int16}
      C_16I: {value: 21, unmapped: No other runtime has complex integers., stored_bits: 32}
      R_16U: {value: 22, means: uint16}
      C_16U: {value: 23, unmapped: No other runtime has complex integers., stored_bits: 32}
      R_32I: {value: 10, means: int32}
      C_32I: {value: 11, unmapped: No other runtime has complex integers., stored_bits: 64}
      R_32U: {value: 12, means: uint32}
      C_32U: {value: 13, unmapped: No other runtime has complex integers., stored_bits: 64}
      R_64I: {value: 24, means: int64}
      C_64I: {value: 25, unmapped: No other runtime has complex integers., stored_bits: 128}
      R_64U: {value: 26, means: uint64}
      C_64U: {value: 27, unmapped: No other runtime has complex integers., stored_bits: 128}
      R_8F_E4M3: {value: 28, means: float8_e4m3fn, aliases: R_8F_UE4M3}
      R_8F_E5M2: {value: 29, means: float8_e5m2}
      R_8F_UE8M0: {value: 30, means: float8_e8m0fnu}
      R_6F_E2M3: {value: 31, means: float6_e2m3fn}
      R_6F_E3M2: {value: 32, means: float6_e3m2fn}
      R_4F_E2M1: {value: 33, means: float4_e2m1fn}
      R_8F_UE5M3: {value: 34, means: float8_e5m3fnu}

  cuda.MemoryType:
    doc: What sort of memory a pointer refers to.
    domain: device_type
    upstream: {project: nvidia-cuda-runtime, file: driver_types.h, version: "13.5.76"}
    native:
      cpp: {type: cudaMemoryType, tag: true, header: driver_types.h, prefix: cudaMemoryType}
    members:
      Unregistered: {value: 0, means: cpu}
      Host: {value: 1, means: cuda_host}
      Device: {value: 2, means: cuda}
      Managed: {value: 3, means: cuda_managed}
