# Follows onnx.helper.tensor_dtype_to_np_dtype.
enumbridge: 2
mappings:
  onnx_to_numpy:
    doc: The dtype of the NumPy array that holds an ONNX tensor.
    from: onnx.DataType
    to: numpy.DType
    except:
      STRING: {to: object, because: ONNX keeps each string in a Python object.}
    repacked: {because: "ONNX packs types of under 8 bits, and NumPy gives each element a byte."}
    otherwise: refuse
