enumbridge: 2
# CoreML/CoreML.h needs Objective-C++.
enums:
  coreml.MultiArrayDataType:
    doc: The element type of an MLMultiArray.
    domain: dtype
    repr: i64
    upstream: &framework {project: pyobjc-framework-CoreML, file: CoreML/_metadata.py, version: "12.2.2"}
    native:
      cpp: {type: MLMultiArrayDataType, header: CoreML/CoreML.h, prefix: MLMultiArrayDataType}
      rust: {type: "objc2_core_ml::MLMultiArrayDataType", crate: objc2-core-ml, version: "0.3", style: newtype}
    members:
      Float16: 0x10010
      Float32: {value: 0x10020, aliases: Float}
      Float64: {value: 0x10040, aliases: Double}
      Int8: 0x20008
      Int32: 0x20020

  coreml.ArrayDataType:
    doc: The element type of an array in a model file.
    domain: dtype
    upstream: {project: coremltools, file: coremltools/proto/FeatureTypes_pb2.py, version: "9.0"}
    native:
      python: {module: coremltools.proto.FeatureTypes_pb2, type: ArrayFeatureType.ArrayDataType, style: int}
      proto: {file: FeatureTypes.proto, type: CoreML.Specification.ArrayFeatureType.ArrayDataType}
    members:
      INVALID_ARRAY_DATA_TYPE: {value: 0, means: undefined}
      FLOAT16: 0x10010
      FLOAT32: 0x10020
      DOUBLE: {value: 0x10040, means: float64}
      INT8: 0x20008
      INT32: 0x20020

  coreml.ComputeUnits:
    doc: The processors on which a model may run, in the framework.
    domain: compute_units
    repr: i64
    upstream: *framework
    native:
      cpp: {type: MLComputeUnits, header: CoreML/CoreML.h, prefix: MLComputeUnits}
      rust: {type: "objc2_core_ml::MLComputeUnits", crate: objc2-core-ml, version: "0.3", style: newtype}
    members:
      CPUOnly: {value: 0, rename: cpu_only}
      CPUAndGPU: {value: 1, rename: cpu_and_gpu}
      All: 2
      CPUAndNeuralEngine: {value: 3, rename: cpu_and_neural_engine}

  coreml.ToolsComputeUnit:
    doc: The processors on which a model may run, in coremltools. The numbers are not the framework's.
    domain: compute_units
    upstream: {project: coremltools, file: coremltools/__init__.py, version: "9.0"}
    native:
      python: {module: coremltools, type: ComputeUnit}
    members:
      ALL: 1
      CPU_AND_GPU: 2
      CPU_ONLY: 3
      CPU_AND_NE: {value: 4, means: cpu_and_neural_engine}

  coreml.ProviderFlags:
    doc: Options of ONNX Runtime's Core ML execution provider.
    domain: provider_flags
    kind: flags
    excludes: [USE_CPU_ONLY, ONLY_ENABLE_DEVICE_WITH_ANE, USE_CPU_AND_GPU]
    upstream: {project: onnxruntime, file: coreml_provider_factory.h, version: "1.26.0"}
    native:
      cpp: {type: COREMLFlags, tag: true, header: coreml_provider_factory.h, prefix: COREML_FLAG_}
    members:
      USE_NONE: 0
      USE_CPU_ONLY: {value: 0x1, means: cpu_only}
      ENABLE_ON_SUBGRAPH: {value: 0x2, unmapped: No other provider has this option.}
      ONLY_ENABLE_DEVICE_WITH_ANE: {value: 0x4, unmapped: No other provider has this option.}
      ONLY_ALLOW_STATIC_INPUT_SHAPES: {value: 0x8, unmapped: No other provider has this option.}
      CREATE_MLPROGRAM: {value: 0x10, unmapped: No other provider has this option.}
      USE_CPU_AND_GPU: {value: 0x20, unmapped: No other provider has this option., aliases: LAST}
