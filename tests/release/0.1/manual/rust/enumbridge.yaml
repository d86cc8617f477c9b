enumbridge: 1
name: sdk
use: [onnx.DataType, torch.ScalarType, dlpack.DataType, nnapi.Flags]

records:
  session.Options:
    fields:
      element: onnx.DataType
      threads: {type: u32, default: 1}
      flags: nnapi.Flags

mappings:
  for_torch:
    from: onnx.DataType
    to: torch.ScalarType
    otherwise: refuse
    rust: {takes: u32, error: optional}

outputs:
  rust: {dir: sdk, host_types: onnx.DataType, templates: templates/rust}
