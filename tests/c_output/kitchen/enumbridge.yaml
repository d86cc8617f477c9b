enumbridge: 2
name: kitchen
use: [dtype]

enums:
  app.Type:
    domain: dtype
    members: {FLOAT32: 1, FLOAT16: 2, INT8: 3, INT4: 4, BOOL: {value: 5, when: WITH_BOOL}}
  up.Type:
    domain: dtype
    native: {cpp: {type: up_type, tag: true, header: up.h, prefix: UP_}}
    members:
      F32: {means: float32}
      F16: {means: float16}
      I8: {value: 5, means: int8}
      OLD: {unmapped: 100% obsolete.}
      COUNT: {counter: true}
  up.Code:
    repr: u8
    native: {cpp: {type: UpCode, header: up.h, prefix: UP_CODE_}}
    members: [INT, FLOAT]
  up.Packed:
    domain: dtype
    kind: composite
    fields: {code: up.Code, bits: u8}
    native: {cpp: {type: UpPacked, header: up.h}}
    members: {int8: [INT, 8], float16: [FLOAT, 16], float32: [FLOAT, 32]}
  up.Name:
    domain: dtype
    kind: string
    native: {cpp: {type: "std::string_view", header: up.h, prefix: UP_NAME_, style: constants}}
    members: {HALF: {value: half, means: float16}, FLOAT: {value: float, means: float32}}
  up.Flags:
    kind: flags
    native: {cpp: {type: UpFlags, header: up.h, prefix: UP_, style: constants}}
    members: [FAST, SMALL]
    excludes: [FAST, SMALL]

records:
  up.Config:
    native: {cpp: {type: UpConfig, header: up.h}}
    fields: {next: opaque, Name: string, Type: up.Type, Flags: up.Flags}
  up.Plan:
    native: {cpp: {type: UpPlan, header: up.h}}
    fields: {type: {type: up.Type, default: F16}, packed: up.Packed}

mappings:
  to_up:
    from: app.Type
    to: up.Type
    otherwise: refuse
    c:
      takes: raw
      file: src/convert.c
      error: {status: UpStatus, ok: UP_OK, failed: UP_ERROR, args: [UP_BAD, pieces], message: "5% of {value}"}
  pack:
    from: up.Type
    to: up.Packed
    otherwise: refuse
    exhaustive: true
    c: {name: UpPack, parameter: type, error: {macro: UP_FAIL, message: "{name}: 100%"}}
  unpack:
    from: up.Packed
    to: up.Type
    c: {by_reference: true, error: {macro: UP_FAIL, message: {code: "no code {code}", bits: "no {code.name}{bits}"}}}
  from_name: {from: up.Name, to: up.Type, c: {namespace: up, file: names.h}}
  width:
    from: up.Type
    to: byte_size
    otherwise: refuse
    c: {returns: i32, error: {call: up_rest}, visibility: private, file: by_hand.c, region: own}
  rows:
    from: up.Type
    columns: {width: i32, name: label}
    values: {F32: {width: 4}, I8: {width: 1}}
    otherwise: refuse
    c: {constant: true, row: UpRow}
  flags: {from: up.Flags, to: up.Flags}
  plan_of:
    from: up.Config
    to: up.Plan
    fields: {packed: {from: Type}}
    drop: [next, Name, Flags]

outputs:
  c: {dir: out, bind: up, include_dirs: ., host_types: app.Type}
