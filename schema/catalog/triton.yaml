enumbridge: 2
enums:
  triton.DataType:
    doc: The element type of a Triton tensor. Its label is the name on the wire.
    domain: dtype
    strings: {config: {prefix: TYPE_}}
    upstream: &server {project: triton-inference-server/core, file: include/triton/core/tritonserver.h, version: 73aad7c}
    native:
      cpp: {type: TRITONSERVER_DataType, header: triton/core/tritonserver.h, prefix: TRITONSERVER_TYPE_}
      python: {module: tritonclient.grpc.model_config_pb2, type: DataType, prefix: TYPE_, style: int}
      proto: {file: model_config.proto, type: inference.DataType, prefix: TYPE_}
    members:
      INVALID: {value: 0, means: undefined}
      BOOL: 1
      UINT8: 2
      UINT16: 3
      UINT32: 4
      UINT64: 5
      INT8: 6
      INT16: 7
      INT32: 8
      INT64: 9
      FP16: {value: 10, means: float16}
      FP32: {value: 11, means: float32}
      FP64: {value: 12, means: float64}
      BYTES: {value: 13, means: bytes, near: string, strings: {config: TYPE_STRING}, native: {python: TYPE_STRING, proto: TYPE_STRING}}
      BF16: {value: 14, means: bfloat16}

  triton.MemoryType:
    doc: Where a buffer is.
    domain: device_type
    upstream: *server
    native:
      cpp: {type: TRITONSERVER_MemoryType, header: triton/core/tritonserver.h, prefix: TRITONSERVER_MEMORY_}
    members:
      CPU: 0
      CPU_PINNED: {value: 1, means: cuda_host}
      GPU: {value: 2, means: cuda}

  triton.InstanceGroupKind:
    doc: Where a model's instances run, in the C API. A model configuration swaps CPU and GPU.
    domain: device_type
    upstream: *server
    native:
      cpp: {type: TRITONSERVER_InstanceGroupKind, header: triton/core/tritonserver.h, prefix: TRITONSERVER_INSTANCEGROUPKIND_}
    members:
      AUTO: {value: 0, unmapped: Triton chooses.}
      CPU: 1
      GPU: {value: 2, means: cuda}
      MODEL: {value: 3, unmapped: The model chooses.}

  triton.ConfigKind:
    doc: Where a model's instances run, in a model configuration. The C API swaps CPU and GPU.
    domain: device_type
    upstream: &config {project: tritonclient, file: tritonclient/grpc/model_config_pb2.py, version: "2.75.0"}
    native:
      python: {module: tritonclient.grpc.model_config_pb2, type: ModelInstanceGroup.Kind, prefix: KIND_, style: int}
      proto: {file: model_config.proto, type: inference.ModelInstanceGroup.Kind, prefix: KIND_}
    members:
      AUTO: {value: 0, unmapped: Triton chooses.}
      GPU: {value: 1, means: cuda}
      CPU: 2
      MODEL: {value: 3, unmapped: The model chooses.}

  triton.Format:
    doc: The layout of a model's input.
    domain: layout
    upstream: *config
    native:
      python: {module: tritonclient.grpc.model_config_pb2, type: ModelInput.Format, prefix: FORMAT_, style: int}
      proto: {file: model_config.proto, type: inference.ModelInput.Format, prefix: FORMAT_}
    members:
      NONE: 0
      NHWC: 1
      NCHW: 2
