enumbridge: 1
name: drop_in
use: [onnx.DataType]

enums:
  own.Kind:
    domain: dtype
    labels: lower
    native: {rust: {type: "crate::by_hand::Kind", by_name: true}}
    members: [Bool, Uint8, Int8, Int16, Int32, Int64, Float16, Bfloat16, Float32, Float64]

mappings:
  to_code: {from: own.Kind, to: onnx.DataType, rust: {returns: i32}}
  from_code:
    from: onnx.DataType
    to: own.Kind
    otherwise: refuse
    rust: {takes: i32, error: {raise: "crate::by_hand::Error", variant: Code}}
  size: {from: own.Kind, to: byte_size}
  is_float: {from: own.Kind, to: is_float}
  name: {from: own.Kind, to: label}
  parse: {from: own.Kind.label, to: own.Kind, rust: {error: optional}}

outputs:
  rust: {dir: ., emit: mappings, bind: own}
