"""C and C++, with CUDA and Objective-C++ as far as they are C++."""

from __future__ import annotations

import re

import tree_sitter_cpp

from enumbridge.audit.readers.grammar import Grammar, sized

_DEFINE_HEAD = re.compile(rb"^[ \t]*#[ \t]*define[ \t]+\w+(?:\([^)]*\)|(?=[ \t]*\\$))", re.M)
_DIRECTIVE = re.compile(rb"^[ \t]*#(?![ \t]*define)[ \t]*[a-z]+(?:.*\\\n)*.*", re.M)
_SWITCHED_OFF = re.compile(
    rb"^[ \t]*#[ \t]*if +0\b.*(?:\n(?![ \t]*#[ \t]*(?:if|el|endif)).*)*", re.M
)
_LONG_DEFINE = re.compile(rb"^[ \t]*#[ \t]*define[ \t]+\w+(?:\((\w*))?(?:.*\\\n)+.*", re.M)
# A part that was cut from a class has no class around it.
_ACCESS = re.compile(rb"^[ \t]*(?:public|protected|private) *:(?!:)", re.M)
_CONTINUATION = re.compile(rb"\\$", re.M)
_CUDA_WORD = re.compile(rb"\b__(?:host|device|global|forceinline|restrict|shared)__\b")
_MACRO_ROW = re.compile(
    rb"^([ \t]*(?:_|[A-Z][A-Z0-9_]*)[ \t]*\((?:[^(){};]|\([^(){};]*\)){1,300}\)) ?"
    rb"(?=[ \t]*(?:/[/*].*)?\n(?![ \t]*[{:.<,)]))",
    re.M,
)
_PLAIN_MACRO_ROW = re.compile(
    rb'^([ \t]*(?:_|[A-Z][A-Z0-9_]*))\(([\w :,*"\'?]+,[\w :,*"\'?]+)\);', re.M
)


def _blank(match: re.Match[bytes]) -> bytes:
    return re.sub(rb"[^\n]", b" ", match[0])


def _as_statements(define: re.Match[bytes]) -> bytes:
    """Rows that call the first parameter are spelled as any macro's are, and the last one ends."""
    text, called = define[0], define[1]
    if called:
        text = re.sub(rb"(?m)^[ \t]*%b(?=\()" % called, lambda row: row[0].upper(), text)
    return text + b";" if text.endswith((b")", b"}")) else text


def _prepare(text: bytes) -> bytes:
    """Both sides of an `#if` are read, and a macro's body as if it stood in the file."""
    text = _LONG_DEFINE.sub(_as_statements, text)
    for pattern in (_SWITCHED_OFF, _DIRECTIVE, _DEFINE_HEAD, _CONTINUATION, _CUDA_WORD, _ACCESS):
        text = pattern.sub(_blank, text)
    # A macro can take types, which a call cannot. A template can.
    return _PLAIN_MACRO_ROW.sub(rb"\1<\2>;", _MACRO_ROW.sub(rb"\1;", text))


_VECTORS = [f"{type}{lanes}" for type in ("int", "uint", "float") for lanes in (1, 2, 3, 4)]

GRAMMAR = Grammar(
    name="cpp",
    suffixes=(
        *(".c", ".h", ".cc", ".cpp", ".cxx", ".hh", ".hpp", ".hxx", ".inc", ".inl"),
        *(".cu", ".cuh", ".hip", ".m", ".mm"),
    ),
    load=tree_sitter_cpp.language,
    host={
        **sized("int{}_t", "uint{}_t"),
        **dict.fromkeys(("long double", *_VECTORS), ""),
        "bool": "bool",
        "char": "int8 uint8",
        "signed char": "int8",
        "unsigned char": "uint8",
        "short": "int16",
        "unsigned short": "uint16",
        "int": "int32",
        "unsigned": "uint32",
        "unsigned int": "uint32",
        "long": "int32 int64",
        "long int": "int32 int64",
        "unsigned long": "uint32 uint64",
        "long long": "int64",
        "unsigned long long": "uint64",
        # Neither C nor C++ has these, but CUDA, OpenCL and many libraries do.
        "uchar": "uint8",
        "ushort": "uint16",
        "uint": "uint32",
        "half": "float16",
        "float": "float32",
        "double": "float64",
        "string": "string",
    },
    arms=("case_statement",),
    entries=(
        *("initializer_list", "initializer_pair", "call_expression", "expression_statement"),
        *("declaration", "field_declaration", "alias_declaration"),
        *("preproc_def", "ERROR"),
    ),
    definitions=("template_declaration",),
    enums=("enumerator_list",),
    has_preprocessor=True,
    prepare=_prepare,
)
