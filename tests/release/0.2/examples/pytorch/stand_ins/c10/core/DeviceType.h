// Stand-in for PyTorch's header, with the members of version 2.11.
#pragma once

#include <cstdint>

namespace c10 {

enum class DeviceType : int8_t {
  CPU, CUDA, MKLDNN, OPENGL, OPENCL, IDEEP, HIP, FPGA, MAIA, XLA, Vulkan, Metal, XPU, MPS, Meta,
  HPU, VE, Lazy, IPU, MTIA, PrivateUse1, COMPILE_TIME_MAX_DEVICE_TYPES,
};

}  // namespace c10
