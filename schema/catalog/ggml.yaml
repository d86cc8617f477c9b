enumbridge: 2
enums:
  ggml.Type:
    doc: The element type of a ggml or GGUF tensor.
    domain: dtype
    upstream: {project: ggml, file: include/ggml.h, version: d99724f}
    native:
      cpp: {type: ggml_type, tag: true, header: ggml.h, prefix: GGML_TYPE_}
      python: {module: gguf, type: GGMLQuantizationType}
    members:
      F32: {value: 0, means: float32}
      F16: {value: 1, means: float16}
      Q4_0: 2
      Q4_1: 3
      Q5_0: 6
      Q5_1: 7
      Q8_0: 8
      Q8_1: 9
      Q2_K: 10
      Q3_K: 11
      Q4_K: 12
      Q5_K: 13
      Q6_K: 14
      Q8_K: 15
      IQ2_XXS: 16
      IQ2_XS: 17
      IQ3_XXS: 18
      IQ1_S: 19
      IQ4_NL: 20
      IQ3_S: 21
      IQ2_S: 22
      IQ4_XS: 23
      I8: {value: 24, means: int8}
      I16: {value: 25, means: int16}
      I32: {value: 26, means: int32}
      I64: {value: 27, means: int64}
      F64: {value: 28, means: float64}
      IQ1_M: 29
      BF16: {value: 30, means: bfloat16}
      TQ1_0: 34
      TQ2_0: 35
      MXFP4: {value: 39, means: ggml_mxfp4}
      NVFP4: {value: 40, means: ggml_nvfp4}
      Q1_0: 41
      Q2_0: {value: 42, native: {python: false}}
      COUNT: {value: 43, counter: true, native: {python: false}}

  ggml.BackendDeviceType:
    doc: The class of a back end's device.
    domain: device_type
    upstream: {project: ggml, file: include/ggml-backend.h, version: d99724f}
    native:
      cpp: {type: ggml_backend_dev_type, tag: true, header: ggml-backend.h, prefix: GGML_BACKEND_DEVICE_TYPE_}
    members:
      CPU: 0
      GPU: {value: 1, preferred: true}
      IGPU: {value: 2, means: gpu}
      ACCEL: {value: 3, unmapped: "A helper of the CPU back end, such as BLAS."}
      META: {value: 4, unmapped: A wrapper around several devices.}

  ggml.FileType:
    doc: The type of most tensors in a whisper.cpp or other ggml model. llama.cpp numbers its own differently.
    upstream: {project: ggml, file: include/ggml.h, version: d99724f}
    native:
      cpp: {type: ggml_ftype, tag: true, header: ggml.h, prefix: GGML_FTYPE_}
    members:
      UNKNOWN: -1
      ALL_F32: 0
      MOSTLY_F16: 1
      MOSTLY_Q4_0: 2
      MOSTLY_Q4_1: 3
      MOSTLY_Q4_1_SOME_F16: 4
      MOSTLY_Q8_0: 7
      MOSTLY_Q5_0: 8
      MOSTLY_Q5_1: 9
      MOSTLY_Q2_K: 10
      MOSTLY_Q3_K: 11
      MOSTLY_Q4_K: 12
      MOSTLY_Q5_K: 13
      MOSTLY_Q6_K: 14
      MOSTLY_IQ2_XXS: 15
      MOSTLY_IQ2_XS: 16
      MOSTLY_IQ3_XXS: 17
      MOSTLY_IQ1_S: 18
      MOSTLY_IQ4_NL: 19
      MOSTLY_IQ3_S: 20
      MOSTLY_IQ2_S: 21
      MOSTLY_IQ4_XS: 22
      MOSTLY_IQ1_M: 23
      MOSTLY_BF16: 24
      MOSTLY_MXFP4: 25
      MOSTLY_NVFP4: 26
      MOSTLY_Q1_0: 27
      MOSTLY_Q2_0: 28

  ggml.LogLevel:
    doc: The level of a message that ggml, llama.cpp or whisper.cpp passes to its log callback.
    upstream: {project: ggml, file: include/ggml.h, version: d99724f}
    native:
      cpp: {type: ggml_log_level, tag: true, header: ggml.h, prefix: GGML_LOG_LEVEL_}
    members:
      NONE: 0
      DEBUG: 1
      INFO: 2
      WARN: 3
      ERROR: 4
      CONT: {value: 5, doc: It continues the message before.}
