enumbridge: 2
enums:
  xla.PrimitiveType:
    doc: The element type of an XLA shape. Unless a layout packs it, an element takes a whole byte.
    domain: dtype
    upstream: {project: tensorflow, file: xla/xla_data.proto, version: "2.22.0"}
    native:
      cpp: {type: "xla::PrimitiveType", header: xla/xla_data.pb.h}
      python: {module: tensorflow.compiler.xla.xla_data_pb2, type: PrimitiveType, style: int}
      proto: {file: xla/xla_data.proto, type: xla.PrimitiveType}
    members:
      PRIMITIVE_TYPE_INVALID: {value: 0, means: undefined}
      PRED: {value: 1, means: bool}
      S1: {value: 30, means: int1, stored_bits: 8}
      S2: {value: 26, means: int2, stored_bits: 8}
      S4: {value: 21, means: int4, stored_bits: 8}
      S8: {value: 2, means: int8}
      S16: {value: 3, means: int16}
      S32: {value: 4, means: int32}
      S64: {value: 5, means: int64}
      U1: {value: 31, means: uint1, stored_bits: 8}
      U2: {value: 27, means: uint2, stored_bits: 8}
      U4: {value: 22, means: uint4, stored_bits: 8}
      U8: {value: 6, means: uint8}
      U16: {value: 7, means: uint16}
      U32: {value: 8, means: uint32}
      U64: {value: 9, means: uint64}
      F16: {value: 10, means: float16}
      F32: {value: 11, means: float32}
      BF16: {value: 16, means: bfloat16}
      F64: {value: 12, means: float64}
      F8E5M2: {value: 19, means: float8_e5m2}
      F8E4M3: {value: 28, means: float8_e4m3}
      F8E4M3FN: {value: 20, means: float8_e4m3fn}
      F8E4M3B11FNUZ: {value: 23, means: float8_e4m3b11fnuz}
      F8E3M4: {value: 29, means: float8_e3m4}
      F8E5M2FNUZ: {value: 24, means: float8_e5m2fnuz}
      F8E4M3FNUZ: {value: 25, means: float8_e4m3fnuz}
      F4E2M1FN: {value: 32, means: float4_e2m1fn, stored_bits: 8}
      F8E8M0FNU: {value: 33, means: float8_e8m0fnu}
      F6E3M2FN: {value: 35, means: float6_e3m2fn, stored_bits: 8}
      F6E2M3FN: {value: 36, means: float6_e2m3fn, stored_bits: 8}
      C64: {value: 15, means: complex64}
      C128: {value: 18, means: complex128}
      TUPLE: {value: 13, unmapped: A shape that holds other shapes.}
      OPAQUE_TYPE: {value: 14, unmapped: Context for a custom operation.}
      TOKEN: 17
      BUFFER: {value: 34, unmapped: "A mutable array, whose shape has the element type."}
      INT_MIN_SENTINEL: {value: -2147483648, counter: true, native: {cpp: PrimitiveType_INT_MIN_SENTINEL_DO_NOT_USE_, python: false, proto: false}}
      INT_MAX_SENTINEL: {value: 2147483647, counter: true, native: {cpp: PrimitiveType_INT_MAX_SENTINEL_DO_NOT_USE_, python: false, proto: false}}

  xla.PjrtBufferType:
    doc: The element type of a buffer in the PJRT C API. The numbers are not those of PrimitiveType.
    domain: dtype
    upstream: {project: tensorflow, file: xla/pjrt/c/pjrt_c_api.h, version: "2.22.0"}
    native:
      cpp: {type: PJRT_Buffer_Type, header: xla/pjrt/c/pjrt_c_api.h, prefix: PJRT_Buffer_Type_}
    members:
      INVALID: {value: 0, means: undefined}
      PRED: {value: 1, means: bool}
      S8: {value: 2, means: int8}
      S16: {value: 3, means: int16}
      S32: {value: 4, means: int32}
      S64: {value: 5, means: int64}
      U8: {value: 6, means: uint8}
      U16: {value: 7, means: uint16}
      U32: {value: 8, means: uint32}
      U64: {value: 9, means: uint64}
      F16: {value: 10, means: float16}
      F32: {value: 11, means: float32}
      F64: {value: 12, means: float64}
      BF16: {value: 13, means: bfloat16}
      C64: {value: 14, means: complex64}
      C128: {value: 15, means: complex128}
      F8E5M2: {value: 16, means: float8_e5m2}
      F8E4M3FN: {value: 17, means: float8_e4m3fn}
      F8E4M3B11FNUZ: {value: 18, means: float8_e4m3b11fnuz}
      F8E5M2FNUZ: {value: 19, means: float8_e5m2fnuz}
      F8E4M3FNUZ: {value: 20, means: float8_e4m3fnuz}
      S4: {value: 21, means: int4, stored_bits: 8}
      U4: {value: 22, means: uint4, stored_bits: 8}
      TOKEN: 23
      S2: {value: 24, means: int2, stored_bits: 8}
      U2: {value: 25, means: uint2, stored_bits: 8}
      F8E4M3: {value: 26, means: float8_e4m3}
      F8E3M4: {value: 27, means: float8_e3m4}
      F8E8M0FNU: {value: 28, means: float8_e8m0fnu}
      F4E2M1FN: {value: 29, means: float4_e2m1fn, stored_bits: 8}
      S1: {value: 30, means: int1, stored_bits: 8}
      U1: {value: 31, means: uint1, stored_bits: 8}
      F6E2M3FN: {value: 32, means: float6_e2m3fn, stored_bits: 8}
      F6E3M2FN: {value: 33, means: float6_e3m2fn, stored_bits: 8}
