#include "shared_buffer.h"

#include "memory_manager.h"

namespace OHOS::NeuralNetworkRuntime {

V1_0::SharedBuffer SharedBufferOf(const IOTensor& tensor) {
  const auto found = shared_memory.find(tensor.data);
  if (found == shared_memory.end()) return {-1, 0, 0, 0};
  const auto length = static_cast<uint32_t>(found->second.length);
  return {found->second.fd, length, 0, length};
}

}  // namespace OHOS::NeuralNetworkRuntime
