enumbridge: 2
enums:
  cudnn.DataType:
    doc: The element type of a cuDNN tensor.
    domain: dtype
    upstream: &graph {project: cuDNN, file: cudnn_graph.h, version: "9.27.0", oldest: "9.0"}
    native:
      cpp: {type: cudnnDataType_t, header: cudnn.h, prefix: CUDNN_DATA_}
    members:
      FLOAT: {value: 0, means: float32}
      DOUBLE: {value: 1, means: float64}
      HALF: {value: 2, means: float16}
      INT8: 3
      INT32: 4
      INT8x4: {value: 5, unmapped: One element is a vector of four int8., stored_bits: 32}
      UINT8: 6
      UINT8x4: {value: 7, unmapped: One element is a vector of four uint8., stored_bits: 32}
      INT8x32: {value: 8, unmapped: One element is a vector of 32 int8., stored_bits: 256}
      BFLOAT16: 9
      INT64: 10
      BOOLEAN: {value: 11, means: bool, stored_bits: 1}
      FP8_E4M3: {value: 12, means: float8_e4m3fn}
      FP8_E5M2: {value: 13, means: float8_e5m2}
      FAST_FLOAT_FOR_FP8: {value: 14, unmapped: "A way to accumulate products of 8-bit floats, not a type of tensor."}
      FP8_E8M0: {value: 15, means: float8_e8m0fnu, since: "9.7"}
      FP4_E2M1: {value: 16, means: float4_e2m1fn, since: "9.7"}
      INT4: {value: 17, since: "9.11"}
      UINT4: {value: 18, since: "9.11"}
      UINT32: {value: 19, since: "9.11"}
      COMPLEX_FP32: {value: 20, means: complex64, since: "9.14"}
      COMPLEX_FP64: {value: 21, means: complex128, since: "9.14"}
      BYTE_BOOLEAN: {value: 22, means: bool, preferred: true, since: "9.25"}
      FP8_E5M3: {value: 23, means: float8_e5m3fnu, since: "9.26"}

  cudnn.TensorFormat:
    doc: The order of a tensor's dimensions.
    domain: layout
    upstream: *graph
    native:
      cpp: {type: cudnnTensorFormat_t, header: cudnn.h, prefix: CUDNN_TENSOR_}
    members:
      NCHW: 0
      NHWC: 1
      NCHW_VECT_C: {value: 2, unmapped: "Blocks of channels, as wide as the element type says."}
