# One of everything, as a module of a hand-written crate.
enumbridge: 2
name: tables

domains:
  element:
    float32: {bits: 32, host: {rust: f32}}
    float64: {bits: 64, host: {rust: f64}}
    float16: {bits: 16, host: {rust: {type: "crate::Half", needs: half}}}
    bfloat16: {bits: 16}
    e4m3fn: {bits: 8}
    e4m3fnuz: {bits: 8}
    float6: {bits: 6}
    int4: {bits: 4}
    bool: {bits: 8, host: {rust: bool}}
    q8_1: {block: {elements: 32, bytes: 36}}
    string: {host: {rust: String}}
  layout: [nchw, nhwc, nc4hw4]
  device: [cpu, gpu, npu]
  option: [fp16, nchw, no_cpu, only_cpu, trace]

enums:
  host.Element:
    domain: element
    strings: {config: {prefix: TYPE_}}
    native: {rust: {type: "crate::sys::element_t", prefix: ELEMENT_}}
    members:
      UNDEFINED: 0
      FP32: {value: 1, means: float32, aliases: [FLOAT], label: f32}
      FLOAT64: 2
      BFLOAT16: 99
      E4M3FNUZ: 100
      FLOAT6: 101
      INT4: 102
      Q8_1: 103
      STRING: 104
      BOOL: 105
      FLOAT16: 106
      COUNT: {counter: true}
  npu.Element:
    domain: element
    repr: u8
    native: {rust: {type: "crate::sys::npu_element", prefix: NPU_, style: constants}}
    members:
      FLOAT32: {value: 0, preferred: true}
      FLOAT32_OLD: {value: 1, means: float32}
      FLOAT16: 2
      E4M3FN: 3
      BOOL: {value: 4, stored_bits: 1}
      HANDLE: {value: 5, unmapped: A pointer., native: false}
  pack.Code:
    repr: u8
    native: {rust: {type: "crate::sys::code_t", prefix: code_}}
    members: {uint: 1, float: 2}
  pack.Type:
    domain: element
    kind: composite
    fields: {code: pack.Code, bits: u8, type: u16}
    native: {rust: {type: "crate::sys::type_t", enum_fields: code}}
    members:
      float32: [float, 32, 1]
      float16: [float, 16, 1]
      bool: [uint, 1, 1]
  wire.Name:
    domain: element
    kind: string
    native: {rust: {type: "crate::sys::Name"}}
    members:
      F32: {value: "<f4", means: float32}
      F16: {value: "", means: float16}
      LONG: {value: a_long_name_that_differs_1_in_the_middle_only, means: float64}
      LONGER: {value: a_long_name_that_differs_2_in_the_middle_only, means: bool}
  host.Layout:
    domain: layout
    native: {rust: {type: "super::sys::Layout", style: newtype}}
    members:
      TENSORFLOW: {means: nhwc, aliases: NHWC}
      CAFFE: {means: nchw, aliases: NCHW}
      CAFFE_C4: {means: nc4hw4}
  npu.Layout: {domain: layout, members: [NCHW, NHWC]}
  host.Device:
    domain: device
    native: {rust: {type: "crate::sys::device", style: module}}
    members: {CPU: 0, GPU: {value: 1, when: USE_GPU}, NPU: {value: 2, when: {target: android}}}
  npu.Device: {domain: device, members: [CPU, GPU, NPU]}
  host.Options:
    domain: option
    kind: flags
    excludes: [NO_CPU, ONLY_CPU]
    strings: {config: {case: kebab}}
    native: {rust: {type: "crate::sys::options", prefix: OPTION_, style: constants}}
    members:
      NONE: 0
      FP16: 1
      NCHW: 2
      FAST: 3
      NO_CPU: 4
      ONLY_CPU: {value: 8, aliases: LAST}
      TRACE: 0x80000000
  npu.Options:
    domain: option
    kind: flags
    repr: u8
    native: {rust: {type: "crate::sys::NpuOptions", style: newtype}}
    members: {NCHW: 1, FP16: {value: 2, when: USE_GPU}, NO_CPU: 4, ONLY_CPU: 8}

records:
  host.Quant:
    native: {rust: {type: "crate::sys::quant"}}
    fields: {zeroPoint: i32, scale: {type: f64, default: 3.14159}, numBits: {type: i32, default: 8}}
  npu.Quant:
    fields: {numBits: u32, scale: f64, zeroPoint: i32}
  host.Tensor:
    native: {rust: {type: "crate::sys::tensor"}}
    fields:
      name: {type: string, default: "in \"put\""}
      type: host.Element
      layout: {type: host.Layout, default: NCHW}
      device: {type: npu.Device, default: CPU}
      options: {type: host.Options, default: [FP16, NO_CPU]}
      shape: [i32]
      outputs: [host.Element]
      quant: [host.Quant]
      first: host.Quant
  npu.Tensor:
    fields:
      name: string
      type: npu.Element
      layout: {type: npu.Layout, default: NHWC}
      shape: [i64]
      outputs: [npu.Element]
      quant: [npu.Quant]
      first: npu.Quant
      rank: usize
      pinned: {type: bool, default: true}
  host.Buffer:
    native: {rust: {type: "crate::sys::buffer"}}
    fields: {data: opaque, length: u32, device: {type: host.Device, default: CPU}}

mappings:
  to_npu:
    from: host.Element
    to: npu.Element
    except:
      BFLOAT16: {to: FLOAT32, because: It holds every value.}
      STRING: {refuse: The NPU has no text.}
    otherwise: refuse
    rust: {file: by_hand/element.rs}
  flatten:
    from: host.Layout
    to: npu.Layout
    except: {CAFFE_C4: {to: NCHW, because: The caller repacks it.}}
    unknown: {to: NHWC, because: The default.}
  place:
    from: npu.Device
    to: host.Device
    except: {NPU: [{to: GPU, when: USE_GPU, because: Faster than the CPU.}]}
    otherwise: {to: CPU, because: Every build has it.}
    rust: {returns: mirror, class: "npu::Device"}
  code_from_u32:
    from: pack.Code
    to: pack.Code
    rust: {class: "crate::sys::code_t", name: from_u32, takes: u32, error: optional}
  element_size:
    from: host.Element
    to: byte_size
    otherwise: {to: 0, because: Callers test for zero.}
    rust: {takes: mirror, returns: u32, class: Element, by_reference: true}
  config_name:
    from: host.Element
    to: config
    otherwise: refuse
    rust: {error: {raise: "crate::Error"}}
  layout_from_number:
    from: npu.Layout
    to: npu.Layout
    unknown: {to: NCHW, because: Old models store junk here.}
    rust: {takes: u32, impl: From}
  options_for_npu:
    from: host.Options
    to: npu.Options
    except: {TRACE: {refuse: The NPU cannot trace.}}
    otherwise: refuse
    rust: {takes: raw, returns: raw}
  quant_for_npu:
    from: host.Quant
    to: npu.Quant
    fields: {numBits: {because: It is never negative.}}
  tensor_for_npu:
    from: host.Tensor
    to: npu.Tensor
    fields:
      quant: {via: quant_for_npu}
      first: {via: quant_for_npu}
      rank: {call: {rust: "crate::rank"}}
      pinned: default
    rust: {by_reference: true}

outputs:
  rust:
    dir: src/generated
    layout: module
    serde: label
    parse_error: "crate::Error"
    bind: [host, pack, wire, npu.Element, npu.Options]
    host_types:
      host.Element: {trait: Native, plain_trait: Plain}
      npu.Element:
      pack.Type: {function: type_of, returns: native}
