# Each key of a drop-in, for a hand-written crate.
enumbridge: 2
name: tables
use: [dtype]

enums:
  own.Kind:
    domain: dtype
    labels: lower
    native: {rust: {type: "crate::Kind", by_name: true}}
    members: {Half: {means: float16}, Float: {means: float32}, Bool: , Int4: }
  up.Type:
    domain: dtype
    native: {rust: {type: "crate::up::Type"}}
    members:
      FLOAT32: 1
      FLOAT16: 2
      OLD: {value: 3, unmapped: Upstream has deprecated it.}
      BOOL: {value: 4, when: {feature: v2}}

mappings:
  width:
    from: own.Kind
    to: byte_size
    otherwise: {to: 0, because: It is packed.}
    rust: {class: Kind, visibility: private, file: kind.rs, region: kinds, spell: {crate: ""}}
  is_float: {from: own.Kind, to: is_float, rust: {class: "crate::Kind", visibility: crate}}
  display: {from: own.Kind, to: label, rust: {impl: Display}}
  parse:
    from: own.Kind.label
    to: own.Kind
    rust: {impl: FromStr, error: {raise: "crate::Error", variant: Text}}
  from_upstream:
    from: up.Type
    to: own.Kind
    exhaustive: true
    except: {OLD: {refuse: Nobody writes it.}}
    rust: {error: {raise: "crate::Error", variant: Type}}
  to_code:
    from: own.Kind
    to: up.Type
    otherwise: refuse
    rust:
      returns: u8
      parameter: kind
      error: {macro: "crate::bail", raise: "crate::Error", args: 7, message: "no {value} in {to}"}
  from_code: {from: up.Type, to: own.Kind, otherwise: refuse, rust: {takes: u32}}
  c_name: {from: own.Kind, to: label, rust: {returns: c_string, file: names.rs}}
  from_c_name: {from: own.Kind.label, to: own.Kind, rust: {takes: c_string, file: names.rs}}
  rename:
    from: own.Kind.label
    to: up.Type.label
    otherwise: refuse
    rust: {takes: string, returns: string, error: optional, file: names.rs}
  limits:
    from: own.Kind
    columns: {name: label, largest: f64}
    values: {Half: {largest: 65504}, Float: {largest: 3.4028234663852886e38}}
    otherwise: refuse
    rust: {constant: true}
  kernel:
    from: own.Kind
    columns: {lanes: {to: symbol, type: usize}}
    values: {Half: {lanes: "crate::WIDE"}}
    otherwise: {to: {lanes: "crate::NARROW"}}
    rust: {row: "crate::Kernel"}

outputs:
  rust:
    dir: src
    emit: mappings
    bind: [own, up]
    host_types:
      own.Kind:
        {impl: Element, unsafe: true, constant: KIND, zero: ZERO, only: [Float, Bool],
         file: kind.rs, region: kinds}
