#include <cstdint>

#include "npu_enums/npu.hpp"

// The bytes that the NPU needs for `count` elements, or -1 for an unknown type or an overflow.
extern "C" std::int64_t npu_buffer_size(std::int32_t raw_element, std::uint32_t count) {
  const auto element = npu_enums::from_value<npu_enums::npu::Element>(raw_element);
  const auto bytes = element ? npu_enums::byte_size(*element, count) : std::nullopt;
  return bytes ? static_cast<std::int64_t>(*bytes) : -1;
}
