enumbridge: 2
name: bridge

# Enums from the catalog. `enumbridge catalog` lists them all.
use: [onnx.DataType]

enums:
  # Your own enum. Each member says which member of the domain it means.
  npu.Element:
    domain: dtype
    members:
      F32: {value: 0, means: float32}
      F16: {value: 1, means: float16}
      INT8: 2 # the name says what it means
      COUNT: {value: 3, counter: true}

# `convert` is exact, or it refuses. Anything else is a named mapping, with its reason.
mappings:
  element_for_npu:
    from: onnx.DataType
    to: npu.Element
    except:
      BFLOAT16: {to: F32, because: The NPU has no bfloat16; float32 holds every such value.}
    otherwise: refuse

outputs:
  python: generated/python
  rust: generated/rust
  cpp: generated/cpp
  json: generated
