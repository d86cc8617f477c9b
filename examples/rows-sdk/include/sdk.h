#ifndef SDK_H
#define SDK_H

#include <stddef.h>

/* The type of a tensor's elements. Every binding passes these numbers. */
// enumbridge: begin Kind
typedef enum {
  SDK_KIND_FLOAT32 = 0,
  SDK_KIND_FLOAT16 = 1,
  SDK_KIND_INT32 = 2,
  SDK_KIND_INT8 = 3, /* Quantised models only. */
  SDK_KIND_UINT8 = 4,
} SdkKind;
// enumbridge: end Kind

// enumbridge: begin name
#define SDK_FOR_EACH_KIND(X)     \
  X(SDK_KIND_FLOAT32, "float32") \
  X(SDK_KIND_FLOAT16, "float16") \
  X(SDK_KIND_INT32, "int32")     \
  X(SDK_KIND_INT8, "int8")       \
  X(SDK_KIND_UINT8, "uint8")
// enumbridge: end name

/* The bytes of one element, or 0 for a number that is no kind. */
static inline size_t sdk_kind_width(SdkKind kind) {
  // enumbridge: begin width
  switch (kind) {
    case SDK_KIND_FLOAT32:
    case SDK_KIND_INT32:
      return 4;
    case SDK_KIND_FLOAT16:
      return 2;
    case SDK_KIND_INT8:
    case SDK_KIND_UINT8:
      return 1;
    default:
      return 0;
  }
  // enumbridge: end width
}

#endif
