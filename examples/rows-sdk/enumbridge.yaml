enumbridge: 2
name: sdk
use: [onnx.DataType]

enums:
  sdk.Kind:
    domain: dtype
    labels: lower
    members:
      FLOAT32: 0
      FLOAT16: 1
      INT32: 2
      INT8: 3
      UINT8: 4
    rows:
      - {file: include/sdk.h, row: "SDK_KIND_$name = $value,"}
      - {file: java/Kind.java, row: "$name($value),"}
      - {file: kotlin/Kind.kt, row: "$name,"}
      - {file: csharp/Kind.cs, row: "${name.camel} = $value,"}
      - {file: go/kind.go, row: ["Kind${name.camel}", "Kind${name.camel} Kind = iota"]}
      - {file: swift/Kind.swift, row: "case ${name.lower} = $value"}
      - {file: objc/SDKKind.h, row: "SDKKind${name.camel} = $value,"}
      - {file: dart/kind.dart, row: "${name.lower}($value),"}
      - {file: typescript/kind.ts, row: '"${name.label}" |', by_name: true}
      - {file: typescript/kind.ts, row: "${name.label}: $value,", region: codes}
      - {file: python/kind.py, row: "$name = $value"}
      - {file: rust/kind.rs, row: "${name.camel} = $value,"}

mappings:
  width:
    from: sdk.Kind
    to: byte_size
    rows:
      - {file: include/sdk.h, row: "case SDK_KIND_$from: return $to;"}
      - {file: java/Kind.java, row: "case $from -> $to;"}
      - {file: kotlin/Kind.kt, row: "Kind.$from -> $to"}
      - {file: csharp/Kind.cs, row: "Kind.${from.camel} => $to,"}
      - {file: go/kind.go, row: "case Kind${from.camel}: return $to, nil"}
      - {file: swift/Kind.swift, row: "case .${from.lower}: return $to"}
      - {file: objc/SDKKind.m, row: "case SDKKind${from.camel}: return $to;"}
      - {file: dart/kind.dart, row: "Kind.${from.lower} => $to,"}
      - {file: typescript/kind.ts, row: "${from.label}: $to,"}
      - {file: python/kind.py, row: "Kind.$from: $to,"}
      - {file: rust/kind.rs, row: "Self::${from.camel} => $to,"}
      - {file: docs/kinds.md, row: "| ${from.label} | ${from.value} | $to |"}
  name:
    from: sdk.Kind
    to: label
    rows:
      - {file: include/sdk.h, row: 'X(SDK_KIND_$from, "$to")'}
      - {file: go/kind.go, row: 'Kind${from.camel}: "$to",'}
  from_name:
    from: sdk.Kind.label
    to: sdk.Kind
    rows:
      - {file: objc/SDKKind.m, row: 'if ([name isEqualToString:@"${from.label}"]) return SDKKind${to.camel};'}
      - {file: rust/kind.rs, row: '("${from.label}", Kind::${to.camel}),'}
  to_onnx:
    from: sdk.Kind
    to: onnx.DataType
    rows:
      - {file: java/Kind.java, row: "entry($from, ${to.value}),"}
      - {file: csharp/Kind.cs, row: "[Kind.${from.camel}] = ${to.value},"}
      - {file: python/kind.py, row: "case Kind.$from: return ${to.value}"}
