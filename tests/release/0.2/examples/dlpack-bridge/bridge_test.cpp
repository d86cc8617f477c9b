// The mappings, on the real DLDataType. The numbers are those of onnx.proto.
#include <dlpack/dlpack.h>

#include "dlpack_bridge.hpp"

#undef NDEBUG
#include <cassert>

using dlpack_bridge::mappings::from_dlpack;
using dlpack_bridge::mappings::to_dlpack;

int main() {
  assert(from_dlpack({kDLFloat, 32, 1}) == 1);
  assert(from_dlpack({kDLBool, 8, 1}) == 9);
  assert(from_dlpack({kDLComplex, 64, 1}) == 14);
  assert(from_dlpack({kDLFloat8_e4m3fnuz, 8, 1}) == 18);
  assert(!from_dlpack({kDLFloat, 32, 4}));
  assert(!from_dlpack({kDLFloat8_e3m4, 8, 1}));
  assert(!from_dlpack({255, 0, 0}));

  const DLDataType bfloat16 = to_dlpack(16).value();
  assert(bfloat16.code == kDLBfloat && bfloat16.bits == 16 && bfloat16.lanes == 1);
  assert(!to_dlpack(8));  // STRING
  assert(!to_dlpack(-1) && !to_dlpack(999));
}
