# Each of these leaves a variable, a function or a result unused, at least in some build.
enumbridge: 1
name: mixed
use: [dtype]
enums:
  a.Rare:
    domain: dtype
    native:
      python: {module: up, type: Rare}
      rust: {type: "up::Rare"}
      cpp: {header: up.h, type: Rare}
    members: {FLOAT32: {when: WITH_A}}
  a.Packed:
    domain: dtype
    kind: composite
    fields: {code: u8, bits: u8}
    native:
      python: {module: up, type: Packed, style: struct}
      rust: {type: "up::Packed"}
      cpp: {header: up.h, type: Packed}
    members: {INT8: {value: [0, 8], when: {macro: WITH_A, not: true}}}
  b.Plain: {domain: dtype, members: [INT8, BOOL]}
  b.Pair: {kind: composite, fields: [code, bits], members: {ONE: [0, 1], TWO: [0, 2]}}
  b.Bits: {kind: flags, members: [FAST]}
  b.Other: {kind: flags, domain: b.Bits, members: {ODD: {unmapped: Odd.}}}
records:
  b.Given:
    fields: {rare: a.Rare}
    native:
      python: {module: up, type: Given, style: struct}
      rust: {type: "up::Given"}
      cpp: {header: up.h, type: Given}
  b.Made: {fields: {count: u8}}
mappings:
  to_packed: {from: b.Plain, to: a.Packed, otherwise: refuse}
  from_packed: {from: a.Packed, to: a.Rare, otherwise: refuse}
  no_flag_converts: {from: b.Bits, to: b.Other, otherwise: refuse, rust: {takes: raw}}
  refused_in_one_build:
    from: b.Plain
    to: b.Plain
    except: {BOOL: {refuse: Not here., when: WITH_A}}
  replaces_try_from:
    from: a.Rare
    to: b.Plain
    otherwise: refuse
    rust: {takes: u8, impl: TryFrom}
  changes_nothing: {from: b.Pair, to: b.Pair, rust: {takes: raw}}
  reads_no_field: {from: b.Given, to: b.Made, fields: {count: default}, drop: rare}
outputs:
  python: {dir: python, bind: [a, b.Given], host_types: a.Rare}
  rust: {dir: rust, bind: [a, b.Given], host_types: a.Rare, dependencies: {up: {path: up}}}
  cpp: {dir: cpp, bind: [a, b.Given], host_types: a.Rare, include_dirs: up}
