// Stand-in for PyTorch's header: its four signatures, and the little of ATen that they use.
#pragma once

#include <c10/core/DeviceType.h>
#include <c10/core/ScalarType.h>
#include <dlpack/dlpack.h>

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>

namespace c10 {

using DeviceIndex = int8_t;

template <class... Pieces>
[[noreturn]] void fail(const Pieces&... pieces) {
  throw std::runtime_error((std::string() + ... + pieces));
}

struct Device {
  explicit Device(DeviceType type, DeviceIndex index = -1) : type_(type), index_(index) {}
  DeviceType type() const { return type_; }
  DeviceIndex index() const { return index_; }
  bool is_cuda() const { return type_ == DeviceType::CUDA; }
  bool is_xpu() const { return type_ == DeviceType::XPU; }
  bool is_privateuseone() const { return type_ == DeviceType::PrivateUse1; }
  std::string str() const { return "device " + std::to_string(static_cast<int>(type_)); }

  DeviceType type_;
  DeviceIndex index_;
};

}  // namespace c10

#define TORCH_CHECK(condition, ...) \
  if (!(condition)) ::c10::fail(__VA_ARGS__)
#define TORCH_CHECK_BUFFER TORCH_CHECK

namespace at {

using namespace c10;

struct Tensor {
  ScalarType scalar_type() const { return type; }
  ScalarType type;
};

namespace detail {

struct XPUHooks {
  DeviceIndex getGlobalIdxFromDevice(const Device&) const { return 7; }
  Device getDeviceFromPtr(void*) const { return Device(DeviceType::XPU, 7); }
};
inline XPUHooks getXPUHooks() { return {}; }

}  // namespace detail

DLDataType getDLDataType(const Tensor& t);
ScalarType toScalarType(const DLDataType& dtype);
DLDevice torchDeviceToDLDevice(at::Device device);
Device dlDeviceToTorchDevice(DLDeviceType type, c10::DeviceIndex index, void* data = nullptr);

}  // namespace at
