enumbridge: 1
name: sdk
use: [onnx.DataType, numpy.DType, dlpack.DataType, nnapi.Flags]

enums:
  npu.Element:
    domain: dtype
    strings: {config: {prefix: TYPE_}}
    members:
      F32: {value: 0, means: float32}
      I4: {value: 3, means: int4}

records:
  npu.Input:
    fields:
      element: {type: npu.Element, default: F32}
      dims: [i64]

mappings:
  element_for_npu:
    from: onnx.DataType
    to: npu.Element
    except:
      BFLOAT16: {to: F32, because: float32 holds every bfloat16 value.}
    otherwise: refuse
    python: {error: optional}

outputs:
  python:
    dir: generated
    bind: [onnx, numpy]
    host_types: npu.Element
