"""What the readers of all languages share: members' spans, comments and implicit numbers."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from tree_sitter import Node

from enumbridge.naming import snake
from enumbridge.source import trees
from enumbridge.source.declarations import Member, Numbering
from enumbridge.source.files import SourceFile, Span

_EARLIER_ENTRY = re.compile(rb"[,;{]")
_ATTRIBUTE = re.compile(rb"(?:@|#?\[).*")
_COMMENT_AFTER = re.compile(rb"[ \t]*[,;]?[ \t]*(//.*|/\*(?s:.*?)\*/|#.*)")
_COMMENT_SIGNS = re.compile(r"^[ \t]*(?:(?://+|/\*+|#+)[!<:]*|\*+(?!/))|\*/", re.MULTILINE)
_VALUE_WORDS = {"value", "val", "code", "id", "number"}
_SIZE_WORDS = {"size", "bytes", "bits", "width", "length"}


def span_of(source: SourceFile, first: Node, last: Node | None = None) -> Span:
    return source.span(first.start_byte, (last or first).end_byte)


def inside(source: SourceFile, brackets: Node) -> Span:
    return source.span(brackets.children[0].end_byte, brackets.children[-1].start_byte)


def doc_of(source: SourceFile, span: Span) -> str:
    """The comments just above a member or an enum, or else the one that ends its line."""
    comments = _comments_above(source, span)
    if not comments and (after := _COMMENT_AFTER.match(source.code, span.end)):
        comments = [after[1]]
    text = _COMMENT_SIGNS.sub("", b"\n".join(comments).decode(errors="replace"))
    return "\n".join(line.strip() for line in text.splitlines()).strip()


def _comments_above(source: SourceFile, span: Span) -> list[bytes]:
    code, opener = source.code, b"#" if source.language == "python" else b"//"
    end = source.line_starts[span.line - 1]
    comments: list[bytes] = []
    if _EARLIER_ENTRY.search(code, end, span.start):
        return []
    while end:
        start = code.rfind(b"\n", 0, end - 1) + 1
        if code[start:end].rstrip().endswith(b"*/"):
            start = code.rfind(b"\n", 0, max(code.rfind(b"/*", 0, end), 0)) + 1
        above = code[start:end].strip()
        if above.startswith(opener) or (above.startswith(b"/*") and above.endswith(b"*/")):
            if b"enumbridge:" in above:  # A mark of ours is no documentation.
                break
            comments.append(above)
        elif not _ATTRIBUTE.fullmatch(above) or above.endswith((b",", b";", b"{", b":")):
            break
        end = start
    return comments[::-1]


def is_built_with(earlier: str, condition: str) -> bool:
    """Whether every build that meets `condition` also meets `earlier`. Both are `#if` lines.

    Only then can a member take its number from the one before it.
    """
    if not earlier or earlier == condition:
        return True
    return condition.startswith(f"{earlier}\n#if")


def next_number(members: Sequence[Member], condition: str) -> int | None:
    """The number of a member that has no written value and follows `members`. None if unsure."""
    if not members:
        return 0
    last = members[-1]
    if isinstance(last.value, int) and is_built_with(last.condition, condition):
        return last.value + 1
    return None


def numbering_of(members: Sequence[Member]) -> Numbering:
    return "written" if all(member.value_text for member in members) else "implicit"


def syntax_gap(source: SourceFile, *nodes: Node) -> str:
    damaged = (node for node in nodes if trees.is_damaged(node, source.language))
    lines = [source.line_at(node.start_byte) for node in damaged]
    return unparsed_from(lines[0]) if lines else ""


def unparsed_from(line: int) -> str:
    return f"line {line} starts code that does not parse"


def is_named_as_value(accessor: str) -> bool:
    return snake(accessor).rpartition("_")[2] in _VALUE_WORDS


def numbering_property(properties: Mapping[str, Sequence[int | str | None]]) -> str:
    """Picks the property that holds the numbers of a Java or Kotlin enum, or "" if none does.

    A name such as `value` or `code` wins. Otherwise the values must all differ, and the name must
    not suggest a size.
    """
    for name in sorted(properties, key=is_named_as_value, reverse=True):
        known = [value for value in properties[name] if value is not None]
        is_size = not _SIZE_WORDS.isdisjoint(snake(name).split("_"))
        if is_named_as_value(name) or (len(set(known)) == len(known) and not is_size):
            return name
    return ""
