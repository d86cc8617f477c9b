// The peers: plain switches over literals, which is what a `const enum` or a union compiles to.

export function forJs(value) {
  switch (value) {
    case "onnx.DataType.FLOAT": return "onnxruntime_js.TensorType.float32";
    case "onnx.DataType.UINT8": return "onnxruntime_js.TensorType.uint8";
    case "onnx.DataType.INT8": return "onnxruntime_js.TensorType.int8";
    case "onnx.DataType.UINT16": return "onnxruntime_js.TensorType.uint16";
    case "onnx.DataType.INT16": return "onnxruntime_js.TensorType.int16";
    case "onnx.DataType.INT32": return "onnxruntime_js.TensorType.int32";
    case "onnx.DataType.INT64": return "onnxruntime_js.TensorType.int64";
    case "onnx.DataType.STRING": return "onnxruntime_js.TensorType.string";
    case "onnx.DataType.BOOL": return "onnxruntime_js.TensorType.bool";
    case "onnx.DataType.FLOAT16": return "onnxruntime_js.TensorType.float16";
    case "onnx.DataType.DOUBLE": return "onnxruntime_js.TensorType.float64";
    case "onnx.DataType.UINT32": return "onnxruntime_js.TensorType.uint32";
    case "onnx.DataType.UINT64": return "onnxruntime_js.TensorType.uint64";
    case "onnx.DataType.UINT4": return "onnxruntime_js.TensorType.uint4";
    case "onnx.DataType.INT4": return "onnxruntime_js.TensorType.int4";
    default: return undefined;
  }
}

export function fromCode(value) {
  switch (value) {
    case 1: return "float32";
    case 2: return "uint8";
    case 3: return "int8";
    case 4: return "uint16";
    case 5: return "int16";
    case 6: return "int32";
    case 7: return "int64";
    case 8: return "string";
    case 9: return "bool";
    case 10: return "float16";
    case 11: return "float64";
    case 12: return "uint32";
    case 13: return "uint64";
    case 21: return "uint4";
    case 22: return "int4";
    default: return undefined;
  }
}
