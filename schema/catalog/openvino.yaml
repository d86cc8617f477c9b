enumbridge: 2
# 2025.1 merged `undefined` into `dynamic`, which moved every element type down by one.
x-split: # Before 2026.5, the bits of each u3 and u6 were split over a group of three bytes.
  - &u3 {"2026.5": {block: {elements: 8, bytes: 3, padded: true}, bit_order: msb}}
  - &u6 {"2026.5": {block: {elements: 4, bytes: 3, padded: true}, bit_order: msb}}
enums:
  openvino.ElementType:
    doc: The element type of an OpenVINO tensor, in C++ and Python.
    domain: dtype
    upstream: {project: openvino, file: openvino/core/type/element_type.hpp, version: "2026.5.1", oldest: "2024.3"}
    native:
      cpp: {type: "ov::element::Type_t", header: openvino/core/type/element_type.hpp}
      python: {module: openvino, type: Type, scope: Type, style: object}
    members:
      undefined: {value: 0, until: "2025.1"}
      dynamic: {value: 0, means: undefined, preferred: true, before: {"2025.1": 1}}
      boolean: {value: 1, means: bool, before: {"2025.1": 2}}
      bf16: {value: 2, means: bfloat16, before: {"2025.1": 3}}
      f16: {value: 3, means: float16, before: {"2025.1": 4}}
      f32: {value: 4, means: float32, before: {"2025.1": 5}}
      f64: {value: 5, means: float64, before: {"2025.1": 6}}
      i4: {value: 6, means: int4, before: {"2025.1": 7}}
      i8: {value: 7, means: int8, before: {"2025.1": 8}}
      i16: {value: 8, means: int16, before: {"2025.1": 9}}
      i32: {value: 9, means: int32, before: {"2025.1": 10}}
      i64: {value: 10, means: int64, before: {"2025.1": 11}}
      u1: {value: 11, means: uint1, before: {"2025.1": 12}, bit_order: msb}
      u2: {value: 12, means: uint2, native_since: {python: "2026.0"}, before: {"2025.1": 13}, stored_before: {"2025.3": {bit_order: msb}}}
      u3: {value: 13, means: uint3, native_since: {python: "2026.0"}, before: {"2025.1": 14}, stored_before: *u3}
      u4: {value: 14, means: uint4, before: {"2025.1": 15}}
      u6: {value: 15, means: uint6, native_since: {python: "2026.0"}, before: {"2025.1": 16}, stored_before: *u6}
      u8: {value: 16, means: uint8, before: {"2025.1": 17}}
      u16: {value: 17, means: uint16, before: {"2025.1": 18}}
      u32: {value: 18, means: uint32, before: {"2025.1": 19}}
      u64: {value: 19, means: uint64, before: {"2025.1": 20}}
      nf4: {value: 20, before: {"2025.1": 21}}
      f8e4m3: {value: 21, means: float8_e4m3fn, before: {"2025.1": 22}}
      f8e5m2: {value: 22, means: float8_e5m2, before: {"2025.1": 23}}
      string: {value: 23, means: bytes, near: string, before: {"2025.1": 24}}
      f4e2m1: {value: 24, means: float4_e2m1fn, before: {"2025.1": 25}}
      f8e8m0: {value: 25, means: float8_e8m0fnu, before: {"2025.1": 26}}

  openvino.CElementType:
    doc: The element type of an OpenVINO tensor, in the C API.
    domain: dtype
    upstream: {project: openvino, file: openvino/c/ov_common.h, version: "2026.5.1", oldest: "2024.3"}
    native:
      cpp: {type: ov_element_type_e, header: openvino/c/openvino.h}
      rust: {type: "openvino_sys::ov_element_type_e", crate: openvino-sys, version: "0.11"}
    members:
      UNDEFINED: {value: 0, until: "2025.1"}
      DYNAMIC: {value: 0, means: undefined, preferred: true, before: {"2025.1": 1}}
      BOOLEAN: {value: 1, means: bool, native: OV_BOOLEAN, before: {"2025.1": 2}}
      BF16: {value: 2, means: bfloat16, before: {"2025.1": 3}}
      F16: {value: 3, means: float16, before: {"2025.1": 4}}
      F32: {value: 4, means: float32, before: {"2025.1": 5}}
      F64: {value: 5, means: float64, before: {"2025.1": 6}}
      I4: {value: 6, means: int4, before: {"2025.1": 7}}
      I8: {value: 7, means: int8, before: {"2025.1": 8}}
      I16: {value: 8, means: int16, before: {"2025.1": 9}}
      I32: {value: 9, means: int32, before: {"2025.1": 10}}
      I64: {value: 10, means: int64, before: {"2025.1": 11}}
      U1: {value: 11, means: uint1, before: {"2025.1": 12}, bit_order: msb}
      U2: {value: 12, means: uint2, before: {"2025.1": 13}, stored_before: {"2025.3": {bit_order: msb}}}
      U3: {value: 13, means: uint3, before: {"2025.1": 14}, stored_before: *u3}
      U4: {value: 14, means: uint4, before: {"2025.1": 15}}
      U6: {value: 15, means: uint6, before: {"2025.1": 16}, stored_before: *u6}
      U8: {value: 16, means: uint8, before: {"2025.1": 17}}
      U16: {value: 17, means: uint16, before: {"2025.1": 18}}
      U32: {value: 18, means: uint32, before: {"2025.1": 19}}
      U64: {value: 19, means: uint64, before: {"2025.1": 20}}
      NF4: {value: 20, before: {"2025.1": 21}}
      F8E4M3: {value: 21, means: float8_e4m3fn, before: {"2025.1": 22}}
      F8E5M3: {value: 22, means: float8_e5m2, before: {"2025.1": 23}, doc: Misnamed upstream. It has two mantissa bits.}
      STRING: {value: 23, means: bytes, near: string, before: {"2025.1": 24}}
      F4E2M1: {value: 24, means: float4_e2m1fn, before: {"2025.1": 25}}
      F8E8M0: {value: 25, means: float8_e8m0fnu, before: {"2025.1": 26}}

  openvino.PerformanceMode:
    doc: What a compiled model is tuned for.
    domain: performance_mode
    upstream: &properties {project: openvino, file: openvino/runtime/properties.hpp, version: "2026.5.1", oldest: "2024.3"}
    native:
      cpp: {type: "ov::hint::PerformanceMode", header: openvino/runtime/properties.hpp}
      python: {module: openvino.properties.hint, type: PerformanceMode}
    members:
      LATENCY: 1
      THROUGHPUT: 2
      CUMULATIVE_THROUGHPUT: {value: 3, unmapped: It spreads the work over several devices.}

  openvino.Priority:
    doc: The priority of a compiled model.
    domain: priority
    upstream: *properties
    native:
      cpp: {type: "ov::hint::Priority", header: openvino/runtime/properties.hpp}
      python: {module: openvino.properties.hint, type: Priority}
    members:
      LOW: 0
      MEDIUM: {value: 1, aliases: DEFAULT}
      HIGH: 2

  openvino.ExecutionMode:
    doc: Whether a device may trade accuracy for speed.
    upstream: *properties
    native:
      cpp: {type: "ov::hint::ExecutionMode", header: openvino/runtime/properties.hpp}
      python: {module: openvino.properties.hint, type: ExecutionMode}
    members:
      PERFORMANCE: 1
      ACCURACY: 2

  openvino.PadType:
    doc: The padding of a convolution or a pool.
    domain: padding
    upstream: &attributes {project: openvino, file: openvino/op/util/attr_types.hpp, version: "2026.5.1", oldest: "2024.3"}
    native:
      cpp: {type: "ov::op::PadType", header: openvino/op/util/attr_types.hpp}
    members:
      EXPLICIT: {value: 0, aliases: NOTSET}
      SAME_LOWER: 1
      SAME_UPPER: {value: 2, aliases: AUTO}
      VALID: 3

  openvino.PadMode:
    doc: What the pad operator fills with.
    domain: pad_fill
    upstream: *attributes
    native:
      cpp: {type: "ov::op::PadMode", header: openvino/op/util/attr_types.hpp}
    members:
      CONSTANT: 0
      EDGE: 1
      REFLECT: 2
      SYMMETRIC: 3
