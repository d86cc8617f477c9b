// A caller, as it was before: it includes only transform.h.
#include <cstdio>

#include "transform.h"

int main() {
  using namespace OHOS::NeuralNetworkRuntime;
  const IOTensor image{"image", OH_NN_FLOAT16, OH_NN_FORMAT_NHWC, {1, 224, 224, 3}, nullptr, 0};
  const V1_0::IOTensor sent = NNToHDI::TransIOTensor(image);
  std::printf("%s: driver type %d, %u bytes an element\n", sent.name.c_str(),
              static_cast<int>(sent.dataType), GetTypeSize(image.dataType));
}
