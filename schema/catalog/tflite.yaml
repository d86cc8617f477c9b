enumbridge: 2
# Headers have LiteRT's paths. In TensorFlow's tree, `tflite/` is `tensorflow/lite/`.
enums:
  tflite.TensorType:
    doc: The element type of a tensor in a model file. The C API numbers them differently.
    domain: dtype
    repr: i8
    upstream: &schema {project: ai-edge-litert, file: ai_edge_litert/schema_py_generated.py, version: "2.4.1"}
    native:
      cpp: {type: "tflite::TensorType", header: tflite/schema/schema_generated.h, prefix: TensorType_}
      python: {module: ai_edge_litert.schema_py_generated, type: TensorType, style: int}
      fbs: {file: tflite/converter/schema/schema.fbs, type: tflite.TensorType}
    members:
      FLOAT32: 0
      FLOAT16: 1
      INT32: 2
      UINT8: 3
      INT64: 4
      STRING: {value: 5, means: bytes, near: string}
      BOOL: 6
      INT16: 7
      COMPLEX64: 8
      INT8: 9
      FLOAT64: 10
      COMPLEX128: 11
      UINT64: 12
      RESOURCE: 13
      VARIANT: 14
      UINT32: 15
      UINT16: 16
      INT4: 17
      BFLOAT16: 18
      INT2: 19
      UINT4: 20
      FLOAT8_E4M3FN: 21
      FLOAT8_E5M2: 22

  tflite.Type:
    doc: The element type of a tensor in the C API. A model file numbers them differently.
    domain: dtype
    upstream: {project: LiteRT, file: tflite/converter/core/c/tflite_types.h, version: f674577}
    native:
      cpp: {type: TfLiteType, header: tflite/c/c_api_types.h, prefix: kTfLite}
    members:
      NoType: {value: 0, means: undefined}
      Float32: 1
      Int32: 2
      UInt8: 3
      Int64: 4
      String: {value: 5, means: bytes, near: string}
      Bool: 6
      Int16: 7
      Complex64: 8
      Int8: 9
      Float16: 10
      Float64: 11
      Complex128: 12
      UInt64: 13
      Resource: 14
      Variant: 15
      UInt32: 16
      UInt16: 17
      Int4: 18
      BFloat16: 19
      Int2: 20
      UInt4: 21
      Float8E4M3FN: 22
      Float8E5M2: 23

  tflite.ActivationFunctionType:
    doc: The activation that is fused into an operator, in a model file.
    domain: activation
    repr: i8
    upstream: *schema
    native:
      cpp: {type: "tflite::ActivationFunctionType", header: tflite/schema/schema_generated.h, prefix: ActivationFunctionType_}
      python: {module: ai_edge_litert.schema_py_generated, type: ActivationFunctionType, style: int}
      fbs: {file: tflite/converter/schema/schema.fbs, type: tflite.ActivationFunctionType}
    members:
      NONE: 0
      RELU: 1
      RELU_N1_TO_1: 2
      RELU6: 3
      TANH: 4
      SIGN_BIT: 5

  tflite.FusedActivation:
    doc: The activation that is fused into an operator, in the C API.
    domain: activation
    upstream: &op_data {project: LiteRT, file: tflite/converter/core/c/builtin_op_data.h, version: f674577}
    native:
      cpp: {type: TfLiteFusedActivation, header: tflite/c/builtin_op_data.h, prefix: kTfLiteAct}
    members:
      None: 0
      Relu: 1
      ReluN1To1: 2
      Relu6: 3
      Tanh: 4
      SignBit: 5
      Sigmoid: 6

  tflite.Padding:
    doc: The padding of a convolution or a pool, in a model file.
    domain: padding
    repr: i8
    upstream: *schema
    native:
      cpp: {type: "tflite::Padding", header: tflite/schema/schema_generated.h, prefix: Padding_}
      python: {module: ai_edge_litert.schema_py_generated, type: Padding, style: int}
      fbs: {file: tflite/converter/schema/schema.fbs, type: tflite.Padding}
    members:
      SAME: {value: 0, means: same_upper}
      VALID: 1

  tflite.CPadding:
    doc: The padding of a convolution or a pool, in the C API.
    domain: padding
    upstream: *op_data
    native:
      cpp: {type: TfLitePadding, header: tflite/c/builtin_op_data.h, prefix: kTfLitePadding}
    members:
      Unknown: 0
      Same: {value: 1, means: same_upper}
      Valid: 2

  tflite.MirrorPadMode:
    doc: What the mirror pad operator fills with, in a model file.
    domain: pad_fill
    repr: i8
    upstream: *schema
    native:
      cpp: {type: "tflite::MirrorPadMode", header: tflite/schema/schema_generated.h, prefix: MirrorPadMode_}
      python: {module: ai_edge_litert.schema_py_generated, type: MirrorPadMode, style: int}
      fbs: {file: tflite/converter/schema/schema.fbs, type: tflite.MirrorPadMode}
    members:
      REFLECT: 0
      SYMMETRIC: 1
