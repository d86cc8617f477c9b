# Every feature that needs no upstream type. The tests put a language's name for LANGUAGE.
enumbridge: 2
name: conformance

domains:
  element:
    bool: {kind: bool, bits: 8}
    int4: {kind: int, bits: 4}
    int8: {kind: int, bits: 8}
    uint8: {kind: uint, bits: 8}
    float6: {kind: float, bits: 6}
    float16: {kind: float, bits: 16}
    bfloat16: {kind: float, bits: 16}
    float32: {kind: float, bits: 32}
    float64: {kind: float, bits: 64}
    q8: {kind: quantized, block: {elements: 32, bytes: 36}}
    uint6: {kind: uint, block: {elements: 4, bytes: 3, padded: true}}
    string: {kind: string}
  option: [half, quiet, cpu_only, no_cpu]

enums:
  host.Element:
    domain: element
    strings: {config: {prefix: TYPE_}}
    members:
      UNDEFINED: 0
      FLOAT: {value: 1, means: float32, aliases: [F32], label: float}
      UINT8: 2
      INT8: 3
      STRING: {value: 8, strings: {config: TYPE_TEXT}}
      BOOL: 9
      FLOAT16: 10
      DOUBLE: {value: 11, means: float64}
      BFLOAT16: 16
      INT4: 22
      FLOAT6: 23
      UINT6: 24
      Q8: 99
      COUNT: {counter: true}
  npu.Element:
    domain: element
    repr: i8
    members:
      F32: {value: -1, means: float32}
      F16: {value: 1, means: float16, preferred: true}
      HALF_V1: {value: 2, means: float16}
      INT8: 3
      INT4: {value: 4, stored_bits: 8}
      BFLOAT16: {value: 5, when: WITH_BF16}
      VENDOR: {value: 0x7f, unmapped: Its layout depends on the driver.}
  wire.Element:
    domain: element
    kind: string
    members: {FLOAT32: f32, FLOAT16: f16, INT8: i8, STRING: "té \"x\""}
  wire.Code:
    repr: u8
    members: {INT: 0, UINT: 1, FLOAT: 2}
  wire.Packed:
    domain: element
    kind: composite
    fields: {code: wire.Code, bits: u8, lanes: u16}
    members:
      int8: [INT, 8, 1]
      uint8: [UINT, 8, 1]
      float16: [FLOAT, 16, 1]
      float32: [FLOAT, 32, 1]
      pair: {value: [FLOAT, 32, 2], unmapped: Nothing else has lanes.}
  host.Token:
    repr: u64
    members: {SMALL: 1, PAST_DOUBLES: 9007199254740993, LARGEST: 0xffffffffffffffff}
  npu.Token:
    domain: host.Token
    repr: u32
    members: {SMALL: 7, PAST_DOUBLES: 0x80000000, LARGEST: 0xffffffff}
  host.Op:
    labels: snake
    members: [ABS, ADD, AND, CAST, CEIL, CLIP, COS, DIV, ELU, EXP, FLOOR, GEMM, LOG, MAX, MIN, MUL, NEG, POW]
  npu.Op:
    domain: host.Op
    members: {POW: 1, NEG: 2, MUL: 3, MIN: 5, MAX: 8, LOG: 13, GEMM: 21, FLOOR: 34, EXP: 55, ELU: 89, DIV: 144,
              COS: 233, CLIP: 377, CEIL: 610, CAST: 987, ADD: 1597, ABS: 100000}
  host.Options:
    domain: option
    kind: flags
    strings: {config: {prefix: USE_}}
    members: {NONE: 0, HALF: 1, QUIET: 2, CPU_ONLY: 4, NO_CPU: 8, LEAN: 3}
  npu.Options:
    domain: option
    kind: flags
    members: {NO_CPU: 1, CPU_ONLY: 2, HALF: 1 << 31}
    excludes: [CPU_ONLY, NO_CPU]

