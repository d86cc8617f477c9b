"""Numbers, text and comments, as C# writes them."""

from __future__ import annotations

from html import escape

from enumbridge.languages.prose import comment_lines
from enumbridge.plan.values import Plain

SCALARS = {
    **{"i8": "sbyte", "i16": "short", "i32": "int", "i64": "long"},
    **{"u8": "byte", "u16": "ushort", "u32": "uint", "u64": "ulong", "usize": "ulong"},
    **{"bool": "bool", "f32": "float", "f64": "double", "string": "string"},
}
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"}
_COMMENT_WIDTH = 92


def quoted(text: str) -> str:
    """In ASCII, so that it means the same in whatever encoding a compiler assumes."""
    return '"' + "".join(map(_character, text)) + '"'


def _character(character: str) -> str:
    if character in _ESCAPES or " " <= character <= "~":
        return _ESCAPES.get(character, character)
    code = ord(character)
    return f"\\u{code:04X}" if code <= 0xFFFF else f"\\U{code:08X}"


def literal(plain: Plain) -> str:
    value = plain.value
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, bool):
        return str(value).lower()
    if plain.type.name not in ("f32", "f64"):
        return str(value)
    return repr(float(value)) + ("f" if plain.type.name == "f32" else "")


def comment(text: str) -> list[str]:
    return comment_lines(text, "//", _COMMENT_WIDTH)


def summary(text: str) -> list[str]:
    lines = comment_lines(escape(text.strip(), quote=False), "///", _COMMENT_WIDTH)
    if len(lines) == 1:
        return [f"/// <summary>{lines[0].removeprefix('/// ')}</summary>"]
    return ["/// <summary>", *lines, "/// </summary>"] if lines else []
