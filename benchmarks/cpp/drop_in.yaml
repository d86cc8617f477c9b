# One function of each kind. drop_in.cpp has the same ones by hand.
enumbridge: 1
name: drop_in

domains:
  element:
    float32: {kind: float, bits: 32}
    float16: {kind: float, bits: 16}
    float64: {kind: float, bits: 64}
    int8: {kind: int, bits: 8}
    int16: {kind: int, bits: 16}
    int32: {kind: int, bits: 32}
    uint8: {kind: uint, bits: 8}
    bool: {kind: bool, bits: 8}
  option: [half, quiet, fast]

enums:
  host.Type:
    domain: element
    native: {cpp: {type: Host, header: types.hpp}}
    members: [FLOAT32, FLOAT16, FLOAT64, INT8, INT16, INT32, UINT8, BOOL]
  npu.Type:
    domain: element
    native: {cpp: {type: Npu, header: types.hpp}}
    members: [BOOL, UINT8, INT8, INT16, INT32, FLOAT16, FLOAT32]
  npu.Packed:
    domain: element
    kind: composite
    fields: {code: u8, bits: u8, lanes: u16}
    native: {cpp: {type: Packed, header: types.hpp}}
    members:
      {INT8: [0, 8, 1], INT16: [0, 16, 1], INT32: [0, 32, 1], UINT8: [1, 8, 1], FLOAT16: [2, 16, 1],
       FLOAT32: [2, 32, 1], FLOAT64: [2, 64, 1], BOOL: [6, 8, 1]}
  host.Options: {domain: option, kind: flags, members: [HALF, QUIET, FAST]}
  npu.Options: {domain: option, kind: flags, members: [FAST, HALF, QUIET]}

mappings:
  for_npu: {from: host.Type, to: npu.Type, otherwise: refuse}
  name: {from: host.Type, to: label}
  named: {from: host.Type.label, to: host.Type}
  pack: {from: host.Type, to: npu.Packed}
  unpack: {from: npu.Packed, to: host.Type}
  width: {from: host.Type, to: byte_size, unknown: {to: 0, because: Callers test for 0.}}
  is_float: {from: host.Type, to: is_float, unknown: {to: false}}
  options: {from: host.Options, to: npu.Options, cpp: {takes: raw, returns: raw}}

outputs:
  cpp: {dir: out, emit: mappings, bind: [host.Type, npu.Type, npu.Packed]}
