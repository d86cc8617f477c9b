#pragma once

#include "transform.h"

namespace OHOS::NeuralNetworkRuntime {

// The one part of transform.cpp that is logic, not a table, and so stays hand-written.
V1_0::SharedBuffer SharedBufferOf(const IOTensor& tensor);

}  // namespace OHOS::NeuralNetworkRuntime
