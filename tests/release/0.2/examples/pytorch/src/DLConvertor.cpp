// Stands for PyTorch's file of this name: the tables, and what its four functions do beside them.
#include <ATen/DLConvertor.h>

namespace at {

// enumbridge: begin tables
static ScalarType float4ScalarType(const DLDataType& dtype) {
  if (dtype.code != kDLFloat4_e2m1fn) {
    TORCH_CHECK_BUFFER(false, "Unsupported code ", std::to_string(dtype.code));
  }
  if (dtype.bits != 4) {
    TORCH_CHECK_BUFFER(false, "Unsupported kDLFloat4_e2m1fn bits ", std::to_string(dtype.bits));
  }
  if (dtype.lanes != 2) {
    TORCH_CHECK_BUFFER(false, "Unsupported kDLFloat4_e2m1fn lanes ", std::to_string(dtype.lanes));
  }
  return ScalarType::Float4_e2m1fn_x2;
}

static ScalarType singleLaneScalarType(const DLDataType& dtype) {
  if (dtype.lanes != 1) {
    TORCH_CHECK_BUFFER(
        false, "ATen does not support lanes != 1 for dtype code", std::to_string(dtype.code));
  }
  switch (dtype.code) {
    case kDLBool:
      if (dtype.bits != 8) {
        TORCH_CHECK_BUFFER(false, "Unsupported kDLBool bits ", std::to_string(dtype.bits));
      }
      return ScalarType::Bool;
    case kDLInt:
      switch (dtype.bits) {
        case 8: return ScalarType::Char;
        case 16: return ScalarType::Short;
        case 32: return ScalarType::Int;
        case 64: return ScalarType::Long;
        default: TORCH_CHECK_BUFFER(false, "Unsupported kInt bits ", std::to_string(dtype.bits));
      }
    case kDLUInt:
      switch (dtype.bits) {
        case 8: return ScalarType::Byte;
        case 16: return ScalarType::UInt16;
        case 32: return ScalarType::UInt32;
        case 64: return ScalarType::UInt64;
        default: TORCH_CHECK_BUFFER(false, "Unsupported kUInt bits ", std::to_string(dtype.bits));
      }
    case kDLFloat:
      switch (dtype.bits) {
        case 16: return ScalarType::Half;
        case 32: return ScalarType::Float;
        case 64: return ScalarType::Double;
        default: TORCH_CHECK_BUFFER(false, "Unsupported kFloat bits ", std::to_string(dtype.bits));
      }
    case kDLBfloat:
      if (dtype.bits != 16) {
        TORCH_CHECK_BUFFER(false, "Unsupported kFloat bits ", std::to_string(dtype.bits));
      }
      return ScalarType::BFloat16;
    case kDLComplex:
      switch (dtype.bits) {
        case 32: return ScalarType::ComplexHalf;
        case 64: return ScalarType::ComplexFloat;
        case 128: return ScalarType::ComplexDouble;
        default: TORCH_CHECK_BUFFER(false, "Unsupported kFloat bits ", std::to_string(dtype.bits));
      }
    case kDLFloat8_e4m3fn:
      if (dtype.bits != 8) {
        TORCH_CHECK_BUFFER(false, "Unsupported kDLFloat8_e4m3fn bits ", std::to_string(dtype.bits));
      }
      return ScalarType::Float8_e4m3fn;
    case kDLFloat8_e4m3fnuz:
      if (dtype.bits != 8) {
        TORCH_CHECK_BUFFER(
            false, "Unsupported kDLFloat8_e4m3fnuz bits ", std::to_string(dtype.bits));
      }
      return ScalarType::Float8_e4m3fnuz;
    case kDLFloat8_e5m2:
      if (dtype.bits != 8) {
        TORCH_CHECK_BUFFER(false, "Unsupported kDLFloat8_e5m2 bits ", std::to_string(dtype.bits));
      }
      return ScalarType::Float8_e5m2;
    case kDLFloat8_e5m2fnuz:
      if (dtype.bits != 8) {
        TORCH_CHECK_BUFFER(
            false, "Unsupported kDLFloat8_e5m2fnuz bits ", std::to_string(dtype.bits));
      }
      return ScalarType::Float8_e5m2fnuz;
    case kDLFloat8_e8m0fnu:
      if (dtype.bits != 8) {
        TORCH_CHECK_BUFFER(
            false, "Unsupported kDLFloat8_e8m0fnu bits ", std::to_string(dtype.bits));
      }
      return ScalarType::Float8_e8m0fnu;
    default: TORCH_CHECK_BUFFER(false, "Unsupported code ", std::to_string(dtype.code));
  }
}

static DLDataType toDLDataType(ScalarType type) {
  static_assert(offsetof(DLDataType, code) < offsetof(DLDataType, bits));
  static_assert(offsetof(DLDataType, bits) < offsetof(DLDataType, lanes));
  switch (type) {
    case ScalarType::Byte: return DLDataType{kDLUInt, 8, 1};
    case ScalarType::Char: return DLDataType{kDLInt, 8, 1};
    case ScalarType::Short: return DLDataType{kDLInt, 16, 1};
    case ScalarType::Int: return DLDataType{kDLInt, 32, 1};
    case ScalarType::Long: return DLDataType{kDLInt, 64, 1};
    case ScalarType::Half: return DLDataType{kDLFloat, 16, 1};
    case ScalarType::Float: return DLDataType{kDLFloat, 32, 1};
    case ScalarType::Double: return DLDataType{kDLFloat, 64, 1};
    case ScalarType::ComplexHalf: return DLDataType{kDLComplex, 32, 1};
    case ScalarType::ComplexFloat: return DLDataType{kDLComplex, 64, 1};
    case ScalarType::ComplexDouble: return DLDataType{kDLComplex, 128, 1};
    case ScalarType::Bool: return DLDataType{kDLBool, 8, 1};
    case ScalarType::BFloat16: return DLDataType{kDLBfloat, 16, 1};
    case ScalarType::Float8_e5m2: return DLDataType{kDLFloat8_e5m2, 8, 1};
    case ScalarType::Float8_e4m3fn: return DLDataType{kDLFloat8_e4m3fn, 8, 1};
    case ScalarType::Float8_e5m2fnuz: return DLDataType{kDLFloat8_e5m2fnuz, 8, 1};
    case ScalarType::Float8_e4m3fnuz: return DLDataType{kDLFloat8_e4m3fnuz, 8, 1};
    case ScalarType::UInt16: return DLDataType{kDLUInt, 16, 1};
    case ScalarType::UInt32: return DLDataType{kDLUInt, 32, 1};
    case ScalarType::UInt64: return DLDataType{kDLUInt, 64, 1};
    // Not exact: Each element has a byte to itself.
    case ScalarType::UInt1:
    case ScalarType::UInt2:
    case ScalarType::UInt3:
    case ScalarType::UInt4:
    case ScalarType::UInt5:
    case ScalarType::UInt6:
    case ScalarType::UInt7: return DLDataType{kDLUInt, 8, 1};
    // Not exact: Each element has a byte to itself.
    case ScalarType::Int1:
    case ScalarType::Int2:
    case ScalarType::Int3:
    case ScalarType::Int4:
    case ScalarType::Int5:
    case ScalarType::Int6:
    case ScalarType::Int7: return DLDataType{kDLInt, 8, 1};
    case ScalarType::Float8_e8m0fnu: return DLDataType{kDLFloat8_e8m0fnu, 8, 1};
    case ScalarType::Float4_e2m1fn_x2: return DLDataType{kDLFloat4_e2m1fn, 4, 2};
    case ScalarType::QInt8:
    case ScalarType::QUInt8:
    case ScalarType::QInt32:
    case ScalarType::QUInt4x2:
    case ScalarType::QUInt2x4:
      TORCH_CHECK_BUFFER(false, "QUInt/QInt types are not supported by dlpack");
    case ScalarType::Bits1x8:
    case ScalarType::Bits2x4:
    case ScalarType::Bits4x2:
    case ScalarType::Bits8:
    case ScalarType::Bits16: TORCH_CHECK_BUFFER(false, "Bit types are not supported by dlpack");
    case ScalarType::Undefined: TORCH_CHECK_BUFFER(false, "Undefined is not a valid ScalarType");
    case ScalarType::NumOptions: TORCH_CHECK_BUFFER(false, "NumOptions is not a valid ScalarType");
  }
  TORCH_CHECK_BUFFER(false, "NumOptions is not a valid ScalarType");
}

static std::optional<DLDeviceType> toDLDeviceType(DeviceType type) {
  switch (type) {
    case DeviceType::CPU: return kDLCPU;
#ifdef USE_ROCM
    // Not exact: A ROCm build calls its GPUs CUDA.
    case DeviceType::CUDA: return kDLROCM;
#else
    case DeviceType::CUDA: return kDLCUDA;
#endif
    case DeviceType::OPENCL: return kDLOpenCL;
    case DeviceType::HIP: return kDLROCM;
    case DeviceType::MAIA: return kDLMAIA;
    case DeviceType::XPU: return kDLOneAPI;
    case DeviceType::MPS: return kDLMetal;
    case DeviceType::PrivateUse1: return kDLExtDev;
    default: return std::nullopt;
  }
}

static DeviceType toDeviceType(DLDeviceType type) {
  switch (type) {
    case kDLCPU: return DeviceType::CPU;
#ifndef USE_ROCM
    case kDLCUDA: return DeviceType::CUDA;
#endif
    case kDLOpenCL: return DeviceType::OPENCL;
    case kDLMetal: return DeviceType::MPS;
#ifdef USE_ROCM
    // Not exact: A ROCm build calls its GPUs CUDA.
    case kDLROCM: return DeviceType::CUDA;
#else
    case kDLROCM: return DeviceType::HIP;
#endif
    case kDLExtDev: return DeviceType::PrivateUse1;
    case kDLOneAPI: return DeviceType::XPU;
    case kDLMAIA: return DeviceType::MAIA;
    default:
      TORCH_CHECK_BUFFER(
          false, "Unsupported device_type: ", std::to_string(static_cast<std::int32_t>(type)));
  }
}
// enumbridge: end tables

DLDataType getDLDataType(const Tensor& t) {
  return toDLDataType(t.scalar_type());
}

ScalarType toScalarType(const DLDataType& dtype) {
  return dtype.code == kDLFloat4_e2m1fn ? float4ScalarType(dtype) : singleLaneScalarType(dtype);
}

DLDevice torchDeviceToDLDevice(at::Device device) {
  const auto type = toDLDeviceType(device.type());
  TORCH_CHECK_BUFFER(type, "Cannot pack tensors on " + device.str());
  if (device.is_xpu()) {
    return {*type, at::detail::getXPUHooks().getGlobalIdxFromDevice(device)};
  }
  const bool has_index = device.is_cuda() || device.is_privateuseone();
  return {*type, has_index ? static_cast<unsigned char>(device.index()) : 0};
}

Device dlDeviceToTorchDevice(DLDeviceType type, c10::DeviceIndex index, void* data) {
  const DeviceType device_type = toDeviceType(type);
  if (device_type == DeviceType::XPU) {
    TORCH_CHECK(data != nullptr, "Can't get ATen device for XPU without XPU data.");
    return at::detail::getXPUHooks().getDeviceFromPtr(data);
  }
  return device_type == DeviceType::CPU ? Device(device_type) : Device(device_type, index);
}

}  // namespace at
