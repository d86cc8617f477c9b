enumbridge: 2
enums:
  executorch.ScalarType:
    doc: The element type of an ExecuTorch tensor. The numbers are PyTorch's, except for Undefined.
    domain: dtype
    repr: i8
    upstream: {project: executorch, file: runtime/core/portable_type/scalar_type.h, version: "1.6.0"}
    native:
      cpp: {type: "executorch::runtime::etensor::ScalarType", header: executorch/runtime/core/portable_type/scalar_type.h}
    members:
      Byte: {value: 0, means: uint8}
      Char: {value: 1, means: int8}
      Short: {value: 2, means: int16}
      Int: {value: 3, means: int32}
      Long: {value: 4, means: int64}
      Half: {value: 5, means: float16}
      Float: {value: 6, means: float32}
      Double: {value: 7, means: float64}
      ComplexHalf: {value: 8, means: complex32}
      ComplexFloat: {value: 9, means: complex64}
      ComplexDouble: {value: 10, means: complex128}
      Bool: 11
      QInt8: 12
      QUInt8: 13
      QInt32: 14
      BFloat16: 15
      QUInt4x2: {value: 16, stored_bits: 8}
      QUInt2x4: {value: 17, stored_bits: 8}
      Bits1x8: {value: 18, unmapped: Bits with no interpretation., stored_bits: 8}
      Bits2x4: {value: 19, unmapped: Bits with no interpretation., stored_bits: 8}
      Bits4x2: {value: 20, unmapped: Bits with no interpretation., stored_bits: 8}
      Bits8: {value: 21, unmapped: Bits with no interpretation., stored_bits: 8}
      Bits16: {value: 22, unmapped: Bits with no interpretation., stored_bits: 16}
      Float8_e5m2: 23
      Float8_e4m3fn: 24
      Float8_e5m2fnuz: 25
      Float8_e4m3fnuz: 26
      UInt16: 27
      UInt32: 28
      UInt64: 29
      Undefined: 30
      NumOptions: {value: 31, counter: true}

  executorch.SchemaScalarType:
    doc: The element type of a tensor in a program file.
    domain: dtype
    repr: i8
    upstream: {project: executorch, file: schema/scalar_type.fbs, version: "1.6.0"}
    native:
      fbs: {file: executorch/schema/scalar_type.fbs, type: executorch_flatbuffer.ScalarType}
    members:
      BYTE: {value: 0, means: uint8}
      CHAR: {value: 1, means: int8}
      SHORT: {value: 2, means: int16}
      INT: {value: 3, means: int32}
      LONG: {value: 4, means: int64}
      HALF: {value: 5, means: float16}
      FLOAT: {value: 6, means: float32}
      DOUBLE: {value: 7, means: float64}
      # The schema has these only in a comment, but the exporter writes them and the runtime takes them.
      COMPLEXHALF: {value: 8, means: complex32, native: false}
      COMPLEXFLOAT: {value: 9, means: complex64, native: false}
      COMPLEXDOUBLE: {value: 10, means: complex128, native: false}
      BOOL: 11
      QINT8: 12
      QUINT8: 13
      QINT32: 14
      BFLOAT16: 15
      QUINT4X2: {value: 16, stored_bits: 8}
      QUINT2X4: {value: 17, stored_bits: 8}
      BITS16: {value: 22, unmapped: Bits with no interpretation., stored_bits: 16}
      FLOAT8E5M2: 23
      FLOAT8E4M3FN: 24
      FLOAT8E5M2FNUZ: 25
      FLOAT8E4M3FNUZ: 26
      UINT16: 27
      UINT32: 28
      UINT64: 29

  executorch.DeviceType:
    doc: Where a tensor's data is.
    domain: device_type
    repr: i8
    upstream: {project: executorch, file: runtime/core/portable_type/device.h, version: "1.6.0"}
    native:
      cpp: {type: "executorch::runtime::etensor::DeviceType", header: executorch/runtime/core/portable_type/device.h}
    members:
      CPU: 0
      CUDA: 1
