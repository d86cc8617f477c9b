// Stand-in for NNRt's public C header: only the enums that the conversions use.
#pragma once

#include <cstdint>

typedef enum {
  OH_NN_UNKNOWN = 0,
  OH_NN_BOOL = 1,
  OH_NN_INT8 = 2,
  OH_NN_INT16 = 3,
  OH_NN_INT32 = 4,
  OH_NN_INT64 = 5,
  OH_NN_UINT8 = 6,
  OH_NN_UINT16 = 7,
  OH_NN_UINT32 = 8,
  OH_NN_UINT64 = 9,
  OH_NN_FLOAT16 = 10,
  OH_NN_FLOAT32 = 11,
  OH_NN_FLOAT64 = 12,
} OH_NN_DataType;

typedef enum {
  OH_NN_PERFORMANCE_NONE = 0,
  OH_NN_PERFORMANCE_LOW = 1,
  OH_NN_PERFORMANCE_MEDIUM = 2,
  OH_NN_PERFORMANCE_HIGH = 3,
  OH_NN_PERFORMANCE_EXTREME = 4,
} OH_NN_PerformanceMode;

typedef enum {
  OH_NN_PRIORITY_NONE = 0,
  OH_NN_PRIORITY_LOW = 1,
  OH_NN_PRIORITY_MEDIUM = 2,
  OH_NN_PRIORITY_HIGH = 3,
} OH_NN_Priority;

typedef enum {
  OH_NN_FORMAT_NONE = 0,
  OH_NN_FORMAT_NCHW = 1,
  OH_NN_FORMAT_NHWC = 2,
  OH_NN_FORMAT_ND = 3,
} OH_NN_Format;

typedef enum { OH_NN_OTHERS = 0, OH_NN_CPU = 1, OH_NN_GPU = 2, OH_NN_ACCELERATOR = 3 } OH_NN_DeviceType;

typedef enum : int8_t { OH_NN_FUSED_NONE = 0, OH_NN_FUSED_RELU = 1, OH_NN_FUSED_RELU6 = 2 } OH_NN_FuseType;
