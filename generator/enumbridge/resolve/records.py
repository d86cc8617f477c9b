"""Records: field types and defaults."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from enumbridge.model.enums import Enum
from enumbridge.model.records import OPAQUE, SCALARS, Default, Record, RecordField
from enumbridge.naming import snake
from enumbridge.resolve.natives import resolve_natives
from enumbridge.resolve.ordering import in_dependency_order
from enumbridge.resolve.scalars import scalar_value
from enumbridge.resolve.scope import Scope
from enumbridge.spec.nodes import Node
from enumbridge.spec.yaml_reader import MAX_DEPTH

MAX_FIELDS = 10_000
_ZEROS: dict[str, Default] = {"bool": False, "f32": 0.0, "f64": 0.0, "string": ""}


class _Extent(NamedTuple):
    """How large a record is once the records in it are expanded. Compilers and generated tests walk
    all of that, so it has limits."""

    depth: int
    fields: int


def resolve_records(declared: list[tuple[str, Node]], scope: Scope) -> None:
    """Fills `scope.records`."""
    types: dict[str, str | Enum | Record] = {name: name for name in (*SCALARS, OPAQUE)}
    types.update(scope.enums)
    extents: dict[str, _Extent] = {}
    for name, node in in_dependency_order(declared, _type_names, "record", scope):
        if name in scope.enums:
            scope.error(node.name_at, f"`{name}` is both an enum and a record")
            continue
        written = node.entries_of("fields")
        found = [_field(field_name, field, types, scope) for field_name, field in written.items()]
        fields = tuple(field for field in found if field)
        extents[name] = _extent(fields, extents)
        if node.damaged or len(fields) < len(found):
            scope.broken.add(name)
        elif problem := _shape_problem(fields, extents[name]):
            scope.error(node.name_at, f"`{name}` {problem}")
            scope.broken.add(name)
        else:
            named = ((snake(field.name), field.name, field.location) for field in fields)
            scope.require_distinct(named)
            runtime, _, own_name = name.partition(".")
            natives = resolve_natives(node, scope, is_struct=True)
            record = Record(
                runtime, own_name, fields, natives, node.text_of("doc").strip(), node.name_at
            )
            types[name] = scope.records[name] = record


def _extent(fields: tuple[RecordField, ...], extents: dict[str, _Extent]) -> _Extent:
    held = [extents[field.type.full_name] for field in fields if isinstance(field.type, Record)]
    depth = 1 + max((inner.depth for inner in held), default=0)
    return _Extent(depth, len(fields) + sum(inner.fields for inner in held))


def _shape_problem(fields: tuple[RecordField, ...], extent: _Extent) -> str:
    if all(field.type == OPAQUE for field in fields):
        return "needs a field that is not `opaque`"
    if extent.depth > MAX_DEPTH:
        return f"nests records deeper than {MAX_DEPTH} levels"
    if extent.fields > MAX_FIELDS:
        return f"has more than {MAX_FIELDS:,} fields, with those of the records in it"
    return ""


def _type_node(field: Node) -> Node | None:
    return field.get("type") if field.is_map else field


def _type_names(record: Node) -> Iterator[str]:
    for field in record.entries_of("fields").values():
        if written := _type_node(field):
            yield from (item.text for item in written.items if "." in item.text)


def _field(
    name: str, node: Node, types: dict[str, str | Enum | Record], scope: Scope
) -> RecordField | None:
    written = _type_node(node)
    if node.damaged:
        return None
    if written is None or not written.items:
        scope.error(node.name_at, f"field `{name}` needs a type")
        return None
    field_type = scope.find(written.items[0].text, written.items[0].at, types, "type")
    if field_type is None:
        return None
    field = RecordField(
        name, field_type, written.is_list, doc=node.text_of("doc").strip(), location=node.name_at
    )
    given = node.get("default")
    if field.is_list or isinstance(field_type, Record) or field_type == OPAQUE:
        if given:
            scope.error(given.at, "a list, a record or an opaque field takes no `default`")
        held = field_type.fields if isinstance(field_type, Record) and not field.is_list else ()
        return field._replace(required=any(inner.required for inner in held))
    if isinstance(field_type, Enum):
        default = _member_default(field_type, given, scope)
        return field._replace(default=default, required=default is None)
    default = _ZEROS.get(field_type, 0)
    if given:
        default = scalar_value(field_type, given, scope, "default")
    return field._replace(default=default)


def _member_default(enum: Enum, given: Node | None, scope: Scope) -> Default | None:
    found = [scope.member(enum, item.text, item.at) for item in (given.items if given else ())]
    members = [member for member in found if member]
    if enum.kind != "flags":
        if given and given.is_list:
            scope.error(given.at, f"the default is one member of `{enum.full_name}`")
        return members[0] if members else None
    bits = 0
    for member in members:
        bits |= member.bits
    if given:
        for first, second in enum.clashes(bits):
            scope.error(given.at, f"`{first.name}` and `{second.name}` exclude each other")
    return [member for member in enum.members if bits & member.bits]
