// Stands for the user's own header.
#ifndef SDK_H_
#define SDK_H_

#include <stdexcept>

#include "vendor.h"

#define SDK_FAIL(message) throw std::logic_error(message)

namespace sdk {

enum Outcome { kFine, kUnsupported };

class Bridge {
 public:
  static Outcome Narrow(VendorType type, int8_t* narrow);
  static Outcome Packed(const VendorType& type, VendorPacked& packed);
};

VendorType Guess(int64_t raw);

template <class Record>
void* BufferOf(const Record&) {
  static char buffer[1];
  return buffer;
}

}  // namespace sdk

#endif
