// Describes a DLTensor in ONNX's terms.
#include <dlpack/dlpack.h>

#include <cstdint>
#include <dlpack_bridge/dlpack_bridge.hpp>
#include <iostream>

namespace bridge = dlpack_bridge;

int main() {
  std::int64_t length = 3;
  DLTensor tensor{};
  tensor.device = {kDLCUDA, 0};
  tensor.dtype = {kDLInt, 4, 1};
  tensor.ndim = 1;
  tensor.shape = &length;

  const auto dtype = bridge::from_native<bridge::dlpack::DataType>(tensor.dtype);
  const auto device = bridge::from_native<bridge::dlpack::DeviceType>(tensor.device.device_type);
  const auto element = dtype ? bridge::convert<bridge::onnx::DataType>(*dtype) : std::nullopt;
  if (!element || !device) return 1;
  std::cout << bridge::to_string(*element) << " on " << bridge::to_string(*device) << ": "
            << *bridge::byte_size(*element, static_cast<std::size_t>(tensor.shape[0]))
            << " bytes\n";
}
