# Follows onnx.helper.np_dtype_to_tensor_dtype.
enumbridge: 2
mappings:
  numpy_to_onnx:
    doc: The element type of the ONNX tensor that holds a NumPy array.
    from: numpy.DType
    to: onnx.DataType
    except:
      object: {to: STRING, because: ONNX takes an array of objects to hold strings.}
      str: {to: STRING, because: ONNX's strings have no fixed width.}
    repacked: {because: "ONNX packs types of under 8 bits, and NumPy gives each element a byte."}
    otherwise: refuse
