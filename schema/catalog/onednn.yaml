enumbridge: 2
enums:
  onednn.DataType:
    doc: The element type of a oneDNN memory descriptor.
    domain: dtype
    upstream: &types {project: oneDNN, file: oneapi/dnnl/dnnl_common_types.h, version: "3.13.2"}
    native:
      cpp: {type: dnnl_data_type_t, header: oneapi/dnnl/dnnl_common_types.h, prefix: dnnl_}
    members:
      undef: {value: 0, means: undefined, native: dnnl_data_type_undef}
      f16: {value: 1, means: float16}
      bf16: {value: 2, means: bfloat16}
      f32: {value: 3, means: float32}
      s32: {value: 4, means: int32}
      s8: {value: 5, means: int8}
      u8: {value: 6, means: uint8}
      f64: {value: 7, means: float64}
      boolean: {value: 8, means: bool}
      f8_e5m2: {value: 9, means: float8_e5m2}
      f8_e4m3: {value: 10, means: float8_e4m3fn}
      s4: {value: 11, means: int4}
      u4: {value: 12, means: uint4}
      e8m0: {value: 13, means: float8_e8m0fnu}
      f4_e2m1: {value: 14, means: float4_e2m1fn}
      f4_e3m0: {value: 15, unmapped: "No other runtime has it, and oneDNN has deprecated it.", stored_bits: 4}
      s64: {value: 16, means: int64}
      data_type_max: {value: 0x7fff, counter: true}

  onednn.EngineKind:
    doc: The class of device that an engine runs on.
    domain: device_type
    upstream: *types
    native:
      cpp: {type: dnnl_engine_kind_t, header: oneapi/dnnl/dnnl_common_types.h, prefix: dnnl_}
    members:
      any_engine: {value: 0, means: undefined}
      cpu: 1
      gpu: 2
