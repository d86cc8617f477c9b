# A drop-in that uses every key of a Java signature.
enumbridge: 2
name: tables
package: {header: "Copyright \\u0041cme"}
use: [dlpack.DataType, dtype]

enums:
  vendor.Kind:
    domain: dtype
    native: {java: {type: vendor.Tensor.Kind, prefix: KIND_, value: getNumber()}}
    members:
      FLOAT32: 1
      FLOAT16: 2
      INT8: 3
      BFLOAT16: {value: 4, when: WITH_BF16}
  vendor.Code:
    domain: dtype
    repr: u32
    native: {java: {type: vendor.Codes, style: constants}}
    members: {FLOAT32: 7, INT8: 0x80000000}
  vendor.Hint:
    kind: flags
    native: {java: {type: vendor.Hint}}
    members: {FAST: 1, SMALL: 2, QUIET: 4}
  own.Hints:
    domain: vendor.Hint
    kind: flags
    members: {SMALL: 1, FAST: 8}
    excludes: [SMALL, FAST]

records:
  own.Extent:
    fields: {count: u64, ratio: f64, small: i32}
  own.Narrow:
    fields: {count: f64, ratio: f32, small: u8, note: string}
  own.Batch:
    fields: {extents: [own.Extent]}
  own.NarrowBatch:
    fields: {extents: [own.Narrow]}

mappings:
  to_code:
    doc: "Ends a comment with */, and has <b>, @param and \\u000a."
    from: vendor.Kind
    to: vendor.Code
    except:
      FLOAT16: {to: FLOAT32, because: "Wider. \\u000a int broken"}
    otherwise: refuse
    java:
      parameter: kind
      error: {raise: vendor.VendorException, args: [vendor.Codes.FLOAT32], message: "no {name} ({value})"}
  to_kind:
    from: vendor.Code
    to: vendor.Kind
    java: {error: raise}
  from_dlpack:
    from: dlpack.DataType
    to: vendor.Kind
    only: [float32, float16, int8]
    otherwise: refuse
    java:
      takes: raw
      class: Dlpack
      error:
        raise: IllegalArgumentException
        message: {lanes: no lanes, code: "code {code}", bits: "{bits} bits of {code.name}"}
  size_of:
    from: vendor.Kind
    to: byte_size
    only: [FLOAT32, INT8]
    otherwise: refuse
    java:
      file: Session.java
      region: tables
      visibility: private
      returns: i32
      spell: {vendor.Tensor: ""}
      error: {call: askDriver}
  shapes:
    from: vendor.Kind
    columns: {bytes: byte_size, order: {to: symbol, type: java.nio.ByteOrder, default: java.nio.ByteOrder.BIG_ENDIAN}}
    java: {file: Session.java, region: tables, visibility: package, constant: true, row: com.acme.Session.Shape,
           spell: {vendor.Tensor: "", java.util: ""}}
  hints:
    from: vendor.Hint
    to: own.Hints
    otherwise: refuse
  narrow:
    from: own.Extent
    to: own.Narrow
    fields:
      count: {because: Only shown.}
      ratio: {because: Only shown.}
      small: {because: Only shown.}
      note: {call: {java: com.acme.Session.describe}}
  narrow_batch:
    from: own.Batch
    to: own.NarrowBatch
    fields: {extents: {via: narrow}}

outputs:
  java:
    dir: com/acme
    namespace: com.acme
    emit: mappings
    bind: vendor
    test_sources: vendor
