"""The enums of C, C++ and Objective-C.

They are found in the text, and only their values are parsed. Macros make the grammars misread
most real headers, `NS_ENUM` among them, and parsing a whole file takes many times as long.
"""

from __future__ import annotations

import re
from collections import ChainMap, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from enumbridge.source import listing
from enumbridge.source.cpp.macros import Macros
from enumbridge.source.cpp.values import fits, integer_type, value_of
from enumbridge.source.declarations import Declaration, Member
from enumbridge.source.directives import Directives
from enumbridge.source.files import SourceFile

_ARGUMENTS = rb"\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"
_MAY_HAVE_ENUM = re.compile(rb"enum\b[^;{}]{0,2000}\{|_ENUM\s*\(|_OPTIONS\s*\(")
_LANDMARK = re.compile(
    rb"[{}]|\b(?:(?P<enum>(?:typedef\s+)?(?:enum|(?:NS|CF)_(?:CLOSED_|ERROR_)?(?:ENUM|OPTIONS))\b"
    rb"[^;{}=]{0,2000})|(?P<scope>(?:namespace|class|struct|union)\s[^;{}()=]{0,2000}))\{"
)
_APPLE_HEAD = re.compile(r"(?:NS|CF)_(\w+)\s*\(([^,()]*)(?:,\s*(\w+)\s*)?\)")
_HEAD = re.compile(r"enum\b\s*(class\b|struct\b)?((?:[\w\s]|::)*)(?::([\w\s:<>]*))?")
# `enum Kind kind{A}` declares a variable, but `enum PACKED kind {A}` declares an enum.
_VARIABLE = re.compile(
    rb"enum\s+(?!class\b|struct\b|_|[A-Z_\d]+\s)\w+(?:::\w+)*\s+[a-z]\w*\s*\{[\w\s:]*\}"
)
_ANOTHER_HEAD = re.compile(rb"\s*(?:typedef|enum)\b")
_ATTRIBUTE = re.compile(rb"\[\[.*?\]\]|\b(?:__\w+|alignas|[A-Z][A-Z_\d]+)\s*" + _ARGUMENTS)
_TYPEDEF_NAMES = re.compile(rb"\}([^;{}]{0,400});")
# `extern "C"`, whose quotes `Directives.bare` has turned into zeros.
_LINKAGE = re.compile(rb"extern[\s0]*$")
_BRACKET_OR_COMMA = re.compile(rb"[,(){}]")
_MACRO_CALLS = re.compile(rb"(?:\w+\s*%b\s*)*" % _ARGUMENTS)
_ENUMERATOR = re.compile(
    rb"([A-Za-z_]\w*)(?:\s*\[\[[^\]]*\]\]|\s+\w+\s*%b|\s+(?=\w*(?i:deprec|avail|unused))\w+\b)*"
    rb"(?:\s*=\s*(.+))?" % _ARGUMENTS,
    re.DOTALL,
)


class _Scope(NamedTuple):
    names: tuple[str, ...]
    body: int
    """Where the innermost class or block of code opens, or -1. Its enumerators are not seen outside
    it, even by another specialisation of the same template."""


class _Head(NamedTuple):
    name: str
    underlying: str
    is_scoped: bool = False
    macro: str = ""
    """Apple's macro without its prefix: "OPTIONS" for `NS_OPTIONS`. Empty for a plain `enum`."""


def declarations(source: SourceFile) -> Iterator[Declaration]:
    if not _MAY_HAVE_ENUM.search(source.code):
        return
    reader = _Reader(source)
    blocks: list[re.Match[bytes]] = []
    read_up_to = 0
    last_enum = max(map(reader.bare.rfind, (b"enum", b"_ENUM", b"_OPTIONS")))
    for landmark in _LANDMARK.finditer(reader.bare):
        if landmark.start() > last_enum:
            break
        if landmark[0] == b"}":
            del blocks[-1:]
            continue
        head = _head(landmark["enum"]) if landmark["enum"] else None
        # Each branch of an `#if` may have its own head for one body. Only the last is read.
        if head and _ANOTHER_HEAD.match(reader.bare, landmark.end()):
            continue
        start = landmark.start()
        if head and start >= read_up_to and not _VARIABLE.match(reader.bare, start):
            enum = reader.declaration(head, _scope_of(blocks), *landmark.span())
            read_up_to = enum.body.end
            yield enum
        blocks.append(landmark)


def _scope_of(blocks: list[re.Match[bytes]]) -> _Scope:
    names = (name for block in blocks if block["scope"] for name in _scope_names(block["scope"]))
    bodies = (
        block.start()
        for block in blocks
        if not block[0].startswith(b"namespace")
        and not _LINKAGE.search(block.string, max(block.start() - 200, 0), block.start())
    )
    return _Scope(tuple(names), max(bodies, default=-1))


def _head(written: bytes) -> _Head | None:
    """Reads the text before an enum's `{`. Returns None if it is really the head of a function that
    takes or returns an enum."""
    if apple := _APPLE_HEAD.search(written.decode(errors="replace")):
        return _Head(apple[3] or "", apple[2], macro=apple[1])
    text = _ATTRIBUTE.sub(b" ", written).decode(errors="replace")
    found = _HEAD.fullmatch(text.removeprefix("typedef").strip())
    return _Head(_own_name(found[2]), found[3] or "", bool(found[1])) if found else None


def _own_name(words: str) -> str:
    """Picks the name from among macros: `SDK_EXPORT Kind` gives `Kind`."""
    names: list[str] = [word for word in re.findall(r"(?:\w|::)+", words) if word != "final"]
    return ([name for name in names if not name.isupper()] or names or [""])[-1]


