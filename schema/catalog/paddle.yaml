enumbridge: 2
enums:
  paddle.DataType:
    doc: The element type of a PaddlePaddle tensor.
    domain: dtype
    upstream: {project: paddlepaddle, file: paddle/phi/common/data_type.h, version: "3.3.1"}
    native:
      cpp: {type: "phi::DataType", header: paddle/phi/common/data_type.h}
    members:
      UNDEFINED: {value: 0, aliases: ALL_DTYPE}
      BOOL: 1
      UINT8: 2
      INT8: 3
      UINT16: 4
      INT16: 5
      UINT32: 6
      INT32: 7
      UINT64: 8
      INT64: 9
      FLOAT32: 10
      FLOAT64: 11
      COMPLEX64: 12
      COMPLEX128: 13
      PSTRING: {value: 14, means: bytes, near: string}
      FLOAT16: 15
      BFLOAT16: 16
      FLOAT8_E4M3FN: 17
      FLOAT8_E5M2: 18
      NUM_DATA_TYPES: {value: 19, counter: true}

  paddle.DataLayout:
    doc: The layout of a tensor.
    domain: layout
    upstream: {project: paddlepaddle, file: paddle/common/layout.h, version: "3.3.1"}
    native:
      cpp: {type: "common::DataLayout", header: paddle/common/layout.h}
    members:
      UNDEFINED: {value: 0, aliases: [ANY, ALL_LAYOUT]}
      NHWC: 1
      NCHW: 2
      NCDHW: {value: 3, unmapped: No other runtime names channels first with three spatial dimensions.}
      NDHWC: 4
      ONEDNN: {value: 5, unmapped: Any layout that oneDNN chooses.}
      SPARSE_COO: {value: 6, unmapped: A sparse tensor.}
      SPARSE_CSR: {value: 7, unmapped: A sparse tensor.}
      PSTRING_UNION: {value: 8, unmapped: A tensor of strings.}
      STRIDED: {value: 9, unmapped: The tensor's strides give the order.}
      NUM_DATA_LAYOUTS: {value: 10, counter: true}

  paddle.AllocationType:
    doc: Where a tensor's memory is. ROCm builds call their GPUs CUDA.
    domain: device_type
    repr: i8
    upstream: {project: paddlepaddle, file: paddle/phi/common/place.h, version: "3.3.1"}
    native:
      cpp: {type: "phi::AllocationType", header: paddle/phi/common/place.h}
    members:
      UNDEFINED: 0
      CPU: 1
      GPU: {value: 2, means: cuda, aliases: CUDA}
      GPUPINNED: {value: 3, means: cuda_host}
      XPU: {value: 4, unmapped: "Kunlunxin's accelerator. PyTorch's XPU is Intel's."}
      XPUPINNED: {value: 5, unmapped: Host memory that is pinned for Kunlunxin's accelerator.}
      IPU: {value: 7, means: ipu}
      CUSTOM: {value: 9, means: extension}
