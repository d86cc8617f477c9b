enumbridge: 2
# ort-sys lags the header: 2.0.0-rc.12 is for 1.24, and rc.15, for 1.31, is the first with all.
# The header of 1.27 was not read, so FLOAT8E8M0 may be in it.
enums:
  onnxruntime.TensorElementDataType:
    doc: The element type of an ONNX Runtime tensor. From 24 up, the numbers are not ONNX's.
    domain: dtype
    upstream: &c_api {project: onnxruntime, file: onnxruntime_c_api.h, version: "1.29", oldest: "1.14"}
    native:
      cpp: {type: ONNXTensorElementDataType, header: onnxruntime_c_api.h, prefix: ONNX_TENSOR_ELEMENT_DATA_TYPE_}
      rust: {type: "ort_sys::ONNXTensorElementDataType", crate: ort-sys, version: 2.0.0-rc.15, version_before: {"1.31": 2.0.0-rc.12}, prefix: ONNX_TENSOR_ELEMENT_DATA_TYPE_}
    members:
      UNDEFINED: 0
      FLOAT: {value: 1, means: float32}
      UINT8: 2
      INT8: 3
      UINT16: 4
      INT16: 5
      INT32: 6
      INT64: 7
      STRING: 8
      BOOL: 9
      FLOAT16: 10
      DOUBLE: {value: 11, means: float64}
      UINT32: 12
      UINT64: 13
      COMPLEX64: 14
      COMPLEX128: 15
      BFLOAT16: 16
      FLOAT8E4M3FN: {value: 17, since: "1.16"}
      FLOAT8E4M3FNUZ: {value: 18, since: "1.16"}
      FLOAT8E5M2: {value: 19, since: "1.16"}
      FLOAT8E5M2FNUZ: {value: 20, since: "1.16"}
      UINT4: {value: 21, since: "1.19"}
      INT4: {value: 22, since: "1.19"}
      FLOAT4E2M1: {value: 23, means: float4_e2m1fn, since: "1.24", native_since: {rust: "1.31"}}
      UINT2: {value: 24, since: "1.24", native_since: {rust: "1.31"}}
      INT2: {value: 25, since: "1.24", native_since: {rust: "1.31"}}
      FLOAT8E8M0: {value: 26, means: float8_e8m0fnu, since: "1.28", native_since: {rust: "1.31"}}

  onnxruntime.GraphOptimizationLevel:
    doc: How far a session rewrites its graph.
    domain: optimization_level
    upstream: *c_api
    native:
      cpp: {type: GraphOptimizationLevel, header: onnxruntime_c_api.h, prefix: ORT_}
      rust: {type: "ort_sys::GraphOptimizationLevel", crate: ort-sys, version: 2.0.0-rc.12, prefix: ORT_}
      python: {module: onnxruntime, type: GraphOptimizationLevel, prefix: ORT_}
    members:
      DISABLE_ALL: {value: 0, means: none}
      ENABLE_BASIC: {value: 1, means: basic}
      ENABLE_EXTENDED: {value: 2, means: extended}
      ENABLE_LAYOUT: {value: 3, means: layout, since: "1.23"}
      ENABLE_ALL: {value: 99, means: all}

  onnxruntime.ExecutionMode:
    doc: Whether a session runs independent operators at the same time.
    upstream: *c_api
    native:
      cpp: {type: ExecutionMode, header: onnxruntime_c_api.h, prefix: ORT_}
      rust: {type: "ort_sys::ExecutionMode", crate: ort-sys, version: 2.0.0-rc.12, prefix: ORT_}
      python: {module: onnxruntime, type: ExecutionMode, prefix: ORT_}
    members:
      SEQUENTIAL: 0
      PARALLEL: 1

  onnxruntime.MemoryInfoDeviceType:
    doc: The class of device that holds an allocation.
    domain: device_type
    upstream: *c_api
    native:
      cpp: {type: OrtMemoryInfoDeviceType, header: onnxruntime_c_api.h, prefix: OrtMemoryInfoDeviceType_}
      rust: {type: "ort_sys::OrtMemoryInfoDeviceType", crate: ort-sys, version: 2.0.0-rc.15, version_before: {"1.31": 2.0.0-rc.12}, prefix: OrtMemoryInfoDeviceType_}
    members:
      CPU: 0
      GPU: 1
      FPGA: 2
      NPU: {value: 3, since: "1.23", native_since: {rust: "1.31"}}

  onnxruntime.HardwareDeviceType:
    doc: The class of a device that ONNX Runtime has discovered.
    domain: device_type
    since: "1.22"
    upstream: *c_api
    native:
      cpp: {type: OrtHardwareDeviceType, header: onnxruntime_c_api.h, prefix: OrtHardwareDeviceType_}
      rust: {type: "ort_sys::OrtHardwareDeviceType", crate: ort-sys, version: 2.0.0-rc.12, prefix: OrtHardwareDeviceType_}
      python: {module: onnxruntime, type: OrtHardwareDeviceType}
    members:
      CPU: 0
      GPU: 1
      NPU: 2

  onnxruntime.ExecutionProviderDevicePolicy:
    doc: How a session chooses its execution providers.
    since: "1.22"
    upstream: *c_api
    native:
      cpp: {type: OrtExecutionProviderDevicePolicy, header: onnxruntime_c_api.h, prefix: OrtExecutionProviderDevicePolicy_}
      rust: {type: "ort_sys::OrtExecutionProviderDevicePolicy", crate: ort-sys, version: 2.0.0-rc.12, prefix: OrtExecutionProviderDevicePolicy_}
      python: {module: onnxruntime, type: OrtExecutionProviderDevicePolicy}
    members:
      DEFAULT: 0
      PREFER_CPU: 1
      PREFER_NPU: 2
      PREFER_GPU: 3
      MAX_PERFORMANCE: 4
      MAX_EFFICIENCY: 5
      MIN_OVERALL_POWER: 6

  onnxruntime.ExecutionProvider:
    doc: The name of an execution provider, as `get_all_providers` gives it.
    domain: execution_provider
    kind: string
    upstream: {project: onnxruntime, file: onnxruntime/__init__.py, version: "1.32.0", oldest: "1.15"}
    members:
      TensorrtExecutionProvider: {means: tensorrt, rename: tensorrt}
      CUDAExecutionProvider: {means: cuda, rename: cuda}
      MIGraphXExecutionProvider: {means: migraphx, rename: migraphx}
      OpenVINOExecutionProvider: {means: openvino, rename: openvino}
      DnnlExecutionProvider: {means: dnnl, rename: dnnl}
      VitisAIExecutionProvider: {means: vitis_ai, rename: vitis_ai}
      QNNExecutionProvider: {means: qnn, rename: qnn}
      NnapiExecutionProvider: {means: nnapi, rename: nnapi, when: {target: android}}
      VSINPUExecutionProvider: {means: vsinpu, rename: vsinpu, since: "1.19"}
      JsExecutionProvider: {means: js, rename: js}
      CoreMLExecutionProvider: {means: coreml, rename: coreml}
      DmlExecutionProvider: {means: directml, rename: dml}
      RknpuExecutionProvider: {means: rknpu, rename: rknpu}
      WebNNExecutionProvider: {means: webnn, rename: webnn, since: "1.16"}
      WebGpuExecutionProvider: {means: webgpu, rename: webgpu, since: "1.20"}
      XnnpackExecutionProvider: {means: xnnpack, rename: xnnpack}
      CANNExecutionProvider: {means: cann, rename: cann}
      AzureExecutionProvider: {means: azure, rename: azure}
      CPUExecutionProvider: {means: cpu, rename: cpu}
      ROCMExecutionProvider: {means: rocm, rename: rocm, until: "1.24"}
      TvmExecutionProvider: {means: tvm, rename: tvm, until: "1.21"}
      ArmNNExecutionProvider: {means: armnn, rename: armnn, until: "1.25"}
      ACLExecutionProvider: {means: acl, rename: acl, until: "1.32"}
      NvTensorRTRTXExecutionProvider: {means: tensorrt_rtx, rename: tensorrt_rtx, since: "1.22", until: "1.32"}
