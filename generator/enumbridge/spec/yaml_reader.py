"""From bytes to nodes, within the limits, with anchors and merge keys applied."""

from __future__ import annotations

import json
import re
from itertools import islice
from typing import Any

import yaml
from yaml import events

from enumbridge.diagnostics import Diagnostic, Location, Problems, Source
from enumbridge.spec.files import MAX_FILE_BYTES
from enumbridge.spec.nodes import Node

MAX_DEPTH = 32
MAX_NODES = 1_000_000
_TOO_DEEP = f"nesting is deeper than {MAX_DEPTH} levels"
_TOO_MANY = f"the file has more than {MAX_NODES:,} nodes once aliases are expanded"
_PASTED_SPACE = re.compile(r"(^ *|:)\xa0")
_STANDARD_TAG = "tag:yaml.org,2002:"


class _Unreadable(Exception):
    def __init__(self, location: Location, message: str, hint: str = "") -> None:
        self.diagnostic = Diagnostic(location, message, hint)


def read_yaml(data: bytes, source: Source, problems: Problems) -> Node | None:
    """None, with the cause in `problems`, when the file cannot be read as one YAML document."""
    try:
        source.text = _decode(data, source)
        _refuse_too_many_nodes(source)
        return _Reader(source, problems).document()
    except _Unreadable as error:
        problems.found.append(error.diagnostic)
    except yaml.MarkedYAMLError as error:
        problems.found.append(_syntax_error(error, source))
    except yaml.reader.ReaderError as error:
        before = source.text.encode()[: error.position].decode(errors="ignore")
        problems.error(_end_of(before, source), f"YAML does not allow this: {error.reason}")
    return None


def _decode(data: bytes, source: Source) -> str:
    if len(data) > MAX_FILE_BYTES:
        message = f"the file is larger than {MAX_FILE_BYTES >> 20} MiB"
        raise _Unreadable(Location(source, 1), message, "split it, and use `include`")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        place = _end_of(error.object[: error.start].decode(error.encoding, "replace"), source)
        message = f"the file is not {error.encoding.upper()} text ({error.reason})"
        raise _Unreadable(place, message, "save it as UTF-8") from None


def _refuse_too_many_nodes(source: Source) -> None:
    """Counting nodes is much quicker than building them, so a file that may have too many is
    counted first."""
    if 2 * sum(map(source.text.count, ",:-")) < MAX_NODES:
        return
    every = iter(yaml.CBaseLoader(source.text).get_event, None)
    nodes = (event for event in every if isinstance(event, events.NodeEvent))
    for event in islice(nodes, MAX_NODES, None):
        mark: Any = event.start_mark
        raise _Unreadable(Location(source, mark.line + 1, mark.column + 1), _TOO_MANY)


def _end_of(text: str, source: Source) -> Location:
    return Location(source, text.count("\n") + 1, len(text) - text.rfind("\n"))


def _syntax_error(error: yaml.MarkedYAMLError, source: Source) -> Diagnostic:
    mark = error.problem_mark
    assert mark is not None
    place = Location(source, mark.line + 1, mark.column + 1)
    line = source.lines[mark.line] if mark.line < len(source.lines) else ""
    if "\t" in line[: mark.column + 1]:
        return Diagnostic(place, "YAML does not allow a tab here", "indent with spaces")
    if line.startswith("```"):
        return Diagnostic(place, "this is a Markdown code fence, not YAML", "remove it")
    if "nesting depth" in str(error.problem):
        # libyaml looks ahead, and can reach its own limit before ours is checked.
        return Diagnostic(place, _TOO_DEEP)
    for number, other in enumerate(source.lines[: mark.line + 1], 1):
        if other.startswith("<<<<<<< "):
            return Diagnostic(Location(source, number, 1, 7), "the file holds a merge conflict")
        if pasted := _PASTED_SPACE.search(other):
            message = "YAML does not take a no-break space for a space"
            return Diagnostic(Location(source, number, pasted.end()), message, "type it again")
    hint = (
        "check the indentation; text that holds `: ` or ` #`, or starts with a sign, needs quotes"
    )
    if error.context_mark is not None and error.context_mark.line != mark.line:
        hint = f"{error.context} that starts on line {error.context_mark.line + 1}; {hint}"
    return Diagnostic(place, f"invalid YAML: {error.problem}", hint)


