# The source of format-1-rows.json. It sets the fields of rows, which the other samples do not.
enumbridge: 1
name: rows

domains:
  element:
    float32: {kind: float, bits: 32}
    float16: {kind: float, bits: 16}
    int8: {kind: int, bits: 8}
    int4: {kind: int, bits: 4}

enums:
  own.Kind:
    domain: element
    members:
      FLOAT32: 0
      INT8: 1
      INT4: 2
    rows:
      - {file: kind.h, row: "KIND_$name = $value,"}
      - {file: kind.go, row: [Kind$name, "Kind$name Kind = iota"]}
      - {file: kind.ts, row: '"${name.label}" |', by_name: true, region: names}
  npu.Type:
    domain: element
    members: [FLOAT32, FLOAT16, INT8]

mappings:
  width:
    from: own.Kind
    to: byte_size
    rows:
      - {file: width.c, row: "case KIND_$from: return $to;", without: [INT4]}
      - {file: width.py, row: "Kind.$from: $to,", only: [FLOAT32]}
  for_npu:
    from: own.Kind
    to: npu.Type
    rows: {file: npu.c, row: "case KIND_$from: return NPU_$to;"}
  floats:
    from: own.Kind
    to: is_float
    rows: {file: kind.rs, row: "Kind::$from |"}
  reader:
    from: own.Kind
    to: symbol
    values: {FLOAT32: "read<float>()", INT8: "read<int8_t>()"}
    otherwise: refuse
    rows: {file: read.cc, row: "case KIND_$from: return $to;"}

outputs:
  json: .
