enumbridge: 2
enums:
  arrow.Type:
    doc: The id of an Arrow data type.
    domain: dtype
    upstream: &types {project: pyarrow, file: arrow/type_fwd.h, version: "27.0.0"}
    native:
      cpp: {type: "arrow::Type::type", header: arrow/type_fwd.h}
      python: {module: pyarrow, scope: lib, prefix: Type_, style: int}
    members:
      NA: {value: 0, unmapped: Every value is null.}
      BOOL: {value: 1, stored_bits: 1}
      UINT8: 2
      INT8: 3
      UINT16: 4
      INT16: 5
      UINT32: 6
      INT32: 7
      UINT64: 8
      INT64: 9
      HALF_FLOAT: {value: 10, means: float16}
      FLOAT: {value: 11, means: float32}
      DOUBLE: {value: 12, means: float64}
      STRING: {value: 13, preferred: true}
      BINARY: {value: 14, means: bytes, near: string, preferred: true}
      FIXED_SIZE_BINARY: {value: 15, unmapped: Each column fixes its own width.}
      DATE32: {value: 16, unmapped: A time or a span of time., stored_bits: 32}
      DATE64: {value: 17, unmapped: A time or a span of time., stored_bits: 64}
      TIMESTAMP: {value: 18, unmapped: A time or a span of time., stored_bits: 64}
      TIME32: {value: 19, unmapped: A time or a span of time., stored_bits: 32}
      TIME64: {value: 20, unmapped: A time or a span of time., stored_bits: 64}
      INTERVAL_MONTHS: {value: 21, unmapped: A time or a span of time., stored_bits: 32}
      INTERVAL_DAY_TIME: {value: 22, unmapped: A time or a span of time., stored_bits: 64}
      DECIMAL128: {value: 23, unmapped: "A decimal, whose type gives its scale.", stored_bits: 128, aliases: DECIMAL}
      DECIMAL256: {value: 24, unmapped: "A decimal, whose type gives its scale.", stored_bits: 256}
      LIST: {value: 25, unmapped: A nested type.}
      STRUCT: {value: 26, unmapped: A nested type.}
      SPARSE_UNION: {value: 27, unmapped: A nested type.}
      DENSE_UNION: {value: 28, unmapped: A nested type.}
      DICTIONARY: {value: 29, unmapped: An encoding of another type.}
      MAP: {value: 30, unmapped: A nested type.}
      EXTENSION: {value: 31, unmapped: The application defines it., native: {python: false}}
      FIXED_SIZE_LIST: {value: 32, unmapped: A nested type.}
      DURATION: {value: 33, unmapped: A time or a span of time., stored_bits: 64}
      LARGE_STRING: {value: 34, means: string}
      LARGE_BINARY: {value: 35, means: bytes, near: string}
      LARGE_LIST: {value: 36, unmapped: A nested type.}
      INTERVAL_MONTH_DAY_NANO: {value: 37, unmapped: A time or a span of time., stored_bits: 128}
      RUN_END_ENCODED: {value: 38, unmapped: An encoding of another type.}
      STRING_VIEW: {value: 39, means: string}
      BINARY_VIEW: {value: 40, means: bytes, near: string}
      LIST_VIEW: {value: 41, unmapped: A nested type.}
      LARGE_LIST_VIEW: {value: 42, unmapped: A nested type.}
      DECIMAL32: {value: 43, unmapped: "A decimal, whose type gives its scale.", stored_bits: 32}
      DECIMAL64: {value: 44, unmapped: "A decimal, whose type gives its scale.", stored_bits: 64}
      MAX_ID: {value: 45, counter: true, native: {python: false}}

  arrow.DeviceAllocationType:
    doc: Where an Arrow buffer is.
    domain: device_type
    repr: i8
    upstream: *types
    native:
      cpp: {type: "arrow::DeviceAllocationType", header: arrow/type_fwd.h, prefix: k}
      python: {module: pyarrow, type: DeviceAllocationType}
    members:
      CPU: 1
      CUDA: 2
      CUDA_HOST: 3
      OPENCL: 4
      VULKAN: 7
      METAL: 8
      VPI: 9
      ROCM: 10
      ROCM_HOST: 11
      EXT_DEV: {value: 12, means: extension}
      CUDA_MANAGED: 13
      ONEAPI: 14
      WEBGPU: 15
      HEXAGON: 16
