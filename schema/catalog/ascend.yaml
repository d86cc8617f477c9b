enumbridge: 2
enums:
  ascend.DataType:
    doc: The element type of a tensor in Huawei's AscendCL (ACL).
    domain: dtype
    upstream: &base {project: CANN runtime, file: acl/acl_base_rt.h, version: "9.1.0"}
    native:
      cpp: {type: aclDataType, header: acl/acl_base.h, prefix: ACL_}
    members:
      DT_UNDEFINED: {value: -1, means: undefined}
      FLOAT: {value: 0, means: float32}
      FLOAT16: 1
      INT8: 2
      INT32: 3
      UINT8: 4
      INT16: 6
      UINT16: 7
      UINT32: 8
      INT64: 9
      UINT64: 10
      DOUBLE: {value: 11, means: float64}
      BOOL: 12
      STRING: {value: 13, means: bytes, near: string}
      COMPLEX64: 16
      COMPLEX128: 17
      BF16: {value: 27, means: bfloat16}
      INT4: 29
      UINT1: 30
      COMPLEX32: 33
      HIFLOAT8: {value: 34, unmapped: "Huawei's own float, whose exponent varies in width.", stored_bits: 8}
      FLOAT8_E5M2: 35
      FLOAT8_E4M3FN: 36
      FLOAT8_E8M0: {value: 37, means: float8_e8m0fnu}
      FLOAT6_E3M2: {value: 38, means: float6_e3m2fn}
      FLOAT6_E2M3: {value: 39, means: float6_e2m3fn}
      FLOAT4_E2M1: {value: 40, means: float4_e2m1fn}
      FLOAT4_E1M2: {value: 41, unmapped: No other runtime has it., stored_bits: 4}

  ascend.Format:
    doc: The arrangement of a tensor in memory.
    domain: layout
    upstream: *base
    native:
      cpp: {type: aclFormat, header: acl/acl_base.h, prefix: ACL_FORMAT_}
    members:
      UNDEFINED: -1
      NCHW: 0
      NHWC: 1
      ND: 2
      NC1HWC0: {value: 3, unmapped: &blocks "Blocks, as large as Ascend's matrix unit needs."}
      FRACTAL_Z: {value: 4, unmapped: *blocks}
      NC1HWC0_C04: {value: 12, unmapped: *blocks}
      HWCN: {value: 16, unmapped: An order of a convolution's weights.}
      NDHWC: 27
      FRACTAL_NZ: {value: 29, unmapped: *blocks}
      NCDHW: {value: 30, unmapped: "Channels first, with three spatial dimensions.", near: nchw}
      NDC1HWC0: {value: 32, unmapped: *blocks}
      FRACTAL_Z_3D: {value: 33, unmapped: *blocks, native: ACL_FRACTAL_Z_3D}
      NC: {value: 35, unmapped: It has no spatial dimension.}
      NCL: {value: 47, unmapped: "Channels first, with one spatial dimension.", near: nchw}
      FRACTAL_NZ_C0_16: {value: 50, unmapped: *blocks}
      FRACTAL_NZ_C0_32: {value: 51, unmapped: *blocks}
      FRACTAL_NZ_C0_2: {value: 52, unmapped: *blocks}
      FRACTAL_NZ_C0_4: {value: 53, unmapped: *blocks}
      FRACTAL_NZ_C0_8: {value: 54, unmapped: *blocks}
