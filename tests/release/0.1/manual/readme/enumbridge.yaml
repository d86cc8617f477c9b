enumbridge: 1
name: sdk
use: [onnx.DataType]
enums:
  npu.Element:
    domain: dtype
    members: {F32: {value: 0, means: float32}, INT8: 2, INT4: 3}
mappings:
  for_npu:
    from: onnx.DataType
    to: npu.Element
    except: {BFLOAT16: {to: F32, because: float32 holds every bfloat16 value.}}
    otherwise: refuse
