// Answers that are written out, not derived from the spec. All are checked as this compiles.
#include "kitchen/kitchen.hpp"

namespace kitchen {

using E = host::Element;
namespace mirror = kitchen::vendor;
namespace upstream = ::vendor;

// A near miss is refused, and a match keeps its meaning.
static_assert(!convert<mirror::Type>(E::kBfloat16));
static_assert(!convert<host::Name>(E::kFloat8e4m3fnuz));
static_assert(convert<host::Name>(E::kFloat8e4m3fn) == host::Name::kFloat8E4m3fn);
static_assert(convert<E>(mirror::Packed::kFloat16) == E::kFloat16);
static_assert(convert<E>(E::kFloat32Ref) == E::kFloat32);
static_assert(!convert<E>(E::kCustom) && !convert<E>(E{77}) && !convert<E>(host::Wide{7}));

// Only a named mapping is lossy, and one that cannot refuse returns the plain type.
static_assert(!convert<mirror::Layout>(host::Layout::kNc4hw4));
constexpr mirror::Layout kRepacked = mappings::plain_layout(host::Layout::kNc4hw4);
static_assert(kRepacked == mirror::Layout::kNchw);
static_assert(mappings::for_vendor(E::kBfloat16) == VENDOR_F32);
static_assert(mappings::plain_layout(static_cast<host::Layout>(77)) == mirror::Layout::kNchw);
static_assert(!mappings::any_layout(static_cast<host::Layout>(77)));

// Sizes.
static_assert(byte_size(E::kInt4, 3) == 2u);
static_assert(byte_size(host::Name::kInt4, 3) == 3u);
static_assert(byte_size(E::kFloat8e4m3fn, 10) == 10u);
static_assert(byte_size(E::kFloat6, 5) == 4u);
static_assert(byte_size(E::kQ8_1, 64) == 72u && !byte_size(E::kQ8_1, 33));
static_assert(!byte_size(E::kString, 1) && !byte_size(E::kUndefined, 0));
static_assert(!byte_size(E::kFloat64, 1ull << 62) && !byte_size(E::kFloat64, 1ull << 61));
static_assert(byte_size(E::kFloat64, (1ull << 61) - 1) == ~0ull - 7);
static_assert(byte_size(E::kInt8, ~0ull) == ~0ull && byte_size(E::kInt4, ~0ull) == 1ull << 63);
static_assert(!byte_size(E::kInt8, -1));

// Raw values.
static_assert(to_value(mirror::Type::kI4) == 99 && from_value<mirror::Type>(99) == mirror::Type::kI4);
static_assert(!from_value<mirror::Type>(3) && !from_value<mirror::Type>(100));
static_assert(!from_value<E>(-1) && !from_value<E>(999) && !from_value<E>((1ll << 32) + 1));
static_assert(!from_value<host::Byte>(255u) && !from_value<host::Huge>(-1));
static_assert(from_value<mirror::Type>(VENDOR_F16) == mirror::Type::kF16);
static_assert(from_value<mirror::Packed>({2, 16, 1}) == mirror::Packed::kFloat16);
static_assert(!from_value<mirror::Packed>({2, 16, 4}) && to_value(mirror::Packed::kInt8).bits == 8);
static_assert(from_value<host::Name>("a text that is longer than sixteen bytes") == host::Name::kInt8);
static_assert(!from_value<host::Name>("a text that is LONGER than sixteen bytes"));
static_assert(!from_value<host::Name>("f4") && host::Name::kF4 == host::Name::kFloat32);
static_assert(values<host::Layout>.size() == 3 && values<host::Layout>[1] == host::Layout::kNhwc);

// Text.
static_assert(to_string(E::kFloat32) == "FP32" && to_config_string(E::kFloat32) == "TYPE_FLOAT32");
static_assert(parse<E>("FP32") == E::kFloat32 && parse<E>("FLOAT32") == E::kFloat32);
static_assert(parse<E>("single") == E::kFloat && !parse<E>("fp32") && !parse<E>(""));
static_assert(parse_config<E>("TYPE_FLOAT32") == E::kFloat32);
static_assert(!parse_config<E>("FP32") && !parse<E>("TYPE_FLOAT32"));
static_assert(to_string(static_cast<E>(77)).empty());

// Flags.
using Options = mirror::Options;
static_assert(!from_value<Options>(4 | 8) && !from_value<Options>(2) && from_value<Options>(0));
static_assert(!mirror::OptionsBuilder().with_no_cpu().with_only_cpu().build());
static_assert(mirror::OptionsBuilder().with_no_cpu().with_half().build() == Options::kFast);
static_assert(to_string(Options::kFast) == "HALF|NO_CPU" && to_string(Options{}) == "NONE");
static_assert(to_string(host::Options{}) == "" && parse<host::Options>("") == host::Options{});
static_assert(parse<Options>("NO_CPU|HALF") == Options::kFast && parse<Options>("FAST") == Options::kFast);
static_assert(!parse<Options>("HALF|") && !parse<Options>("NO_CPU|ONLY_CPU"));
static_assert(to_config_string(host::Options::kHalf | host::Options::kNoCpu) == "no-cpu|half");
static_assert(convert<host::Options>(Options::kFast) == (host::Options::kHalf | host::Options::kNoCpu));
static_assert(!convert<Options>(host::Options::kNchw | host::Options::kHalf));
static_assert(!convert<Options>(host::Options::kNoCpu | host::Options::kOnlyCpu));
static_assert(contains(Options::kFast, Options::kHalf) && !contains(Options::kHalf, Options::kFast));

// Bindings.
constexpr VendorType kNative = to_native(mirror::Type::kI4);
static_assert(kNative == VENDOR_I4 && !from_native<mirror::Type>(VENDOR_COUNT));
static_assert(to_native(mirror::Wire::kI8) == upstream::Wire::I8 && !to_native(mirror::Wire::kI4));

// Each build has its own answer.
#ifdef WITH_GPU
static_assert(convert<mirror::Device>(host::Device::kGpu) == mirror::Device::kGpu);
static_assert(mappings::device_for_vendor(host::Device::kGpu) == upstream::Device::GPU);
static_assert(is_available(Options::kGpu | Options::kHalf));
#else
static_assert(!convert<mirror::Device>(host::Device::kGpu) && !to_native(mirror::Device::kGpu));
static_assert(mappings::device_for_vendor(host::Device::kGpu) == upstream::Device::CPU);
static_assert(!is_available(Options::kGpu | Options::kHalf) && to_string(mirror::Device::kGpu) == "GPU");
#endif

// Host types.
static_assert(std::is_same_v<host_type_t<E::kComplex64>, std::complex<float>>);
static_assert(member_of<E, const float> == E::kFloat32 && !is_host_type<E, char>);
constexpr auto kSizeOf = [](auto tag) { return sizeof(typename decltype(tag)::type); };
static_assert(dispatch(E::kFloat64, kSizeOf) == 8u && !dispatch(E::kInt4, kSizeOf));
constexpr auto kNothing = [](auto) {};
static_assert(dispatch(E::kFloat32Ref, kNothing) && !dispatch(static_cast<E>(77), kNothing));

// Records.
constexpr host::Config kConfig = host::Config(host::Device::kNpu).with_threads(2);
static_assert(kConfig.threads == 2 && kConfig.speed == host::Speed::kHigh && kConfig.scale.zero_point == -3);
static_assert(!std::is_default_constructible_v<host::Config>);

}  // namespace kitchen
