"""Java's scalar types, literals, casts and comments."""

from __future__ import annotations

import html

from enumbridge.escaping import in_javas_ascii, utf16_escapes
from enumbridge.languages.prose import comment_lines
from enumbridge.model.enums import Repr

# Java has no unsigned integers. Each takes the next wider type, except `u64`, which keeps its bits.
SCALARS = {
    **dict.fromkeys(("i8", "i16", "i32", "u8", "u16"), "int"),
    **dict.fromkeys(("i64", "u32", "u64", "usize"), "long"),
    **{"bool": "boolean", "f32": "float", "f64": "double", "string": "String"},
}
BOXES = {
    "boolean": "Boolean",
    "byte": "Byte",
    "char": "Character",
    "double": "Double",
    "float": "Float",
    "int": "Integer",
    "long": "Long",
    "short": "Short",
}
OPTIONALS = {"int": "OptionalInt", "long": "OptionalLong", "double": "OptionalDouble"}
INT, _LONG = Repr(True, 32), Repr(True, 64)
_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r", "\t": "\\t"}
_NARROWED = {"i8": "(byte) {}", "i16": "(short) {}", "u8": "{} & 0xff", "u16": "{} & 0xffff"}
_WIDTH = 92


def quoted(text: str) -> str:
    """In ASCII, so that it means the same whichever encoding the compiler assumes."""
    return f'"{"".join(map(_escaped, text))}"'


def _escaped(letter: str) -> str:
    if letter in _ESCAPES or " " <= letter <= "~":
        return _ESCAPES.get(letter, letter)
    return utf16_escapes(letter)


def literal(value: bool | int | float | str, primitive: str, *, as_bits: bool = False) -> str:
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, bool):
        return str(value).lower()
    if primitive in ("float", "double"):
        return repr(float(value)) + ("f" if primitive == "float" else "")
    # Only a hexadecimal literal can set the sign bit.
    is_hex = value > (INT if primitive == "int" else _LONG).maximum or (as_bits and value >= 0)
    return f"{int(value):{'#x' if is_hex else 'd'}}{'L' if primitive == 'long' else ''}"


def cast(operand: str, source: str, target: str) -> str:
    """As C casts between these scalars, and without a cast that javac would call redundant."""
    given, wanted = SCALARS[source], SCALARS[target]
    if source in ("u64", "usize") and wanted in ("float", "double"):
        # Halving keeps the lowest bit, which decides how the result is rounded.
        halved = f"({wanted}) ({operand} >>> 1 | {operand} & 1)"
        return f"{operand} >= 0 ? ({wanted}) {operand} : {halved} * 2"
    plain = operand if given == wanted else f"({wanted}) {operand}"
    if target in ("i8", "i16"):
        return f"(int) {_NARROWED[target].format(operand)}"
    return (
        f"{plain} & 0xffffffffL" if target == "u32" else _NARROWED.get(target, "{}").format(plain)
    )


def comment(text: str) -> list[str]:
    # Java reads `\u` as an escape even within a comment.
    return _ascii_comment(text.replace("\\u", "\\ u"), "//")


def _ascii_comment(text: str, lead: str) -> list[str]:
    return [in_javas_ascii(line) for line in comment_lines(text, lead, _WIDTH)]


def javadoc(text: str) -> list[str]:
    """Javadoc is HTML, in which `@` starts a tag."""
    text = html.escape(text, quote=False).replace("\\u", "&#92;u")
    lines = _ascii_comment(text.replace("@", "&#64;").replace("*/", "*&#47;"), " *")
    if len(lines) == 1:
        return [f"/**{lines[0].removeprefix(' *')} */"]
    return ["/**", *(" * <p>" if line == " *" else line for line in lines), " */"] if lines else []
