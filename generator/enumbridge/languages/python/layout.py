"""Where an expression breaks, and the marks that keep a formatter off what cannot break."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

WIDTH = 88


class Bracketed(str):
    """An expression on one line that also knows its items, so that it can stand on several."""

    __slots__ = ("closing", "items", "opening")
    opening: str
    items: list[str]
    closing: str

    @classmethod
    def of(cls, line: str, opening: str, items: list[str], closing: str) -> Bracketed:
        made = cls(line)
        made.opening, made.items, made.closing = opening, items, closing
        return made


def bracketed(opening: str, items: Iterable[str], closing: str) -> str:
    items = list(items)
    comma = "," if len(items) == 1 and opening == "(" else ""
    return Bracketed.of(f"{opening}{', '.join(items)}{comma}{closing}", opening, items, closing)


def call(function: str, arguments: Iterable[str]) -> str:
    items, opening = list(arguments), f"{function}("
    return Bracketed.of(f"{opening}{', '.join(items)})", opening, items, ")")


def comprehension(item: str, loop: str) -> str:
    return Bracketed.of(f"[{item} {loop}]", "[", [item, loop], "]")


def prefixed(lead: str, expression: str) -> str:
    if not isinstance(expression, Bracketed):
        return lead + expression
    opening = lead + expression.opening
    return Bracketed.of(lead + expression, opening, expression.items, expression.closing)


class Fit(NamedTuple):
    """Lays out one statement, in code that will be indented by `margin` more."""

    margin: int = 0

    @property
    def indented(self) -> Fit:
        return Fit(self.margin + 4)

    @property
    def room(self) -> int:
        return WIDTH - self.margin

    def __call__(self, indent: int, before: str, expression: str, after: str = "") -> str:
        pad, room = " " * indent, self.room
        line = f"{pad}{before}{expression}{after}"
        if len(line) <= room or not isinstance(expression, Bracketed) or not expression.items:
            return line
        # The arguments of a call and the parts of a comprehension may share the middle line.
        comma = "" if expression.items[-1].startswith("for ") else ","
        is_call = expression.opening[-1] == "(" and expression.opening[-2:-1] not in " ="
        lines = [f"{pad}    {f'{comma} '.join(expression.items)}"]
        if len(lines[0]) > room or (comma and not is_call) or before == "def ":
            lines = [self(indent + 4, "", item, comma) for item in expression.items]
        first, last = f"{pad}{before}{expression.opening}", f"{pad}{expression.closing}{after}"
        return "\n".join([first, *lines, last])


def skip_marks(is_formatted: bool) -> Callable[..., str]:
    """For a template's `call` block. A formatter would split a line that is too wide."""

    def unless_too_wide(is_region: bool = False, *, caller: Callable[[], str]) -> str:
        text = caller()
        if is_formatted or max(map(len, text.split("\n"))) <= WIDTH:
            return text
        return f"# fmt: off\n{text}" + ("# fmt: on\n" if is_region else "")

    return unless_too_wide
