enumbridge: 1
name: measured
use: [onnx.DataType, onnxruntime_js.TensorType, torch.ScalarType, numpy.DType, tflite, dlpack.DataType]
mappings:
  for_js: {from: onnx.DataType, to: onnxruntime_js.TensorType, otherwise: refuse}
  from_code:
    from: onnx.DataType
    to: onnxruntime_js.TensorType
    otherwise: refuse
    typescript: {takes: raw, returns: raw}
outputs:
  typescript: {dir: generated, tests: false}
