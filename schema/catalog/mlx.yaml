enumbridge: 2
enums:
  mlx.Dtype:
    doc: The element type of an MLX array, in C++ (`dtype.val()`) and Python.
    domain: dtype
    upstream: {project: mlx, file: mlx/dtype.h, version: "0.32.5"}
    native:
      cpp: {type: "mlx::core::Dtype::Val", header: mlx/dtype.h}
      python: {module: mlx.core, type: Dtype, style: object}
    members:
      bool: {value: 0, native: bool_}
      uint8: 1
      uint16: 2
      uint32: 3
      uint64: 4
      int8: 5
      int16: 6
      int32: 7
      int64: 8
      float16: 9
      float32: 10
      float64: 11
      bfloat16: 12
      complex64: 13

  mlx.CDtype:
    doc: The element type of an MLX array, in the C API.
    domain: dtype
    upstream: {project: ml-explore/mlx-c, file: mlx/c/array.h, version: fba4470}
    native:
      cpp: {type: mlx_dtype, header: mlx/c/array.h, prefix: MLX_}
    members:
      BOOL: 0
      UINT8: 1
      UINT16: 2
      UINT32: 3
      UINT64: 4
      INT8: 5
      INT16: 6
      INT32: 7
      INT64: 8
      FLOAT16: 9
      FLOAT32: 10
      FLOAT64: 11
      BFLOAT16: 12
      COMPLEX64: 13

  mlx.DeviceType:
    doc: The class of an MLX device. The build decides whether its GPU is Metal's or CUDA's.
    domain: device_type
    upstream: {project: mlx, file: mlx/device.h, version: "0.32.5"}
    native:
      cpp: {type: "mlx::core::Device::DeviceType", header: mlx/device.h}
      python: {module: mlx.core, type: DeviceType}
    members:
      cpu: 0
      gpu: 1
