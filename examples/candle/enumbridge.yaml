enumbridge: 2
name: dtype

use: [safetensors.Dtype]

enums:
  candle.DType:
    domain: dtype
    labels: lower
    native: {rust: {type: DType, by_name: true}}
    members:
      U8: {means: uint8}
      U32: {means: uint32}
      I16: {means: int16}
      I32: {means: int32}
      I64: {means: int64}
      BF16: {means: bfloat16}
      F16: {means: float16}
      F32: {means: float32}
      F64: {means: float64}
      F8E4M3: {means: float8_e4m3fn}
      F6E2M3: {means: float6_e2m3fn}
      F6E3M2: {means: float6_e3m2fn}
      F4: {means: float4_e2m1fn}
      F8E8M0: {means: float8_e8m0fnu}

mappings:
  as_str:
    doc: String representation for dtypes.
    from: candle.DType
    to: label
    rust: &method {class: DType, by_reference: true}
  is_float: {from: candle.DType, to: is_float, rust: *method}
  is_int: {from: candle.DType, to: is_int, rust: *method}
  size_in_bytes:
    doc: The size used by each element in bytes, i.e. 1 for `U8`, 4 for `F32`.
    from: candle.DType
    to: byte_size
    exhaustive: true
    otherwise: {to: 0, because: An element is smaller than a byte.}
    rust: *method
  from_str:
    from: candle.DType.label
    to: candle.DType
    rust: {impl: FromStr, error: {raise: DTypeParseError, args: value}}
  to_safetensors:
    from: candle.DType
    to: safetensors.Dtype
    rust: {impl: From, file: safetensors.rs}
  try_from_safetensors:
    from: safetensors.Dtype
    to: candle.DType
    otherwise: refuse
    rust:
      impl: TryFrom
      file: safetensors.rs
      error: {raise: Error, variant: UnsupportedSafeTensorDtype}

outputs:
  rust:
    dir: src
    emit: mappings
    bind: [candle, safetensors]
    signature:
      file: dtype.rs
      region: dtypes
      spell: {core: std, safetensors: st, Result: "std::result::Result"}
