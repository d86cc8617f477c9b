// Stands for the user's own header, and for upstream's.
#ifndef APP_H_
#define APP_H_

#include <cstdlib>
#include <stdexcept>
#include <string>

#ifndef APP_VERSION
#define APP_VERSION 1
#endif

typedef enum { NPU_FLOAT32 = 1, NPU_FLOAT16, NPU_INT8 } npu_type;
typedef enum { kNpuInt = 0, kNpuFloat = 2 } NpuCode;
#define NPU_OPTION_HALF 4

struct NpuPacked {
  unsigned char code;
  unsigned char bits;
  unsigned short lanes;
};

namespace app {

enum class Type {
  Float32,
  Float16,
  Int8,
#if APP_VERSION >= 2
  Int4,
#endif
#if APP_VERSION >= 3
  Int2,
#endif
  Count = 9,
};

enum class Options { Half = 1, Quiet = 2 };

using Status = std::string;
inline const Status Ok;
inline Status Invalid(int code, const char* text) { return std::to_string(code) + ": " + text; }

template <class... Pieces>
[[noreturn]] void Fail(const Pieces&... pieces) {
  throw std::logic_error((std::string() + ... + pieces));
}
#define APP_CHECK(holds, ...) \
  if (!(holds)) ::app::Fail(__VA_ARGS__)
#define APP_DIE(message) std::exit(0)

inline Type Guess(const std::string& label) { return label.empty() ? Type::Int8 : Type::Float16; }

using Kernel = int (*)();
inline int RunFloat() { return 1; }
inline int RunInt() { return 2; }

unsigned BufferSize(npu_type type, unsigned count);

}  // namespace app

#endif
