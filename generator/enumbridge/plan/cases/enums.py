"""Test vectors of one enum: values, text, sizes, flags, its binding and its host types."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.model.enums import LABEL, Enum, Member
from enumbridge.plan.cases.non_members import non_members, non_texts
from enumbridge.plan.cases.vectors import Table, Vector
from enumbridge.plan.conditions import availability, split_by
from enumbridge.plan.outline import HostTable, Plan
from enumbridge.plan.symbols import alias_identifiers
from enumbridge.plan.values import (
    SIZE,
    TEXT,
    TRUTH,
    Cast,
    Host,
    Items,
    Named,
    Plain,
    Type,
    Value,
    member_value,
    raw_value,
    type_of,
)


def enum_tables(enum: Enum, plan: Plan) -> Iterator[Table]:
    mirror, raw, output = Type("mirror", enum), type_of(enum, "raw"), plan.output
    values = [
        Vector((Named(mirror, member, alias=alias),), raw_value(raw, member.value, output))
        for member in enum.named
        for alias in ("", *alias_identifiers(member, plan.profile).values())
    ]
    yield Table("value", enum, values)
    found = [Vector((raw_value(raw, m.value, output),), Named(mirror, m)) for m in enum.named]
    found += [Vector((raw_value(raw, s.number, output),), s) for s in _sets(enum)]
    found += [Vector((raw_value(raw, value, output),), None) for value in non_members(enum)]
    yield Table("from_value", enum, found)
    every = Items(mirror._replace(is_list=True), tuple(Named(mirror, m) for m in enum.members))
    yield Table("members", enum, [Vector((), every)])
    for form in plan.forms(enum):
        yield from _text_tables(enum, form)
    if plan.has_sizes(enum) and enum.kind != "flags":
        yield Table("byte_size", enum, [v for m in enum.members for v in _sizes(mirror, m)])
    if enum.has_conditions:
        truths = [
            Vector((Named(mirror, member),), Plain(TRUTH, truth), when)
            for member in enum.members
            for truth, when in split_by(availability(member, output))
        ]
        yield Table("is_available", enum, truths)
    if enum.kind == "flags":
        yield from _flag_tables(enum, plan)


def largest_set(enum: Enum, among: list[Member] | None = None) -> list[Member]:
    """As many flags as can be held together, lowest first."""
    chosen: list[Member] = []
    for flag in enum.members if among is None else among:
        if not enum.clashes(flag.bits | sum(other.bits for other in chosen)):
            chosen.append(flag)
    return chosen


def _sets(enum: Enum) -> list[Cast]:
    """Sets of flags that have no name."""
    if enum.kind != "flags":
        return []
    named = {member.value for member in enum.named}
    numbers = (0, sum(flag.bits for flag in largest_set(enum)))
    return [Cast(Type("mirror", enum), number) for number in numbers if number not in named]


def _text_tables(enum: Enum, form: str) -> Iterator[Table]:
    mirror = Type("mirror", enum)
    printed = [Vector((Named(mirror, m),), Plain(TEXT, m.text(form))) for m in enum.members]
    texts: dict[str, Value] = {
        text: Named(mirror, member) for member in enum.named for text in member.accepted(form)
    }
    refused, names = non_texts(list(texts)), set(texts)
    if enum.kind == "flags":
        # In Rust, only a set that has a name has a text in a string form.
        sets = _set_texts(enum, form) if form == LABEL else ()
        printed += [Vector((one,), Plain(TEXT, text)) for one, text in sets]
        texts = dict(_joined_texts(enum, form, names)) | texts
        first = enum.members[0].text(form)
        misses = dict.fromkeys([*refused, f"{first}|", f"{first}\t"])
        refused = [text for text in misses if text and not _joins_names(text, names)]
    refused += [f"{one.text(form)}|{other.text(form)}" for one, other in enum.excludes]
    parsed = [Vector((Plain(TEXT, text),), value) for text, value in texts.items()]
    parsed += [Vector((Plain(TEXT, text),), None) for text in refused]
    yield Table("text", enum, printed, form)
    yield Table("parse", enum, parsed, form)


def _set_texts(enum: Enum, form: str) -> Iterator[tuple[Cast, str]]:
    """The empty set and the largest, as they are printed."""
    mirror, flags = Type("mirror", enum), largest_set(enum)
    yield Cast(mirror, 0), enum.empty_text(form)
    if len(flags) > 1:
        yield Cast(mirror, sum(flag.bits for flag in flags)), "|".join(f.text(form) for f in flags)


def _joined_texts(enum: Enum, form: str, names: set[str]) -> Iterator[tuple[str, Value]]:
    """Texts of sets that `parse` takes: as they are printed, and with spaces around each name."""
    yield "", Cast(Type("mirror", enum), 0)
    for flags, text in _set_texts(enum, form):
        yield text, flags
        # A name that has spaces of its own is found only as it is written.
        if text and all(name == name.strip(" ") for name in names):
            yield f" {text.replace('|', ' |  ')} ", flags


def _joins_names(text: str, names: set[str]) -> bool:
    return all(part in names or part.strip(" ") in names for part in text.split("|"))


def _sizes(mirror: Type, member: Member) -> Iterator[Vector]:
    """Counts for `byte_size`. Eight blocks take as many bytes as one has bits, so a wrong bit
    shows. Three elements show how a part of a byte is rounded."""
    size = member.size
    is_whole_bytes = size is None or (size.block == 1 and size.bits % 8 == 0)
    for count in (3,) if size is None or is_whole_bytes else (3, 8 * size.block):
        found = size.byte_size(count) if size else None
        expected = None if found is None else Plain(SIZE, found)
        yield Vector((Named(mirror, member), Plain(SIZE, count)), expected)


def _flag_tables(enum: Enum, plan: Plan) -> Iterator[Table]:
    mirror = Type("mirror", enum)
    groups = [[], *([flag] for flag in enum.members), *map(list, enum.excludes)]
    built = []
    for group in groups:
        bits = sum(flag.bits for flag in group)
        given = tuple(Named(mirror, flag) for flag in group)
        built.append(Vector(given, None if enum.clashes(bits) else Cast(mirror, bits)))
    yield Table("build", enum, built)
    if "convert" not in plan.parts:
        return
    # Single flags are tested with every other enum. Whole sets are tested with the next one.
    domain = plan.model.domains[enum.domain].enums
    target = domain[(domain.index(enum) + 1) % len(domain)]
    results = {flag.name: target.counterpart(flag) for flag in enum.members}
    sure = [flag for flag in enum.members if (to := results[flag.name]) and not to.when]
    vectors = []
    for group in ([], largest_set(enum, sure)):
        bits = sum({to.bits for flag in group if (to := results[flag.name])})
        expected = None if target.clashes(bits) else Cast(Type("mirror", target), bits)
        vectors.append(Vector((Cast(mirror, sum(flag.bits for flag in group)),), expected))
    yield Table("convert", enum, vectors, target=target)


def binding_tables(enum: Enum, plan: Plan) -> Iterator[Table]:
    output, mirror, native = plan.output, Type("mirror", enum), Type("native", enum)
    numbers, there, back = [], [], []
    for member in enum.members:
        when = availability(member, output) if output.native_key in member.symbols else None
        for is_there, where in split_by(when):
            theirs = member_value(native, member, output) if is_there else None
            there.append(Vector((Named(mirror, member),), theirs, where))
            if theirs:
                back.append(Vector((theirs,), Named(mirror, member), where))
                raw = raw_value(type_of(enum, "raw"), member.value, output)
                numbers.append(Vector((theirs,), raw, where))
    back += [
        Vector((raw_value(native, value, output),), None) for value in unknown_natives(enum, plan)
    ]
    if has_numbers(enum, plan):
        yield Table("native_value", enum, numbers)
    if plan.is_bound(enum):
        yield Table("to_native", enum, there)
        yield Table("from_native", enum, back)


def has_numbers(enum: Enum, plan: Plan) -> bool:
    """Whether upstream's constants are the enum's raw numbers."""
    native = enum.natives[plan.output.native_key]
    is_opaque = native.by_name or native.style in ("object", "call", "union")
    is_opaque |= native.style == "enum" and plan.profile.opaque_enums and not native.value
    return enum.has_numbers and not is_opaque


def unknown_natives(enum: Enum, plan: Plan) -> list[int]:
    """Numbers that are no member, and that a test can put in upstream's type."""
    style = enum.natives[plan.output.native_key].style
    if not has_numbers(enum, plan) or (style == "enum" and not plan.profile.casts_to_enums):
        return []
    # Upstream's type may be narrower than the spec's, and a C enum holds only its members' bits.
    widest = max(member.bits for member in enum.members).bit_length() if style == "enum" else 7
    numbers = (value for value in non_members(enum) if isinstance(value, int))
    return [number for number in numbers if 0 <= number < 1 << min(widest, 7)]


def host_tables(table: HostTable, plan: Plan) -> Iterator[Table]:
    enum, output = table.trait.enum, plan.output
    hosts = {member.name: Host(host) for member, host in table.types}
    if not table.trait.existing:
        mirror = Type("mirror", enum)
        there = [Vector((Named(mirror, m),), hosts.get(m.name)) for m in enum.members]
        yield Table("host_type", enum, there)
    back = [
        Vector(
            (Host(host),), member_value(type_of(enum, table.trait.returns), member, output), when
        )
        for member, host in table.members
        if (when := availability(member, output)) is not None
    ]
    yield Table("from_host_type", enum, back)
