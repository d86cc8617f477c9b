#include <stdio.h>

#include "../include/sdk.h"

#define PRINT(kind, name) \
  printf("width %d %zu\nname %d %s\n", kind, sdk_kind_width(kind), kind, name);

int main(void) { SDK_FOR_EACH_KIND(PRINT) }
