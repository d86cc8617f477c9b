# One of everything that a C++ drop-in can be.
enumbridge: 2
name: drop_in

domains:
  element:
    float32: {kind: float, bits: 32}
    float16: {kind: float, bits: 16}
    int8: {kind: int, bits: 8}
    int4: {kind: int, bits: 4}
  option: [half, quiet]

enums:
  app.Type:
    domain: element
    native: {cpp: {type: "app::Type", header: app.h}}
    members:
      Float32: 0
      Float16: 1
      Int8: 2
      Int4: {value: 3, when: {macro: APP_VERSION, at_least: 2}}
      Count: {value: 9, counter: true}
  npu.Type:
    domain: element
    strings: {config: {prefix: TYPE_}}
    native: {cpp: {type: npu_type, header: app.h, prefix: NPU_}}
    members: {FLOAT32: 1, FLOAT16: 2, INT8: 3}
  npu.Code:
    repr: u8
    native: {cpp: {type: NpuCode, header: app.h, prefix: kNpu}}
    members: {Int: 0, Float: 2}
  npu.Packed:
    domain: element
    kind: composite
    fields: {code: npu.Code, bits: u8, lanes: u16}
    native: {cpp: {type: NpuPacked, header: app.h}}
    members: {FLOAT32: [Float, 32, 1], FLOAT16: [Float, 16, 1], INT8: [Int, 8, 1]}
  wire.Type: {domain: element, members: {FLOAT32: 10, INT8: 11}}
  app.Options:
    domain: option
    kind: flags
    native: {cpp: {type: "app::Options", header: app.h}}
    members: {Half: 1, Quiet: 2}
  npu.Options:
    domain: option
    kind: flags
    native: {cpp: {type: unsigned, header: app.h, prefix: NPU_OPTION_, style: constants}}
    members: {HALF: 4}

mappings:
  pack:
    from: app.Type
    to: npu.Packed
    otherwise: refuse
    exhaustive: true
    cpp:
      parameter: type
      error: {macro: APP_CHECK, args: false, noreturn: true, message: "no packing for {value}"}
  unpack:
    from: npu.Packed
    to: app.Type
    cpp:
      by_reference: true
      error:
        raise: "std::domain_error"
        message: {code: "code {code}", bits: "{code.name} has no {bits} bits", lanes: "{value}"}
  for_npu:
    from: app.Type
    to: npu.Type
    only: [Float32, Int8]
    otherwise: refuse
    cpp: {error: {status: Status, ok: Ok, failed: Invalid, args: 7, message: "type {value}"}}
  from_config:
    from: npu.Type.config
    to: app.Type
    cpp: {takes: c_string, error: raise}
  from_label:
    from: npu.Type.label
    to: app.Type
    cpp: {takes: string, error: {call: Guess}}
  config_text:
    from: app.Type
    to: npu.Type.config
    only: [Float32, Int8]
    otherwise: refuse
    cpp: {returns: string, error: {macro: APP_DIE}}
  is_float: {from: app.Type, to: is_float, unknown: {to: false}}
  for_wire: {from: npu.Type, to: wire.Type, otherwise: refuse}
  options: {from: app.Options, to: npu.Options, otherwise: refuse}
  kernel:
    from: npu.Type
    to: symbol
    type: Kernel
    values: {FLOAT32: RunFloat, FLOAT16: RunFloat, INT8: RunInt}
  traits:
    from: npu.Type
    columns: {name: string, width: byte_size, type: app.Type}
    values: {FLOAT32: {name: float}, FLOAT16: {name: half}, INT8: {name: char}}
    cpp: {name: kTraits, constant: true}
  width:
    from: npu.Type
    to: byte_size
    otherwise: {to: 0, because: Callers test for 0.}
    cpp: {file: app.cpp, region: width, visibility: private, returns: u32}

outputs:
  cpp:
    dir: .
    emit: mappings
    bind: [app, npu]
    signature:
      namespace: app
      includes: app.h
      spell: {app: "", npu_type: "", NpuCode: ""}
