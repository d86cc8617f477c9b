enumbridge: 2
enums:
  numpy.DType:
    doc: The `name` of a NumPy dtype, with those that ml_dtypes adds.
    domain: dtype
    kind: string
    upstream: {project: numpy and ml_dtypes, file: numpy/_core/numerictypes.py, version: 2.4.6 and 0.7.0}
    native:
      python: {module: numpy, type: dtype, style: call, optional_imports: ml_dtypes}
    members:
      bool:
      int8:
      int16:
      int32:
      int64:
      uint8:
      uint16:
      uint32:
      uint64:
      float16:
      float32:
      float64:
      float128: {unmapped: "Made of C's long double, whose format depends on the processor.", stored_bits: 128, when: {target: linux}}
      complex64:
      complex128:
      complex256: {unmapped: "Made of C's long double, whose format depends on the processor.", stored_bits: 256, when: {target: linux}}
      bytes: {unmapped: Each array fixes its own width.}
      str: {unmapped: Each array fixes its own width.}
      void: {unmapped: Each array fixes its own width.}
      object: {unmapped: A pointer to any Python object.}
      datetime64: {unmapped: Each array fixes its own unit of time., stored_bits: 64}
      timedelta64: {unmapped: Each array fixes its own unit of time., stored_bits: 64}
      bcomplex32:
      bfloat16:
      complex32:
      float4_e2m1fn: {stored_bits: 8}
      float6_e2m3fn: {stored_bits: 8}
      float6_e3m2fn: {stored_bits: 8}
      float8_e3m4:
      float8_e4m3:
      float8_e4m3b11fnuz:
      float8_e4m3fn:
      float8_e4m3fnuz:
      float8_e5m2:
      float8_e5m2fnuz:
      float8_e5m3fnu:
      float8_e8m0fnu:
      int1: {stored_bits: 8}
      int2: {stored_bits: 8}
      int4: {stored_bits: 8}
      uint1: {stored_bits: 8}
      uint2: {stored_bits: 8}
      uint4: {stored_bits: 8}

  numpy.ScalarType:
    doc: One of NumPy's own scalar classes, such as `numpy.float32`.
    domain: dtype
    kind: string
    upstream: {project: numpy, file: numpy/_core/numerictypes.py, version: "2.4.6"}
    native:
      python: {module: numpy, style: object}
    members:
      bool_:
      int8:
      int16:
      int32:
      int64:
      uint8:
      uint16:
      uint32:
      uint64:
      float16:
      float32:
      float64:
      complex64:
      complex128:
      bytes_: {unmapped: Each array fixes its own width.}
      str_: {unmapped: Each array fixes its own width.}
      object_: {unmapped: A pointer to any Python object.}

  numpy.TypeNumber:
    doc: The type number of NumPy's C API. It names C types, some of which have no fixed width.
    domain: dtype
    upstream: {project: numpy, file: numpy/ndarraytypes.h, version: "2.4.6"}
    native:
      cpp: {type: NPY_TYPES, tag: true, header: numpy/ndarraytypes.h, prefix: NPY_}
    members:
      BOOL: 0
      BYTE: {value: 1, means: int8}
      UBYTE: {value: 2, means: uint8}
      SHORT: {value: 3, means: int16}
      USHORT: {value: 4, means: uint16}
      INT: {value: 5, means: int32}
      UINT: {value: 6, means: uint32}
      LONG: {value: 7, unmapped: It has 32 bits on Windows and 64 on 64-bit Linux and macOS.}
      ULONG: {value: 8, unmapped: It has 32 bits on Windows and 64 on 64-bit Linux and macOS.}
      LONGLONG: {value: 9, means: int64}
      ULONGLONG: {value: 10, means: uint64}
      FLOAT: {value: 11, means: float32}
      DOUBLE: {value: 12, means: float64}
      LONGDOUBLE: {value: 13, unmapped: Its width and format depend on the platform.}
      CFLOAT: {value: 14, means: complex64}
      CDOUBLE: {value: 15, means: complex128}
      CLONGDOUBLE: {value: 16, unmapped: Its width and format depend on the platform.}
      OBJECT: {value: 17, unmapped: A pointer to any Python object.}
      STRING: {value: 18, unmapped: Each array fixes its own width.}
      UNICODE: {value: 19, unmapped: Each array fixes its own width.}
      VOID: {value: 20, unmapped: Each array fixes its own width.}
      DATETIME: {value: 21, unmapped: Each array fixes its own unit of time., stored_bits: 64}
      TIMEDELTA: {value: 22, unmapped: Each array fixes its own unit of time., stored_bits: 64}
      HALF: {value: 23, means: float16}
      CHAR: {value: 24, unmapped: NumPy raises an error if it is used.}
      NOTYPE: {value: 25, means: undefined}
      USERDEF: {value: 256, counter: true}
      VSTRING: {value: 2056, means: string}
