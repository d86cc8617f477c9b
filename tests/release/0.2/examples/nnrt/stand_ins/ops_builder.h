// Stand-in for the header of NNRt's operator builders.
#pragma once

namespace OHOS::NeuralNetworkRuntime::Ops {

enum class OpsQuantType { QUANT_NONE = 0, QUANT_ALL = 1 };

}  // namespace OHOS::NeuralNetworkRuntime::Ops
