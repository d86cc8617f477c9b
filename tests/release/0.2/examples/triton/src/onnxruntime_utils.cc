// Stands for the backend's file of this name. The rest of that file stays as it is.
#include "onnxruntime_utils.h"

namespace triton::backend::onnxruntime {

// enumbridge: begin type_name
static std::string OnnxTypeName(ONNXType onnx_type) {
  switch (onnx_type) {
    case ONNX_TYPE_UNKNOWN: return "ONNX_TYPE_UNKNOWN";
    case ONNX_TYPE_TENSOR: return "ONNX_TYPE_TENSOR";
    case ONNX_TYPE_SEQUENCE: return "ONNX_TYPE_SEQUENCE";
    case ONNX_TYPE_MAP: return "ONNX_TYPE_MAP";
    case ONNX_TYPE_OPAQUE: return "ONNX_TYPE_OPAQUE";
    case ONNX_TYPE_SPARSETENSOR: return "ONNX_TYPE_SPARSETENSOR";
    case ONNX_TYPE_OPTIONAL: return "ONNX_TYPE_OPTIONAL";
    // Fallback: A newer ONNX Runtime has more kinds of value.
    default: return "ONNX_TYPE_UNKNOWN";
  }
}
// enumbridge: end type_name

std::string UnsupportedTypeMessage(ONNXType type) { return "unsupported " + OnnxTypeName(type); }

// enumbridge: begin data_types
TRITONSERVER_DataType ConvertFromOnnxDataType(ONNXTensorElementDataType onnx_type) {
  switch (onnx_type) {
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_UNDEFINED: return TRITONSERVER_TYPE_INVALID;
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT: return TRITONSERVER_TYPE_FP32;
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT8: return TRITONSERVER_TYPE_UINT8;
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_INT8: return TRITONSERVER_TYPE_INT8;
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT16: return TRITONSERVER_TYPE_UINT16;
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_INT16: return TRITONSERVER_TYPE_INT16;
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_INT32: return TRITONSERVER_TYPE_INT32;
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_INT64: return TRITONSERVER_TYPE_INT64;
    // Not exact: Triton sends text as bytes.
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_STRING: return TRITONSERVER_TYPE_BYTES;
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_BOOL: return TRITONSERVER_TYPE_BOOL;
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT16: return TRITONSERVER_TYPE_FP16;
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_DOUBLE: return TRITONSERVER_TYPE_FP64;
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT32: return TRITONSERVER_TYPE_UINT32;
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT64: return TRITONSERVER_TYPE_UINT64;
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_BFLOAT16: return TRITONSERVER_TYPE_BF16;
    // Fallback: Triton has no such type.
    default: return TRITONSERVER_TYPE_INVALID;
  }
}

ONNXTensorElementDataType ConvertToOnnxDataType(TRITONSERVER_DataType data_type) {
  switch (data_type) {
    case TRITONSERVER_TYPE_INVALID: return ONNX_TENSOR_ELEMENT_DATA_TYPE_UNDEFINED;
    case TRITONSERVER_TYPE_BOOL: return ONNX_TENSOR_ELEMENT_DATA_TYPE_BOOL;
    case TRITONSERVER_TYPE_UINT8: return ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT8;
    case TRITONSERVER_TYPE_UINT16: return ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT16;
    case TRITONSERVER_TYPE_UINT32: return ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT32;
    case TRITONSERVER_TYPE_UINT64: return ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT64;
    case TRITONSERVER_TYPE_INT8: return ONNX_TENSOR_ELEMENT_DATA_TYPE_INT8;
    case TRITONSERVER_TYPE_INT16: return ONNX_TENSOR_ELEMENT_DATA_TYPE_INT16;
    case TRITONSERVER_TYPE_INT32: return ONNX_TENSOR_ELEMENT_DATA_TYPE_INT32;
    case TRITONSERVER_TYPE_INT64: return ONNX_TENSOR_ELEMENT_DATA_TYPE_INT64;
    case TRITONSERVER_TYPE_FP16: return ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT16;
    case TRITONSERVER_TYPE_FP32: return ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT;
    case TRITONSERVER_TYPE_FP64: return ONNX_TENSOR_ELEMENT_DATA_TYPE_DOUBLE;
    // Not exact: Triton sends text as bytes.
    case TRITONSERVER_TYPE_BYTES: return ONNX_TENSOR_ELEMENT_DATA_TYPE_STRING;
    case TRITONSERVER_TYPE_BF16: return ONNX_TENSOR_ELEMENT_DATA_TYPE_BFLOAT16;
    // Fallback: Callers test for UNDEFINED.
    default: return ONNX_TENSOR_ELEMENT_DATA_TYPE_UNDEFINED;
  }
}

ONNXTensorElementDataType ModelConfigDataTypeToOnnxDataType(const std::string& data_type_str) {
  if (data_type_str == "TYPE_INVALID") return ONNX_TENSOR_ELEMENT_DATA_TYPE_UNDEFINED;
  if (data_type_str == "TYPE_BOOL") return ONNX_TENSOR_ELEMENT_DATA_TYPE_BOOL;
  if (data_type_str == "TYPE_UINT8") return ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT8;
  if (data_type_str == "TYPE_UINT16") return ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT16;
  if (data_type_str == "TYPE_UINT32") return ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT32;
  if (data_type_str == "TYPE_UINT64") return ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT64;
  if (data_type_str == "TYPE_INT8") return ONNX_TENSOR_ELEMENT_DATA_TYPE_INT8;
  if (data_type_str == "TYPE_INT16") return ONNX_TENSOR_ELEMENT_DATA_TYPE_INT16;
  if (data_type_str == "TYPE_INT32") return ONNX_TENSOR_ELEMENT_DATA_TYPE_INT32;
  if (data_type_str == "TYPE_INT64") return ONNX_TENSOR_ELEMENT_DATA_TYPE_INT64;
  if (data_type_str == "TYPE_FP16") return ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT16;
  if (data_type_str == "TYPE_FP32") return ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT;
  if (data_type_str == "TYPE_FP64") return ONNX_TENSOR_ELEMENT_DATA_TYPE_DOUBLE;
  // Not exact: Triton sends text as bytes.
  if (data_type_str == "TYPE_STRING") return ONNX_TENSOR_ELEMENT_DATA_TYPE_STRING;
  if (data_type_str == "TYPE_BF16") return ONNX_TENSOR_ELEMENT_DATA_TYPE_BFLOAT16;
  // Fallback: Callers test for UNDEFINED.
  return ONNX_TENSOR_ELEMENT_DATA_TYPE_UNDEFINED;
}

std::string OnnxDataTypeName(ONNXTensorElementDataType onnx_type) {
  switch (onnx_type) {
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_UNDEFINED: return "UNDEFINED";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT: return "FLOAT";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT8: return "UINT8";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_INT8: return "INT8";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT16: return "UINT16";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_INT16: return "INT16";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_INT32: return "INT32";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_INT64: return "INT64";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_STRING: return "STRING";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_BOOL: return "BOOL";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT16: return "FLOAT16";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_DOUBLE: return "DOUBLE";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT32: return "UINT32";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT64: return "UINT64";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_COMPLEX64: return "COMPLEX64";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_COMPLEX128: return "COMPLEX128";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_BFLOAT16: return "BFLOAT16";
    // Fallback: A newer ONNX Runtime has more types.
    default: return "UNDEFINED";
  }
}

std::string OnnxDataTypeToModelConfigDataType(ONNXTensorElementDataType onnx_type) {
  switch (onnx_type) {
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_UNDEFINED: return "TYPE_INVALID";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT: return "TYPE_FP32";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT8: return "TYPE_UINT8";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_INT8: return "TYPE_INT8";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT16: return "TYPE_UINT16";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_INT16: return "TYPE_INT16";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_INT32: return "TYPE_INT32";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_INT64: return "TYPE_INT64";
    // Not exact: Triton sends text as bytes.
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_STRING: return "TYPE_STRING";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_BOOL: return "TYPE_BOOL";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT16: return "TYPE_FP16";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_DOUBLE: return "TYPE_FP64";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT32: return "TYPE_UINT32";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT64: return "TYPE_UINT64";
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_BFLOAT16: return "TYPE_BF16";
    // Fallback: Triton has no such type.
    default: return "TYPE_INVALID";
  }
}
// enumbridge: end data_types

}  // namespace triton::backend::onnxruntime
