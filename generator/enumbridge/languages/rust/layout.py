"""Makes rendered text what rustfmt would leave alone, without running rustfmt.

Templates write each statement on one line. A signature that is too long is wrapped as rustfmt wraps
it; an item with any other line that rustfmt would break keeps its lines, under a skip marker.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cache

# rustfmt's defaults.
_LINE_WIDTH = 100
_LIST_WIDTH = 60
_ATTRIBUTE_WIDTH = 70
_STRUCT_WIDTH = 18

_EDGE = 14
_INDENT = "    "
_SKIP = "#[rustfmt::skip]"
_ITEM = re.compile(
    r" *(pub(\(super\))? )?(impl\b|macro_rules!|(const|enum|fn|mod|struct|trait|type|use) )"
)
# rustfmt does not look inside a macro call that has braces.
_TABLE = re.compile(r" *(let \w+ = )?\w+! \{")
_SIGNATURE = re.compile(r"(?P<head> *[a-z() ]*\bfn [^(]+\()(?P<parameters>.*?)(?P<tail>\) -> .*)")
_STRING = re.compile(r'"(\\.|[^"\\])*"')


def fitted(margin: int, caller: Callable[[], str]) -> str:
    """The body of a `{% call %}` block, which will stand `margin` columns in."""
    lines = caller().split("\n")
    width = _LINE_WIDTH - margin
    wrapped: dict[int, str] = {}
    skipped = set()
    known_until = 0
    for number in [n for n, line in enumerate(lines) if len(line) > 60 or not line.isascii()]:
        if text := _formatted(lines[number], width):
            wrapped[number] = text
        elif number >= known_until:
            start = _item_around(lines, number)
            known_until = _end_of(lines, start)
            if not _TABLE.match(lines[start]):
                skipped.add(start)
    for number in skipped:
        wrapped[number] = f"{_indent(lines[number])}{_SKIP}\n{wrapped.get(number, lines[number])}"
    for number, text in wrapped.items():
        lines[number] = text
    return "\n".join(lines)


def slice_of(items: Sequence[str], start: str, margin: int) -> str:
    """The rest of a constant in an `impl`, after `start`, which ends with its `=`."""
    joined = f"&[{', '.join(items)}]"
    if len(items) > 1 and len(joined) - len("&[]") > _LIST_WIDTH:
        return f"{start} &[{_one_a_line(items, _INDENT)}];"
    if margin + len(f"{_INDENT}{start} {joined};") > _LINE_WIDTH and len(items) > 1:
        return f"{start}\n{_INDENT * 2}{joined};"
    return f"{start} {joined};"


def struct_of(name: str, fields: Sequence[str], depth: int) -> str:
    """A struct expression on a line that is indented `depth` times."""
    joined = ", ".join(fields)
    if len(joined.encode()) <= _STRUCT_WIDTH and "\n" not in joined:
        return f"{name} {{ {joined} }}"
    return f"{name} {{{_one_a_line(fields, _INDENT * depth)}}}"


def _one_a_line(items: Sequence[str], indent: str) -> str:
    lines = (f"{item},".replace("\n", f"\n{indent}{_INDENT}") for item in items)
    return "".join(f"\n{indent}{_INDENT}{line}" for line in lines) + f"\n{indent}"


@cache
def _formatted(line: str, width: int) -> str:
    """The line as rustfmt writes it, or "" where that is not known."""
    if line.lstrip().startswith("//"):
        return line
    if signature := _SIGNATURE.fullmatch(line):
        if len(line) + line.endswith(";") <= width:
            return line
        head, parameters, tail = signature.groups()
        text = head + _one_a_line(parameters.split(", "), _indent(line)) + tail
        # Near the edge rustfmt moves the brace.
        fits = max(map(len, text.split("\n"))) < width - _EDGE
        return text if fits and parameters and line.endswith("{") else ""
    if line.lstrip().startswith(("pub trait ", "use ")):
        # rustfmt breaks these a little before the edge.
        width -= _EDGE
    code = _STRING.sub(lambda found: "s" * len(found[0].encode()), line)
    return line if len(code) <= width and not _has_long_list(code.strip()) else ""


def _has_long_list(code: str) -> bool:
    limit = _ATTRIBUTE_WIDTH if code.startswith("#[") else _LIST_WIDTH
    code = code.removeprefix("#[").removesuffix("]")
    opened = []
    for place, character in enumerate(code):
        if character in "([":
            opened.append(place)
        elif character in ")]" and opened and place - opened.pop() - 1 > limit:
            return True
    # rustfmt limits a chain of fields and calls as it does a list.
    chain = code.rpartition(" => ")[2].rpartition(" = ")[2].rpartition(": ")[2]
    return chain.count(".") + chain.count("?") > 1 and len(chain) > limit


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _item_around(lines: list[str], number: int) -> int:
    """The first line of the innermost item or table that holds a line."""
    while lines[number].lstrip().startswith(("#[", "//")):
        number += 1
    depth = len(_indent(lines[number])) + 1
    for start in range(number, -1, -1):
        line = lines[start]
        if line and len(_indent(line)) < depth:
            if _ITEM.match(line) or _TABLE.match(line):
                return start
            depth = len(_indent(line))
    raise AssertionError(f"no item holds {lines[number]!r}")


def _end_of(lines: list[str], start: int) -> int:
    inside = _indent(lines[start]) + " "
    end = start + 1
    while end < len(lines) and (lines[end].startswith(inside) or not lines[end]):
        end += 1
    return end
