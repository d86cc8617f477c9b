// Uses the conformance library in ways that its generated tests do not.
#include <conformance/conformance.hpp>

using namespace conformance;

static_assert(static_cast<int>(wire::Element::kFloat32) == 0 && static_cast<int>(wire::Element::kFloat16) == 1);
static_assert(static_cast<int>(wire::Element::kInt8) == 2 && static_cast<int>(wire::Packed::kInt8) == 0);
static_assert(static_cast<int>(wire::Packed::kUint8) == 1 && static_cast<int>(wire::Packed::kFloat16) == 2);
static_assert(static_cast<int>(wire::Packed::kFloat32) == 3 && static_cast<int>(npu::Element::kF32) == -1);

static_assert(to_value(host::Options::kHalf | host::Options::kQuiet) == 3);
static_assert(to_value(npu::Options::kNoCpu | npu::Options::kCpuOnly) == 3);
static_assert(values<host::Options>.size() == 4 && values<npu::Options>.size() == 3);
static_assert(!is_available(npu::Element::kBfloat16));
static_assert(to_native(wire::Code::kInt).has_value());

// A cast brings a value that is no member.
static_assert(mappings::or_text(static_cast<host::Element>(55)) == wire::Element::kString);
static_assert(mappings::or_float(static_cast<host::Element>(55)) == npu::Element::kF32);

int bits_of(wire::Code code) {
  switch (code) {
    case wire::Code::kInt:
    case wire::Code::kUint:
      return 8;
    case wire::Code::kFloat:
      return 32;
  }
  return 0;
}

int main() {
  std::optional<npu::Element> (*convert_element)(host::Element) = mappings::for_npu;
  const auto [low, high, is_hard, is_shared] = host::Limits{1, 2, true, false};
  const bool records_hold = low == 1 && high == 2 && is_hard && !is_shared &&
                            npu::Tensor(npu::Element::kF16).type == npu::Element::kF16 &&
                            host::Tensor(host::Element::kFloat).storage == host::Element::kInt8;
  return records_hold && convert_element(host::Element::kFloat) ? 0 : 1;
}
