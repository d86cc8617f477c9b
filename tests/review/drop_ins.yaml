# The source of format-1-drop-ins.json. It sets the fields that everything.yaml does not.
enumbridge: 1
name: drop_ins

domains:
  element:
    float32: {kind: float, bits: 32, host: {rust: f32, cpp: float}}
    int8: {kind: int, bits: 8, host: {rust: i8}}
    uint1: {kind: uint, bits: 1}
    uint6: {kind: uint, block: {elements: 4, bytes: 3, padded: true}}
    text: {kind: string}
    bytes: {kind: string}

enums:
  own.Kind:
    domain: element
    strings: {config: {prefix: TYPE_}}
    native:
      rust: {type: crate::Kind, by_name: true, non_exhaustive: true}
      cpp: {type: Kind, header: kind.h, prefix: KIND_, tag: true}
      java: {type: org.own.Kind, value: code}
      python: {module: own, scope: Kinds, style: int}
    members:
      FLOAT32: 0
      INT8: {value: 1, when: {macro: OWN_VERSION, at_least: 16}}
      UINT1: {value: 2, bit_order: msb}
      UINT6: 3
      BYTES: {value: 4, near: text}
  wire.Kind:
    domain: element
    kind: string
    strings: {short: {case: lower}}
    members: [FLOAT32, UINT1, UINT6, TEXT]
  wire.Packed:
    domain: element
    kind: composite
    fields: {code: u8, bits: u8}
    members: {FLOAT32: [2, 32]}
  own.Options:
    kind: flags
    members: [FAST, SMALL]
    excludes: [FAST, SMALL]

mappings:
  for_wire:
    from: own.Kind
    to: wire.Kind
    only: [FLOAT32, UINT1]
    repacked: refuse
    otherwise: refuse
    rust:
      parameter: kind
      visibility: crate
      spell: {crate::Kind: Kind}
      error: {raise: crate::Error, variant: Unknown}
    cpp:
      by_reference: false
      exhaustive: true
      error: {macro: CHECK, args: false, message: "bad kind {value}", noreturn: true}
    typescript: {includes: {KindError: ./errors.js}, error: {raise: KindError}}
  from_config:
    from: own.Kind.config
    to: wire.Kind.short
    otherwise: refuse
    rust: {error: {call: crate::other, raise: crate::Error}}
    cpp: {takes: string, returns: c_string, file: kinds.cpp, region: from_config}
  unpack:
    from: wire.Packed
    to: wire.Kind
    cpp: {takes: raw, error: {raise: BadKind, message: {bits: "bad bits {bits}", code: bad code}}}
  is_float: {from: wire.Kind, to: is_float}
  traits:
    from: wire.Kind
    columns:
      packed: wire.Packed
      epsilon: {to: f64, default: 0.5}
      constant: {to: symbol, type: own.Code, default: own.CODE_ANY}
    otherwise: refuse
    python: {constant: true, row: own.Traits}
    rust: false
    cpp: false
    typescript: false
    java: false
    c: false

outputs:
  python: {dir: python, emit: mappings, test_paths: [helpers], test_python: python3}
  rust:
    dir: rust
    emit: mappings
    bind: [own.Kind]
    visibility: crate
    non_exhaustive: true
    host_types:
      own.Kind: {impl: crate::Element, constant: KIND, zero: ZERO, unsafe: true, only: [FLOAT32],
                 file: element.rs, region: elements}
  cpp:
    dir: cpp
    emit: mappings
    bind: [own.Kind]
    host_types: wire.Kind
    test_sources: [own.cpp]
    test_libraries: [pthread]
  c: {dir: c, emit: [enums, text]}
  typescript: typescript
  java: {dir: java, namespace: org.sdk}
  json: .
