"""Data as the YAML that a person would write: short things on one line, within 100 columns."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

WIDTH = 100

_PLAIN = re.compile(r"[A-Za-z_][\w./-]*(?:(?: |::)[\w./()-]+)*", re.ASCII)
# The spec reads these as text, but an editor that checks it against the schema would not.
_NOT_TEXT = {"null", "true", "false", "yes", "no", "on", "off"}
_LONGEST_ALIGNED_START = 24


class Block(dict[str, Any]):
    """A map with one entry a line. Any other map, and any list, is written in brackets."""


class Paragraphs(Block):
    """A block with an empty line before it, and between its entries."""


class Lines(list[Any]):
    """A list with one item a line."""


class Noted(NamedTuple):
    """A value of a block, with comments."""

    value: object
    above: tuple[str, ...] = ()
    beside: str = ""


def flow(value: object) -> str:
    """A value as YAML on one line."""
    if isinstance(value, Noted):
        return flow(value.value)
    if isinstance(value, dict):
        return "{" + ", ".join(f"{flow(key)}: {flow(one)}" for key, one in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(flow, value)) + "]"
    return _text(value) if isinstance(value, str) else json.dumps(value)


def _text(text: str) -> str:
    if _PLAIN.fullmatch(text) and text.lower() not in _NOT_TEXT:
        return text
    if text.isprintable() and ('"' in text or "\\" in text):
        return "'" + text.replace("'", "''") + "'"
    if text.isprintable():
        return f'"{text}"'
    return yaml.safe_dump(text, default_style='"', width=sys.maxsize).strip()


def block_lines(block: Block | Lines, indent: str = "") -> Iterator[str]:
    if isinstance(block, Lines):
        for item in block:
            yield from flow_lines(f"{indent}- ", item)
        return
    for index, (key, entry) in enumerate(block.items()):
        value, above, beside = entry if isinstance(entry, Noted) else Noted(entry)
        if index and (isinstance(block, Paragraphs) or isinstance(value, Paragraphs)):
            yield ""
        yield from (f"{indent}# {comment}" for comment in above)
        start = f"{indent}{flow(key)}:"
        if isinstance(value, Block | Lines):
            yield start
            yield from block_lines(value, f"{indent}  ")
        elif value is None and not beside:
            yield start
        else:
            *lines, last = flow_lines(f"{start} ", value)
            yield from (*lines, f"{last}  # {beside}" if beside else last)


def flow_lines(start: str, value: object, end: str = "") -> list[str]:
    """`start`, the value and `end`. A map or a list that is too long breaks between its items."""
    whole = start + flow(value) + end
    if len(whole) <= WIDTH or not value or not isinstance(value, dict | list):
        return [whole]
    if isinstance(value, dict):
        (opening, closing), items = "{}", [(f"{flow(key)}: ", one) for key, one in value.items()]
    else:
        (opening, closing), items = "[]", [("", one) for one in value]
    indent = len(start) - len(start.lstrip())
    hanging = " " * (len(start) + 1 if len(start) <= _LONGEST_ALIGNED_START else indent + 2)
    lines: list[str] = []
    for index, (key, item) in enumerate(items):
        after = closing + end if index == len(items) - 1 else ","
        if not lines:
            lines = flow_lines(start + opening + key, item, after)
        elif len(joined := f"{lines[-1]} {key}{flow(item)}{after}") <= WIDTH:
            lines[-1] = joined
        else:
            lines += flow_lines(hanging + key, item, after)
    return lines
