enumbridge: 2
name: npu_enums
use: [onnx.DataType]
include: [spec/npu.yaml]

mappings:
  element_for_npu:
    from: onnx.DataType
    to: npu.Element
    except:
      BFLOAT16: {to: F32, because: The NPU has no bfloat16; float32 holds every such value.}
    otherwise: refuse

# Each build passes its own folder with --out, so nothing generated is committed.
outputs:
  cpp: {dir: build/cpp, emit: [enums, sizes], tests: false}
  rust: {dir: build/rust, layout: module, emit: [enums, mappings], tests: false}
  python: {dir: build/python, emit: mappings}
