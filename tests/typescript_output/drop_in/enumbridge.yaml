enumbridge: 2
name: tables
use: [dtype]

enums:
  app.DataType:
    domain: dtype
    native: {typescript: {module: ./types.js, type: DataType}}
    strings: {config: {prefix: TYPE_, case: upper}}
    members: {float32: 1, int8: 3, string: 8}
  app.Wire:
    domain: dtype
    kind: string
    native: {typescript: {module: ./types.js, type: Wire, style: union}}
    members: {f32: {means: float32}, i8: {means: int8}}
  app.Code: {members: {int: 0, float: 2}}
  app.Packed:
    domain: dtype
    kind: composite
    fields: {code: app.Code, bits: u8}
    native: {typescript: {module: ./types.js, type: Packed}}
    members: {float32: [float, 32], int8: [int, 8]}
  app.Options:
    kind: flags
    native: {typescript: {module: ./types.js, type: Options, style: object}}
    members: [FAST, QUIET]

records:
  app.Input:
    native: {typescript: {module: ./types.js, type: Input}}
    fields: {kinds: [app.DataType]}
  app.Request:
    native: {typescript: {module: ./types.js, type: Request}}
    fields: {kinds: [app.Wire], rank: u8, signal: opaque}

mappings:
  to_wire:
    from: app.DataType
    to: app.Wire
    otherwise: refuse
    typescript:
      file: wire.ts
      region: tables
      parameter: type
      error: {raise: BadType, args: [400, message], message: "unsupported `data` type: {value}"}
      includes: {BadType: ./types.js}
  config_name:
    from: app.DataType
    to: config
    exhaustive: true
    typescript: {file: wire.ts, region: tables, visibility: private, error: raise}
  maybe_wire: {from: app.DataType, to: app.Wire, otherwise: refuse}
  or_guess:
    from: app.DataType
    to: label
    except: {string: {refuse: Only the caller knows.}}
    typescript: {class: Lookup, error: {call: guess}, includes: {guess: ./types.js}}
  sizes: {from: app.Wire, to: byte_size, typescript: {constant: true}}
  limits:
    from: app.Wire
    columns:
      array: {to: symbol, type: Function}
      largest: f64
    values: {f32: [Float32Array, 3.4e38], i8: [Int8Array, 127]}
  from_packed:
    from: app.Packed
    to: app.DataType
    typescript:
      error: {raise: RangeError, message: {code: "no code {code}", bits: "no {code.name} has {bits} bits"}}
  option_bits: {from: app.Options, to: app.Options, typescript: {returns: raw}}
  to_types:
    from: app.Input
    to: app.Request
    list: true
    fields:
      kinds: {via: maybe_wire}
      rank: {call: {typescript: rankOf}}
      signal: default
    typescript: {includes: {rankOf: ./types.js}}

outputs:
  typescript:
    dir: src
    emit: mappings
    bind: [app.DataType, app.Wire, app.Packed, app.Options, app.Input, app.Request]
