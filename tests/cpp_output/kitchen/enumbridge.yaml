# One of everything that the C++ back end can write.
enumbridge: 2
name: kitchen
package:
  version: 1.2.3
  description: A "quoted" ${HOME}; text \
  license: MIT
  authors: [The kitchen]
  repository: https://example.com/kitchen

domains:
  element:
    float32: {bits: 32, host: {cpp: float}}
    float64: {bits: 64, host: {cpp: double}}
    float16: {bits: 16}
    bfloat16: {bits: 16}
    float8_e4m3fn: {bits: 8}
    float8_e4m3fnuz: {bits: 8}
    float6: {bits: 6}
    int8: {bits: 8, host: {cpp: {type: "std::int8_t", needs: cstdint}}}
    int4: {bits: 4}
    complex64: {bits: 64, host: {cpp: {type: "std::complex<float>", needs: complex}}}
    q8_1: {block: {elements: 32, bytes: 36}}
    string:
  layout: [nchw, nhwc, nc4hw4]
  device: [cpu, gpu, npu]
  option: [half, no_cpu, only_cpu, gpu, nchw]

enums:
  host.Element:
    domain: element
    doc: The elements of a tensor.
    strings: {config: {prefix: TYPE_}}
    members:
      UNDEFINED: 0
      FLOAT32: {value: 1, label: FP32, aliases: [FLOAT, single], preferred: true}
      FLOAT32_REF: {value: 101, means: float32}
      FLOAT64: 11
      FLOAT16: 10
      BFLOAT16: 16
      FLOAT8E4M3FN: 17
      FLOAT8E4M3FNUZ: 18
      FLOAT6: 19
      INT8: 3
      INT4: 22
      COMPLEX64: 14
      Q8_1: 23
      STRING: 8
      CUSTOM: {value: 24, unmapped: Only the host has it.}
  host.Name:
    domain: element
    kind: string
    members:
      float32: {aliases: [f4]}
      float8_e4m3fn:
      int4: {stored_bits: 8}
      int8: a text that is longer than sixteen bytes
  host.Wide:
    domain: element
    repr: i64
    members: {FLOAT32: -9223372036854775808, INT8: 9223372036854775807, INT4: 0x100000001}
  host.Huge:
    domain: element
    repr: u64
    members: {FLOAT32: 0xffffffffffffffff, INT8: 0xfffffffffffffffe}
  host.Byte:
    domain: element
    repr: i8
    members: {FLOAT32: -128, INT8: 127, INT4: -1}
  vendor.Type:
    domain: element
    native: {cpp: {type: VendorType, header: vendor.h, prefix: VENDOR_}}
    members:
      F32: {value: 0, means: float32}
      F16: {value: 1, means: float16}
      I8: {value: 2, means: int8}
      I4: {value: 99, means: int4}
      COUNT: {value: 100, counter: true}
  vendor.Code:
    repr: u8
    native: {cpp: {type: VendorCode, header: vendor.h, prefix: kCode}}
    members: {Int: 0, Float: 2}
  vendor.Packed:
    domain: element
    kind: composite
    fields: {code: vendor.Code, bits: u8, lanes: u16}
    native: {cpp: {type: VendorPacked, header: vendor.h}}
    members: {FLOAT32: [2, 32, 1], FLOAT16: [2, 16, 1], INT8: [0, 8, 1]}
  vendor.Wire:
    domain: element
    kind: string
    native: {cpp: {type: "vendor::Wire", header: vendor.h}}
    members: {F32: {means: float32}, I8: {means: int8}, I4: {means: int4, native: false}}
  host.Layout: {domain: layout, members: [NCHW, NHWC, NC4HW4]}
  vendor.Layout: {domain: layout, members: [NCHW]}
  host.Device: {domain: device, members: [CPU, GPU, NPU]}
  vendor.Device:
    domain: device
    repr: i8
    native: {cpp: {type: "vendor::Device", header: vendor.h}}
    members: {CPU: -1, GPU: {value: 1, when: WITH_GPU}, NPU: 7}
  vendor.Provider:
    domain: device
    kind: string
    native: {cpp: {type: "std::string", header: vendor.h, prefix: "vendor::", style: constants}}
    members:
      CPU: {value: CPUExecutionProvider, native: kCpuProvider}
      GPU: {value: GPUExecutionProvider, native: kGpuProvider, when: {target: android}}
  host.Options:
    domain: option
    kind: flags
    repr: u8
    strings: {config: {case: kebab}}
    members: {NCHW: 1, ONLY_CPU: 2, NO_CPU: 4, HALF: 8, GPU: 128}
  vendor.Options:
    domain: option
    kind: flags
    native: {cpp: {type: uint32_t, header: vendor.h, prefix: VENDOR_OPTION_, style: constants}}
    excludes: [NO_CPU, ONLY_CPU]
    members:
      NONE: {value: 0, native: false}
      HALF: 1
      NO_CPU: 4
      ONLY_CPU: 8
      GPU: {value: 0x80000000, when: WITH_GPU}
      FAST: {value: 5, native: false}
  host.Speed: {members: [LOW, HIGH]}

