enumbridge: 1
name: tables
use: [onnx.DataType, torch.ScalarType, mnn.PrecisionMode]
outputs:
  rust: {dir: tables, tests: false}
