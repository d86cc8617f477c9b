enumbridge: 2
enums:
  onnxruntime_csharp.TensorElementType:
    doc: "The element type of a tensor in C#."
    domain: dtype
    upstream: {project: onnxruntime, file: csharp/src/Microsoft.ML.OnnxRuntime/Tensors/Tensor.shared.cs, version: 130fed8}
    native:
      csharp: {type: Microsoft.ML.OnnxRuntime.Tensors.TensorElementType, package: Microsoft.ML.OnnxRuntime.Managed, version: "1.20.1"}
    members:
      Float: {value: 1, means: float32}
      UInt8: 2
      Int8: 3
      UInt16: 4
      Int16: 5
      Int32: 6
      Int64: 7
      String: 8
      Bool: 9
      Float16: 10
      Double: {value: 11, means: float64}
      UInt32: 12
      UInt64: 13
      Complex64: 14
      Complex128: 15
      BFloat16: 16
      DataTypeMax: {value: 17, counter: true}
