enumbridge: 2
enums:
  vulkan.ComponentType:
    doc: The element type of a cooperative matrix or vector.
    domain: dtype
    upstream: {project: Vulkan-Headers, file: vulkan/vulkan_core.h, version: "1.4.359"}
    native:
      cpp: {type: VkComponentTypeKHR, header: vulkan/vulkan_core.h, prefix: VK_COMPONENT_TYPE_}
    members:
      FLOAT16_KHR: {value: 0, means: float16}
      FLOAT32_KHR: {value: 1, means: float32}
      FLOAT64_KHR: {value: 2, means: float64}
      SINT8_KHR: {value: 3, means: int8}
      SINT16_KHR: {value: 4, means: int16}
      SINT32_KHR: {value: 5, means: int32}
      SINT64_KHR: {value: 6, means: int64}
      UINT8_KHR: {value: 7, means: uint8}
      UINT16_KHR: {value: 8, means: uint16}
      UINT32_KHR: {value: 9, means: uint32}
      UINT64_KHR: {value: 10, means: uint64}
      BFLOAT16_KHR: {value: 1000141000, means: bfloat16}
      SINT8_PACKED_NV: {value: 1000491000, unmapped: One element is four 8-bit integers., stored_bits: 32}
      UINT8_PACKED_NV: {value: 1000491001, unmapped: One element is four 8-bit integers., stored_bits: 32}
      FLOAT8_E4M3_EXT: {value: 1000491002, means: float8_e4m3fn}
      FLOAT8_E5M2_EXT: {value: 1000491003, means: float8_e5m2}
      FLOAT6_E2M3_EXT: {value: 1000672000, means: float6_e2m3fn}
      FLOAT6_E3M2_EXT: {value: 1000672001, means: float6_e3m2fn}
      FLOAT4_E2M1_EXT: {value: 1000672002, means: float4_e2m1fn}
      FLOAT8_UNSIGNED_E8M0_EXT: {value: 1000672003, means: float8_e8m0fnu}
      MXINT8_EXT: {value: 1000672004, unmapped: No other runtime has the fixed-point type of the MX formats., stored_bits: 8}
      MAX_ENUM_KHR: {value: 0x7fffffff, counter: true}
