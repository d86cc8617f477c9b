enumbridge: 2
# The Rust natives are those of mnn-sys, whose tensors have Halide's types.
enums:
  halide.TypeCode:
    doc: The `code` field of a Halide type.
    repr: u8
    upstream: &runtime {project: halide, file: HalideRuntime.h, version: "21.0.0"}
    native:
      cpp: {type: halide_type_code_t, header: HalideRuntime.h, prefix: halide_type_}
      rust: {type: "mnn_sys::halide_type_code_t", crate: mnn-sys, version: "0.2", prefix: halide_type_}
    members:
      int: 0
      uint: 1
      float: 2
      handle: 3
      bfloat: 4

  halide.Type:
    doc: The element type of a Halide buffer or an MNN tensor. Vector types are not members.
    domain: dtype
    kind: composite
    fields: {code: halide.TypeCode, bits: u8, lanes: u16}
    upstream: *runtime
    native:
      cpp: {type: halide_type_t, tag: true, header: HalideRuntime.h}
      rust: {type: "mnn_sys::halide_type_t", crate: mnn-sys, version: "0.2", enum_fields: code}
    members:
      bool: {value: [uint, 1, 1], stored_bits: 8}
      int8: [int, 8, 1]
      int16: [int, 16, 1]
      int32: [int, 32, 1]
      int64: [int, 64, 1]
      uint8: [uint, 8, 1]
      uint16: [uint, 16, 1]
      uint32: [uint, 32, 1]
      uint64: [uint, 64, 1]
      float16: [float, 16, 1]
      float32: [float, 32, 1]
      float64: [float, 64, 1]
      bfloat16: [bfloat, 16, 1]
      handle: {value: [handle, 64, 1], unmapped: A pointer., stored_bits: 64}
