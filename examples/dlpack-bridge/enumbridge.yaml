enumbridge: 2
name: dlpack_bridge
use: [onnx.DataType, numpy.DType, dlpack]

enums:
  # The catalog knows DLPack's C types. In Python, apache-tvm-ffi has the three fields.
  dlpack.DataType:
    extend: true
    native: {python: {module: tvm_ffi, style: tuple}}

mappings:
  tensor_dtype_to_np_dtype:
    from: onnx.DataType
    to: numpy.DType
    except:
      STRING: {to: object, because: ONNX keeps each string in a Python object.}
    repacked: {because: onnx.numpy_helper unpacks the data.}
    otherwise: refuse
    python: {parameter: tensor_dtype, error: {raise: KeyError, args: value}}
    cpp: false
  np_dtype_to_tensor_dtype:
    from: numpy.DType
    to: onnx.DataType
    except:
      object: {to: STRING, because: ONNX takes an array of objects to hold strings.}
    repacked: {because: onnx.numpy_helper packs the data.}
    otherwise: refuse
    python: {parameter: np_dtype}
    cpp: false
  to_dlpack:
    from: onnx.DataType
    to: dlpack.DataType
    otherwise: refuse
    cpp: {takes: i32}
  from_dlpack:
    from: dlpack.DataType
    to: onnx.DataType
    otherwise: refuse
    cpp: {returns: i32}
  device_name:
    from: dlpack.DeviceType
    to: label
    python: false

outputs:
  python:
    dir: generated/python
    emit: mappings
    bind: [onnx, numpy, dlpack.DataType]
    signature: {spell: {numpy: np, onnx.TensorProto: TensorProto}}
  cpp:
    dir: generated/cpp
    emit: mappings
    bind: dlpack
    signature: {spell: {DLDataTypeCode: "", DLDeviceType: ""}}
