# What the conformance suite leaves out: bindings, signatures, errors and host types.
enumbridge: 2
name: kitchen
use: [onnx.DataType]

enums:
  vendor.DataType:
    domain: dtype
    native: {csharp: {type: Vendor.DataType, case: camel}}
    members:
      FLOAT32: 1
      FLOAT16: 2
      INT8: {value: 5, native: int, rename: {csharp: class}}
      BFLOAT16: {value: 6, when: WITH_BF16}
      STRING: {value: 7, native: Text, when: {target: linux}}
      COUNT: {value: 8, counter: true}
  vendor.Kind:
    kind: string
    native: {csharp: {type: Vendor.Kind, by_name: true}}
    members: {Apple: apple, Zebra: zebra, Mango: {value: mango, native: false}}
  vendor.Options:
    kind: flags
    native: {csharp: {type: Vendor.Options}}
    members: {Fast: 1, Exact: 2, Last: 1 << 31}
    excludes: [Fast, Exact]
  own.Options:
    domain: vendor.Options
    kind: flags
    repr: u8
    members: {Last: 1, Fast: {value: 2, when: {target: ios, not: true}}, Exact: {value: 128, when: WITH_BF16}}
  vendor.Code:
    repr: u8
    native: {csharp: {type: Vendor.Code}}
    members: {Int: 0, Float: 2}
  vendor.Packed:
    domain: dtype
    kind: composite
    native: {csharp: {type: Vendor.Packed, enum_fields: code}}
    fields: {code: vendor.Code, bits: u8}
    members: {int8: [Int, 8], float16: [Float, 16], float32: [Float, 32]}
  own.Unit:
    repr: i8
    members: {BYTES: -1, ELEMENTS: 1}

records:
  vendor.Shape:
    native: {csharp: {type: Vendor.Shape}}
    fields: {dims: [i64], type: vendor.DataType, unit: own.Unit}
  vendor.Tensor:
    doc: A <b>tensor</b> & its shape.
    native: {csharp: {type: Vendor.Tensor}}
    fields:
      name: {type: string, default: "a \"b\"", doc: Any text.}
      shape: vendor.Shape
      also: [vendor.DataType]
      options: {type: vendor.Options, default: [Last]}
      handle: opaque
  own.Shape:
    fields: {dims: [i64], type: onnx.DataType, rank: i32, scale: {type: f32, default: 0.1}}

mappings:
  to_vendor:
    from: onnx.DataType
    to: vendor.DataType
    otherwise: refuse
    csharp: {error: {raise: Vendor.BadType, args: [-7, message], message: "{{no}} \"{name}\" ({value})"}}
  guessed:
    from: onnx.DataType
    to: vendor.DataType
    otherwise: refuse
    csharp: {namespace: Elsewhere, class: Guesses, parameter: object, error: {call: Vendor.ByHand.Guess, message: "{name}"}}
  to_onnx: {from: vendor.DataType, to: onnx.DataType, exhaustive: true}
  unpack: {from: vendor.Packed, to: onnx.DataType, csharp: {error: raise}}
  pack: {from: vendor.DataType, to: vendor.Packed, otherwise: refuse, csharp: {visibility: private}}
  own_options: {from: vendor.Options, to: own.Options, otherwise: refuse, csharp: {error: raise}}
  vendor_options: {from: own.Options, to: vendor.Options}
  kind_name: {from: vendor.Kind, to: label, csharp: {visibility: internal}}
  codes:
    from: vendor.Kind
    to: symbol
    type: System.TypeCode
    values: {Apple: System.TypeCode.Byte}
    otherwise: refuse
  infos:
    from: vendor.Packed
    columns: {name: label, width: {to: i32, default: -1}}
    csharp: {row: Vendor.Info, constant: true, takes: mirror}
  own_shapes:
    from: vendor.Shape
    to: own.Shape
    list: true
    fields: {type: {via: to_onnx}, rank: {call: {csharp: Vendor.ByHand.Rank}}, scale: default}
    drop: [unit]

outputs:
  csharp: {dir: out, bind: vendor, host_types: vendor.DataType, test_sources: [Upstream.cs, Caller.cs]}
