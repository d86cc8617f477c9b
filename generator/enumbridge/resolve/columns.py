"""What a mapping takes and gives, and the value of each member in a column."""

from __future__ import annotations

import re

from enumbridge.model.enums import LABEL, Enum, Member
from enumbridge.model.mappings import BIT_SIZE, BYTE_SIZE, PREDICATES, Cell, Column
from enumbridge.model.records import SCALARS
from enumbridge.resolve.scalars import scalar_value
from enumbridge.resolve.scope import Scope
from enumbridge.spec.nodes import Node

_SYMBOL = re.compile(r"(::)?[A-Za-z_]\w*((::|\.)[A-Za-z_]\w*)*", re.ASCII)


def enum_or_its_text(written: Node, scope: Scope) -> tuple[Enum, str] | None:
    """`runtime.Name` or `runtime.Name.form`: the enum, and the form if there is one."""
    name, form = written.text, ""
    if name.count(".") == 2:
        name, _, form = name.rpartition(".")
    enum = scope.find(name, written.at, scope.enums, "enum")
    if enum is None or not form:
        return (enum, "") if enum else None
    if enum.kind == "flags":
        scope.error(written.at, "a mapping cannot take or give the text of flags")
        return None
    forms = {one: one for one in (LABEL, *enum.string_forms)}
    found = scope.find(form, written.at, forms, "string form")
    return (enum, found) if found else None


def column_of(
    owner: Node, source: Enum, scope: Scope, name: str = "", is_typed: bool = True
) -> Column | None:
    """The column that `owner` describes, either by its key `to` or as one word.

    `is_typed` is false for a mapping that is only kept as rows. It has no function, so its symbols
    need no `type`.
    """
    written = owner.get("to") or owner
    if "." in written.text or source.kind == "flags":
        found = enum_or_its_text(written, scope)
        column = Column("member", *found) if found else None
    else:
        choices = {
            **{scalar: Column("value", scalar) for scalar in SCALARS},
            "symbol": Column("symbol", owner.text_of("type") if is_typed else ""),
            **{predicate: Column("predicate", predicate) for predicate in PREDICATES},
            BYTE_SIZE: Column("size", BYTE_SIZE),
            **({} if is_typed else {BIT_SIZE: Column("size", BIT_SIZE)}),
            **{form: Column("text", form) for form in (LABEL, *source.string_forms)},
            **{full_name: Column("member", enum) for full_name, enum in scope.enums.items()},
        }
        column = scope.find(written.text, written.at, choices, "enum or string form")
    if column is None:
        return None
    if is_typed and (column.kind == "symbol") != bool(owner.get("type")):
        scope.error(written.at, "`to: symbol` and `type` go together", "`type` is their type")
        return None
    meanings = scope.domains[source.domain].meanings.values()
    if column.kind == "predicate" and not any(meaning.kind for meaning in meanings):
        hint = "give the domain's members a `kind`, or write `to: bool` with `values`"
        scope.error(written.at, f"no member of domain `{source.domain}` has a `kind`", hint)
        return None
    return column._replace(name=name)


def derived_cell(column: Column, member: Member, source: Enum, scope: Scope) -> Cell | None:
    """The cell that follows from the member's meaning, size or text, where the spec gives no
    value."""
    held = column.type
    if isinstance(held, Enum):
        if held is source:
            return member
        return held.counterpart(member) if held.domain == source.domain else None
    if column.kind == "text":
        return member.text(held)
    if column.kind == "size":
        return member.size_in(1 if held == BIT_SIZE else 8)
    if column.kind == "predicate" and member.meaning:
        return scope.domains[source.domain].meanings[member.meaning].kind in PREDICATES[held]
    return None


def written_cell(column: Column, node: Node, scope: Scope) -> Cell | None:
    held = column.type
    if not isinstance(node.value, str):
        scope.error(node.at, "this must be one value", "a list or a map needs `columns`")
        return None
    if isinstance(held, Enum):
        return scope.member(held, node.text, node.at)
    if column.kind == "size":
        return scope.number(node)
    # A symbol without a type is for rows, which take any expression.
    if column.kind == "symbol" and held and not _SYMBOL.fullmatch(node.text):
        scope.error(node.at, f"`{node.text[:60]}` is not a name such as `ns::NAME`")
        return None
    if column.kind in ("text", "symbol"):
        return node.text
    return scalar_value("bool" if column.kind == "predicate" else held, node, scope)
