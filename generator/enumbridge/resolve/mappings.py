"""Named mappings: what each one takes and gives."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.model.enums import Enum
from enumbridge.model.mappings import ROW, Column, EnumMapping, RecordMapping
from enumbridge.model.records import Record
from enumbridge.naming import snake
from enumbridge.resolve.arms import resolve_arms
from enumbridge.resolve.columns import column_of, enum_or_its_text
from enumbridge.resolve.doubts import note_doubts
from enumbridge.resolve.ordering import in_dependency_order
from enumbridge.resolve.record_mappings import Mappings, RecordMapper
from enumbridge.resolve.refusals import completed
from enumbridge.resolve.scope import Scope
from enumbridge.resolve.signatures import Setting, is_only_rows, written_signatures
from enumbridge.spec.nodes import Node

_RESULT_KEYS = ("values", "columns", "type")
_ENUM_KEYS = ("except", "otherwise", "unknown", "only", "repacked", "rows", *_RESULT_KEYS)
_RECORD_KEYS = ("fields", "drop", "list")


def resolve_mappings(
    declared: list[tuple[str, Node]], settings: list[Setting], scope: Scope
) -> dict[str, EnumMapping | RecordMapping]:
    mappings: dict[str, EnumMapping | RecordMapping] = {}
    named = [(snake(name), name, node.name_at) for name, node in dict(declared).items()]
    scope.require_distinct(named)
    taken = {identifier for identifier, _, _ in named}
    for name, node in in_dependency_order(declared, _via_names, "mapping", scope):
        mapping = _mapping(name, node, mappings, taken, settings, scope)
        if mapping:
            mappings[name] = mapping
        else:
            scope.broken.add(name)
    return mappings


def _via_names(mapping: Node) -> Iterator[str]:
    return (
        rule.text_of("via") for rule in mapping.entries_of("fields").values() if rule.get("via")
    )


def _refuse_keys(node: Node, keys: tuple[str, ...], kind: str, scope: Scope) -> None:
    for key in keys:
        if node.get(key):
            scope.error(node.entries[key].name_at, f"`{key}` is for mappings between {kind}")


def _mapping(
    name: str, node: Node, earlier: Mappings, taken: set[str], settings: list[Setting], scope: Scope
) -> EnumMapping | RecordMapping | None:
    start, end = node.get("from"), node.get("to")
    if start and not end and is_only_rows(node, scope) and not any(map(node.get, _RESULT_KEYS)):
        # Rows can describe each member by itself, as `sizeof(${from.host.c})` does. Such a mapping
        # needs no `to`, so its source stands in as the target.
        end = start.replaced(".".join(start.text.split(".")[:2]))
        node = node.replaced({**node.entries, "to": end})
    if not (start or node.is_blank or node.damaged):
        hint = "name the source enum or record, or start from the catalog's with `like`"
        scope.error(node.name_at, f"`{name}` needs the key `from`", hint)
        node.damaged = True
    if bool(end) == bool(node.get("columns")) and not node.damaged:
        needs = "either `to` or `columns`" if end else "the key `to`"
        needs = "the keys `from` and `to`" if node.is_blank else needs
        scope.error(node.name_at, f"`{name}` needs {needs}")
        return None
    if start is None or not (end or node.get("columns")):
        return None
    if start.text.count(".") == 2:
        found = enum_or_its_text(start, scope)
        return _enum_mapping(name, node, *found, settings, scope) if found else None
    types: dict[str, Enum | Record] = {**scope.enums, **scope.records}
    source = scope.find(start.text, start.at, types, "enum or record")
    if not isinstance(source, Record):
        return _enum_mapping(name, node, source, "", settings, scope) if source else None
    _refuse_keys(node, _ENUM_KEYS, "enums", scope)
    record = scope.find(end.text, end.at, scope.records, "record") if end else None
    mapper = RecordMapper(name, node, source, record, settings, scope) if record else None
    return mapper.resolve(earlier, taken) if mapper else None


def _enum_mapping(
    name: str, node: Node, source: Enum, form: str, settings: list[Setting], scope: Scope
) -> EnumMapping | None:
    _refuse_keys(node, _RECORD_KEYS, "records", scope)
    columns = _columns(node, source, scope)
    if not columns:
        return None
    arms, unknown, undecided = resolve_arms(name, node, source, columns, scope)
    first, doc = columns[0], node.text_of("doc").strip()
    target = ROW if first.name else first.title if first.form else first.type
    mapping = EnumMapping(name, source, target, arms, unknown, {}, doc, node.name_at, form)
    if mapping.gives != columns:
        mapping = mapping._replace(columns=columns)
    takes, gives = Column("member", source, form), columns if first.name else first
    signatures = {
        output.name: completed(signature, mapping, node, output, scope)
        for output, signature in written_signatures(node, takes, gives, settings, scope)
    }
    mapping = mapping._replace(signatures=signatures, undecided=undecided)
    note_doubts(mapping, node, scope)
    return mapping


def _columns(node: Node, source: Enum, scope: Scope) -> tuple[Column, ...]:
    """What the mapping gives. The tuple is empty if an error has been reported."""
    if source.kind == "flags":
        _refuse_keys(node, ("values", "columns"), "enums that are not flags", scope)
        if node.get("values") or node.get("columns"):
            return ()
    is_typed = not is_only_rows(node, scope)
    if node.get("to"):
        column = column_of(node, source, scope, is_typed=is_typed)
        return (column,) if column and _fits(column, node, source, scope) else ()
    written = node.entries_of("columns")
    scope.require_distinct((snake(name), name, one.name_at) for name, one in written.items())
    for name, one in written.items():
        if one.is_blank and not one.damaged:
            scope.error(one.name_at, f"column `{name}` needs a type, such as `string`")
    found = [
        None if one.damaged or one.is_blank else column_of(one, source, scope, name, is_typed)
        for name, one in written.items()
    ]
    if not written and not node.damaged:
        scope.error(node.at_of("columns"), "`columns` is empty")
    return () if None in found else tuple(column for column in found if column)


def _fits(column: Column, node: Node, source: Enum, scope: Scope) -> bool:
    """Whether this column is a valid `to`. It must be a conversion, or a look-up that has
    `values`."""
    target, values = column.type, node.get("values")
    is_foreign = isinstance(target, Enum) and target.domain != source.domain
    if values and not is_foreign and column.kind not in ("value", "symbol"):
        hint = "these arms are derived; change one under `except`, with its reason"
        scope.error(values.name_at, f"a mapping to `{column.title}` takes no `values`", hint)
        return False
    if not isinstance(target, Enum) or values:
        return True
    if is_foreign:
        scope.error(
            node.at_of("to"),
            f"`{target.full_name}` is in domain `{target.domain}`, "
            f"and `{source.full_name}` in `{source.domain}`",
            f"a mapping stays within one domain; an enum joins with `domain: {source.domain}`",
        )
    return not is_foreign and (target.kind == "flags") == (source.kind == "flags")
