// Stand-in for the header that OpenHarmony's build generates from NnrtTypes.idl.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace OHOS::HDI::Nnrt::V1_0 {

enum class DeviceType : int32_t { OTHER = 0, CPU = 1, GPU = 2, ACCELERATOR = 3 };

enum class DeviceStatus : int32_t { AVAILABLE = 0, BUSY = 1, OFFLINE = 2, UNKNOWN = 3 };

enum class PerformanceMode : int32_t {
  PERFORMANCE_NONE = 0,
  PERFORMANCE_LOW = 1,
  PERFORMANCE_MEDIUM = 2,
  PERFORMANCE_HIGH = 3,
  PERFORMANCE_EXTREME = 4,
};

enum class Priority : int32_t {
  PRIORITY_NONE = 0,
  PRIORITY_LOW = 1,
  PRIORITY_MEDIUM = 2,
  PRIORITY_HIGH = 3,
};

enum class Format : int8_t { FORMAT_NONE = -1, FORMAT_NCHW = 0, FORMAT_NHWC = 1 };

enum class DataType : int8_t {
  DATA_TYPE_UNKNOWN = 0,
  DATA_TYPE_BOOL = 30,
  DATA_TYPE_INT8 = 32,
  DATA_TYPE_INT16 = 33,
  DATA_TYPE_INT32 = 34,
  DATA_TYPE_INT64 = 35,
  DATA_TYPE_UINT8 = 37,
  DATA_TYPE_UINT16 = 38,
  DATA_TYPE_UINT32 = 39,
  DATA_TYPE_UINT64 = 40,
  DATA_TYPE_FLOAT16 = 42,
  DATA_TYPE_FLOAT32 = 43,
  DATA_TYPE_FLOAT64 = 44,
};

struct SharedBuffer {
  int fd;
  uint32_t bufferSize;
  uint32_t offset;
  uint32_t dataSize;
};

struct IOTensor {
  std::string name;
  DataType dataType;
  std::vector<int32_t> dimensions;
  Format format;
  SharedBuffer data;
};

}  // namespace OHOS::HDI::Nnrt::V1_0