class _Reader:
    def __init__(self, source: Source, problems: Problems) -> None:
        self.source = source
        self.problems = problems
        self.next_event: Any = yaml.CBaseLoader(source.text).get_event
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        """Each anchor's node, how many nodes it holds, and how deep they nest. Both numbers count
        aliases as expanded, for the limits."""
        self.count = 0
        self.deepest = 0

    def document(self) -> Node:
        documents = []
        while not isinstance(event := self.next_event(), events.StreamEndEvent):
            if isinstance(event, events.DocumentStartEvent):
                node = self._node(self.next_event(), 0)
                if not node.is_blank:
                    documents.append(node)
            if len(documents) > 1:
                hint = "remove the `---` above, or move the rest to a file and `include` it"
                raise _Unreadable(documents[1].at, "a spec is one YAML document", hint)
        if not documents:
            hint = "`enumbridge init` writes a starter spec"
            raise _Unreadable(Location(self.source, 1), "the spec is empty", hint)
        return documents[0]

    def _node(self, event: Any, depth: int) -> Node:
        kind, start = type(event), event.start_mark
        self.count += 1
        if kind is events.ScalarEvent:
            width = event.end_mark.index - start.index
            plain = not event.style and not event.tag
            node = Node(event.value, self.source, start.line + 1, start.column + 1, width, plain)
            # Nearly every node is a scalar with no anchor or tag, so this is the quick way out. Its
            # parent has already checked the depth.
            if not event.anchor and not event.tag and self.count <= MAX_NODES:
                return node
            count_before, deepest_before = self.count - 1, self.deepest
            self.deepest = depth
        else:
            count_before, deepest_before = self.count - 1, self.deepest
            node = Node("", self.source, start.line + 1, start.column + 1)
            if kind is events.AliasEvent:
                return self._alias(event.anchor, node, depth)
            self.deepest = depth + 1
            self._check_limits(node)
            if kind is events.MappingStartEvent:
                node.value = self._entries(depth + 1)
            else:
                node.value = self._items(depth + 1)
        if self.count > MAX_NODES:
            self._check_limits(node)
        if event.tag and not event.tag.startswith(_STANDARD_TAG):
            raise _Unreadable(node.at, "a spec has no YAML tags", "quote text that starts with `!`")
        if event.anchor:
            self.anchors[event.anchor] = node, self.count - count_before, self.deepest - depth
        if deepest_before > self.deepest:
            self.deepest = deepest_before
        return node

    def _alias(self, name: str, place: Node, depth: int) -> Node:
        if name not in self.anchors:
            message = f"`*{name}` names no anchor that ends before it"
            raise _Unreadable(place.at, message, "quote text that starts with `*`")
        node, count, height = self.anchors[name]
        self.count += count - 1
        self.deepest = max(self.deepest, depth + height)
        self._check_limits(place)
        return node.replaced(node.value)

    def _check_limits(self, node: Node) -> None:
        if self.deepest > MAX_DEPTH:
            raise _Unreadable(node.at, _TOO_DEEP)
        if self.count > MAX_NODES:
            raise _Unreadable(node.at, _TOO_MANY)

    def _follows_comma(self, key: Node) -> bool:
        """Whether the key may be the rest of a number: YAML reads `{A: 1,000}` as `A: 1` and a key
        `000`."""
        before = self.source.lines[key.line - 1][max(0, key.column - 3) : key.column - 1]
        return before[:1].isdigit() and before[1:] == ","

    def _items(self, depth: int) -> list[Node]:
        items = []
        while type(event := self.next_event()) is not events.SequenceEndEvent:
            items.append(self._node(event, depth))
        return items

    def _entries(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        while type(event := self.next_event()) is not events.MappingEndEvent:
            key = self._node(event, depth)
            value = self._node(self.next_event(), depth)
            value.key = key
            if not isinstance(key.value, str):
                hint = "quote text that starts with `{` or `[`"
                self.problems.error(key.at, "a key must be plain text", hint)
            elif key.value.isdigit() and value.is_blank and self._follows_comma(key):
                hint = "for a large number write `1_000`; for a key, put a space before it"
                self.problems.error(key.at, "the comma before this splits a number", hint)
            elif key.value in entries:
                first = entries[key.value].name_at
                message = f"`{key.value}` is given twice, on lines {first.line} and {key.line}"
                self.problems.error(key.at, message, f"the first is at {first}")
            else:
                entries[key.value] = value
        if "<<" not in entries:
            return entries
        merged: dict[str, Node] = {}
        for base in entries.pop("<<").items:
            if not base.is_map:
                self.problems.error(base.at, "`<<` merges a map, or a list of maps")
            for name, value in base.entries.items():
                merged.setdefault(name, value)
        return merged | entries
