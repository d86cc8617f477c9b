"""A model to JSON text."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

from enumbridge.model import Model
from enumbridge.model.enums import Domain, Enum, Member, Repr
from enumbridge.model.mappings import Arm, EnumMapping, RecordMapping
from enumbridge.model.outputs import Output
from enumbridge.model.records import Record, RecordField
from enumbridge.output.banner import MARK
from enumbridge.plan.profiles import DEFAULT_LANGUAGES

FORMAT = 1
MODEL_SCHEMA_FILE = Path(import_module("enumbridge.schema").__path__[0], "model.schema.json")
NOT_STORED = frozenset(
    {
        "location",
        "folder",
        "templates",
        "include_dirs",
        "test_sources",
        "test_libraries",
        "test_paths",
        "test_python",
        "path",
    }
)
"""Fields that say where things are on one machine, not what they do."""

_inline = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode


class _Rows(list[object]):
    """A list that is written one item a line."""


class _Block(dict[str, object]):
    """An object that is written one key a line."""


def dumps(model: Model) -> str:
    document = _Block(
        format=FORMAT,
        name=model.name,
        package=_fields(model.package),
        domains=_Rows(map(_domain, model.domains.values())),
        enums=_Rows(map(_enum, model.enums.values())),
        records=_Rows(_block(record, "fields") for record in model.records.values()),
        mappings=_Rows(
            _block(mapping, "arms" if isinstance(mapping, EnumMapping) else "rules")
            for mapping in model.mappings.values()
        ),
        outputs=_Rows(_output(model.outputs[name]) for name in sorted(model.outputs)),
    )
    if model.places:
        document["places"] = _Rows(map(_fields, model.places))
    _, *lines = _lines(document, "", "", "")
    return "\n".join([f'{{"comment": "{MARK}",', *lines, ""])


def _output(output: Output) -> dict[str, Any]:
    # An output of the user's own cannot have one of these names, so `language` is left out.
    return _fields(output._replace(language="") if output.name in DEFAULT_LANGUAGES else output)


def _domain(domain: Domain) -> _Block:
    return _Block(name=domain.name, meanings=_Rows(map(_fields, domain.meanings.values())))


def _enum(enum: Enum) -> _Block:
    block = _Block(
        runtime=enum.runtime,
        name=enum.name,
        kind=enum.kind,
        domain=enum.domain,
        repr=enum.repr.name,
        doc=enum.doc,
        upstream=_value(enum.upstream),
        natives=_Block(_value(enum.natives)),
        fields=_value(enum.fields),
        string_forms=_value(enum.string_forms),
        members=_Rows(map(_fields, enum.members)),
        presets=_Rows(map(_fields, enum.presets)),
        counters=_Rows(map(_fields, enum.counters)),
        excludes=_Rows(_value(enum.excludes)),
    )
    return _Block((key, value) for key, value in block.items() if value)


def _block(item: Record | EnumMapping | RecordMapping, rows: str) -> _Block:
    block = _Block()
    for key, value in _fields(item).items():
        block[key] = _Block(value) if key in ("natives", "signatures") else value
    block[rows] = _Rows(_fields(_underived(row)) for row in getattr(item, rows))
    return block


def _underived(row: object) -> object:
    """Leaves out how an exact arm repacks, which the reader works out from the members' sizes."""
    return row._replace(repacked="") if isinstance(row, Arm) and row.kind == "exact" else row


def _fields(item: Any) -> dict[str, Any]:
    """The fields of a named tuple that are stored, without those that have their default."""
    defaults = item._field_defaults
    return {
        key: _value(value)
        for key, value in zip(item._fields, item, strict=True)
        if key not in NOT_STORED and not (key in defaults and value == defaults[key])
    }


def _value(value: object) -> Any:
    """A field's value. What is declared elsewhere is written as its name."""
    if isinstance(value, (str, int, float)) or value is None:
        return value
    if isinstance(value, (Enum, Record)):
        return value.full_name
    if isinstance(value, (Repr, Member, RecordField, EnumMapping, RecordMapping)):
        return value.name
    if hasattr(value, "_fields"):
        return _fields(value)
    if isinstance(value, Mapping):
        return {key: _value(value[key]) for key in sorted(value)}
    if isinstance(value, frozenset):
        return sorted(value)
    assert isinstance(value, (tuple, list)), value
    return [_value(item) for item in value]


def _lines(value: object, indent: str, key: str, comma: str) -> Iterator[str]:
    if isinstance(value, _Block) and value:
        brackets, items = "{}", [(f"{_inline(name)}: ", item) for name, item in value.items()]
    elif isinstance(value, _Rows) and value:
        brackets, items = "[]", [("", item) for item in value]
    else:
        yield f"{indent}{key}{_inline(value)}{comma}"
        return
    yield f"{indent}{key}{brackets[0]}"
    for number, (name, item) in enumerate(items, 1):
        yield from _lines(item, indent + "  ", name, "," if number < len(items) else "")
    yield f"{indent}{brackets[1]}{comma}"
