enumbridge: 2
enums:
  onnxruntime_java.OnnxJavaType:
    doc: The type of a tensor's elements as Java holds them.
    domain: dtype
    upstream: {project: "com.microsoft.onnxruntime:onnxruntime", file: ai/onnxruntime/OnnxJavaType.java, version: "1.29.0"}
    native:
      java: {type: ai.onnxruntime.OnnxJavaType, artifact: "com.microsoft.onnxruntime:onnxruntime", version: "1.29.0", value: value}
    members:
      UNKNOWN: 0
      FLOAT: {value: 1, means: float32}
      DOUBLE: {value: 2, means: float64}
      INT8: 3
      INT16: 4
      INT32: 5
      INT64: 6
      BOOL: 7
      STRING: 8
      UINT8: 9
      FLOAT16: 10
      BFLOAT16: 11

  onnxruntime_java.OnnxTensorType:
    doc: The element type of a tensor in Java. The names are the C API's, but not all the numbers are.
    domain: dtype
    upstream: {project: "com.microsoft.onnxruntime:onnxruntime", file: ai/onnxruntime/TensorInfo.java, version: "1.29.0"}
    native:
      java: {type: ai.onnxruntime.TensorInfo.OnnxTensorType, artifact: "com.microsoft.onnxruntime:onnxruntime", version: "1.29.0", value: value, prefix: ONNX_TENSOR_ELEMENT_DATA_TYPE_}
    members:
      UNDEFINED: 0
      UINT8: 1
      INT8: 2
      UINT16: 3
      INT16: 4
      UINT32: 5
      INT32: 6
      UINT64: 7
      INT64: 8
      FLOAT16: 9
      FLOAT: {value: 10, means: float32}
      DOUBLE: {value: 11, means: float64}
      STRING: 12
      BOOL: 13
      COMPLEX64: 14
      COMPLEX128: 15
      BFLOAT16: 16
      FLOAT8E4M3FN: 17
      FLOAT8E4M3FNUZ: 18
      FLOAT8E5M2: 19
      FLOAT8E5M2FNUZ: 20
