# Follows ConvertToOnnxDataType in src/onnxruntime_utils.cc of Triton's onnxruntime_backend.
enumbridge: 2
mappings:
  triton_to_onnxruntime:
    doc: The element type under which ONNX Runtime takes a Triton tensor.
    from: triton.DataType
    to: onnxruntime.TensorElementDataType
    except:
      BYTES: {to: STRING, because: "Triton sends text as bytes, which must then be UTF-8."}
    otherwise: refuse
