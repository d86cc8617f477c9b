// The types of drop_in.yaml.
#pragma once

#include <cstdint>

enum class Host { FLOAT32, FLOAT16, FLOAT64, INT8, INT16, INT32, UINT8, BOOL };
enum class Npu { BOOL, UINT8, INT8, INT16, INT32, FLOAT16, FLOAT32 };

struct Packed {
  std::uint8_t code;
  std::uint8_t bits;
  std::uint16_t lanes;
};
