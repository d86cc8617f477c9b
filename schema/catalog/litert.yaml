enumbridge: 2
# LiteRT's own C API. The interpreter's API and the model file are in tflite.yaml.
enums:
  litert.ElementType:
    doc: The element type of a tensor in LiteRT's C API.
    domain: dtype
    upstream: {project: LiteRT, file: litert/c/litert_model_types.h, version: f674577}
    native:
      cpp: {type: LiteRtElementType, header: litert/c/litert_model_types.h, prefix: kLiteRtElementType}
    members:
      None: {value: 0, means: undefined}
      Float32: 1
      Int32: 2
      UInt8: 3
      Int64: 4
      TfString: {value: 5, means: bytes, near: string}
      Bool: 6
      Int16: 7
      Complex64: 8
      Int8: 9
      Float16: 10
      Float64: 11
      Complex128: 12
      UInt64: 13
      TfResource: {value: 14, means: resource}
      TfVariant: {value: 15, means: variant}
      UInt32: 16
      UInt16: 17
      Int4: 18
      BFloat16: 19
      Int2: 20
      UInt4: 21
      Float8E4M3FN: 22
      Float8E5M2: 23

  litert.HwAccelerators:
    doc: The classes of hardware on which a compiled model may run.
    kind: flags
    repr: i32
    upstream: &common {project: LiteRT, file: litert/c/litert_common.h, version: f674577}
    native:
      cpp: {type: LiteRtHwAccelerators, header: litert/c/litert_common.h, prefix: kLiteRtHwAccelerator}
    members:
      None: 0
      Cpu: 0x1
      Gpu: 0x2
      Npu: 0x4
      WebNn: {value: 0x8, when: {macro: __EMSCRIPTEN__, feature: emscripten}}
      NegativeDummy: {value: -1, counter: true, native: _kLiteRtHwAcceleratorNegativeDummy}

  litert.GpuBackend:
    doc: The API through which the GPU accelerator runs.
    domain: device_type
    upstream: *common
    native:
      cpp: {type: LiteRtGpuBackend, header: litert/c/litert_common.h, prefix: kLiteRtGpuBackend}
    members:
      Automatic: {value: 0, unmapped: It leaves the choice of API to LiteRT.}
      OpenCl: 1
      WebGpu: 2
      OpenGl: 3

  litert.GpuPriority:
    doc: The priority of the GPU accelerator's work.
    domain: priority
    upstream: *common
    native:
      cpp: {type: LiteRtGpuPriority, header: litert/c/litert_common.h, prefix: kLiteRtGpuPriority}
    members:
      Default: {value: 0, means: none}
      Low: 1
      Normal: {value: 2, means: medium}
      High: 3
