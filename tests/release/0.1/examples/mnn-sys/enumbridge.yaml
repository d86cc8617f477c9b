enumbridge: 1
name: tables

use: [halide, mnn.DimensionType]

# The catalog's enums, whose Rust types here are the crate's own.
enums:
  mnn.DimensionType:
    extend: true
    native: {rust: {type: "crate::DimensionType"}}
    members:
      TENSORFLOW: {aliases: NHWC}
      CAFFE: {aliases: NCHW}
      CAFFE_C4: {aliases: NC4HW4}
  halide.TypeCode:
    extend: true
    native: {rust: {type: "crate::halide_type_code_t", prefix: halide_type_}}
  halide.Type:
    extend: true
    native: {rust: {type: "crate::halide_type_t", enum_fields: code}}

mappings:
  from_u32:
    doc: The code that has this number, if there is one.
    from: halide.TypeCode
    to: halide.TypeCode
    rust: {class: "crate::halide_type_code_t", takes: u32, error: optional}

outputs:
  rust:
    dir: src/generated
    layout: module
    bind: [halide, mnn]
    host_types:
      halide.Type: {trait: HalideType, function: halide_type_of, returns: native}
