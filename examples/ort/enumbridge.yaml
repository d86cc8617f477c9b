enumbridge: 2
name: element

# The last version whose element types are exactly those of ort-sys 2.0.0-rc.12.
use: {onnxruntime.TensorElementDataType: "1.23"}

enums:
  value.TensorElementType:
    domain: dtype
    native: {rust: {type: TensorElementType, by_name: true}}
    members:
      Float32: {label: f32}
      Uint8: {label: u8}
      Int8: {label: i8}
      Uint16: {label: u16}
      Int16: {label: i16}
      Int32: {label: i32}
      Int64: {label: i64}
      String:
      Bool: {label: bool}
      Float16: {label: f16}
      Float64: {label: f64}
      Uint32: {label: u32}
      Uint64: {label: u64}
      Bfloat16: {label: bf16}
      Complex64: {label: c64}
      Complex128: {label: c128}
      Float8E4M3FN: {label: f8_e4m3fn}
      Float8E4M3FNUZ: {label: f8_e4m3fnuz}
      Float8E5M2: {label: f8_e5m2}
      Float8E5M2FNUZ: {label: f8_e5m2fnuz}
      Uint4: {label: u4}
      Int4: {label: i4}
      Undefined: {label: undefined}

mappings:
  display: {from: value.TensorElementType, to: label, rust: {impl: Display}}
  to_sys: {from: value.TensorElementType, to: onnxruntime.TensorElementDataType, rust: {impl: From}}
  from_sys:
    from: onnxruntime.TensorElementDataType
    to: value.TensorElementType
    rust: {impl: From}
  whole_bytes:
    from: value.TensorElementType
    to: byte_size
    exhaustive: true
    otherwise: {to: 0, because: It has no size in whole bytes.}
    rust: {class: TensorElementType, visibility: private}

outputs:
  rust:
    dir: src/generated
    emit: mappings
    bind: [onnxruntime, value]
    signature: {spell: {"ort_sys::ONNXTensorElementDataType": Sys}}
    host_types:
      value.TensorElementType:
        trait: IntoTensorElementType
        function: into_tensor_element_type
        plain_trait: PrimitiveTensorElementType
        returns: native
