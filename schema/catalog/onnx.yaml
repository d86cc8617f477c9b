enumbridge: 2
enums:
  onnx.DataType:
    doc: The element type of an ONNX tensor.
    domain: dtype
    upstream: {project: onnx, file: onnx/onnx.proto, version: "1.24.0", oldest: "1.4"}
    native:
      cpp: {type: "onnx::TensorProto_DataType", header: onnx/onnx_pb.h, prefix: TensorProto_DataType_}
      python: {module: onnx, type: TensorProto.DataType, scope: TensorProto, style: int}
      proto: {file: onnx/onnx.proto, type: onnx.TensorProto.DataType}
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
      FLOAT8E4M3FN: {value: 17, since: "1.14"}
      FLOAT8E4M3FNUZ: {value: 18, since: "1.14"}
      FLOAT8E5M2: {value: 19, since: "1.14"}
      FLOAT8E5M2FNUZ: {value: 20, since: "1.14"}
      UINT4: {value: 21, since: "1.16"}
      INT4: {value: 22, since: "1.16"}
      FLOAT4E2M1: {value: 23, means: float4_e2m1fn, since: "1.18"}
      FLOAT8E8M0: {value: 24, means: float8_e8m0fnu, since: "1.19"}
      UINT2: {value: 25, since: "1.20"}
      INT2: {value: 26, since: "1.20"}
      FLOAT6E2M3: {value: 27, means: float6_e2m3fn, since: "1.23"}
      FLOAT6E3M2: {value: 28, means: float6_e3m2fn, since: "1.23"}

  onnx.AutoPad:
    doc: The `auto_pad` attribute of convolutions and pools.
    domain: padding
    kind: string
    upstream: {project: onnx, file: onnx/defs/nn/defs.cc, version: "1.24.0", oldest: "1.4"}
    members:
      NOTSET: {means: explicit}
      SAME_UPPER:
      SAME_LOWER:
      VALID:

  onnx.PadMode:
    doc: The `mode` attribute of the Pad operator.
    domain: pad_fill
    kind: string
    upstream: {project: onnx, file: onnx/defs/tensor/defs.cc, version: "1.24.0", oldest: "1.4"}
    members:
      constant:
      reflect:
      edge:
      wrap: {since: "1.14"}
