#ifndef UP_H
#define UP_H
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum up_type { UP_F32, UP_F16, UP_I8 = 5, UP_OLD __attribute__((deprecated)), UP_COUNT };
typedef enum { UP_CODE_INT, UP_CODE_FLOAT } UpCode;
// Not in the spec's order.
typedef struct { uint8_t bits; uint8_t code; } UpPacked;
typedef uint32_t UpFlags;
#define UP_FAST 1u
#define UP_SMALL 2u
#define UP_NAME_HALF "half"
#define UP_NAME_FLOAT "float"
typedef struct { void *next; const char *Name; enum up_type Type; UpFlags Flags; } UpConfig;
typedef struct { enum up_type type; UpPacked packed; } UpPlan;
typedef enum { UP_OK, UP_BAD } UpStatus;
typedef struct { int width; const char *name; } UpRow;

extern char up_message[80];
#define UP_FAIL(...) (fprintf(stderr, __VA_ARGS__), exit(3))
#define UP_ERROR(code, ...) (snprintf(up_message, sizeof up_message, __VA_ARGS__), code)
static inline int32_t up_rest(enum up_type type) { return -(int32_t)type; }
#endif
