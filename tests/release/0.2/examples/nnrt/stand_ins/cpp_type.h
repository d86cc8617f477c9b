// Stand-in for NNRt's internal types.
#pragma once

#include <string>
#include <vector>

#include "neural_network_runtime/neural_network_runtime_type.h"

namespace OHOS::NeuralNetworkRuntime {

enum DeviceStatus : int { UNKNOWN = 0, AVAILABLE = 1, BUSY = 2, OFFLINE = 3 };

struct QuantParam {
  uint32_t numBits;
  double scale;
  int32_t zeroPoint;
};

struct IOTensor {
  std::string name;
  OH_NN_DataType dataType;
  OH_NN_Format format;
  std::vector<int> dimensions;
  void* data;
  size_t length;
};

}  // namespace OHOS::NeuralNetworkRuntime
