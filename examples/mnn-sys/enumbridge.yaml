enumbridge: 2
name: tables

use: [halide]

# The catalog's enums, whose Rust types here are the crate's own.
enums:
  halide.TypeCode: {extend: true, native: {rust: {type: "crate::halide_type_code_t"}}}
  halide.Type: {extend: true, native: {rust: {type: "crate::halide_type_t"}}}

mappings:
  from_u32:
    from: halide.TypeCode
    to: halide.TypeCode
    rust:
      class: "crate::halide_type_code_t"
      takes: u32
      parameter: code
      error: {macro: panic, message: "{value} is no type code"}

outputs:
  rust:
    dir: src/generated
    emit: mappings
    bind: halide
    signature: {spell: {crate: ""}}
    host_types:
      halide.Type:
        trait: HalideType
        function: halide_type_of
        returns: native
        only: [bool, int8, int16, int32, int64, uint8, uint16, uint32, uint64, float32, float64]
