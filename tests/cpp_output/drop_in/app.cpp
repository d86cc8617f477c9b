#include "app.h"

#include <cstdint>

namespace app {

// enumbridge: begin width
// enumbridge: end width

unsigned BufferSize(npu_type type, unsigned count) { return width(type) * count; }

}  // namespace app