def _scope_names(head: bytes) -> list[str]:
    """The names that a namespace or class adds to the scope: `namespace a::b` gives `a` and `b`.

    In a template the text may start at a parameter: `class T> struct Box<T*> : Base` gives `Box`.
    """
    rest = re.split(r"\b(?:namespace|class|struct|union)\s", head.decode(errors="replace"))[-1]
    name = _own_name(re.split(r"<|(?<!:):(?!:)", rest)[0])
    return name.split("::") if name else []


class _Reader:
    def __init__(self, source: SourceFile) -> None:
        self._source = source
        self._directives = Directives(source.code)
        self.bare = self._directives.bare
        self._macros = Macros(self._directives)
        self._earlier: dict[_Scope, dict[str, dict[str, int | None]]] = defaultdict(dict)
        """The enumerators so far, by their scope and then by the `#if` lines around their enum."""

    def declaration(self, head: _Head, scope: _Scope, start: int, opening: int) -> Declaration:
        source, entries = self._source, list(self._entries(opening))
        closing = entries[-1][1]
        members, gap = self._members(entries, head, scope)
        name, end = head.name, min(closing + 1, len(self.bare))
        if after := _TYPEDEF_NAMES.match(self.bare, closing):
            end = after.end()
            if self.bare.startswith(b"typedef", start) and not head.macro:
                first = _ATTRIBUTE.sub(b" ", after[1]).partition(b",")[0]
                name = _own_name(first.decode(errors="replace")) or name
        *outer, name = name.split("::")
        span = source.span(start, end)
        return Declaration(
            source.path,
            "objc" if head.macro else source.language,
            name,
            (*scope.names, *outer),
            "enum",
            span,
            source.span(opening, closing),
            tuple(members),
            listing.numbering_of(members),
            is_flags=head.macro == "OPTIONS",
            repr=integer_type(head.underlying),
            doc=listing.doc_of(source, span),
            gap=gap if closing < len(self.bare) else "it never ends",
        )

    def _entries(self, start: int) -> Iterator[tuple[int, int]]:
        """The start and end of each comma-separated entry, up to the closing brace."""
        depth = 0
        for sign in _BRACKET_OR_COMMA.finditer(self.bare, start):
            depth += (sign[0] in b"({") - (sign[0] in b")}")
            if depth < 0 or (depth == 0 and sign[0] == b","):
                yield start, sign.start()
                start = sign.end()
            if depth < 0:
                return
        yield start, len(self.bare)

    def _members(
        self, entries: list[tuple[int, int]], head: _Head, scope: _Scope
    ) -> tuple[list[Member], str]:
        source, around = self._source, self._directives.condition(entries[-1][1])
        members: list[Member] = []
        own: dict[str, int | None] = {}
        earlier = self._earlier[scope]
        known = ChainMap(own, *(earlier[c] for c in earlier if listing.is_built_with(c, around)))
        gap, is_count_lost = "", False
        for start, end in entries:
            found, hidden = self._enumerator(start, end)
            gap = gap or hidden
            is_count_lost = is_count_lost or bool(hidden)
            if not found:
                continue
            name, span = found[1].decode(), source.span(*found.span())
            condition = self._directives.condition(span.start, since=entries[0][0] - 1)
            written = source.text(*found.span(2)) if found[2] else ""
            if written:
                is_split = self._directives.between(span.start, span.end)
                value = None if is_split else value_of(written, known)
            else:
                value = None if is_count_lost else listing.next_number(members, condition)
            if value is not None and not fits(value, head.underlying):
                value = None
            is_count_lost = False
            own[name] = None if name in own else value
            own[f"{head.name}::{name}"] = own[name]
            doc = listing.doc_of(source, span)
            members.append(Member(name, span, value, written, doc=doc, condition=condition))
        shared = earlier.setdefault(around, {})
        for name, value in own.items():
            if "::" in name or not head.is_scoped:
                shared[name] = None if name in shared else value
        return members, gap

    def _enumerator(self, start: int, end: int) -> tuple[re.Match[bytes] | None, str]:
        """The entry's enumerator, if it has one, and why further members may be hidden in the entry
        (a macro, an `#else` or an `#include`), or "" if none can be."""
        entry = self.bare[start:end]
        first, last = end - len(entry.lstrip()), start + len(entry.rstrip())
        calls = _MACRO_CALLS.match(self.bare, first, end)
        assert calls
        found = _ENUMERATOR.fullmatch(self.bare, calls.end(), last)
        if calls[0] or (entry.strip() and not found):
            return found, self._macro_gap(first)
        for line in self._directives.between(start, end):
            if line.word in ("include", "import"):
                return found, f"line {self._source.line_at(line.start)} includes another file"
            if line.word.startswith("el") and first < line.start < last:
                return found, f"line {self._source.line_at(line.start)} may choose another member"
        if found and self._is_macro(found, is_last=not self.bare.startswith(b",", end)):
            return None, self._macro_gap(first)
        return found, ""

    def _macro_gap(self, offset: int) -> str:
        return f"line {self._source.line_at(offset)} may be a macro that adds members"

    def _is_macro(self, enumerator: re.Match[bytes], *, is_last: bool) -> bool:
        if enumerator[2]:
            return False
        name, offset = enumerator[1].decode(), enumerator.start()
        is_list = is_last and self._macros.has_row_before(offset)
        return is_list or self._macros.stands_for_names(name, offset)
