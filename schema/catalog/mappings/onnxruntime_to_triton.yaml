# Follows ConvertFromOnnxDataType in src/onnxruntime_utils.cc of Triton's onnxruntime_backend.
enumbridge: 2
mappings:
  onnxruntime_to_triton:
    doc: The element type under which Triton sends an ONNX Runtime tensor.
    from: onnxruntime.TensorElementDataType
    to: triton.DataType
    except:
      STRING: {to: BYTES, because: Triton sends text as bytes.}
    otherwise: refuse
