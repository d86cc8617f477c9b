# Format 1 with every section. Later releases must keep opening it.
enumbridge: 1
name: everything
package: {version: 1.2.3, license: MIT, authors: [The authors], header: "Line one.\nLine two."}

domains:
  element:
    float32: {kind: float, bits: 32, exponent: 8, mantissa: 23, host: {rust: f32, cpp: float, python: float}}
    int4: {kind: int, bits: 4}
    q8: {kind: quantized, block: {elements: 32, bytes: 36}}
  option: [fast, cpu_only, no_cpu]

enums:
  host.Element:
    domain: element
    repr: u8
    labels: snake
    strings: {config: {prefix: TYPE_}}
    members:
      UNKNOWN: 0
      FLOAT32: {value: 1, aliases: [FLOAT], preferred: true, doc: Single precision.}
      REAL: {value: 2, means: float32, rename: LEGACY_REAL, strings: {config: TYPE_OLD}}
      INT4: {value: 0x10, stored_bits: 8}
      Q8: {value: 1 << 5, when: WITH_Q8}
      VENDOR: {value: 99, unmapped: It depends on the driver.}
      COUNT: {counter: true}
  wire.Element:
    domain: element
    kind: string
    members: {F32: {means: float32}, I4: {value: i4, means: int4}}
  dl.Code:
    repr: u8
    members: [INT, FLOAT]
  dl.Type:
    domain: element
    kind: composite
    fields: {code: dl.Code, bits: u8}
    members: {float32: [FLOAT, 32], int4: [INT, 4]}
  host.Options:
    domain: option
    kind: flags
    excludes: [CPU_ONLY, NO_CPU]
    members: {NONE: 0, FAST: 1, CPU_ONLY: 2, NO_CPU: 4}
  wire.Options:
    domain: option
    kind: flags
    members: [NO_CPU, CPU_ONLY]

records:
  host.Tensor:
    fields:
      name: string
      element: {type: host.Element, default: FLOAT32}
      options: {type: host.Options, default: [FAST]}
      shape: [i32]
      scale: {type: f32, default: 1.5}
  wire.Tensor:
    fields: {name: string, type: wire.Element, shape: [i64], options: wire.Options, checked: bool}

mappings:
  to_wire:
    from: host.Element
    to: wire.Element
    except:
      Q8: [{to: I4, when: {target: android}, because: Phones are short of memory.}, {refuse: No blocks.}]
    otherwise: {to: F32, because: Every reader takes float32.}
    unknown: refuse
  element_size: {from: host.Element, to: byte_size, otherwise: {to: 0, because: Callers test for 0.}}
  config_name: {from: host.Element, to: config}
  tensor_to_wire:
    from: host.Tensor
    to: wire.Tensor
    drop: scale
    fields:
      type: {from: element, via: to_wire}
      checked: default

outputs:
  python: {dir: out/python, enable: WITH_Q8, host_types: host.Element}
  rust: {dir: out/rust, host_types: [host.Element], serde: value}
  cpp: {dir: out/cpp, host_types: [host.Element]}
  json: out
