enumbridge: 1
name: dlpack_bridge
use: [onnx.DataType, numpy.DType, dlpack]

enums:
  # The catalog knows DLPack's C types. These are apache-tvm-ffi's Python ones.
  dlpack.DataType:
    extend: true
    native: {python: {module: tvm_ffi, style: tuple}}
  dlpack.DeviceType:
    extend: true
    native: {python: {module: tvm_ffi, type: DLDeviceType, prefix: kDL}}

mappings:
  tensor_dtype_to_np_dtype:
    from: onnx.DataType
    to: numpy.DType
    except:
      STRING: {to: object, because: ONNX keeps each string in a Python object.}
    otherwise: refuse
    python: {error: {raise: KeyError}}
    cpp: false
  np_dtype_to_tensor_dtype:
    from: numpy.DType
    to: onnx.DataType
    except:
      object: {to: STRING, because: ONNX takes an array of objects to hold strings.}
    otherwise: refuse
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

outputs:
  python:
    dir: generated/python
    bind: [onnx, numpy, dlpack.DataType, dlpack.DeviceType]
    host_types: onnx.DataType
  cpp:
    dir: generated/cpp
    bind: dlpack
