"""JSON text to a model. The schema checks each value by itself. This module joins up what the file
refers to by name, and checks what depends on several values.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TypeVar

from enumbridge import rows
from enumbridge.diagnostics import failure
from enumbridge.json_model.entries import Entry, damaged, parse
from enumbridge.json_model.migration import drop_old_keys
from enumbridge.json_model.validation import check_against_schema
from enumbridge.json_model.writing import FORMAT
from enumbridge.model import Model
from enumbridge.model.enums import LABEL, CompositeField, Domain, Enum, Meaning, Member
from enumbridge.model.mappings import (
    BYTE_SIZE,
    Arm,
    Cell,
    Column,
    EnumMapping,
    FieldRule,
    RecordMapping,
)
from enumbridge.model.outputs import HostTrait, Output
from enumbridge.model.records import OPAQUE, SCALARS, Record, RecordField
from enumbridge.model.rows import Place
from enumbridge.plan.api import plans_of
from enumbridge.plan.functions import function_of
from enumbridge.plan.profiles import DEFAULT_LANGUAGES, PROFILES

T = TypeVar("T")
Enums = Mapping[str, Enum]
Types = Mapping[str, str | Enum | Record]

_RAW_TYPES = {"int": int, "flags": int, "string": str, "composite": tuple}


def read_model(data: bytes, name: str) -> Model:
    root = _checked_document(data, name)

    enums: dict[str, Enum] = {}
    # Composites come last, because their fields name other enums.
    for entry in sorted(root["enums"], key=lambda entry: "fields" in entry):
        enum = _enum(entry, enums)
        _add(entry, enums, enum.full_name, enum)
    enums = dict(sorted(enums.items()))
    domains = _domains(root, enums.values())

    types: dict[str, str | Enum | Record] = {name: name for name in (*SCALARS, OPAQUE)}
    types.update(enums)
    records: dict[str, Record] = {}
    for entry in root["records"]:
        fields = tuple(_field(field, types) for field in entry.children("fields"))
        record = entry.build(Record, fields=fields)
        _add(entry, types, record.full_name, record)
        records[record.full_name] = record

    mappings: dict[str, EnumMapping | RecordMapping] = {}
    for entry in root["mappings"]:
        is_of_enums = "arms" in entry
        mapping = _mapping(entry, enums) if is_of_enums else _of_records(entry, records, mappings)
        _add(entry, mappings, mapping.name, mapping)

    outputs: dict[str, Output] = {}
    for entry in root["outputs"]:
        output = _output(entry, enums, {**enums, **records})
        _add(entry, outputs, output.name, output)
    places = tuple(_place(entry, enums, mappings) for entry in root.children("places"))
    model = root.build(
        Model,
        domains=domains,
        enums=enums,
        records=records,
        mappings=mappings,
        outputs=outputs,
        places=places,
    )
    _check_functions(model)
    for fault in rows.check(model):
        raise damaged(fault.message, fault.location)
    return model


def _checked_document(data: bytes, name: str) -> Entry:
    root = parse(data, name)
    if not (isinstance(root, Entry) and "comment" in root and "format" in root):
        raise failure("not a JSON model", "the `json` output of a spec writes one", file=name)
    version = root["format"]
    if isinstance(version, int) and version > FORMAT:
        message = f"this JSON model has format {version}, and this release reads up to {FORMAT}"
        raise failure(message, "upgrade enumbridge", file=name)
    drop_old_keys(root)
    try:
        check_against_schema(root)
    except RecursionError:
        raise root.damaged("a value is nested too deeply") from None
    return root


def _check_functions(model: Model) -> None:
    """Finds a signature that no spec could give, by trying to plan its function. `plan/` would
    otherwise fail on it later, and this way its rules need no second copy here."""
    for language, plan in plans_of(model).items():
        for mapping in model.mappings_in(language):
            try:
                function_of(mapping, plan.output)
            except (AssertionError, AttributeError, LookupError, TypeError, ValueError):
                cause = f"the {language} signature of `{mapping.name}` does not fit the mapping"
                raise damaged(cause, mapping.location) from None


def _add(entry: Entry, table: dict[str, T], name: str, item: T) -> None:
    if name in table:
        raise entry.damaged(f"`{name}` is declared twice")
    table[name] = item


def _enum(entry: Entry, enums: Enums) -> Enum:
    named: dict[str, Member] = {}
    groups: dict[str, tuple[Member, ...]] = {}
    for key in ("members", "presets", "counters"):
        groups[key] = tuple(child.build(Member) for child in entry.children(key))
        for member in groups[key]:
            _add(entry, named, member.name, member)
    pairs = entry.get("excludes", ())
    enum = entry.build(
        Enum,
        **groups,
        fields=tuple(
            field.build(CompositeField, enum=field.refer("enum", enums))
            for field in entry.children("fields")
        ),
        excludes=tuple(tuple(entry.find(name, named) for name in pair) for pair in pairs),
    )
    for member in enum.named:
        if not _fits(member, enum):
            raise entry.damaged(f"`{member.name}` does not fit `{enum.full_name}`")
    return enum


def _fits(member: Member, enum: Enum) -> bool:
    return (
        type(member.value) is _RAW_TYPES[enum.kind]
        and (not isinstance(member.value, tuple) or len(member.value) == len(enum.fields))
        and member.strings.keys() == set(enum.string_forms)
    )


def _domains(root: Entry, enums: Iterable[Enum]) -> dict[str, Domain]:
    grouped: dict[str, list[Enum]] = {}
    for enum in enums:
        grouped.setdefault(enum.domain, []).append(enum)
    domains: dict[str, Domain] = {}
    for entry in root["domains"]:
        name = entry["name"]
        meanings = {meaning["name"]: meaning.build(Meaning) for meaning in entry["meanings"]}
        own = tuple(entry.find(name, grouped))
        for enum in own:
            for member in enum.members:
                if member.meaning is not None:
                    entry.find(member.meaning, meanings)
        _add(entry, domains, name, entry.build(Domain, meanings=meanings, enums=own))
    for name in grouped:
        root.find(name, domains)
    return domains


def _field(entry: Entry, types: Types) -> RecordField:
    held = entry.require("type", types)
    default = entry.get("default")
    if isinstance(held, Enum) and isinstance(default, list):
        default = [entry.find(name, held.by_name) for name in default]
    elif isinstance(held, Enum):
        default = entry.refer("default", held.by_name)
    elif isinstance(default, list):
        raise entry.damaged("only flags can have a list as their `default`")
    return entry.build(RecordField, type=held, default=default)


def _mapping(entry: Entry, enums: Enums) -> EnumMapping:
    source = entry.require("source", enums)
    name = entry["target"]
    columns = tuple(_column(column, enums) for column in entry.children("columns"))
    is_named = not columns and name not in (BYTE_SIZE, LABEL, *source.string_forms)
    target = entry.find(name, enums) if is_named else name
    shell = EnumMapping("", source, target, (), Arm(None, "refused", None), columns=columns)
    if columns and name not in (shell.target_name, columns[0].type):
        raise entry.damaged(f"the columns do not give `{name}`")
    arms = tuple(_arm(arm, shell) for arm in entry.children("arms"))
    decided = {arm.source.name for arm in arms if arm.source and not arm.when}
    if any(member.name not in decided for member in source.members):
        raise entry.damaged(f"a member of `{source.full_name}` has no arm")
    unknown = _arm(entry["unknown"], shell)
    mapping = entry.build(
        EnumMapping, source=source, target=target, arms=arms, unknown=unknown, columns=columns
    )
    if mapping.source_form not in ("", LABEL, *source.string_forms):
        raise entry.damaged(f"`{mapping.source_form}` is not declared")
    for undecided in sorted(mapping.undecided):
        entry.find(undecided, source.by_name)
    return mapping


def _column(entry: Entry, enums: Enums) -> Column:
    column = entry.build(Column, type=entry["type"])
    if column.kind != "member":
        return column
    enum = entry.find(str(column.type), enums)
    if column.form not in ("", LABEL, *enum.string_forms):
        raise entry.damaged(f"`{column.form}` is not declared")
    return column._replace(type=enum)


def _arm(entry: Entry, mapping: EnumMapping) -> Arm:
    stored = entry["result"]
    result: Cell | tuple[Cell, ...] | None = None
    if stored is not None:
        row = stored if isinstance(stored, list) else [stored]
        if isinstance(stored, list) != mapping.gives_rows or len(row) != len(mapping.gives):
            raise entry.damaged("a row must have one value for each column")
        cells = tuple(
            entry.find(cell, column.type.by_name) if isinstance(column.type, Enum) else cell
            for column, cell in zip(mapping.gives, row, strict=True)
        )
        result = cells if mapping.gives_rows else cells[0]
    arm = entry.build(Arm, source=entry.refer("source", mapping.source.by_name), result=result)
    if (arm.kind == "refused") != (result is None):
        raise entry.damaged("an arm must have a result unless it is refused")
    target = mapping.target
    converts = isinstance(target, Enum) and target.domain == mapping.source.domain
    if converts and arm.kind == "exact" and arm.source and isinstance(result, Member):
        return arm._replace(repacked=arm.source.repacking(result))
    return arm


def _of_records(
    entry: Entry, records: Mapping[str, Record], mappings: Mapping[str, EnumMapping | RecordMapping]
) -> RecordMapping:
    source, target = entry.require("source", records), entry.require("target", records)
    sources, targets = ({field.name: field for field in r.fields} for r in (source, target))
    rules = tuple(
        rule.build(
            FieldRule,
            target=rule.require("target", targets),
            source=rule.refer("source", sources),
            via=rule.refer("via", mappings),
        )
        for rule in entry["rules"]
    )
    if [rule.target for rule in rules] != list(target.fields):
        raise entry.damaged(f"each field of `{target.full_name}` must have one rule")
    return entry.build(RecordMapping, source=source, target=target, rules=rules)


def _place(
    entry: Entry, enums: Enums, mappings: Mapping[str, EnumMapping | RecordMapping]
) -> Place:
    place = entry.build(Place)
    owner = mappings.get(place.owner)
    keys = owner.source if isinstance(owner, EnumMapping) else entry.find(place.owner, enums)
    for name in sorted(place.without | (place.only or set())):
        entry.find(name, keys.by_name)
    return place


def _output(entry: Entry, enums: Enums, bindable: Mapping[str, Enum | Record]) -> Output:
    host_types = tuple(
        trait.build(HostTrait, enum=trait.require("enum", enums))
        for trait in entry.children("host_types")
    )
    output = entry.build(Output, folder=Path(), host_types=host_types)
    if output.name in DEFAULT_LANGUAGES:
        output = output._replace(language=output.name)
    if output.language:
        profile = entry.find(output.language, PROFILES)
        if (output.name, output.binds_to) != (profile.name, profile.binds_to):
            raise entry.damaged(f"`{output.name}` is no {profile.title} output")
    for name in sorted(output.bind):
        entry.find(output.native_key, entry.find(name, bindable).natives)
    return output
