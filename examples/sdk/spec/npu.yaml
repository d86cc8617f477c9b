enumbridge: 2

enums:
  # The element types of the core's C API.
  npu.Element:
    domain: dtype
    members:
      F32: {value: 0, means: float32}
      F16: {value: 1, means: float16}
      I8: {value: 2, means: int8}
      I4: {value: 3, means: int4}
