"""The parameter and the result of a mapping between enums, as types and values."""

from __future__ import annotations

from enumbridge.model.enums import Enum, Member
from enumbridge.model.mappings import Arm, Cell, Column, EnumMapping
from enumbridge.model.outputs import Output
from enumbridge.plan.values import (
    SIZE,
    TEXT,
    TRUTH,
    Part,
    Plain,
    Struct,
    Symbol,
    Type,
    Value,
    member_value,
    type_of,
)


class Ends:
    def __init__(self, mapping: EnumMapping, output: Output) -> None:
        self.mapping = mapping
        self.output = output
        signature = self.signature = mapping.signatures[output.name]
        takes = type_of(mapping.source, signature.takes, signature.takes_repr)
        self.takes = (TEXT if mapping.source_form else takes)._replace(text=signature.takes_text)
        self.columns = {column.name: self._column_type(column) for column in mapping.gives}
        self.gives = Type("row", name=signature.row) if mapping.gives_rows else self.columns[""]

    def given(self, member: Member) -> Value:
        if form := self.mapping.source_form:
            return Plain(self.takes, member.text(form))
        return member_value(self.takes, member, self.output)

    def result(self, arm: Arm) -> Value:
        parts = tuple(
            Part(column.name, self.columns[column.name], self._cell(column, cell))
            for column, cell in zip(self.mapping.gives, self.mapping.cells(arm), strict=True)
        )
        return Struct(self.gives, parts) if self.mapping.gives_rows else parts[0].value

    def _column_type(self, column: Column) -> Type:
        signature, held = self.signature, column.type
        if isinstance(held, Enum) and not column.form:
            # In a row, `native` is for the enums that are bound.
            is_unbound = signature.returns == "native" and not self.output.native(held)
            found = type_of(
                held, "mirror" if is_unbound else signature.returns, signature.returns_repr
            )
        elif isinstance(held, Enum) or column.kind == "text":
            found = TEXT
        elif column.kind == "size":
            found = (
                Type("scalar", name=signature.returns_repr.name) if signature.returns_repr else SIZE
            )
        elif column.kind == "predicate":
            found = TRUTH
        else:
            found = Type("symbol" if column.kind == "symbol" else "scalar", name=held)
        return found._replace(text=signature.returns_text) if found.is_text else found

    def _cell(self, column: Column, cell: Cell) -> Value:
        type = self.columns[column.name]
        if not isinstance(cell, Member):
            return Symbol(type, str(cell)) if column.kind == "symbol" else Plain(type, cell)
        if column.form:
            return Plain(type, cell.text(column.form))
        return member_value(type, cell, self.output)
