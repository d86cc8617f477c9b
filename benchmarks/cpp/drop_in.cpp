// Each kind of function that a drop-in can be, beside the same one by hand.
#include "drop_in.hpp"

#include "timing.hpp"

namespace by_hand {

inline std::optional<Npu> for_npu(Host type) {
  switch (type) {
    case Host::BOOL: return Npu::BOOL;
    case Host::UINT8: return Npu::UINT8;
    case Host::INT8: return Npu::INT8;
    case Host::INT16: return Npu::INT16;
    case Host::INT32: return Npu::INT32;
    case Host::FLOAT16: return Npu::FLOAT16;
    case Host::FLOAT32: return Npu::FLOAT32;
    default: return std::nullopt;
  }
}

inline std::optional<std::string_view> name(Host type) {
  switch (type) {
    case Host::FLOAT32: return "FLOAT32";
    case Host::FLOAT16: return "FLOAT16";
    case Host::FLOAT64: return "FLOAT64";
    case Host::INT8: return "INT8";
    case Host::INT16: return "INT16";
    case Host::INT32: return "INT32";
    case Host::UINT8: return "UINT8";
    case Host::BOOL: return "BOOL";
  }
  return std::nullopt;
}

inline std::optional<Host> named(std::string_view text) {
  if (text == "FLOAT32") return Host::FLOAT32;
  if (text == "FLOAT16") return Host::FLOAT16;
  if (text == "FLOAT64") return Host::FLOAT64;
  if (text == "INT8") return Host::INT8;
  if (text == "INT16") return Host::INT16;
  if (text == "INT32") return Host::INT32;
  if (text == "UINT8") return Host::UINT8;
  if (text == "BOOL") return Host::BOOL;
  return std::nullopt;
}

inline std::optional<Packed> pack(Host type) {
  switch (type) {
    case Host::FLOAT16: return Packed{2, 16, 1};
    case Host::FLOAT32: return Packed{2, 32, 1};
    case Host::FLOAT64: return Packed{2, 64, 1};
    case Host::INT8: return Packed{0, 8, 1};
    case Host::INT16: return Packed{0, 16, 1};
    case Host::INT32: return Packed{0, 32, 1};
    case Host::UINT8: return Packed{1, 8, 1};
    case Host::BOOL: return Packed{6, 8, 1};
  }
  return std::nullopt;
}

inline std::optional<Host> unpack(Packed type) {
  if (type.lanes != 1) return std::nullopt;
  switch (type.code) {
    case 0:
      switch (type.bits) {
        case 8: return Host::INT8;
        case 16: return Host::INT16;
        case 32: return Host::INT32;
      }
      break;
    case 1:
      if (type.bits == 8) return Host::UINT8;
      break;
    case 2:
      switch (type.bits) {
        case 16: return Host::FLOAT16;
        case 32: return Host::FLOAT32;
        case 64: return Host::FLOAT64;
      }
      break;
    case 6:
      if (type.bits == 8) return Host::BOOL;
      break;
  }
  return std::nullopt;
}

inline std::size_t width(Host type) {
  switch (type) {
    case Host::INT8:
    case Host::UINT8:
    case Host::BOOL: return 1;
    case Host::FLOAT16:
    case Host::INT16: return 2;
    case Host::FLOAT32:
    case Host::INT32: return 4;
    case Host::FLOAT64: return 8;
  }
  return 0;
}

inline bool is_float(Host type) {
  return type == Host::FLOAT32 || type == Host::FLOAT16 || type == Host::FLOAT64;
}

inline std::optional<std::uint32_t> options(std::uint32_t flags) {
  if ((flags & ~7u) != 0) return std::nullopt;
  std::uint32_t result = 0;
  if ((flags & 1) != 0) result |= 2;
  if ((flags & 2) != 0) result |= 4;
  if ((flags & 4) != 0) result |= 1;
  return result;
}

}  // namespace by_hand

template <class Result>
Result plain(Result result) {
  return result;
}

std::string_view plain(std::optional<std::string_view> text) { return text.value_or("?"); }

std::uint64_t plain(std::optional<Packed> type) {
  return type ? type->code * 256u + type->bits : 0;
}

#define COMPARE(function, inputs)                                                      \
  compare(                                                                             \
      #function, inputs, [](auto x) { return plain(drop_in::mappings::function(x)); }, \
      [](auto x) { return plain(by_hand::function(x)); })

int main() {
  std::vector<Host> types;
  std::vector<std::string_view> names = {"FLOAT"};
  std::vector<Packed> packed = {{2, 8, 1}, {2, 32, 4}};
  for (int raw = 0; raw < 8; ++raw) {
    types.push_back(static_cast<Host>(raw));
    names.push_back(*by_hand::name(types.back()));
    packed.push_back(*by_hand::pack(types.back()));
  }
  const std::vector<std::uint32_t> flags = {0, 1, 2, 3, 4, 5, 6, 7, 8};
  COMPARE(for_npu, types);
  COMPARE(name, types);
  COMPARE(named, names);
  COMPARE(pack, types);
  COMPARE(unpack, packed);
  COMPARE(width, types);
  COMPARE(is_float, types);
  COMPARE(options, flags);
}
