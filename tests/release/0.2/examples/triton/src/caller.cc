// A caller, as it was before: it takes a model configuration's type to ONNX Runtime and back.
#include <iostream>

#include "onnxruntime_utils.h"

int main() {
  using namespace triton::backend::onnxruntime;
  for (const char* configured : {"TYPE_FP16", "TYPE_STRING", "FP16"}) {
    const ONNXTensorElementDataType type = ModelConfigDataTypeToOnnxDataType(configured);
    std::cout << OnnxDataTypeName(type) << " " << OnnxDataTypeToModelConfigDataType(type) << " "
              << ConvertFromOnnxDataType(type) << "\n";
  }
  std::cout << OnnxDataTypeName(ONNX_TENSOR_ELEMENT_DATA_TYPE_COMPLEX128) << "\n";
  std::cout << UnsupportedTypeMessage(ONNX_TYPE_MAP) << "\n";
}
