"""YAML nodes with positions. Scalars stay text until a reader asks, so `NO` is never false."""

from __future__ import annotations

from enumbridge.diagnostics import Location, Source
from enumbridge.spec.scalars import TRUTH, parse_number

_NULLS = frozenset(("", "~", "null", "Null", "NULL"))


class Node:
    """A map, a list or a scalar, and where it stands in its file.

    The accessors assume that the schema check has run. That check empties each wrong node and marks
    it `damaged`, so they need no checks of their own.
    """

    __slots__ = ("column", "damaged", "key", "line", "plain", "source", "value", "width")

    def __init__(
        self,
        value: str | list[Node] | dict[str, Node],
        source: Source,
        line: int,
        column: int,
        width: int = 1,
        plain: bool = False,
    ) -> None:
        self.value = value
        self.source = source
        self.line = line
        self.column = column
        self.width = width
        self.plain = plain
        """Whether it is a scalar that was written without quotes."""
        self.key: Node | None = None
        self.damaged = False
        """An error has been reported at this node or below it. Errors that only follow from that
        one are left out."""

    def replaced(self, value: str | list[Node] | dict[str, Node]) -> Node:
        node = Node(value, self.source, self.line, self.column, self.width, self.plain)
        node.key, node.damaged = self.key, self.damaged
        return node

    @property
    def at(self) -> Location:
        return Location(self.source, self.line, self.column, self.width)

    @property
    def name_at(self) -> Location:
        """The location of the key that holds this node, or its own if no key does."""
        return (self.key or self).at

    @property
    def is_map(self) -> bool:
        return isinstance(self.value, dict)

    @property
    def is_list(self) -> bool:
        return isinstance(self.value, list)

    @property
    def is_blank(self) -> bool:
        return self.plain and not self.value

    @property
    def is_null(self) -> bool:
        return self.plain and isinstance(self.value, str) and self.value in _NULLS

    @property
    def is_false(self) -> bool:
        return self.text.lower() == "false"

    @property
    def text(self) -> str:
        return self.value if isinstance(self.value, str) else ""

    @property
    def entries(self) -> dict[str, Node]:
        return self.value if isinstance(self.value, dict) else {}

    @property
    def items(self) -> list[Node]:
        """A list's items. One value stands for a list of one."""
        found = self.value if isinstance(self.value, list) else [self]
        return [item for item in found if not item.is_blank]

    def get(self, key: str) -> Node | None:
        child = self.value.get(key) if isinstance(self.value, dict) else None
        return child if child and (child.value or not child.plain) else None

    def broken(self, *keys: str) -> bool:
        return any(key in self.entries and self.entries[key].damaged for key in keys)

    def text_of(self, key: str, default: str = "") -> str:
        child = self.get(key)
        return child.text if child else default

    def flag_of(self, key: str, default: bool = False) -> bool:
        child = self.get(key)
        return TRUTH[child.text.lower()] if child else default

    def number_of(self, key: str) -> int | None:
        child = self.get(key)
        return parse_number(child.text) if child else None

    def items_of(self, key: str) -> list[Node]:
        child = self.get(key)
        return child.items if child else []

    def texts_of(self, key: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(item.text for item in self.items_of(key)))

    def entries_of(self, key: str) -> dict[str, Node]:
        child = self.get(key)
        return child.entries if child else {}

    def at_of(self, key: str) -> Location:
        """The location of a key's value, or of this node's name if the key is left out."""
        child = self.get(key)
        return child.at if child else self.name_at
