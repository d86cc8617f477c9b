"""The result of a mapping for each member: derived, or from the user's own `values`."""

from __future__ import annotations

from enumbridge.diagnostics import listed
from enumbridge.model.enums import Enum, Member
from enumbridge.model.mappings import Cell, Column
from enumbridge.resolve.columns import derived_cell, written_cell
from enumbridge.resolve.scope import Scope
from enumbridge.spec.nodes import Node

Result = Cell | tuple[Cell, ...]


class Results:
    def __init__(self, mapping: Node, source: Enum, columns: tuple[Column, ...], scope: Scope):
        self.mapping = mapping
        self.source = source
        self.columns = columns
        self.scope = scope
        self.gives_rows = bool(columns[0].name)
        self.written: dict[str, dict[str, Cell]] = {}
        """The cells that the spec gives, by member and then by column."""
        self.places: dict[str, Node] = {}
        self.defaults: dict[str, Cell] = {}
        for column in columns if self.gives_rows else ():
            self._read_column(column, mapping.entries_of("columns")[column.name])
        for name, node in mapping.entries_of("values").items():
            if member := self._member(name, node):
                for column_name, cell in self._cells(node).items():
                    self._keep(member, column_name, cell, node)

    def exact(self, member: Member) -> Result | None:
        """The member's result, or None if some column has no value for it."""
        cells = [self._cell(column, member) for column in self.columns]
        found = tuple(cell for cell in cells if cell is not None)
        if len(found) == len(cells):
            return found if self.gives_rows else found[0]
        if member.name in self.places and not self.mapping.damaged:
            empty = (c.name for c, cell in zip(self.columns, cells, strict=True) if cell is None)
            message = f"the row of `{member.name}` has no value for {listed(empty)}"
            self.scope.error(self.places[member.name].name_at, message)
            self.mapping.damaged = True
        return None

    def read(self, node: Node) -> Result | None:
        """The result that an arm's `to` gives."""
        given = self._cells(node)
        if not self.gives_rows:
            return given.get("")
        cells = self.defaults | given
        empty = [column.name for column in self.columns if column.name not in cells]
        if empty and not self.mapping.damaged:
            self.scope.error(node.at, f"this row has no value for {listed(empty)}")
        return None if empty else tuple(cells[column.name] for column in self.columns)

    def _cell(self, column: Column, member: Member) -> Cell | None:
        if column.name in (written := self.written.get(member.name, {})):
            return written[column.name]
        if column.name in self.defaults:
            return self.defaults[column.name]
        return derived_cell(column, member, self.source, self.scope)

    def _read_column(self, column: Column, node: Node) -> None:
        default = node.get("default")
        if default and (cell := self._read_cell(column, default)) is not None:
            self.defaults[column.name] = cell
        for name, value in node.entries_of("values").items():
            member, cell = self._member(name, value), self._read_cell(column, value)
            if member and cell is not None:
                self._keep(member, column.name, cell, value)

    def _keep(self, member: Member, column: str, cell: Cell, node: Node) -> None:
        cells = self.written.setdefault(member.name, {})
        if column in cells:
            self.scope.error(node.name_at, f"`{member.name}` has a value already")
        cells[column], self.places[member.name] = cell, node

    def _member(self, name: str, node: Node) -> Member | None:
        member = self.scope.member(self.source, name, node.name_at)
        self.mapping.damaged |= member is None
        return member

    def _read_cell(self, column: Column, node: Node) -> Cell | None:
        cell = None if node.damaged else written_cell(column, node, self.scope)
        self.mapping.damaged |= cell is None
        return cell

    def _cells(self, node: Node) -> dict[str, Cell]:
        by_name = {column.name: column for column in self.columns}
        pairs: list[tuple[Column | None, Node]] = []
        if not self.gives_rows:
            pairs = [(self.columns[0], node)]
        elif node.is_map:
            for name, value in node.entries.items():
                pairs.append((self.scope.find(name, value.name_at, by_name, "column"), value))
        elif len(node.items) == len(self.columns):
            pairs = list(zip(self.columns, node.items, strict=True))
        else:
            hint = "to give only some, write `{column: value}`"
            self.scope.error(node.at, f"a row has the form [{', '.join(by_name)}]", hint)
        self.mapping.damaged |= not pairs or any(column is None for column, _ in pairs)
        cells = {column.name: self._read_cell(column, value) for column, value in pairs if column}
        return {name: cell for name, cell in cells.items() if cell is not None}
