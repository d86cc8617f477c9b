#include "sdk.h"

VendorType sdk::Guess(int64_t raw) { return raw < 0 ? VENDOR_I8 : VENDOR_F32; }
