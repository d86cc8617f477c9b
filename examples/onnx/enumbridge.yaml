enumbridge: 2
name: onnx_tables
use: [onnx.DataType, numpy.DType]

enums:
  onnx.DataType:
    extend: true
    strings: {qualified: {prefix: TensorProto.}}

mappings:
  tensor_type_map:
    from: onnx.DataType
    columns:
      np_dtype: {to: numpy.DType, values: {STRING: object}}
      storage_dtype:
        to: onnx.DataType
        default: INT32
        values:
          {FLOAT: FLOAT, COMPLEX64: FLOAT, DOUBLE: DOUBLE, COMPLEX128: DOUBLE,
           UINT32: UINT64, UINT64: UINT64, INT64: INT64, STRING: STRING}
      name: qualified
    otherwise: refuse
    python: {constant: true, row: TensorDtypeMap, file: tensor_types.py, region: types}

outputs:
  python:
    dir: .
    emit: mappings
    bind: [onnx, numpy]
    signature: {spell: {numpy: np, onnx.TensorProto: TensorProto}}
