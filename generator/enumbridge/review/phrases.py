"""The model's parts in words, the same in `diff`, `explain` and the report."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from functools import lru_cache

from enumbridge.diagnostics import counted
from enumbridge.model.enums import Condition, Enum, HostType, Meaning, Member, Size, Value
from enumbridge.model.mappings import Arm, Cell, Column, EnumMapping, FieldRule, RecordMapping
from enumbridge.model.records import Record, RecordField
from enumbridge.naming import kebab

_LONGEST_CODE = 420
"""Longer text in a code span is cut. Any full name fits, but a doc may not."""
_BACKTICKS = re.compile("`+")
_CODE_SPAN = re.compile(r"(`+)(?!`)(.*?[^`])\1(?!`)")


def visible(text: str) -> str:
    """On one line, with escapes for what a terminal would obey or hide."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def code(text: object) -> str:
    """A Markdown code span: the one place where GitHub makes no link, mention or markup."""
    return _span(str(text))


@lru_cache(maxsize=1024)
def _span(shown: str) -> str:
    if len(shown) > _LONGEST_CODE:
        shown = shown[:_LONGEST_CODE] + "…"
    shown = visible(shown) or '""'
    if "`" not in shown and not _is_padded(shown):
        return f"`{shown}`"
    fence = "`" * (max(map(len, _BACKTICKS.findall(shown)), default=0) + 1)
    return f"{fence} {shown} {fence}"


def _is_padded(inside: str) -> bool:
    """Whether the text of a code span starts and ends with a space. Markdown then removes one from
    each end."""
    return inside[0] == inside[-1] == " " and not inside.isspace()


def spans(message: str) -> list[str]:
    """Splits a message into prose, at even indexes, and the text of its code spans, at odd ones."""
    prose, *rest = _CODE_SPAN.split(message)
    parts = [prose]
    for inside, prose in zip(rest[1::3], rest[2::3], strict=True):
        parts += [inside[1:-1] if _is_padded(inside) else inside, prose]
    return parts


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def member_name(enum: Enum, member: Member) -> str:
    return f"{enum.full_name}.{member.name}"


def pair_subject(source: Enum, member: Member, target: Enum) -> str:
    return f"{member_name(source, member)} -> {target.full_name}"


def arm_subject(mapping: str, source: Member | RecordField | None) -> str:
    return f"{mapping}({source.name if source else '?'})"


def raw(enum: Enum, value: Value) -> str:
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, tuple):
        return f"({', '.join(map(str, value))})"
    return hex(value) if enum.kind == "flags" else str(value)


def size(of: Size | None) -> str:
    if of is None:
        return "no size"
    if of.block == 1:
        return counted(of.bits, "bit")
    block = f"{counted(of.bits // 8, 'byte')} a block of {of.block}"
    return f"{block}, padded" if of.padded else block


def meaning_summary(meaning: Meaning) -> str:
    return ", ".join(filter(None, (meaning.kind, meaning.size and size(meaning.size))))


def condition(when: Condition) -> str:
    version = "" if when.at_least is None else f"-{when.at_least}"
    is_usual = when.feature == kebab(when.macro + version)
    return str(when) if is_usual else f"{when} (feature {when.feature})"


def enum_type(enum: Enum) -> str:
    if enum.kind == "composite":
        fields = (f"{f.name}: {f.enum.full_name if f.enum else f.repr.name}" for f in enum.fields)
        return f"({', '.join(fields)})"
    return {"string": "string", "flags": f"{enum.repr.name} flags"}.get(enum.kind, enum.repr.name)


def host_type(host: HostType) -> str:
    return f"{host.type} from {host.needs} {host.version}".strip() if host.needs else host.type


def type_name(of: Enum | Record | str) -> str:
    return of if isinstance(of, str) else of.full_name


def field_type(field: RecordField) -> str:
    return f"[{type_name(field.type)}]" if field.is_list else type_name(field.type)


def reachable_arms(mapping: EnumMapping) -> tuple[Arm, ...]:
    """The mapping's arms. `unknown` comes last, and is left out if no language's function can be
    given an unknown value."""
    is_open = any(signature.open_input for signature in mapping.signatures.values())
    return (*mapping.arms, mapping.unknown) if is_open else mapping.arms


def mapping_type(mapping: EnumMapping | RecordMapping) -> str:
    if isinstance(mapping, RecordMapping):
        ends = mapping.source_name, mapping.target_name
        return " -> ".join(f"[{end}]" if mapping.over_list else end for end in ends)
    columns = [
        (f"{column.name}: " if column.name else "")
        + ("symbol " if column.kind == "symbol" else "")
        + column.title
        for column in mapping.gives
    ]
    gives = f"({', '.join(columns)})" if mapping.gives_rows else columns[0]
    return f"{mapping.source_name} -> {gives}"


def cell(column: Column, given: Cell, *, with_value: bool = False) -> str:
    """One column of an arm's result, as text."""
    if not isinstance(given, Member):
        return str(given) if column.kind == "symbol" else json.dumps(given, ensure_ascii=False)
    assert isinstance(column.type, Enum)
    if column.form:
        return quoted(given.text(column.form))
    return f"{given.name} = {raw(column.type, given.value)}" if with_value else given.name


def setting(value: object) -> str:
    """The value of a key, much as a spec writes it. "" if it has none."""
    if isinstance(value, Condition):
        return condition(value)
    if isinstance(value, Mapping):
        return ", ".join(f"{key}: {value[key]}" for key in sorted(value))
    if isinstance(value, (tuple, frozenset)):
        return ", ".join(sorted(map(str, value)))
    return str(value).lower() if isinstance(value, bool) else "" if value is None else str(value)


def field_rule(rule: FieldRule) -> str:
    source = rule.source.name if rule.source else ""
    if rule.via:
        return f"{rule.via.name}({source})"
    if rule.kind == "call":
        return "call " + ", ".join(f"{lang}: {name}" for lang, name in sorted(rule.call.items()))
    return f"{rule.kind} {source}".strip()
