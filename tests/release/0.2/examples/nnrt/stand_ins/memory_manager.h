// Stand-in for NNRt's register of shared memory.
#pragma once

#include <cstddef>
#include <map>

namespace OHOS::NeuralNetworkRuntime {

struct Memory {
  int fd;
  size_t length;
};

inline std::map<const void*, Memory> shared_memory;

}  // namespace OHOS::NeuralNetworkRuntime
