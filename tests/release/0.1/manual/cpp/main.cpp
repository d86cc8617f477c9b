#include "sdk/sdk.hpp"

using Onnx = sdk::onnx::DataType;
using Npu = sdk::npu::Type;

static_assert(sdk::convert<Npu>(Onnx::kInt8) == Npu::kInt8);
static_assert(!sdk::convert<Npu>(Onnx::kBfloat16));
static_assert(sdk::from_value<Npu>(5) == Npu::kInt8 && !sdk::from_value<Npu>(5 + (1LL << 32)));
static_assert(sdk::from_value<sdk::dlpack::DataType>({2, 32, 1}) == sdk::dlpack::DataType::kFloat32);
static_assert(sdk::to_config_string(Npu::kInt8) == "TYPE_INT8");
static_assert(sdk::byte_size(Onnx::kInt4, 3) == 2u);

using Flags = sdk::nnapi::Flags;

constexpr auto flags = sdk::nnapi::FlagsBuilder().with_use_fp16(true).with_cpu_only(true).build();
static_assert(sdk::contains(*flags, Flags::kUseFp16));
static_assert(sdk::to_string(*flags) == "USE_FP16|CPU_ONLY");
static_assert(!sdk::nnapi::FlagsBuilder(*flags).with_cpu_disabled(true).build());

static_assert(sdk::to_native(Npu::kInt8) == NPU_INT8);
static_assert(sdk::from_native<Npu>(NPU_FLOAT16) == Npu::kFloat16);
static_assert(sdk::mappings::for_npu(Onnx::kBfloat16) == NPU_FLOAT32);

int width_or_zero(NpuType type) {
  std::int32_t width = 0;
  return npu::Width(type, &width) == NPU_OK ? width : 0;
}

constexpr auto config = sdk::npu::Config(Npu::kInt8).with_threads(2);
static_assert(config.threads == 2 && sdk::npu::Config(Npu::kInt8).threads == 4);

static_assert(std::is_same_v<sdk::host_type_t<Onnx::kInt8>, std::int8_t>);
static_assert(sdk::member_of<Onnx, float> == Onnx::kFloat && !sdk::is_host_type<Onnx, void>);

constexpr auto size_of = [](auto tag) { return sizeof(typename decltype(tag)::type); };
static_assert(sdk::dispatch(Onnx::kDouble, size_of) == 8u && !sdk::dispatch(Onnx::kInt4, size_of));

int main() { return width_or_zero(NPU_FLOAT16) != 2 || width_or_zero(NpuType(4)) != 0; }
