"""The raw values and texts that generated tests expect to be refused."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.model.enums import Enum, Repr, Value

_MOST_NEIGHBOURS = 64


def non_members(enum: Enum, repr: Repr | None = None) -> list[Value]:
    """Counters, neighbours of members and extremes, as far as `repr` holds them."""
    repr, first = repr or enum.repr, enum.members[0].value
    candidates: list[Value] = [counter.value for counter in enum.counters]
    if isinstance(first, str):
        candidates += ["", f"{first} ", first.swapcase(), first[:-1]]
    elif isinstance(first, tuple):
        candidates += _near_composites(enum, first)
    elif enum.kind == "flags":
        candidates = [*_bad_sets(enum, repr)]
    else:
        numbers = {member.bits for member in enum.members}
        near = sorted({number + step for number in numbers for step in (-1, 1)} - numbers)
        candidates += [*near[:_MOST_NEIGHBOURS], near[-1], -1, repr.minimum, repr.maximum]
    return [
        value
        for value in dict.fromkeys(candidates)
        if value not in enum.by_value
        and type(value) is type(first)
        and (not isinstance(value, int) or repr.holds(value))
    ]


def _near_composites(enum: Enum, value: tuple[int, ...]) -> Iterator[Value]:
    for i, field in enumerate(enum.fields):
        near = [value[i] ^ 1, field.repr.minimum, field.repr.maximum]
        # A field that an enum names keeps to that enum's values, as upstream's type may demand.
        if field.enum:
            near = [member.bits for member in (*field.enum.members[:2], field.enum.members[-1])]
        yield from ((*value[:i], number, *value[i + 1 :]) for number in near)


def _bad_sets(enum: Enum, repr: Repr) -> Iterator[int]:
    known = enum.known_bits
    lowest_unknown, next_higher = ~known & (known + 1), 1 << known.bit_length()
    sets = (lowest_unknown, next_higher, 1 << repr.bits - 1, repr.minimum, repr.maximum)
    yield from (bits for bits in sets if bits & ~known)
    yield from (first.bits | second.bits for first, second in enum.excludes)


def non_texts(texts: list[str]) -> list[str]:
    """Near misses of the first and the last of these texts."""
    near = [
        miss
        for text in (texts[0], texts[-1])
        for miss in ("", f"{text} ", f"{text}_", text.swapcase(), text[:-1])
    ]
    known = set(texts)
    return [text for text in dict.fromkeys(near) if text not in known]
