# The source of format-1.json. With drop_ins.yaml, it sets every field of the model.
enumbridge: 1
name: everything
package:
  version: 1.2.3
  description: Every feature.
  license: MIT
  authors: [The everything authors]
  repository: https://example.com/everything
  header: A licence notice.

domains:
  element:
    float32: {kind: float, bits: 32, exponent: 8, mantissa: 23, host: {rust: f32, cpp: float}}
    float16:
      kind: float
      bits: 16
      doc: IEEE half.
      host: {rust: {type: half::f16, needs: half, version: 2}}
    bfloat16: {kind: float, bits: 16}
    int4: {kind: int, bits: 4}
    q8: {kind: quantized, block: {elements: 32, bytes: 36}}
    spare: {}
  option: [fast, cpu_only, no_cpu]

enums:
  host.Element:
    domain: element
    doc: "Größe: two\nlines."
    upstream: {project: host, file: host.h, version: "1.0"}
    strings: {config: {prefix: TYPE_}}
    native:
      cpp: {type: HostElement, header: host.h, prefix: HOST_}
      rust: {type: host_sys::Element, version: "0.3"}
      python: {module: host_api, type: Element, optional_imports: [host_extras]}
    members:
      UNDEFINED: 0
      FLOAT32: {value: 1, aliases: [FLOAT], preferred: true, label: f32, doc: The usual one.}
      REAL: {value: 2, means: float32, rename: {rust: RealNumber}}
      FLOAT16: {value: 10, rename: HALF}
      BFLOAT16: 16
      INT4: {value: 22, stored_bits: 8}
      CUSTOM: {value: 99, unmapped: A plug-in decides.}
  npu.Element:
    domain: element
    repr: u8
    members:
      F32: {value: 0, means: float32}
      F16: {value: 1, means: float16, when: NPU_HALF}
      I4: {value: 2, means: int4}
      Q8: 3
      COUNT: {value: 4, counter: true}
  wire.Element:
    domain: element
    kind: string
    native: {rust: {type: pack_sys::Wire}}
    members: {FLOAT32: fp32, FLOAT16: fp16}
  pack.Code:
    repr: u8
    native: {rust: {type: pack_sys::Code}}
    members: [INT, FLOAT]
  pack.Element:
    domain: element
    kind: composite
    fields: {code: pack.Code, bits: u8}
    native: {rust: {type: pack_sys::Element, enum_fields: [code]}}
    members: {FLOAT32: [FLOAT, 32], INT4: [INT, 4]}
  host.Options:
    domain: option
    kind: flags
    members: {NONE: 0, FAST: 1, CPU_ONLY: 2, NO_CPU: 4, FAST_CPU: 3}
    excludes: [CPU_ONLY, NO_CPU]
  npu.Options:
    domain: option
    kind: flags
    repr: u64
    members: {FAST: 1 << 63, NO_CPU: 1}

records:
  host.Tensor:
    doc: A tensor.
    native: {cpp: {type: HostTensor, header: host.h}}
    fields:
      element: {type: host.Element, default: FLOAT32, doc: What it holds.}
      options: {type: host.Options, default: [FAST]}
      shape: [i64]
      scale: {type: f32, default: 0.5}
      name: {type: string, default: input}
      constant: bool
      buffer: opaque
  npu.Tensor:
    fields:
      element: npu.Element
      shape: [i32]
      scale: f32
      address: u64
      slot: {type: u8, default: 7}
  npu.Graph:
    fields: {output: npu.Tensor}

mappings:
  element_for_npu:
    from: host.Element
    to: npu.Element
    doc: What the NPU runs.
    except:
      BFLOAT16:
        - {to: I4, because: Phones quantize., when: {target: android, not: true}}
        - {to: F32, because: float32 holds every bfloat16 value.}
      CUSTOM: {refuse: The NPU has no plug-ins.}
    otherwise: {to: F32, because: The safe choice.}
    unknown: refuse
    cpp: {takes: mirror}
  element_bytes:
    from: host.Element
    to: byte_size
    otherwise: refuse
    python: false
    rust: {takes: i64, returns: u8, error: optional}
    cpp:
      name: GetSize
      namespace: sdk
      class: Sizes
      file: src/sizes.cpp
      includes: [sizes.h]
      by_reference: true
      error: {status: sdk::Status, ok: sdk::kOk, failed: sdk::kFailed, out: reference}
  element_config:
    from: host.Element
    to: config
  element_for_host:
    from: wire.Element
    to: host.Element
    rust: {impl: From, takes: mirror}
  options_for_npu:
    from: host.Options
    to: npu.Options
    otherwise: refuse
  tensors_for_npu:
    from: host.Tensor
    to: npu.Tensor
    doc: Field by field.
    list: true
    fields:
      element: {via: element_for_npu}
      shape: {because: No tensor is that large.}
      address: {call: {python: sdk.address, rust: crate::address, cpp: sdk::Address}}
      slot: default
    drop: [options, name, constant, buffer]

outputs:
  python: {dir: out/python, layout: module, file: bridge.py, enable: [NPU_HALF], tests: false}
  rust:
    dir: out/rust
    layout: module
    format: true
    serde: value
    parse_error: sdk::Error
    bind: [wire.Element]
    host_types: {wire.Element: {trait: Scalar, function: element, plain_trait: Plain, returns: native}}
    dependencies: {pack_sys: {version: "1", path: pack-sys, features: [std], default_features: true}}
  cpp: {dir: out/cpp, bind: [host.Element], include_dirs: [include]}
  json: out
  notes: {dir: out/notes, templates: notes, comment: ";"}
