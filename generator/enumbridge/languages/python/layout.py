"""Breaks long lines in ways that black leaves alone, because running black would take too long.

Templates print each statement on one line. Black keeps a bracket's items on lines of their own
when the last has a comma, so that one rule covers nearly everything.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from enumbridge.languages.python.literals import string

WIDTH = 88
_INDENT = "    "
_STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
_PUNCTUATION = re.compile(rf'"""|{_STRING}|[][(){{}},]|: | = | for ')
_WHOLE_STRING = re.compile(rf"(\w+=)?({_STRING})(,?)")
_IMPORT = re.compile(r"(from \S+ import )(.*)")
_WITHOUT_PARAMETERS = re.compile(r"(def \w+\(\) -> )(.*):")


class _DoesNotFitError(Exception):
    pass


def fit(caller: Callable[[], str]) -> str:
    """For `{% call fit() %}`."""
    return "\n\n\n".join(map(_fitted, caller().split("\n\n\n")))


def _fitted(item: str) -> str:
    """One top-level statement. Black is told to skip it if a name is too long for any layout."""
    lines = item.split("\n")
    if max(map(len, lines)) <= WIDTH:
        return item
    result: list[str] = []
    in_docstring = is_skipped = False
    for line in lines:
        is_prose = in_docstring or line.lstrip().startswith(("#", '"""'))
        if '"""' in line:
            in_docstring = '"""' not in (line if in_docstring else _after_opening_quotes(line))
        if len(line) <= WIDTH or is_prose or in_docstring:
            result.append(line)
            continue
        code = line.lstrip()
        try:
            result += list(_broken(line[: -len(code)], code))
        except _DoesNotFitError:
            is_skipped = True
            result.append(line)
    text = "\n".join(result)
    if not is_skipped:
        return text
    body = text.strip("\n")
    return text.replace(body, f"# fmt: off\n{body}\n# fmt: on", 1)


def _after_opening_quotes(line: str) -> str:
    """If the line opens no docstring, the quotes that would close one."""
    opening = next((mark for mark in _PUNCTUATION.finditer(line) if mark[0] == '"""'), None)
    return line[opening.end() :] if opening else '"""'


def _broken(indent: str, code: str) -> Iterator[str]:
    if len(indent) + len(code) <= WIDTH:
        yield indent + code
    elif text := _WHOLE_STRING.fullmatch(code):
        yield from _split_string(indent, *text.groups(""))
    elif imported := _IMPORT.fullmatch(code):
        items = [f"{name}," for name in imported[2].split(", ")]
        yield from _enclosed(indent, f"{imported[1]}(", items, ")")
    elif function := _WITHOUT_PARAMETERS.fullmatch(code):
        yield from _enclosed(indent, f"{function[1]}(", [function[2]], "):")
    elif code.endswith(("(", "[", "{")):
        raise _DoesNotFitError
    else:
        yield from _enclosed(indent, *_parts(indent, code))


def _enclosed(indent: str, head: str, items: list[str], tail: str) -> Iterator[str]:
    if len(indent) + max(len(head), len(tail)) > WIDTH:
        raise _DoesNotFitError
    yield indent + head
    for item in items:
        yield from _broken(indent + _INDENT, item)
    yield indent + tail


def _top_level(code: str) -> Iterator[tuple[str, int, int]]:
    """Each separator and each pair of brackets that is in no bracket, with its span."""
    opened: list[int] = []
    for mark in _PUNCTUATION.finditer(code):
        if mark[0] in "([{":
            opened.append(mark.start())
        elif mark[0] in ")]}" and opened:
            start = opened.pop()
            if not opened:
                yield code[start], start, mark.end()
        elif not opened:
            yield mark[0], *mark.span()


def _parts(indent: str, code: str) -> tuple[str, list[str], str]:
    """The first line, the items and the last line."""
    marks = list(_top_level(code))
    # A comma would change the meaning of a subscript.
    brackets = [
        (start, end)
        for mark, start, end in marks
        if end - start > 2 and (mark in "({" or (mark == "[" and code[start - 1 : start] in " ="))
    ]
    if brackets:
        start, end = brackets[0 if code.startswith("def ") else -1]
        head, tail = code[: start + 1], code[end - 1 :]
        return head, _items(indent + _INDENT, code[start + 1 : end - 1]), tail
    ends = [end for mark, _, end in marks if mark in (": ", " = ")]
    if code.startswith("return "):
        ends.append(len("return "))
    if not ends:
        raise _DoesNotFitError
    value = code[ends[-1] :].removesuffix(",")
    return f"{code[: ends[-1]]}(", [value], ")," if code.endswith(",") else ")"


def _items(indent: str, inside: str) -> list[str]:
    marks = list(_top_level(inside))
    loops = [start for mark, start, _ in marks if mark == " for "]
    if loops and len(indent) + len(inside) <= WIDTH:
        return [inside]
    if loops:
        return [inside[: loops[0]], inside[loops[0] + 1 :]]
    commas = [-1, *(start for mark, start, _ in marks if mark == ","), len(inside)]
    items = (inside[start + 1 : end].strip() for start, end in pairwise(commas))
    return [f"{item}," for item in items if item]


def _split_string(indent: str, keyword: str, text: str, comma: str) -> Iterator[str]:
    """Adjacent literals, which Python joins."""
    room = WIDTH - len(indent) - len(keyword) - len('"",')
    if room < len(r"\U00000000") or not text.isascii():
        raise _DoesNotFitError
    whole = text[1:-1].encode().decode("unicode_escape")
    pieces = []
    start = 0
    while start < len(whole):
        end = start + room
        while len(string(whole[start:end])) - 2 > room:
            end -= 1
        if end < len(whole):
            end = whole.rfind(" ", start + 1, end) + 1 or end
        pieces.append(string(whole[start:end]))
        start = end
    pieces[0] = keyword + pieces[0]
    pieces[-1] += comma
    return (indent + piece for piece in pieces)
