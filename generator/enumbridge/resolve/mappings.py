"""Named mappings: what each one joins."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.model.enums import Enum
from enumbridge.model.mappings import BYTE_SIZE, LABEL, EnumMapping, RecordMapping
from enumbridge.model.records import Record
from enumbridge.naming import snake
from enumbridge.resolve.arms import resolve_arms
from enumbridge.resolve.ordering import in_dependency_order
from enumbridge.resolve.record_mappings import RecordMapper
from enumbridge.resolve.scope import Scope
from enumbridge.resolve.signatures import Setting, completed, written_signatures
from enumbridge.spec.nodes import Node

_ENUM_KEYS = ("except", "otherwise", "unknown")
_RECORD_KEYS = ("fields", "drop", "list")


def resolve_mappings(
    declared: list[tuple[str, Node]], settings: list[Setting], scope: Scope
) -> dict[str, EnumMapping | RecordMapping]:
    mappings: dict[str, EnumMapping | RecordMapping] = {}
    types: dict[str, Enum | Record] = {**scope.enums, **scope.records}
    named = [(snake(name), name, node.name_at) for name, node in dict(declared).items()]
    scope.require_distinct(named)
    taken = {identifier for identifier, _, _ in named}
    for name, node in in_dependency_order(declared, _via_names, "mapping", scope):
        start, end = node.get("from"), node.get("to")
        if node.is_blank and not node.damaged:
            scope.error(node.name_at, f"`{name}` needs the keys `from` and `to`")
        source = scope.find(start.text, start.at, types, "enum or record") if start else None
        mapping: EnumMapping | RecordMapping | None = None
        if isinstance(source, Record) and end:
            _refuse_keys(node, _ENUM_KEYS, "enums", scope)
            if record := scope.find(end.text, end.at, scope.records, "record"):
                mapper = RecordMapper(name, node, source, record, settings, scope)
                mapping = mapper.resolve(mappings, taken)
        elif isinstance(source, Enum) and end:
            _refuse_keys(node, _RECORD_KEYS, "records", scope)
            if target := _target(source, end, scope):
                mapping = _enum_mapping(name, node, source, target, settings, scope)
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


def _target(source: Enum, end: Node, scope: Scope) -> Enum | str | None:
    if "." not in end.text and source.kind != "flags":
        forms = (BYTE_SIZE, LABEL, *source.string_forms)
        choices: dict[str, Enum | str] = {**{name: name for name in forms}, **scope.enums}
        return scope.find(end.text, end.at, choices, "enum or string form")
    target = scope.find(end.text, end.at, scope.enums, "enum")
    if target and target.domain != source.domain:
        scope.error(
            end.at,
            f"`{target.full_name}` is in domain `{target.domain}`, "
            f"and `{source.full_name}` in `{source.domain}`",
            f"a mapping stays within one domain; an enum joins with `domain: {source.domain}`",
        )
    elif target and (target.kind == "flags") == (source.kind == "flags"):
        return target
    return None


def _enum_mapping(
    name: str, node: Node, source: Enum, target: Enum | str, settings: list[Setting], scope: Scope
) -> EnumMapping:
    arms, unknown = resolve_arms(name, node, source, target, scope)
    doc = node.text_of("doc").strip()
    mapping = EnumMapping(name, source, target, arms, unknown, doc=doc, location=node.name_at)
    signatures = {
        output.name: completed(signature, mapping, node, output, scope)
        for output, signature in written_signatures(node, source, target, settings, scope)
    }
    return mapping._replace(signatures=signatures)
