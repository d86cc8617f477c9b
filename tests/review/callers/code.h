// Stands in for upstream's header.
#pragma once

typedef enum { CODE_INT = 0, CODE_UINT = 1, CODE_FLOAT = 2 } Code;
