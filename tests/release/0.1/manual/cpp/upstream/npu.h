#pragma once
enum NpuType { NPU_FLOAT32, NPU_FLOAT16, NPU_INT8 = 5 };
enum NpuStatus { NPU_OK, NPU_BAD_TYPE };
