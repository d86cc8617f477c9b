"""Adds to a spec's text, and keeps the comments and layout of all that it had."""

from __future__ import annotations

import codecs
import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, cast

import yaml
from yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from enumbridge.adopt.spec.yaml_layout import WIDTH, Block, Lines, Paragraphs, block_lines, flow

_UTF_16 = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_BOM = "\ufeff"
_LINE_END = re.compile(r"\r\n|\r|\n")
_LONE_KEY = re.compile(r"(?m)^( *)(\w+:) +$")
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Removal(NamedTuple):
    """Names to take out of a list. If none is left, the list's key is removed too."""

    names: frozenset[str]


class After(NamedTuple):
    """A new entry's value, and the key that it follows. With no key it comes last."""

    key: str | None
    value: object


class Items(NamedTuple):
    """Changes to a list of maps that the spec has. One map counts as a list of one."""

    changed: dict[int, dict[str, Any]]
    added: list[Any]


class _Edit(NamedTuple):
    start: int
    end: int
    text: str


def amended(spec: bytes, changes: Mapping[str, Any]) -> bytes:
    """Maps in `changes` are merged into the spec's, and lists are appended to its lists."""
    whole = decoded(spec)
    text = whole.removeprefix(_BOM)
    line_end = found[0] if (found := _LINE_END.search(text)) else "\n"
    pieces, done = [whole[: len(whole) - len(text)]], 0
    edits = _Editor(text).merge(_composed(text), changes)
    for edit in sorted(edits, key=lambda edit: edit.start):
        pieces += (text[done : edit.start], edit.text.replace("\n", line_end))
        done = edit.end
    return "".join((*pieces, text[done:])).encode(_encoding(spec))


def decoded(spec: bytes) -> str:
    return spec.decode(_encoding(spec))


def _encoding(spec: bytes) -> str:
    return _UTF_16.get(spec[:2], "utf-8")


def states_values(spec: bytes, enum: str) -> bool:
    """Whether the spec writes out the value of some member of this enum."""
    found = yaml.load(decoded(spec), yaml.BaseLoader).get("enums") or {}
    members = (found.get(enum) or {}).get("members") or {}
    maps = members if isinstance(members, list) else [members]
    written = (keys for one in maps if isinstance(one, dict) for keys in one.values())
    return any("value" in keys if isinstance(keys, dict) else keys for keys in written)


def entry_at(spec: bytes, lines: Sequence[int]) -> list[tuple[str, str, int]]:
    """Says where each line is in the spec, as (section, entry, item of `rows`).

    Items count from the end, with 1 for the last, because new ones are appended. A part that does
    not apply is "" or 0.
    """
    found = []
    root = _composed(decoded(spec).removeprefix(_BOM))
    starts = [(0, "", "", 0)]
    for section, entries in root.value:
        starts.append((section.start_mark.line, section.value, "", 0))
        for name, entry in entries.value if isinstance(entries, MappingNode) else ():
            starts.append((name.start_mark.line, section.value, name.value, 0))
            own = entry.value if isinstance(entry, MappingNode) else ()
            rows = [item for key, value in own if key.value == "rows" for item in _items(value)]
            for index, item in enumerate(rows):
                starts.append((item.start_mark.line, section.value, name.value, len(rows) - index))
    numbers = [start[0] for start in starts]
    for line in lines:
        found.append(starts[max(bisect_right(numbers, line - 1) - 1, 0)][1:])
    return found


