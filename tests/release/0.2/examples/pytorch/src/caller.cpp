// A caller, as it was before: it sends a tensor's type and device through DLPack and back.
#include <ATen/DLConvertor.h>

#include <iostream>

template <class Call>
void print_refusal(Call call) {
  try {
    call();
  } catch (const std::exception& error) {
    std::cout << error.what() << "\n";
  }
}

int main() {
  const DLDataType dtype = at::getDLDataType({at::ScalarType::Float4_e2m1fn_x2});
  const DLDevice device = at::torchDeviceToDLDevice(at::Device(at::DeviceType::CUDA, 1));
  std::cout << +dtype.bits << " bits, " << dtype.lanes << " lanes, device type "
            << device.device_type << ", index " << device.device_id << "\n";

  print_refusal([] { at::getDLDataType({at::ScalarType::QInt8}); });
  print_refusal([] { at::toScalarType({kDLUInt, 4, 1}); });
  print_refusal([] { at::toScalarType({kDLFloat, 32, 4}); });
  print_refusal([] { at::dlDeviceToTorchDevice(kDLVulkan, 0); });

  const at::Device back = at::dlDeviceToTorchDevice(device.device_type, 1);
  return at::toScalarType(dtype) != at::ScalarType::Float4_e2m1fn_x2 || !back.is_cuda();
}
