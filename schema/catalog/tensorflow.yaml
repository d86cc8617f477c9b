enumbridge: 2
enums:
  tensorflow.DataType:
    doc: The element type of a TensorFlow tensor, in a graph and in C++.
    domain: dtype
    upstream: {project: tensorflow, file: tensorflow/core/framework/types.proto, version: "2.22.0"}
    native:
      cpp: {type: "tensorflow::DataType", header: tensorflow/core/framework/types.pb.h, prefix: DT_}
      python: {module: tensorflow.core.framework.types_pb2, type: DataType, prefix: DT_, style: int}
      proto: {file: tensorflow/core/framework/types.proto, type: tensorflow.DataType, prefix: DT_}
    members:
      INVALID: {value: 0, means: undefined}
      FLOAT: {value: 1, means: float32}
      DOUBLE: {value: 2, means: float64}
      INT32: 3
      UINT8: 4
      INT16: 5
      INT8: 6
      STRING: {value: 7, means: bytes, near: string}
      COMPLEX64: 8
      INT64: 9
      BOOL: 10
      QINT8: 11
      QUINT8: 12
      QINT32: 13
      BFLOAT16: 14
      QINT16: 15
      QUINT16: 16
      UINT16: 17
      COMPLEX128: 18
      HALF: {value: 19, means: float16}
      RESOURCE: 20
      VARIANT: 21
      UINT32: 22
      UINT64: 23
      FLOAT8_E5M2: 24
      FLOAT8_E4M3FN: 25
      FLOAT8_E4M3FNUZ: 26
      FLOAT8_E4M3B11FNUZ: 27
      FLOAT8_E5M2FNUZ: 28
      INT4: {value: 29, stored_bits: 8}
      UINT4: {value: 30, stored_bits: 8}
      INT2: {value: 31, stored_bits: 8}
      UINT2: {value: 32, stored_bits: 8}
      FLOAT4_E2M1FN: {value: 33, stored_bits: 8}
      FLOAT_REF: {value: 101, unmapped: A reference to a mutable tensor.}
      DOUBLE_REF: {value: 102, unmapped: A reference to a mutable tensor.}
      INT32_REF: {value: 103, unmapped: A reference to a mutable tensor.}
      UINT8_REF: {value: 104, unmapped: A reference to a mutable tensor.}
      INT16_REF: {value: 105, unmapped: A reference to a mutable tensor.}
      INT8_REF: {value: 106, unmapped: A reference to a mutable tensor.}
      STRING_REF: {value: 107, unmapped: A reference to a mutable tensor.}
      COMPLEX64_REF: {value: 108, unmapped: A reference to a mutable tensor.}
      INT64_REF: {value: 109, unmapped: A reference to a mutable tensor.}
      BOOL_REF: {value: 110, unmapped: A reference to a mutable tensor.}
      QINT8_REF: {value: 111, unmapped: A reference to a mutable tensor.}
      QUINT8_REF: {value: 112, unmapped: A reference to a mutable tensor.}
      QINT32_REF: {value: 113, unmapped: A reference to a mutable tensor.}
      BFLOAT16_REF: {value: 114, unmapped: A reference to a mutable tensor.}
      QINT16_REF: {value: 115, unmapped: A reference to a mutable tensor.}
      QUINT16_REF: {value: 116, unmapped: A reference to a mutable tensor.}
      UINT16_REF: {value: 117, unmapped: A reference to a mutable tensor.}
      COMPLEX128_REF: {value: 118, unmapped: A reference to a mutable tensor.}
      HALF_REF: {value: 119, unmapped: A reference to a mutable tensor.}
      RESOURCE_REF: {value: 120, unmapped: A reference to a mutable tensor.}
      VARIANT_REF: {value: 121, unmapped: A reference to a mutable tensor.}
      UINT32_REF: {value: 122, unmapped: A reference to a mutable tensor.}
      UINT64_REF: {value: 123, unmapped: A reference to a mutable tensor.}
      FLOAT8_E5M2_REF: {value: 124, unmapped: A reference to a mutable tensor.}
      FLOAT8_E4M3FN_REF: {value: 125, unmapped: A reference to a mutable tensor.}
      FLOAT8_E4M3FNUZ_REF: {value: 126, unmapped: A reference to a mutable tensor.}
      FLOAT8_E4M3B11FNUZ_REF: {value: 127, unmapped: A reference to a mutable tensor.}
      FLOAT8_E5M2FNUZ_REF: {value: 128, unmapped: A reference to a mutable tensor.}
      INT4_REF: {value: 129, unmapped: A reference to a mutable tensor.}
      UINT4_REF: {value: 130, unmapped: A reference to a mutable tensor.}
      INT2_REF: {value: 131, unmapped: A reference to a mutable tensor.}
      UINT2_REF: {value: 132, unmapped: A reference to a mutable tensor.}
      FLOAT4_E2M1FN_REF: {value: 133, unmapped: A reference to a mutable tensor.}
      INT_MIN_SENTINEL: {value: -2147483648, counter: true, native: {cpp: DataType_INT_MIN_SENTINEL_DO_NOT_USE_, python: false, proto: false}}
      INT_MAX_SENTINEL: {value: 2147483647, counter: true, native: {cpp: DataType_INT_MAX_SENTINEL_DO_NOT_USE_, python: false, proto: false}}

  tensorflow.CDataType:
    doc: The element type of a TensorFlow tensor, in the C API.
    domain: dtype
    upstream: {project: tensorflow, file: tensorflow/c/tf_datatype.h, version: "2.22.0"}
    native:
      cpp: {type: TF_DataType, header: tensorflow/c/tf_datatype.h, prefix: TF_}
    members:
      FLOAT: {value: 1, means: float32}
      DOUBLE: {value: 2, means: float64}
      INT32: 3
      UINT8: 4
      INT16: 5
      INT8: 6
      STRING: {value: 7, means: bytes, near: string}
      COMPLEX64: {value: 8, aliases: COMPLEX}
      INT64: 9
      BOOL: 10
      QINT8: 11
      QUINT8: 12
      QINT32: 13
      BFLOAT16: 14
      QINT16: 15
      QUINT16: 16
      UINT16: 17
      COMPLEX128: 18
      HALF: {value: 19, means: float16}
      RESOURCE: 20
      VARIANT: 21
      UINT32: 22
      UINT64: 23
      FLOAT8_E5M2: 24
      FLOAT8_E4M3FN: 25
      FLOAT8_E4M3FNUZ: 26
      FLOAT8_E4M3B11FNUZ: 27
      FLOAT8_E5M2FNUZ: 28
      INT4: {value: 29, stored_bits: 8}
      UINT4: {value: 30, stored_bits: 8}
      INT2: {value: 31, stored_bits: 8}
      UINT2: {value: 32, stored_bits: 8}
      FLOAT4_E2M1FN: {value: 33, stored_bits: 8}

  tensorflow.TensorFormat:
    doc: The layout of an operator's input.
    domain: layout
    upstream: {project: tensorflow, file: tensorflow/core/util/tensor_format.h, version: "2.22.0"}
    native:
      cpp: {type: "tensorflow::TensorFormat", header: tensorflow/core/util/tensor_format.h, prefix: FORMAT_}
    members:
      NHWC: 0
      NCHW: 1
      NCHW_VECT_C: {value: 2, unmapped: "One dimension is split into vectors, whose width the shape gives."}
      NHWC_VECT_W: {value: 3, unmapped: "One dimension is split into vectors, whose width the shape gives."}
      HWNC: {value: 4, unmapped: No other runtime puts the batch after the spatial dimensions.}
      HWCN: {value: 5, unmapped: No other runtime puts the batch after the spatial dimensions.}

  tensorflow.Padding:
    doc: The padding of a convolution or a pool.
    domain: padding
    upstream: {project: tensorflow, file: tensorflow/core/util/padding.h, version: "2.22.0"}
    native:
      cpp: {type: "tensorflow::Padding", header: tensorflow/core/util/padding.h}
    members:
      VALID: 1
      SAME: {value: 2, means: same_upper}
      EXPLICIT: 3
