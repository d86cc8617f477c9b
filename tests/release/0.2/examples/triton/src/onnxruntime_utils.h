// Stands for the backend's header. The signatures are upstream's, and enumbridge does not touch it.
#pragma once

#include <onnxruntime_c_api.h>

#include <string>

#include "triton/core/tritonserver.h"

namespace triton::backend::onnxruntime {

std::string OnnxDataTypeName(ONNXTensorElementDataType);
TRITONSERVER_DataType ConvertFromOnnxDataType(ONNXTensorElementDataType);
ONNXTensorElementDataType ConvertToOnnxDataType(TRITONSERVER_DataType);
ONNXTensorElementDataType ModelConfigDataTypeToOnnxDataType(const std::string&);
std::string OnnxDataTypeToModelConfigDataType(ONNXTensorElementDataType);

// Not upstream's: a caller of OnnxTypeName, which is private to the source file.
std::string UnsupportedTypeMessage(ONNXType);

}  // namespace triton::backend::onnxruntime
