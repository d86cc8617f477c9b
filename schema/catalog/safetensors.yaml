enumbridge: 2
enums:
  safetensors.Dtype:
    doc: The `dtype` of a tensor in a safetensors header.
    domain: dtype
    kind: string
    upstream: {project: safetensors, file: src/tensor.rs, version: "0.8.0"}
    native:
      rust: {type: "safetensors::Dtype", version: "0.8", non_exhaustive: true}
    members:
      BOOL:
      F4: {means: float4_e2m1fn}
      F6_E2M3: {means: float6_e2m3fn}
      F6_E3M2: {means: float6_e3m2fn}
      U8: {means: uint8}
      I8: {means: int8}
      F8_E5M2: {means: float8_e5m2}
      F8_E4M3: {means: float8_e4m3fn}
      F8_E8M0: {means: float8_e8m0fnu}
      F8_E4M3FNUZ: {means: float8_e4m3fnuz}
      F8_E5M2FNUZ: {means: float8_e5m2fnuz}
      I16: {means: int16}
      U16: {means: uint16}
      F16: {means: float16}
      BF16: {means: bfloat16}
      I32: {means: int32}
      U32: {means: uint32}
      F32: {means: float32}
      C64: {means: complex64}
      F64: {means: float64}
      I64: {means: int64}
      U64: {means: uint64}