class _Editor:
    def __init__(self, text: str) -> None:
        self.text = text

    def merge(self, node: Node, changes: Mapping[str, Any]) -> Iterator[_Edit]:
        if not isinstance(node, MappingNode):
            # `members` may be written as a list, where a member with keys is a map of one entry.
            for name, (after, keys) in changes.items():
                items = (item for item in _items(node) if after in _names_in(item))
                yield from self._append(
                    node, [name if keys is None else {name: keys}], next(items, None)
                )
            return
        entries = {key.value.lower(): (key, value) for key, value in node.value}
        new = Paragraphs() if isinstance(changes, Paragraphs) else Block()
        for name, change in changes.items():
            key, value = entries.get(name.lower(), (None, None))
            if isinstance(change, After):
                _, after = entries.get((change.key or "").lower(), (None, None))
                yield self._add(node, Block({name: change.value}), after)
            elif key is None or value is None:
                new[name] = change
            elif isinstance(value, ScalarNode) and not value.value:
                yield self._fill(node, key, value, change)
            elif isinstance(change, Removal):
                yield from self._remove(node, key, value, change.names)
            elif isinstance(change, Items):
                for index, item in change.changed.items():
                    yield from self.merge(_items(value)[index], item)
                yield from self._append(value, change.added) if change.added else ()
            elif isinstance(change, list):
                yield from self._append(value, change)
            else:
                yield from self.merge(value, change)
        if new:
            yield self._add(node, new)

    def _fill(self, parent: MappingNode, key: Node, blank: Node, change: Any) -> _Edit:
        """Gives a value to a key that has none, such as a bare `mappings:`."""
        if parent.flow_style or not isinstance(change, Block | Lines):
            return _Edit(blank.start_mark.index, blank.end_mark.index, f" {flow(change)}")
        at = self._end_of_line(blank.end_mark.index)
        lines = block_lines(change, " " * (key.start_mark.column + 2))
        return _Edit(at, at, "".join(f"\n{line}" for line in lines))

    def _append(self, node: Node, items: list[Any], after: Node | None = None) -> Iterator[_Edit]:
        start, end = node.start_mark.index, self._end(node)
        if isinstance(node, SequenceNode):
            yield self._add(node, Lines(items), after)
        elif isinstance(node, MappingNode) and not node.flow_style:
            yield _Edit(start, start, "- ")
            for line_end in _LINE_END.finditer(self.text, start, end):
                yield _Edit(line_end.end(), line_end.end(), "  ")
            yield self._add(node, Lines(items))
        elif isinstance(node, MappingNode) and (
            key := _LONE_KEY.search(self.text, self._line_start(start), start)
        ):
            indent, at = f"{key[1]}  ", self._end_of_line(end)
            yield _Edit(key.end(2), start, f"\n{indent}- ")
            for line_end in re.compile(r"(?<=[\r\n]) +").finditer(self.text, start, end):
                yield _Edit(*line_end.span(), f"{indent}   ")
            yield _Edit(at, at, "".join(f"\n{line}" for line in block_lines(Lines(items), indent)))
        else:
            yield _Edit(start, start, "[")
            yield _Edit(end, end, self._flow_items(node, list(map(flow, items)), end) + "]")

    def _add(self, node: Node, new: Block | Lines, after: Node | None = None) -> _Edit:
        """Inserts entries or items after the node `after`, or else at the end."""
        last = [after] if after else _children(node)[-1:]
        if getattr(node, "flow_style", False):
            texts = (
                [flow({key: one})[1:-1] for key, one in new.items()]
                if isinstance(new, Block)
                else list(map(flow, new))
            )
            at = self._end(last[0]) if last else node.end_mark.index - 1
            return _Edit(at, at, self._flow_items(node, texts, at) if last else ", ".join(texts))
        at = self._end_of_line(self._end(last[0]))
        first = _children(node)[0].start_mark
        is_list = isinstance(node, SequenceNode)
        dash = self.text.rindex("-", 0, first.index) if is_list else first.index
        lines = block_lines(new, " " * (first.column - (first.index - dash)))
        gap = "\n" if isinstance(new, Paragraphs) else ""
        return _Edit(at, at, gap + "".join(f"\n{line}" for line in lines))

    def _flow_items(self, node: Node, texts: list[str], at: int) -> str:
        """The text that adds items to a `[...]` or `{...}` at `at`, wrapped to the width."""
        start = self._line_start(at)
        used, hanging, added = self._end_of_line(at) - start, node.start_mark.column + 1, ""
        for text in texts:
            fits = used + len(text) + 2 <= WIDTH
            added += f", {text}" if fits else f",\n{' ' * hanging}{text}"
            used = len(text) + (used + 2 if fits else hanging)
        return added

    def _remove(
        self, parent: MappingNode, key: Node, node: Node, names: frozenset[str]
    ) -> Iterator[_Edit]:
        items = _items(node)
        kept = [item for item in items if item.value not in names]
        if kept:
            is_flow = getattr(node, "flow_style", False)
            spans = [(item.start_mark.index, item.end_mark.index) for item in items]
            gone = [item not in kept for item in items]
        else:
            is_flow = parent.flow_style
            spans = [(one.start_mark.index, self._end(value)) for one, value in parent.value]
            gone = [one is key for one, _ in parent.value]
        first_kept = gone.index(False)
        for index, (start, end) in enumerate(spans):
            if not gone[index]:
                continue
            if index < first_kept:
                yield _Edit(start, spans[index + 1][0], "")
            elif is_flow:
                yield _Edit(spans[index - 1][1], end, "")
            else:
                line_start = self._line_start(start) - 1
                line_start -= self.text[line_start - 1 : line_start + 1] == "\r\n"
                yield _Edit(line_start, self._end_of_line(end), "")

    def _end(self, node: Node) -> int:
        """Where a node's text ends. For a block, the parser's end is past later comments."""
        if getattr(node, "style", "") in ("|", ">"):
            return len(self.text[: node.end_mark.index].rstrip())
        if isinstance(node, ScalarNode) or getattr(node, "flow_style", False):
            return int(node.end_mark.index)
        return self._end(_children(node)[-1])

    def _line_start(self, index: int) -> int:
        return max(self.text.rfind(line_end, 0, index) for line_end in "\r\n") + 1

    def _end_of_line(self, index: int) -> int:
        found = _LINE_END.search(self.text, index)
        return found.start() if found else len(self.text)


def _items(node: Node) -> list[Node]:
    return list(node.value) if isinstance(node, SequenceNode) else [node]


def _names_in(item: Node) -> list[str]:
    return [key.value for key, _ in item.value] if isinstance(item, MappingNode) else [item.value]


def _children(node: Node) -> list[Node]:
    if isinstance(node, MappingNode):
        return [child for entry in node.value for child in entry]
    return _items(node)


def _composed(text: str) -> Node:
    return cast(Node, yaml.compose(text, _LOADER))
