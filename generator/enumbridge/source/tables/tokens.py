"""A piece of a syntax tree as a flat list of names, texts, numbers and signs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from tree_sitter import Node

from enumbridge.source.tables.model import Form, Token

_TEXTS = {
    *("string", "string_literal", "interpreted_string_literal", "raw_string_literal"),
    *("template_string", "char_literal", "character_literal", "line_string_literal"),
}
_WHOLE = _TEXTS | {"sized_type_specifier", "predefined_type"}
_DROPPED = frozenset(
    ("comment", "line_comment", "block_comment", "multiline_comment", "attribute_item")
)
_REMEMBERED = 1 << 14
_JOINS = ("::", ".")
OPENING, CLOSING = ("(", "[", "{"), (")", "]", "}")


def tokens_of(nodes: Iterable[Node], code: bytes, offset: int) -> list[Token]:
    """The tokens of nodes that were parsed from `code[offset:]`."""
    found: list[Token] = []
    for node in _leaves(nodes):
        start, end = node.start_byte + offset, node.end_byte + offset
        form, text = _read(node.type in _TEXTS, code[start:end])
        if not text:
            continue
        token = Token(form, text, start, end)
        if found and (text == ">" or found[-1].text in _JOINS):
            _append(found, token)
        else:
            found.append(token)
    return found


def _leaves(nodes: Iterable[Node]) -> list[Node]:
    leaves = []
    waiting = list(nodes)[::-1]
    while waiting:
        node = waiting.pop()
        type = node.type
        if type in _DROPPED:
            continue
        if type not in _WHOLE and (children := node.children):
            waiting += children[::-1]
        else:
            leaves.append(node)
    return leaves


@lru_cache(_REMEMBERED)
def _read(is_quoted: bool, written: bytes) -> tuple[Form, str]:
    text = written.decode(errors="replace").strip()
    return _form(is_quoted, text) if text else "sign", text


def _form(is_quoted: bool, text: str) -> Form:
    if is_quoted and text[-1] in "\"'`":
        return "text"
    if text.lstrip("-")[:1].isdigit():
        return "number"
    return "name" if text[0].isalpha() or text[0] in "_$" or _is_verbatim(text) else "sign"


def _is_verbatim(text: str) -> bool:
    """Whether it is a C# name that is escaped with `@`, such as `@byte`."""
    return text[0] == "@" and text[1:].isidentifier()


def _append(found: list[Token], token: Token) -> None:
    """Joins `a::b`, `a.b` and `complex<float>` into one name each."""
    taken = 0
    if token.form == "name" and found[-1].text == "::" and not _ends_a_name(found):
        # `::a` is `a`.
        found.pop()
    elif token.form == "name" and found[-1].text == "." and not _ends_a_name(found):
        # Swift's `.a` and the designator of a field are one name each.
        token = token._replace(text=f".{token.text}", start=found.pop().start)
    if len(found) > 1 and found[-1].text in _JOINS and token.form == "name":
        taken = 2 * (found[-2].form == "name" and found[-2].end == found[-1].start)
    elif token.text == ">" and len(found) > 2 and found[-2].text == "<":
        taken = 3 * found[-3].text.lower().endswith("complex")
    if taken:
        text = "".join(part.text for part in (*found[-taken:], token))
        token = Token("name", text, found[-taken].start, token.end)
        del found[-taken:]
    found.append(token)


def _ends_a_name(found: Sequence[Token]) -> bool:
    """Whether the last sign follows a name or its arguments, with no space between."""
    before = found[-2] if len(found) > 1 else None
    return bool(before and before.end == found[-1].start and before.text[-1] not in "(<,[{")


def split(tokens: Sequence[Token], separators: Sequence[str]) -> Iterator[Sequence[Token]]:
    """Splits tokens at those separators that are outside all brackets."""
    depth = start = 0
    for at, token in enumerate(tokens):
        depth += (token.text in OPENING) - (token.text in CLOSING)
        if depth == 0 and token.text in separators:
            yield tokens[start:at]
            start = at + 1
    yield tokens[start:]


def unwrapped(tokens: Sequence[Token]) -> Sequence[Token]:
    """Strips brackets that enclose everything: `((a))` gives `a`, but `(a) + (b)` stays."""
    while len(tokens) > 1 and tokens[0].text in OPENING and tokens[-1].text in CLOSING:
        if len(next(split(tokens, CLOSING))) < len(tokens) - 1:
            break
        tokens = tokens[1:-1]
    return tokens


def text_of(tokens: Sequence[Token]) -> str:
    """The tokens joined by single spaces, so that texts compare equal however they were spaced."""
    return " ".join(token.text for token in tokens)
