enumbridge: 2
enums:
  onnxruntime_js.TensorType:
    doc: The `type` of a tensor in JavaScript.
    domain: dtype
    kind: string
    upstream: {project: onnxruntime-common, file: lib/tensor.ts, version: "1.31.1"}
    native:
      typescript: {module: onnxruntime-common, type: Tensor.Type, version: "^1.31.1", style: union}
    members: [float32, uint8, int8, uint16, int16, int32, int64, string, bool, float16, float64, uint32, uint64, uint4, int4]
