"""Each table gains FLOAT16 as its diff shows, and loses it again when the spec does."""

import pytest
from kept_rows import MARKDOWN, PYTHON, kept, versions

OLD = {"INT8": 0, "FLOAT32": 1, "INT32": 2}
NEW = {**OLD, "FLOAT16": 3}
SIZE = {"to": "byte_size"}

SHAPES = {
    "an aligned switch with comments": (
        "case K_$from: return $to;",
        SIZE,
        """
         switch (kind) {
           case K_INT8:     return 1;  // quantised models only
           case K_FLOAT32:
           case K_INT32:    return 4;
        +  case K_FLOAT16:  return 2;
           default: LOG(ERROR) << "bad kind"; return Status(eNotSupported);
         }
        """,
    ),
    "arms on two lines, with tabs": (
        "case Kind${from.camel}: return ${to.value}, nil",
        {"to": "onnx.DataType"},
        """
         switch k {
         case KindInt8:
         \treturn 3, nil
         case KindFloat32:
         \treturn 1, nil
         case KindInt32: // the usual one
         \treturn 6, nil
        +case KindFloat16:
        +\treturn 10, nil
         default:
         \treturn 0, errors.New("bad")
         }
        """,
    ),
    "a match with an or-pattern, a block and a binding": (
        "Self::${from.camel} => Ok($to),",
        SIZE,
        """
         match self {
             Self::Int8 => {
                 Ok(1)
             }
             Self::Float32 | Self::Int32 => Ok(4),
        +    Self::Float16 => Ok(2),
             other => Err(format!("{other:?}")),
         }
        """,
    ),
    "a last row without its comma": (
        "K_$name = $value,",
        {},
        """
         typedef enum {
           K_INT8 = 0x00,
           K_FLOAT32 = 0x01,
        -  K_INT32 = 0x02 // signed
        +  K_INT32 = 0x02, // signed
        +  K_FLOAT16 = 0x03
         } Kind;
        """,
    ),
    "Java's members with arguments and doc comments": (
        '$name($value, "${name.lower}"),',
        {},
        """
         enum Kind {
           /** Small. */
           INT8(0, "int8"),
           @Deprecated
           FLOAT32(1, "float32"),
        -  INT32(2, "int32");
        +  INT32(2, "int32"),
        +  FLOAT16(3, "float16");

           Kind(int code, String name) { check(code, name); }
         }
        """,
    ),
    "members on one line": (
        "${name.camel},",
        {},
        """
        -#[derive(Debug, Clone)] enum Kind { Int8, Float32, Int32 }
        +#[derive(Debug, Clone)] enum Kind { Int8, Float32, Int32, Float16 }
        """,
    ),
    "a counter after the members": (
        "k${name.camel},",
        {"place": {}, "counter": True},
        """
         enum Kind {
           kInt8,
           kFloat32,
           kInt32,
        +  kFloat16,
           kCount,
         };
        """,
    ),
    "a Python chain": (
        "if kind == Kind.$from: return $to",
        {**SIZE, "syntax": PYTHON},
        """
         if kind == Kind.INT8:
             return 1
         elif kind == Kind.FLOAT32 or kind == Kind.INT32:
             return 4
        +elif kind == Kind.FLOAT16:
        +    return 2
         else:
             raise ValueError(kind)
        """,
    ),
    "a chain with cuddled braces": (
        "else if (kind == Kind::$from) { size = $to; }",
        SIZE,
        """
         if (kind == Kind::INT8) {
           size = 1;
         } else if (kind == Kind::FLOAT32) {
           size = 4;
         } else if (kind == Kind::INT32) {
           size = 4;
        +} else if (kind == Kind::FLOAT16) {
        +  size = 2;
         } else {
           abort();
         }
        """,
    ),
    "a dict with single quotes": (
        '"${from.lower}": Kind.$to,',
        {"to": "a.Kind", "syntax": PYTHON},
        """
         KINDS = {
             'int8': Kind.INT8,
             'float32': (
                 Kind.FLOAT32
             ),
             'int32': Kind.INT32,
        +    'float16': Kind.FLOAT16,
         }
        """,
    ),
    "a Python enum with doc strings and a method": (
        "$name = $value",
        {"syntax": PYTHON},
        '''
         class Kind(IntEnum):
             INT8 = 0
             FLOAT32 = 1
             INT32 = 2
             """The usual one."""
        +    FLOAT16 = 3

             def width(self):
                 unit = 8
                 return unit
        ''',
    ),
    "pairs that a formatter has wrapped": (
        "{Kind::$from, Size($to)},",
        SIZE,
        """
         const Pair kSizes[] = {
             {Kind::INT8, Size(1)},
             {
                 Kind::FLOAT32,
                 Size(4),
             },
             {Kind::INT32, Size(4u)},
        +    {Kind::FLOAT16, Size(2u)},
         };
        """,
    ),
    "calls within a macro": (
        "X($name, ${name.bits})",
        {},
        r"""
         #define KINDS(X)  \
           X(INT8, 8)      \
           X(FLOAT32, 32)  \
        -  X(INT32, 32)
        +  X(INT32, 32)    \
        +  X(FLOAT16, 16)
        """,
    ),
    "calls within a macro that goes on": (
        "X($name)",
        {},
        r"""
         #define KINDS(X)  \
           X(INT8)         \
           X(FLOAT32)      \
           X(INT32)        \
        +  X(FLOAT16)      \
           END()
        """,
    ),
    "specialisations": (
        "template <> struct Bytes<Kind::$from> { static constexpr int value = $to; };",
        SIZE,
        """
         template <>
         struct Bytes<Kind::INT8> { static constexpr int value = 1; };

         template <>
         struct Bytes<Kind::FLOAT32> { static constexpr int value = 4; };

         template <>
         struct Bytes<Kind::INT32> { static constexpr int value = 4; };
        +
        +template <>
        +struct Bytes<Kind::FLOAT16> { static constexpr int value = 2; };

         int other;
        """,
    ),
    "a union as prettier writes it": (
        '"${name.lower}" |',
        {},
        """
         export type Kind =
           | "int8"
           | "float32"
        -  | "int32";
        +  | "int32"
        +  | "float16";
        """,
    ),
    "a union on one line": (
        '| "${name.lower}"',
        {},
        """
        -type Kind = 'int8' | 'float32' | 'int32'
        +type Kind = 'int8' | 'float32' | 'int32' | 'float16'
         const other = 1
        """,
    ),
    "a table in Markdown": (
        "| `$from` | $to |",
        {"to": "onnx.DataType", "syntax": MARKDOWN},
        """
         | `Ours`    | ONNX's |
         |-----------|--------|
         | `INT8`    | INT8   |
         | `FLOAT32` | FLOAT  |
         | `INT32`   | INT32  |
        +| `FLOAT16` | FLOAT16 |
        """,
    ),
    "a last row under #if": (
        "case $from: return $to;",
        SIZE,
        """
         switch (kind) {
           case INT8: return 1;
           case FLOAT32: return 4;
        +  case FLOAT16: return 2;
         #if WIDE
           case INT32: return 4;
         #else
           case INT32: return 4;
         #endif
         }
        """,
    ),
    "a last member under #if": (
        "$name,",
        {},
        """
         enum Kind {
           INT8,
           FLOAT32,
         #ifdef WIDE
           INT32,
         #endif
        +  FLOAT16,
         };
        """,
    ),
    "Swift's cases on one line": (
        ["case ${name.lower}", "case ${name.lower} = $value"],
        {},
        """
         enum Kind: Int {
        -  case int8 = 0, float32, int32
        +  case int8 = 0, float32, int32, float16
           var isSmall: Bool { self == .int8 }
         }
        """,
    ),
    "Go's iota": (
        ["Kind${name.camel}", "Kind${name.camel} Kind = iota"],
        {},
        """
         const (
         \tKindInt8 Kind = iota
         \tKindFloat32
         \tKindInt32
        +\tKindFloat16
         )
        """,
    ),
    "Kotlin's when, with expressions": (
        "Kind.$from -> $to",
        {"to": "symbol", "values": {"INT8": "a<B, C>(1)", "FLOAT32": "x + 1", "INT32": "y"}},
        """
         when (kind) {
             Kind.INT8 -> a<B, C>(1)
             Kind.FLOAT32 -> x +
                 1
             Kind.INT32 -> y
        +    Kind.FLOAT16 -> half("z")
             else -> error("bad")
         }
        """,
    ),
    "a list of the members of which a predicate is true": (
        "Kind::${from.camel} |",
        {"to": "is_float"},
        """
        -matches!(kind, Kind::Float32)
        +matches!(kind, Kind::Float32 | Kind::Float16)
        """,
    ),
    "labels that share their result": (
        "case $from: return $to;",
        {"to": "bool", "values": {"INT8": False, "FLOAT32": True, "INT32": True}},
        """
         switch (kind) {
           case INT8: return false;
           case FLOAT32:
        +  case FLOAT16:
           case INT32:
             return true;
         }
        """,
    ),
    "arguments whose last closes the call": (
        "entry($from, $to),",
        SIZE,
        """
         SIZES = Map.ofEntries(
             entry(INT8, 1),
             entry(FLOAT32, 4),
        -    entry(INT32, 4)); // usual
        +    entry(INT32, 4), // usual
        +    entry(FLOAT16, 2));
        """,
    ),
    "Python's match, as black wraps it": (
        "case Kind.$from: return $to",
        {**SIZE, "syntax": PYTHON},
        """
         match kind:
             case Kind.INT8:
                 return 1
             case (
                 Kind.FLOAT32
                 | Kind.INT32
             ):
                 return 4
        +    case Kind.FLOAT16:
        +        return 2
        """,
    ),
    "a chain of calls": (
        '.value("$name", Kind::$name)',
        {},
        """
         py::enum_<Kind>(m, "Kind")
             .value("INT8", Kind::INT8)
             .value("FLOAT32", Kind::FLOAT32)
        -    .value("INT32", Kind::INT32);
        +    .value("INT32", Kind::INT32)
        +    .value("FLOAT16", Kind::FLOAT16);
        """,
    ),
    "host types, and no `to`": (
        "case $from: return sizeof(${from.host.cpp});",
        {"to": "", "place": {"without": ["INT8"]}, "float16": "FLOAT64"},
        """
         switch (kind) {
           case INT8: return 1;
           case FLOAT32: return sizeof(float);
           case INT32: return sizeof(std::int32_t);
        +  case FLOAT64: return sizeof(double);
         }
        """,
    ),
}


def specs(row, keys):
    """The arguments of `kept` without the new member, and with it."""
    keys = dict(keys)
    counter = {"COUNT": {"counter": True}} if keys.pop("counter", False) else {}
    name = keys.pop("float16", "FLOAT16")
    old = {"members": {**OLD, **counter}, "row": row, **keys}
    new = {**old, "members": {**OLD, name: 3, **counter}}
    if "values" in keys:
        new["values"] = {**keys["values"], name: True if keys["to"] == "bool" else 'half("z")'}
    return old, new


@pytest.mark.parametrize("name", SHAPES)
def test_a_table_gains_and_loses_a_member(name):
    row, keys, diff = SHAPES[name]
    before, after = versions(diff)
    old, new = specs(row, keys)
    unchanged = kept(before, **old)
    assert (unchanged.faults, unchanged.edits, unchanged.text) == ((), [], before)
    gained = kept(before, **new)
    assert (gained.faults, gained.text) == ((), after)
    assert [edit.action for edit in gained.edits] == ["added"]
    assert kept(after, **new).text == after
    lost = kept(after, **old, owned=gained.fingerprints)
    assert (lost.faults, lost.text) == ((), before)
    assert [(edit.action, edit.is_allowed) for edit in lost.edits] == [("removed", True)]
