"""How C or C++ writes tables."""

from __future__ import annotations

import re

from enumbridge.source.directives import blank_match
from enumbridge.source.tables.syntax import Syntax

_DEFINE_HEAD = re.compile(rb"^[ \t]*#[ \t]*define[ \t]+\w+(?:\([^)#]*\)|(?=[ \t]*\\$))", re.M)
_DIRECTIVE = re.compile(rb"^[ \t]*#(?![ \t]*define)[ \t]*[a-z]+(?:.*\\\n)*.*", re.M)
_SWITCHED_OFF = re.compile(
    rb"^[ \t]*#[ \t]*if +0\b.*(?:\n(?![ \t]*#[ \t]*(?:if|el|endif)).*)*", re.M
)
_LONG_DEFINE = re.compile(rb"^[ \t]*#[ \t]*define[ \t]+\w+\b(?:\((\w*)\b)?(?:.*\\\n)+.*", re.M)
# `public:` is blanked, because it does not parse in a part that was cut out of its class.
_ACCESS = re.compile(rb"(?:public|protected|private) *:(?!:)")
_CUDA_WORD = re.compile(rb"__(?:host|device|global|forceinline|restrict|shared)__\b")
_MACRO_ROW = re.compile(
    rb"^([ \t]*(?:_|[A-Z][A-Z0-9_]*)[ \t]*)\(((?:[^(){};]|\([^(){};]*\)){1,300})\)"
    rb"(?:;|\s(?=(?:(?<=\n)|[ \t]*(?:/[/*].*)?\n)(?![ \t]*[{:.<,)])))",
    re.M,
)
_PLAIN_ARGUMENTS = re.compile(rb"[\w :*\"'?]+,[\w :,*\"'?]+")


def prepare(code: bytes) -> bytes:
    """Blanks the directives, so that the parser sees both sides of each `#if`, and sees a macro's
    body as ordinary code. Only the code under `#if 0` is dropped."""
    code += b"\n"
    last_bytes = []
    if b"#" in code:
        if b"\\\n" in code:
            code = _LONG_DEFINE.sub(_with_capital_rows, code)
            last_bytes = [define.end() - 1 for define in _LONG_DEFINE.finditer(code)]
        for pattern in (_SWITCHED_OFF, _DIRECTIVE, _DEFINE_HEAD):
            code = pattern.sub(blank_match, code)
    code = _ACCESS.sub(blank_match, _CUDA_WORD.sub(blank_match, code.replace(b"\\\n", b" \n")))
    prepared = bytearray(_MACRO_ROW.sub(_as_statement, code))
    for at in last_bytes:
        if prepared[at] in b")}":
            prepared[at + 1] = ord(";")
    return bytes(prepared)


def _with_capital_rows(define: re.Match[bytes]) -> bytes:
    """In `#define TYPES(row)`, turns each line `row(...)` into `ROW(...)`, because only a call in
    capitals is recognised as a macro's row."""
    if not define[1]:
        return define[0]
    return re.sub(rb"(?m)^[ \t]*%b(?=\()" % define[1], lambda row: row[0].upper(), define[0])


def _as_statement(row: re.Match[bytes]) -> bytes:
    """Rewrites a macro call as a statement that parses. `X(int, 4)` becomes `X<int, 4>;`, because a
    template can take a type and a function cannot."""
    form = b"%b<%b>;" if _PLAIN_ARGUMENTS.fullmatch(row[2]) else b"%b(%b);"
    return form % (row[1], row[2])


SYNTAX = Syntax(
    arms=("case_statement",),
    pairs=("initializer_pair",),
    entries=(
        *("initializer_list", "call_expression", "compound_literal_expression"),
        *("expression_statement", "declaration", "field_declaration", "alias_declaration"),
        *("preproc_def", "ERROR"),
    ),
    definitions=("template_declaration",),
    falls_through=True,
    has_preprocessor=True,
    prepare=prepare,
)
