enumbridge: 1
name: sdk
use: [onnx.DataType, dlpack.DataType, nnapi.Flags]
enums:
  npu.Type:
    domain: dtype
    native: {cpp: {type: NpuType, header: npu.h, prefix: NPU_}}
    strings: {config: {prefix: TYPE_}}
    members: {FLOAT32: 0, FLOAT16: 1, INT8: 5}
records:
  npu.Config:
    fields:
      type: npu.Type
      threads: {type: u32, default: 4}
mappings:
  for_npu:
    from: onnx.DataType
    to: npu.Type
    except:
      BFLOAT16: {to: FLOAT32, because: float32 holds every bfloat16 value.}
    otherwise: refuse
  npu_width:
    from: npu.Type
    to: byte_size
    cpp:
      namespace: npu
      name: Width
      returns: i32
      file: width.hpp
      error: {status: NpuStatus, ok: NPU_OK, failed: NPU_BAD_TYPE}
outputs:
  cpp: {dir: out, bind: npu, host_types: onnx.DataType, include_dirs: upstream}
