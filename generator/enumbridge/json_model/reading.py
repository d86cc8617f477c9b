"""JSON text to a model: joins up what the file refers to by name, and checks that it is whole."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TypeVar

from enumbridge import rows
from enumbridge.diagnostics import failure
from enumbridge.json_model.entries import Entry, damaged, parse
from enumbridge.json_model.writing import FORMAT
from enumbridge.model import Model
from enumbridge.model.enums import LABEL, CompositeField, Domain, Enum, Meaning, Member, Size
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
from enumbridge.model.records import OPAQUE, SCALARS, Default, Record, RecordField
from enumbridge.model.rows import Place
from enumbridge.naming import words
from enumbridge.plan.api import plans_of
from enumbridge.plan.functions import function_of
from enumbridge.plan.profiles import DEFAULT_LANGUAGES, PROFILES

T = TypeVar("T")
Enums = Mapping[str, Enum]
Types = Mapping[str, str | Enum | Record]

_Stored = bool | int | float | str
_RAW_TYPES = {"int": int, "flags": int, "string": str, "composite": tuple}


def read_model(data: bytes, name: str) -> Model:
    root = parse(data, name)
    if not (isinstance(root, Entry) and root.has("comment") and root.has("format")):
        raise failure("not a JSON model", "the `json` output of a spec writes one", file=name)
    root.take("comment", str)
    version = root.take("format", int)
    if version > FORMAT:
        message = f"this JSON model has format {version}, and this release reads up to {FORMAT}"
        raise failure(message, "upgrade enumbridge", file=name)
    if version < 1:
        raise root.damaged(f"there is no format {version}")

    enums: dict[str, Enum] = {}
    # A composite's fields name other enums.
    for entry in sorted(root.take("enums", list[Entry]), key=lambda entry: entry.has("fields")):
        enum = _enum(entry, enums)
        _add(entry, enums, enum.full_name, enum)
    enums = dict(sorted(enums.items()))
    domains = _domains(root, enums.values())

    types: dict[str, str | Enum | Record] = {name: name for name in (*SCALARS, OPAQUE)}
    types.update(enums)
    records: dict[str, Record] = {}
    for entry in root.take("records", list[Entry]):
        fields = tuple(_field(field, types) for field in entry.children("fields"))
        record = entry.build(Record, fields=fields)
        _add(entry, types, record.full_name, record)
        records[record.full_name] = record

    mappings: dict[str, EnumMapping | RecordMapping] = {}
    for entry in root.take("mappings", list[Entry]):
        is_of_enums = entry.has("arms")
        mapping = _mapping(entry, enums) if is_of_enums else _of_records(entry, records, mappings)
        _add(entry, mappings, mapping.name, mapping)

    outputs: dict[str, Output] = {}
    for entry in root.take("outputs", list[Entry]):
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


def _check_functions(model: Model) -> None:
    """`plan/` trusts a model to be as resolving leaves it. A function that it cannot plan has a
    signature that no spec gives, and asking it keeps those rules in one place."""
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
    pairs = entry.take("excludes", list[list[str]]) if entry.has("excludes") else []
    enum = entry.build(
        Enum,
        **groups,
        fields=tuple(
            field.build(CompositeField, enum=field.refer("enum", enums))
            for field in entry.children("fields")
        ),
        excludes=tuple(tuple(entry.find(name, named) for name in pair) for pair in pairs),
    )
    if not enum.members or any(len(pair) != 2 for pair in pairs):
        raise entry.damaged(f"`{enum.full_name}` is incomplete")
    for member in enum.members + enum.presets:
        if not _fits(member, enum):
            raise entry.damaged(f"`{member.name}` does not fit `{enum.full_name}`")
    return enum


def _fits(member: Member, enum: Enum) -> bool:
    return (
        type(member.value) is _RAW_TYPES[enum.kind]
        and (not isinstance(member.value, tuple) or len(member.value) == len(enum.fields))
        and _is_size(member.size)
        and member.strings.keys() == set(enum.string_forms)
        and all(map(words, (member.identifier, *member.aliases)))
        and all(member.renames.values())
    )


def _is_size(size: Size | None) -> bool:
    return size is None or min(size.bits, size.block) > 0


def _domains(root: Entry, enums: Iterable[Enum]) -> dict[str, Domain]:
    grouped: dict[str, list[Enum]] = {}
    for enum in enums:
        grouped.setdefault(enum.domain, []).append(enum)
    domains: dict[str, Domain] = {}
    for entry in root.take("domains", list[Entry]):
        name = entry.take("name", str)
        meanings = {meaning.name: meaning for meaning in entry.take("meanings", list[Meaning])}
        if not all(_is_size(meaning.size) for meaning in meanings.values()):
            raise entry.damaged(f"a size in `{name}` is not positive")
        own = tuple(entry.find(name, grouped))
        for enum in own:
            for member in enum.members:
                if member.meaning is not None:
                    entry.find(member.meaning, meanings)
        _add(entry, domains, name, entry.build(Domain, name=name, meanings=meanings, enums=own))
    for name in grouped:
        root.find(name, domains)
    return domains


def _field(entry: Entry, types: Types) -> RecordField:
    held = entry.require("type", types)
    default: Default | None = None
    if entry.has("default"):
        if isinstance(held, Enum):
            names = entry.take("default", str | list[str])
            if isinstance(names, str):
                default = entry.find(names, held.by_name)
            else:
                default = [entry.find(name, held.by_name) for name in names]
        else:
            default = entry.take("default", bool | int | float | str)
    return entry.build(RecordField, type=held, default=default)


def _mapping(entry: Entry, enums: Enums) -> EnumMapping:
    source = entry.require("source", enums)
    name = entry.take("target", str)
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
    unknown = _arm(entry.take("unknown", Entry), shell)
    mapping = entry.build(
        EnumMapping, source=source, target=target, arms=arms, unknown=unknown, columns=columns
    )
    if mapping.source_form not in ("", LABEL, *source.string_forms):
        raise entry.damaged(f"`{mapping.source_form}` is not declared")
    for undecided in sorted(mapping.undecided):
        entry.find(undecided, source.by_name)
    return mapping


def _column(entry: Entry, enums: Enums) -> Column:
    column = entry.build(Column, type=entry.take("type", str))
    if column.kind != "member":
        return column
    enum = entry.find(str(column.type), enums)
    if column.form not in ("", LABEL, *enum.string_forms):
        raise entry.damaged(f"`{column.form}` is not declared")
    return column._replace(type=enum)


def _arm(entry: Entry, mapping: EnumMapping) -> Arm:
    stored = entry.take("result", list[_Stored] | None if mapping.gives_rows else _Stored | None)
    result: Cell | tuple[Cell, ...] | None = None
    if stored is not None:
        row = stored if mapping.gives_rows else [stored]
        if len(row) != len(mapping.gives):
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
        for rule in entry.take("rules", list[Entry])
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
    if not place.patterns:
        raise entry.damaged(f"the rows in `{place.file}` have no pattern")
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