records:
  host.Limits:
    fields: {low: i32, high: {type: i32, default: 9}, is_hard: bool, is_shared: bool}
  npu.Limits:
    fields: {low: i64, high: i64, is_hard: bool, is_shared: bool}
  host.Counts:
    fields: {signed: i64, unsigned: u64, small: i32, wrapped: i64, ratio: f64, as_double: u64}
  npu.Counts:
    fields:
      {signed: f32, unsigned: f32, small: f32, wrapped: u8, ratio: {type: f32, default: 0.1}, as_double: f64}
  host.Tensor:
    fields:
      name: string
      element: host.Element
      storage: {type: host.Element, default: INT8}
      shape: [i64]
      scale: {type: f64, default: 0.5}
      limits: host.Limits
      options: {type: host.Options, default: [HALF]}
  npu.Tensor:
    fields:
      name: string
      type: npu.Element
      shape: [i32]
      scale: f32
      limits: host.Limits
      options: npu.Options
      priority: {type: u8, default: 3}

mappings:
  for_npu:
    from: host.Element
    to: npu.Element
    except:
      BFLOAT16: [{to: BFLOAT16}, {to: F32, because: float32 holds every bfloat16 value.}]
      DOUBLE: {refuse: Narrowing must be the caller's choice.}
      BOOL: {to: INT8, because: The NPU has no bool., when: {target: android}}
    repacked: {because: The driver widens it.}
    otherwise: refuse
  or_float:
    from: host.Element
    to: npu.Element
    only: [FLOAT16, INT8, INT4]
    repacked: refuse
    otherwise: {to: F32, because: Old models expect it.}
  or_text:
    from: host.Element
    to: wire.Element
    otherwise: {to: STRING, because: Everything prints.}
  members_or_text:
    from: host.Element
    to: wire.Element
    otherwise: {to: STRING, because: Everything prints.}
    unknown: refuse
  from_code:
    from: npu.Element
    to: host.Element
    except: {VENDOR: {refuse: Only the driver knows it.}}
    repacked: {because: The driver narrows it.}
    unknown: {to: UNDEFINED, because: A newer driver has more.}
    LANGUAGE: {takes: i64, returns: raw}
  unpack:
    from: wire.Packed
    to: host.Element
    otherwise: refuse
    LANGUAGE: {takes: raw}
  pack:
    from: host.Element
    to: wire.Packed
    otherwise: refuse
    LANGUAGE: {returns: raw}
  every_token:
    from: host.Token
    to: npu.Token
    exhaustive: true
  width:
    from: host.Element
    to: byte_size
    otherwise: {to: 0, because: Callers test for 0.}
  config_name:
    from: host.Element
    to: config
  from_config:
    from: host.Element.config
    to: wire.Element
    otherwise: refuse
  to_config:
    from: wire.Element
    to: host.Element.config
  is_float:
    from: host.Element
    to: is_float
  tolerance:
    from: wire.Element
    to: f64
    values: {FLOAT32: 1e-6, FLOAT16: 0.001}
    otherwise: {to: 0}
  scale:
    from: wire.Element
    to: f32
    values: {FLOAT32: 3.4028235e38, FLOAT16: 0.1, INT8: 16777217, STRING: 1e-60}
  traits:
    from: wire.Element
    columns:
      element: host.Element
      c_type: string
      digits: {to: u8, values: {FLOAT32: 6, FLOAT16: 3}, default: 0}
      integral: is_int
    values: {FLOAT32: {c_type: float}, FLOAT16: {c_type: _Float16}, INT8: {c_type: signed char}}
    otherwise: refuse
  options_for_npu:
    from: host.Options
    to: npu.Options
    otherwise: refuse
  options_from_bits:
    from: npu.Options
    to: host.Options
    unknown: {to: NONE, because: A newer driver has more.}
    LANGUAGE: {takes: raw, returns: raw}
  limits_for_npu:
    from: host.Limits
    to: npu.Limits
  counts_for_npu:
    from: host.Counts
    to: npu.Counts
    fields:
      signed: &rounded {because: The NPU has only floats.}
      unsigned: *rounded
      small: *rounded
      ratio: *rounded
      as_double: *rounded
      wrapped: {because: Only the lowest byte counts.}
  tensor_for_npu:
    from: host.Tensor
    to: npu.Tensor
    fields:
      type: {from: element, via: for_npu}
      shape: {because: Dimensions are checked before this.}
      scale: {because: The NPU has only float32.}
      options: {via: options_for_npu}
      priority: default
    drop: [storage]

outputs:
  LANGUAGE: out