records:
  host.Scale:
    fields:
      factor: {type: f32, default: 0.1}
      zero_point: {type: i64, default: -3}
  host.Config:
    doc: How to run.
    fields:
      device: host.Device
      speed: {type: host.Speed, default: HIGH, doc: How fast.}
      options: {type: host.Options, default: [NCHW, HALF]}
      threads: {type: usize, default: 4}
      class: {type: bool, default: true}
      scale: host.Scale
  host.Tensor:
    fields:
      name: {type: string, default: unnamed}
      data_type: host.Element
      dims: [i32]
      devices: [host.Device]
      scale: host.Scale
      configs: [host.Config]
  vendor.Scale:
    native: {cpp: {type: "vendor::Scale", header: vendor.h}}
    fields: {factor: f64, zeroPoint: i32}
  vendor.Tensor:
    native: {cpp: {type: "vendor::Tensor", header: vendor.h}}
    fields:
      name: string
      dataType: vendor.Type
      dims: [i64]
      devices: [vendor.Device]
      scale: vendor.Scale
      options: {type: vendor.Options, default: [HALF]}
      packed: {type: vendor.Packed, default: INT8}
      speed: {type: host.Speed, default: HIGH}
      data: opaque

mappings:
  for_vendor:
    from: host.Element
    to: vendor.Type
    doc: The type that the vendor computes in.
    except:
      BFLOAT16: {to: F32, because: float32 holds every bfloat16 value.}
      STRING: {refuse: The vendor has no strings.}
    otherwise: refuse
  plain_layout:
    from: host.Layout
    to: vendor.Layout
    otherwise: {to: NCHW, because: The vendor repacks.}
  any_layout:
    from: host.Layout
    to: vendor.Layout
    otherwise: {to: NCHW, because: The vendor repacks.}
    unknown: refuse
  device_for_vendor:
    from: host.Device
    to: vendor.Device
    except:
      NPU: [{to: CPU, because: This build has no driver., when: NO_DRIVER}]
    otherwise: {to: CPU, because: Every build has a CPU.}
  device_for_host: {from: vendor.Device, to: host.Device, cpp: {file: devices.h}}
  provider: {from: vendor.Provider, to: vendor.Device, otherwise: refuse}
  provider_name: {from: host.Device, to: vendor.Provider, otherwise: refuse, cpp: {returns: raw}}
  options_for_vendor:
    from: host.Options
    to: vendor.Options
    except: {NCHW: {to: NONE, because: The vendor picks the layout.}}
    otherwise: refuse
    cpp: {returns: raw, includes: [stdexcept], error: {raise: "std::invalid_argument"}}
  options_for_host: {from: vendor.Options, to: host.Options}
  unpacked: {from: vendor.Packed, to: vendor.Type}
  packed_raw: {from: host.Name, to: vendor.Packed, otherwise: refuse, cpp: {takes: raw, returns: raw}}
  config_text: {from: host.Element, to: config}
  wire_label: {from: vendor.Wire, to: label}
  width:
    from: vendor.Type
    to: byte_size
    otherwise: refuse
    cpp: {namespace: "::", name: VendorWidth, returns: u32, includes: sdk.h, error: {macro: SDK_FAIL}}
  narrow:
    from: vendor.Type
    to: host.Byte
    otherwise: refuse
    cpp:
      <<: &bridge {namespace: sdk, class: Bridge, file: src/bridge.cpp, includes: sdk.h}
      name: Narrow
      returns: i8
      error: {status: Outcome, ok: kFine, failed: kUnsupported}
  packed:
    from: vendor.Type
    to: vendor.Packed
    otherwise: refuse
    cpp:
      <<: *bridge
      name: Packed
      by_reference: true
      error: {status: Outcome, ok: kFine, failed: kUnsupported, out: reference}
  guessed:
    from: host.Element
    to: vendor.Type
    otherwise: refuse
    cpp: {takes: i64, file: src/bridge.cpp, namespace: sdk, includes: sdk.h, error: {call: Guess}}
  scale_for_vendor:
    from: host.Scale
    to: vendor.Scale
    fields: {zeroPoint: {because: Zero points are small.}}
  tensor_for_vendor:
    from: host.Tensor
    to: vendor.Tensor
    fields: &tensor
      dataType: {via: for_vendor}
      scale: {via: scale_for_vendor}
      options: default
      packed: default
      speed: default
      data: {call: {cpp: "sdk::BufferOf"}}
    cpp: {includes: sdk.h}
  tensors_for_vendor:
    from: host.Tensor
    to: vendor.Tensor
    list: true
    fields: *tensor
    cpp:
      file: src/tensors.cc
      includes: sdk.h
      error: {status: "sdk::Outcome", ok: "sdk::kFine", failed: "sdk::kUnsupported"}
  scale_for_host:
    from: vendor.Scale
    to: host.Scale
    fields: {factor: {because: A float is close enough.}}
  tensor_for_host:
    from: vendor.Tensor
    to: host.Tensor
    fields:
      dims: {because: Shapes are small.}
      devices: {via: device_for_host}
      scale: {via: scale_for_host}
      configs: default
    drop: [options, packed, speed, data]

outputs:
  cpp:
    dir: out
    bind: vendor
    host_types: host.Element
    include_dirs: upstream
    test_sources: by_hand.cpp
