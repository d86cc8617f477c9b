enumbridge: 1
name: speed
use: [onnx.DataType, torch.ScalarType]
mappings:
  to_torch:
    from: onnx.DataType
    to: torch.ScalarType
    repacked: {because: TryConvert gives these too.}
    otherwise: refuse
outputs:
  csharp: {dir: generated, layout: module, tests: false}
