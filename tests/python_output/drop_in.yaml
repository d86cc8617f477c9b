# The keys of drop-ins. `vendor.py` is the upstream, and `own.py` holds the user's names.
enumbridge: 2
name: tables

domains:
  element:
    float32: {kind: float, bits: 32}
    float16: {kind: float, bits: 16}
    int4: {kind: int, bits: 4}

enums:
  wire.Type:
    domain: element
    strings: {config: {prefix: TYPE_}}
    native: {python: {module: vendor, scope: Wire, style: int}}
    members: {FP32: {value: 1, means: float32}, FP16: {value: 99, means: float16}, INT4: 8}
  chip.Type:
    domain: element
    native: {python: {module: vendor, type: ChipType, prefix: CHIP_, by_name: true}}
    members: {F32: {value: 40, means: float32}, F16: {value: 41, means: float16}}
  pack.Type:
    domain: element
    kind: composite
    fields: {code: u8, bits: u8}
    native: {python: {module: vendor, type: PackedType}}
    members: {FLOAT32: [2, 32], FLOAT16: [2, 16], INT4: [0, 4]}

mappings:
  for_chip:
    from: wire.Type
    to: chip.Type
    except: {INT4: {refuse: It has no narrow types.}}
    python: {parameter: code}
  for_wire:
    from: chip.Type
    to: wire.Type
    python: {error: {raise: own.BadType, args: [own.CHIP, 7, value]}}
  unpack:
    from: pack.Type
    to: wire.Type
    python: {error: {raise: ValueError, message: 'no "type" {{of}} {bits} bits: {value}'}}
  to_packed: {from: wire.Type, to: pack.Type, python: {error: optional}}
  from_config:
    from: wire.Type.config
    to: chip.Type
    otherwise: refuse
    python: {error: {call: own.guess, args: [value, message], message: "{value}?"}}
  is_float: {from: wire.Type, to: is_float, otherwise: {to: false}}
  kernel:
    from: wire.Type
    to: symbol
    type: own.Kernel
    values: {FP32: own.Kernel.WIDE}
    otherwise: {to: own.Kernel.NARROW}
  traits:
    from: wire.Type
    columns: {chip: chip.Type, count: byte_size}
    otherwise: refuse
  layouts:
    from: wire.Type
    columns: {text: config, floating: is_float}
    python: {constant: true, row: own.Layout}

outputs:
  python:
    dir: out
    emit: mappings
    tests: true
    bind: [wire, chip, pack]
    test_paths: .
