// Stands for an upstream header, with one of each sort of native type.
#ifndef VENDOR_H_
#define VENDOR_H_

#include <cstdint>
#include <string>
#include <vector>

typedef enum {
  VENDOR_F32 = 0,
  VENDOR_F16 = 1,
  VENDOR_I8 = 2,
  VENDOR_I4 = 99,
  VENDOR_COUNT = 100,
} VendorType;

typedef enum { kCodeInt = 0, kCodeFloat = 2 } VendorCode;

typedef struct {
  uint8_t code;
  uint8_t bits;
  uint16_t lanes;
} VendorPacked;

#define VENDOR_OPTION_HALF 0x1
#define VENDOR_OPTION_NO_CPU 0x4
#define VENDOR_OPTION_ONLY_CPU 0x8
#ifdef WITH_GPU
#define VENDOR_OPTION_GPU 0x80000000u
#endif

namespace vendor {

enum class Device : int8_t {
  CPU = -1,
#ifdef WITH_GPU
  GPU = 1,
#endif
  NPU = 7,
};

enum class Wire { F32, I8 };

constexpr const char* kCpuProvider = "CPUExecutionProvider";
constexpr const char* kGpuProvider = "GPUExecutionProvider";

struct Scale {
  double factor;
  int32_t zeroPoint;
};

struct Tensor {
  std::string name;
  VendorType dataType;
  std::vector<int64_t> dims;
  std::vector<Device> devices;
  Scale scale;
  uint32_t options;
  VendorPacked packed;
  int32_t speed;
  void* data;
};

}  // namespace vendor

#endif
