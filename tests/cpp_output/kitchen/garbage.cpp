// Gives every function each 16-bit raw value and each integer type's extremes, for the sanitizers.
// Prints how many values were accepted as members.
#include <cstdio>
#include <cstring>
#include <limits>
#include <memory>

#include "kitchen/kitchen.hpp"

namespace kitchen {

template <class... Integers, class Visit>
void each_raw_of(Visit visit) {
  for (int raw = -32768; raw <= 65535; ++raw) visit(raw);
  (visit(std::numeric_limits<Integers>::min()), ...);
  (visit(std::numeric_limits<Integers>::max()), ...);
}

template <class Visit>
void each_raw(Visit visit) {
  each_raw_of<std::int32_t, std::uint32_t, std::int64_t, std::uint64_t>(visit);
}

void require(bool holds) {
  if (!holds) std::abort();
}

template <class E, class Other>
void probe(const char* name) {
  int accepted = 0;
  each_raw([&](auto raw) {
    const E garbage = static_cast<E>(static_cast<std::underlying_type_t<E>>(raw));
    bool is_member = false;
    if constexpr (std::is_integral_v<value_t<E>>) {
      accepted += from_value<E>(raw).has_value();
      is_member = from_value<E>(to_value(garbage)).has_value();
    } else {
      is_member = static_cast<std::size_t>(garbage) < values<E>.size();
    }
    require(is_member || (!convert<Other>(garbage) && !is_available(garbage)));
    const auto text = to_string(garbage);
    require(!is_member || parse<E>(text) == garbage);
    if constexpr (std::is_same_v<Other, host::Element>) require(!byte_size(garbage, raw) || is_member);
  });
  std::printf("%s %d\n", name, accepted);
}

void probe_natives() {
  int accepted = 0;
  each_raw([&](auto raw) {
    // As C does, put any bits in the enum.
    const auto bits = static_cast<std::uint32_t>(raw);
    VendorType type;
    std::memcpy(&type, &bits, sizeof type);
    accepted += from_native<vendor::Type>(type).has_value();
    require(mappings::tensor_for_host_data_type(type).has_value() == from_native<vendor::Type>(type).has_value());
    require(!mappings::options_for_host(bits) || from_native<vendor::Options>(bits));
    VendorPacked packed;
    std::memcpy(&packed, &bits, sizeof packed);
    packed.lanes = 1;
    require(mappings::unpacked(packed).has_value() == from_value<vendor::Packed>({packed.code, packed.bits, 1}).has_value());
  });
  std::printf("native %d\n", accepted);
}

// Each text has a buffer of its exact size, so that reading past it is caught.
void probe_texts() {
  const std::string_view longest = to_value(host::Name::kInt8);
  for (std::size_t size = 0; size <= longest.size(); ++size) {
    const auto buffer = std::make_unique<char[]>(size);
    longest.copy(buffer.get(), size);
    const std::string_view text(buffer.get(), size);
    require(from_value<host::Name>(text).has_value() == (size == longest.size()));
    require(!parse<host::Element>(text) && (size == 0 || !parse<host::Options>(text)));
  }
}

}  // namespace kitchen

int main(int argc, char**) {
  using namespace kitchen::host;
  if (argc > 1) return static_cast<int>(kitchen::mappings::config_text(static_cast<Element>(77)).size());
  kitchen::probe<Element, Element>("Element");
  kitchen::probe<Wide, Element>("Wide");
  kitchen::probe<Huge, Element>("Huge");
  kitchen::probe<Byte, Element>("Byte");
  kitchen::probe<Name, Element>("Name");
  kitchen::probe<kitchen::vendor::Packed, Element>("Packed");
  kitchen::probe<kitchen::vendor::Options, Options>("Options");
  kitchen::probe_natives();
  kitchen::probe_texts();
}
