// What upstream's transform.cpp returns, written out as raw numbers.
#include "transform.h"

#include <cstdio>
#include <map>
#include <type_traits>

#include "memory_manager.h"

using namespace OHOS::NeuralNetworkRuntime;

static int failures = 0;

#define EXPECT(condition) \
  if (!(condition)) failures += std::printf("line %d: %s\n", __LINE__, #condition)

// Tries every number from -128 to 127; those that are not in `arms` must give `otherwise`.
template <class Result, class Parameter>
void check(const char* name, Result (*function)(Parameter), std::map<int, int> arms, int otherwise) {
  for (int raw = -128; raw < 128; ++raw) {
    const int result = static_cast<int>(function(static_cast<std::decay_t<Parameter>>(raw)));
    const int expected = arms.count(raw) ? arms[raw] : otherwise;
    if (result != expected) failures += std::printf("%s(%d) is %d, not %d\n", name, raw, result, expected);
  }
}

#define CHECK(function, ...) check(#function, function, __VA_ARGS__)

static void check_enums() {
  const std::map<int, int> types = {{1, 30}, {2, 32}, {3, 33}, {4, 34},  {5, 35},  {6, 37},
                                    {7, 38}, {8, 39}, {9, 40}, {10, 42}, {11, 43}, {12, 44}};
  std::map<int, int> types_back;
  for (const auto& [ours, theirs] : types) types_back[theirs] = ours;

  CHECK(HDIToNN::TransHDIDeviceType, {{1, 1}, {2, 2}, {3, 3}}, 0);
  CHECK(HDIToNN::TransHDIDeviceStatus, {{0, 1}, {1, 2}, {2, 3}}, 0);
  CHECK(NNToHDI::TransPerformanceMode, {{1, 1}, {2, 2}, {3, 3}, {4, 4}}, 0);
  CHECK(NNToHDI::TransPriority, {{1, 1}, {2, 2}, {3, 3}}, 0);
  CHECK(NNToHDI::TransDataType, types, 0);
  CHECK(NNToHDI::TransFormat, {{1, 0}, {2, 1}}, -1);
  CHECK(GetTypeSize, {{1, 1}, {2, 1}, {3, 2}, {4, 4}, {5, 8}, {6, 1}, {7, 2}, {8, 4}, {9, 8}, {10, 2}, {11, 4}, {12, 8}}, 0);
  CHECK(NNToMS::TransformDataType, types, 0);
  CHECK(NNToMS::TransformFormat, {{1, 0}, {2, 1}}, 1);
  CHECK(NNToMS::TransfromFusionType, {{0, 0}, {1, 1}, {2, 3}}, 20);
  CHECK(NNToMS::TransformQuantType, {{0, 0}, {1, 1}}, 0);
  CHECK(NNToMS::TransformPadModeValue, {{0, 1}}, 2);
  CHECK(MSToNN::TransformDataType, types_back, 0);
}

static void check_tensor() {
  char shared[64], unshared[1];
  shared_memory[shared] = {7, sizeof shared};
  IOTensor tensor{"input", OH_NN_FLOAT32, OH_NN_FORMAT_NHWC, {1, 4, 4}, shared, 5};

  V1_0::IOTensor sent = NNToHDI::TransIOTensor(tensor);
  EXPECT(sent.name == "input" && sent.dimensions == (std::vector<int>{1, 4, 4}));
  EXPECT(static_cast<int>(sent.dataType) == 43 && static_cast<int>(sent.format) == 1);
  EXPECT(sent.data.fd == 7 && sent.data.bufferSize == 64 && sent.data.offset == 0 && sent.data.dataSize == 64);

  tensor.dataType = static_cast<OH_NN_DataType>(15);
  tensor.format = OH_NN_FORMAT_ND;
  for (void* data : {static_cast<void*>(unshared), static_cast<void*>(nullptr)}) {
    tensor.data = data;
    sent = NNToHDI::TransIOTensor(tensor);
    EXPECT(static_cast<int>(sent.dataType) == 0 && static_cast<int>(sent.format) == -1);
    EXPECT(sent.data.fd == -1 && sent.data.bufferSize == 0 && sent.data.dataSize == 0);
  }
}

// The two structs have their fields in opposite orders.
static void check_quant_params() {
  const std::vector<QuantParam> params = MSToNN::TransformQuantParams({{-3, 0.5, 8}, {128, 0.25, 4}});
  EXPECT(params.size() == 2);
  EXPECT(params.at(0).numBits == 8 && params.at(0).scale == 0.5 && params.at(0).zeroPoint == -3);
  EXPECT(params.at(1).numBits == 4 && params.at(1).scale == 0.25 && params.at(1).zeroPoint == 128);
  EXPECT(MSToNN::TransformQuantParams({}).empty());
}

int main() {
  check_enums();
  check_tensor();
  check_quant_params();
  return failures != 0;
}
