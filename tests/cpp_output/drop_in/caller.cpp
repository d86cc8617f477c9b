// Prints what each function gives, or its message.
#include <iostream>

#include "drop_in.hpp"

template <class Call>
void print(Call call) {
  try {
    std::cout << call() << "\n";
  } catch (const std::logic_error& error) {
    std::cout << error.what() << "\n";
  }
}

int main() {
  using namespace app;
  print([] { return +pack(Type::Float16).bits; });
  print([] { return +pack(static_cast<Type>(77)).bits; });
  print([] { return static_cast<int>(unpack({kNpuFloat, 16, 1})); });
  print([] { return static_cast<int>(unpack({kNpuFloat, 64, 1})); });
  print([] { return static_cast<int>(unpack({kNpuFloat, 32, 4})); });
  print([] { return static_cast<int>(unpack({5, 32, 1})); });
  npu_type untouched = NPU_INT8;
  print([&] { return for_npu(Type::Float16, &untouched); });
  print([&] { return untouched; });
  print([] { return static_cast<int>(from_config("TYPE_INT8")); });
  print([] { return static_cast<int>(from_config(nullptr)); });
  print([] { return static_cast<int>(from_label("INT8 ")); });
  print([] { return config_text(Type::Float32) + "!"; });
  print([] { return (*kernel(NPU_INT8))(); });
  print([] { return kTraits[1].second.name; });
  print([] { return BufferSize(NPU_FLOAT16, 3); });
}
