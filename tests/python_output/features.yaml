# Everything that the Python back end can write. `vendor.py` beside this file is the upstream.
enumbridge: 2
name: features

package:
  version: 1.2.3
  description: Says "hello" \ größe
  license: MIT OR Apache-2.0
  authors: [Example SDK <sdk@example.com>, Example Project]
  repository: https://example.com/sdk
  header: "SPDX-License-Identifier: MIT"

domains:
  element:
    float32: {bits: 32, host: {python: {type: numpy.float32, needs: numpy}}}
    float64: {bits: 64, host: {python: float}}
    float16: {bits: 16, host: {python: {type: not_installed.half, needs: not_installed}}}
    bfloat16: {bits: 16}
    float8_e4m3fn: {bits: 8}
    float8_e4m3fnuz: {bits: 8}
    float6: {bits: 6}
    int4: {bits: 4}
    q8_1: {block: {elements: 32, bytes: 36}}
    string: {}
  device: [cpu, gpu, npu, dsp]
  option: [fp16, nchw, no_cpu, only_cpu]

enums:
  wire.Type:
    domain: element
    doc: |
      The type of an element on the wire.

      A second paragraph.
    strings: {config: {prefix: TYPE_}}
    native: {python: {module: vendor, scope: Wire, style: int}}
    members:
      UNDEFINED: 0
      FP32: {value: 1, means: float32, aliases: [FLOAT], doc: Single precision.}
      FP64: {value: 2, means: float64}
      FP16: {value: 99, means: float16}
      BF16: {value: 4, means: bfloat16}
      FLOAT8_E4M3FN: 5
      FLOAT8_E4M3FNUZ: 6
      FLOAT6: 7
      INT4: 8
      Q8_1: {value: 9, native: false}
      STRING: 10
      LEGACY: {value: -3, unmapped: Its meaning was never written down.}
      COUNT: {value: 11, counter: true}
  chip.Type:
    domain: element
    repr: u8
    labels: snake
    native: {python: {module: vendor, type: ChipType, prefix: CHIP_}}
    members:
      F32: {value: 0, means: float32}
      F16: {value: 1, means: float16, preferred: true}
      HALF: {value: 2, means: float16}
      E4M3: {value: 3, means: float8_e4m3fn}
      4BIT: {value: 255, means: int4, stored_bits: 8}
  arrays.DType:
    domain: element
    kind: string
    native: {python: {module: numpy, type: dtype, style: call}}
    members: [float32, float64, float16, {float6: no_such_dtype}]
  tensors.Scalar:
    domain: element
    native: {python: {module: vendor, type: Scalar, style: object, case: lower}}
    members: [Float32, Float16]
  pack.Code:
    members: {INT: 0, FLOAT: 2}
  pack.Type:
    domain: element
    kind: composite
    fields: {code: pack.Code, bits: u8}
    native: {python: {module: vendor, type: PackedType}}
    members: {FLOAT32: [FLOAT, 32], FLOAT16: [FLOAT, 16], INT4: [INT, 4]}
  pack.Pair:
    domain: element
    kind: composite
    fields: [value, class]
    native: {python: {module: vendor, style: tuple}}
    members: {FLOAT32: [2, 32], INT4: [0, 4]}
  wire.Device:
    domain: device
    members: [CPU, GPU, NPU, DSP]
  chip.Device:
    domain: device
    members:
      CPU: 10
      GPU: {value: 20, when: WITH_GPU}
      NPU: {value: 30, when: {target: android}}
      DSP: {value: 40, when: {target: android, not: true}}
  wire.Options:
    domain: option
    kind: flags
    strings: {config: {case: kebab}}
    native: {python: {module: vendor, prefix: OPTION_, style: int}}
    members:
      NONE: 0
      FP16: 1
      NCHW: 2
      NO_CPU: 4
      ONLY_CPU: 8
      FAST: 3
    excludes: [NO_CPU, ONLY_CPU]
  chip.Options:
    domain: option
    kind: flags
    native: {python: {module: vendor, type: ChipOptions}}
    members: {NO_CPU: 0x10, FP16: 0x100, ONLY_CPU: 1}
    excludes: [FP16, ONLY_CPU]

