enumbridge: 2
enums:
  rknn.TensorType:
    doc: The element type of a tensor on Rockchip's NPUs. Its quantisation is given beside it.
    domain: dtype
    upstream: &api {project: RKNPU2, file: rknn_api.h, version: "2.3.2"}
    native:
      cpp: {type: rknn_tensor_type, header: rknn_api.h, prefix: RKNN_TENSOR_}
    members:
      FLOAT32: 0
      FLOAT16: 1
      INT8: 2
      UINT8: 3
      INT16: 4
      UINT16: 5
      INT32: 6
      UINT32: 7
      INT64: 8
      BOOL: 9
      INT4: 10
      BFLOAT16: 11
      TYPE_MAX: {value: 12, counter: true}

  rknn.TensorFormat:
    doc: The order of a tensor's dimensions.
    domain: layout
    upstream: *api
    native:
      cpp: {type: rknn_tensor_format, header: rknn_api.h, prefix: RKNN_TENSOR_}
    members:
      NCHW: 0
      NHWC: 1
      NC1HWC2: {value: 2, unmapped: "Blocks of channels, as wide as the NPU needs."}
      UNDEFINED: 3
      FORMAT_MAX: {value: 4, counter: true}
