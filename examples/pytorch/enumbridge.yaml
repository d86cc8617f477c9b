# Replaces the dtype and device switches in aten/src/ATen/DLConvertor.cpp of PyTorch.
enumbridge: 2
name: dl_convertor
use:
  - {torch.ScalarType: "2.11", torch.DeviceType: "2.11"}
  - {dlpack: "1.1"}

mappings:
  toDLDataType:
    from: torch.ScalarType
    to: dlpack.DataType
    exhaustive: true
    except:
      UInt1: &uint8 {to: uint8, because: Each element has a byte to itself.}
      UInt2: *uint8
      UInt3: *uint8
      UInt4: *uint8
      UInt5: *uint8
      UInt6: *uint8
      UInt7: *uint8
      Int1: &int8 {to: int8, because: Each element has a byte to itself.}
      Int2: *int8
      Int3: *int8
      Int4: *int8
      Int5: *int8
      Int6: *int8
      Int7: *int8
      QInt8: &quantized {refuse: QUInt/QInt types are not supported by dlpack}
      QUInt8: *quantized
      QInt32: *quantized
      QUInt4x2: *quantized
      QUInt2x4: *quantized
      Bits1x8: &bits {refuse: Bit types are not supported by dlpack}
      Bits2x4: *bits
      Bits4x2: *bits
      Bits8: *bits
      Bits16: *bits
      Undefined: {refuse: Undefined is not a valid ScalarType}
    unknown: {refuse: NumOptions is not a valid ScalarType}
    cpp: {error: {message: "{reason}"}}

  singleLaneScalarType:
    from: dlpack.DataType
    to: torch.ScalarType
    only: [uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
           bfloat16, complex32, complex64, complex128, bool, float8_e5m2, float8_e5m2fnuz,
           float8_e4m3fn, float8_e4m3fnuz, float8_e8m0fnu]
    otherwise: refuse
    cpp:
      parameter: dtype
      by_reference: true
      error:
        message:
          lanes: "ATen does not support lanes != 1 for dtype code{code}"
          code: "Unsupported code {code}"
          bits: "Unsupported kDL{code.name} bits {bits}"
          UInt.bits: "Unsupported kUInt bits {bits}"
          Int.bits: "Unsupported kInt bits {bits}"
          Float.bits: &float "Unsupported kFloat bits {bits}"
          Bfloat.bits: *float
          Complex.bits: *float
  float4ScalarType:
    from: dlpack.DataType
    to: torch.ScalarType
    only: float4_e2m1fn_x2
    otherwise: refuse
    cpp:
      parameter: dtype
      by_reference: true
      error:
        message:
          code: "Unsupported code {code}"
          bits: "Unsupported kDL{code.name} bits {bits}"
          lanes: "Unsupported kDL{code.name} lanes {lanes}"

  toDLDeviceType:
    from: torch.DeviceType
    to: dlpack.DeviceType
    only: [CPU, OPENCL, HIP, XPU, MAIA, PrivateUse1, MPS]
    except:
      CUDA:
        - {to: ROCM, when: USE_ROCM, because: A ROCm build calls its GPUs CUDA.}
        - {to: CUDA}
    otherwise: refuse
    cpp: {error: optional}
  toDeviceType:
    from: dlpack.DeviceType
    to: torch.DeviceType
    only: [CPU, OpenCL, OneAPI, MAIA, ExtDev, Metal]
    except:
      CUDA: {to: CUDA, when: {macro: USE_ROCM, not: true}}
      ROCM:
        - {to: CUDA, when: USE_ROCM, because: A ROCm build calls its GPUs CUDA.}
        - {to: HIP}
    otherwise: refuse
    cpp: {error: {message: "Unsupported device_type: {value}"}}

outputs:
  cpp:
    dir: src
    emit: mappings
    bind: [torch, dlpack]
    include_dirs: stand_ins
    signature:
      file: DLConvertor.cpp
      region: tables
      namespace: at
      visibility: private
      parameter: type
      spell: {c10: "", DLDataTypeCode: "", DLDeviceType: ""}
      error: {macro: TORCH_CHECK_BUFFER, args: false, noreturn: true}
