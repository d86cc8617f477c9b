// Describes a DLTensor in ONNX's terms.
#include <dlpack/dlpack.h>

#include <iostream>

#include "dlpack_bridge.hpp"

namespace bridge = dlpack_bridge::mappings;

int main() {
  DLTensor tensor{};
  tensor.device = {kDLCUDA, 0};
  tensor.dtype = {kDLInt, 4, 1};

  const auto element = bridge::from_dlpack(tensor.dtype);
  const auto device = bridge::device_name(tensor.device.device_type);
  if (!element || !device) return 1;
  std::cout << "elem_type " << *element << " on " << *device << "\n";
}
