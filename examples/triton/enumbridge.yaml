# Replaces the six tables in src/onnxruntime_utils.cc of Triton's ONNX Runtime backend.
enumbridge: 2
name: onnxruntime_utils
use: [triton.DataType, {onnxruntime.TensorElementDataType: "1.14"}]

enums:
  onnxruntime.ValueType:
    native: {cpp: {type: ONNXType, header: onnxruntime_c_api.h, prefix: ONNX_TYPE_}}
    strings: {c_name: {prefix: ONNX_TYPE_}}
    members: [UNKNOWN, TENSOR, SEQUENCE, MAP, OPAQUE, SPARSETENSOR, OPTIONAL]

mappings:
  OnnxTypeName:
    from: onnxruntime.ValueType
    to: onnxruntime.ValueType.c_name
    unknown: {to: UNKNOWN, because: A newer ONNX Runtime has more kinds of value.}
    cpp: {returns: string, region: type_name, visibility: private}
  OnnxDataTypeName:
    from: onnxruntime.TensorElementDataType
    to: onnxruntime.TensorElementDataType.label
    unknown: {to: UNDEFINED, because: A newer ONNX Runtime has more types.}
    cpp: {returns: string}
  ConvertFromOnnxDataType:
    from: onnxruntime.TensorElementDataType
    to: triton.DataType
    except: &as_bytes {STRING: {to: BYTES, because: Triton sends text as bytes.}}
    otherwise: &invalid {to: INVALID, because: Triton has no such type.}
  OnnxDataTypeToModelConfigDataType:
    from: onnxruntime.TensorElementDataType
    to: triton.DataType.config
    except: *as_bytes
    otherwise: *invalid
    cpp: {returns: string}
  ConvertToOnnxDataType:
    from: triton.DataType
    to: onnxruntime.TensorElementDataType
    except: &as_text {BYTES: {to: STRING, because: Triton sends text as bytes.}}
    unknown: &undefined {to: UNDEFINED, because: Callers test for UNDEFINED.}
    cpp: {parameter: data_type}
  ModelConfigDataTypeToOnnxDataType:
    from: triton.DataType.config
    to: onnxruntime.TensorElementDataType
    except: *as_text
    unknown: *undefined
    cpp: {takes: string, parameter: data_type_str}

outputs:
  cpp:
    dir: src
    emit: mappings
    bind: [onnxruntime, triton]
    include_dirs: stand_ins
    signature:
      file: onnxruntime_utils.cc
      region: data_types
      namespace: "triton::backend::onnxruntime"
      parameter: onnx_type
      spell: {ONNXType: "", ONNXTensorElementDataType: "", TRITONSERVER_DataType: ""}
