enumbridge: 2
name: kind

use: [torch.ScalarType]

enums:
  tch.Kind:
    domain: dtype
    native: {rust: {type: Kind, by_name: true}}
    members:
      Uint8:
      Int8:
      Int16:
      Int: {means: int32}
      Int64:
      Half: {means: float16}
      Float: {means: float32}
      Double: {means: float64}
      ComplexHalf: {means: complex32}
      ComplexFloat: {means: complex64}
      ComplexDouble: {means: complex128}
      Bool:
      QInt8:
      QUInt8:
      QInt32:
      BFloat16:
      Float8e5m2:
      Float8e4m3fn:
      Float8e5m2fnuz:
      Float8e4m3fnuz:

mappings:
  c_int: {from: tch.Kind, to: torch.ScalarType, rust: {returns: i32, visibility: super}}
  elt_size_in_bytes: {from: tch.Kind, to: byte_size}
  from_c_int:
    from: torch.ScalarType
    to: tch.Kind
    otherwise: refuse
    rust:
      takes: i32
      parameter: v
      visibility: super
      error: {raise: "crate::TchError", variant: UnknownKind}

outputs:
  rust:
    dir: src/wrappers
    emit: mappings
    bind: tch
    signature: {file: kind.rs, region: tables, class: Kind, spell: {i32: "libc::c_int"}}
    host_types:
      tch.Kind:
        impl: Element
        unsafe: true
        constant: KIND
        zero: ZERO
        only: [Uint8, Int8, Int16, Int, Int64, Half, Float, Double, Bool, BFloat16]
        file: kind.rs
        region: elements
