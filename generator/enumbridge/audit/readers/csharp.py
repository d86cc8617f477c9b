"""C#."""

from __future__ import annotations

import re

import tree_sitter_c_sharp

from enumbridge.audit.readers.grammar import Grammar, sized

_DIRECTIVE = re.compile(rb"^[ \t]*#[ \t]*[a-z]+.*", re.M)

GRAMMAR = Grammar(
    name="csharp",
    suffixes=(".cs",),
    load=tree_sitter_c_sharp.language,
    host={
        **sized("Int{}", "UInt{}"),
        **dict.fromkeys(("bool", "Boolean"), "bool"),
        **dict.fromkeys(("sbyte", "SByte"), "int8"),
        **dict.fromkeys(("byte", "Byte"), "uint8"),
        **dict.fromkeys(("float", "Single"), "float32"),
        **dict.fromkeys(("double", "Double"), "float64"),
        **dict.fromkeys(("string", "String"), "string"),
        **dict.fromkeys(("char", "Char", "TypeCode.Char"), ""),
        "Half": "float16",
        "short": "int16",
        "ushort": "uint16",
        "int": "int32",
        "uint": "uint32",
        "long": "int64",
        "ulong": "uint64",
    },
    arms=("switch_section", "switch_expression_arm"),
    entries=(
        *("initializer_expression", "assignment_expression", "tuple_expression"),
        *("object_creation_expression", "expression_statement", "field_declaration"),
    ),
    enums=("enum_member_declaration_list",),
    prepare=lambda text: _DIRECTIVE.sub(b"", text),
)