records:
  wire.Quant:
    native: {python: {module: vendor, type: WireQuant}}
    fields: {numBits: u32, scale: {type: f64, default: 1.5}}
  chip.Quant:
    native: {python: {module: vendor, style: tuple}}
    fields: {scale: f32, num_bits: i8}
  wire.Tensor:
    doc: A tensor on the wire.
    native: {python: {module: vendor, type: WireTensor}}
    fields:
      name: {type: string, default: unnamed, doc: For people.}
      type: {type: wire.Type, default: FP32}
      device: wire.Device
      options: {type: wire.Options, default: [FP16, NO_CPU]}
      dims: [i32]
      quant: [wire.Quant]
      from: bool
      buffer: opaque
  chip.Tensor:
    fields:
      name: string
      type: chip.Type
      origin: {type: wire.Device, default: GPU}
      dims: [u8]
      quant: [chip.Quant]
      main: chip.Quant
      size: usize

mappings:
  for_chip:
    from: wire.Type
    to: chip.Type
    except:
      BF16: {to: F32, because: Single precision holds every bfloat16.}
      STRING: {refuse: The chip has no text.}
    otherwise: refuse
    python: {takes: mirror, returns: mirror}
  for_wire:
    from: chip.Type
    to: wire.Type
    unknown: {to: UNDEFINED, because: Newer chips have more types.}
  raw_or_none:
    from: wire.Type
    to: chip.Type
    otherwise: refuse
    python: {takes: raw, returns: raw, error: optional, class: Compat, name: ToChip}
  or_vendor_error:
    from: wire.Type
    to: pack.Type
    otherwise: refuse
    python: {error: {raise: vendor.Unsupported}, file: features/compat/packing.py}
  or_key_error:
    from: wire.Type
    to: arrays.DType
    otherwise: refuse
    python: {error: {raise: KeyError}, file: loose.py}
  or_by_hand:
    from: wire.Type
    to: tensors.Scalar
    otherwise: refuse
    python: {error: {call: vendor.odd_scalar}}
  element_size:
    from: wire.Type
    to: byte_size
    otherwise: {to: 0, because: Callers test for zero.}
  config_name: {from: wire.Type, to: config}
  device_for_chip:
    from: wire.Device
    to: chip.Device
    otherwise: {to: CPU, because: Every build has the CPU.}
  options_for_chip:
    from: wire.Options
    to: chip.Options
    except:
      NCHW: {to: FP16, because: The chip's NCHW kernels are half precision.}
    unknown: {to: NO_CPU, because: Only accelerators get new options.}
  native_type:
    from: wire.Type
    to: chip.Type
    otherwise: refuse
    python: {returns: mirror, file: features/compat/packing.py}
  quant_for_chip:
    from: wire.Quant
    to: chip.Quant
    fields:
      scale: {because: The chip has no doubles.}
      num_bits: {because: No type has more than 64 bits.}
    python: {returns: mirror}
  quants_for_wire:
    from: chip.Quant
    to: wire.Quant
    list: true
    fields: {numBits: {because: It is never negative.}}
  tensor_for_chip:
    from: wire.Tensor
    to: chip.Tensor
    fields:
      type: {via: native_type}
      origin: {from: device}
      dims: {because: No tensor is larger.}
      quant: {via: quant_for_chip}
      main: default
      size: {call: {python: vendor.buffer_size}}
    python: {returns: mirror, error: optional}

outputs:
  python:
    dir: out
    bind: [wire.Tensor, chip.Type, chip.Options, chip.Quant, arrays, tensors, pack.Type, pack.Pair]
    host_types: wire.Type
