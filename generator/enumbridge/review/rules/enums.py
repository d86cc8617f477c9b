"""Enums as wholes: their type, domain, string forms, exclusions and counters."""

from __future__ import annotations

from enumbridge.diagnostics import counted
from enumbridge.model.enums import Enum, Member
from enumbridge.review import phrases
from enumbridge.review.phrases import code
from enumbridge.review.rules.findings import Findings, now
from enumbridge.review.rules.matching import EnumVersions, Versions
from enumbridge.review.rules.members import compare_members


def compare_enums(versions: Versions, found: Findings) -> None:
    kept = [new for _, new in found.in_both("enum", versions.old.enums, versions.new.enums)]
    # An upper bound on the pairs that stop converting because an enum has moved to another domain.
    moved = sum(
        len(versions.old.domains[e.old.domain].enums)
        for e in versions.enums.values()
        if e.old.domain != e.new.domain
    )
    # A composite's values follow those of the enums that its fields name.
    for new in sorted(kept, key=lambda enum: enum.kind == "composite"):
        enum = versions.enums[new.full_name]
        _type(enum, found)
        _domain(versions, enum, found, sums_up=versions.is_too_many(moved))
        _string_forms(enum, found)
        compare_members(versions, enum, found)
        _exclusions(enum, found)
        _counters(enum, found)
        found.doc(enum.name, enum.old.doc, new.doc, new.location)
        if enum.old.upstream != new.upstream:
            before, after = (" ".join(each.upstream or ()) for each in (enum.old, new))
            message = now(enum.name, "upstream source", before, after)
            alike = "enums name another upstream source"
            found.add("METADATA_CHANGED", enum.name, message, new.location, alike=alike)
    for enum in versions.enums.values():
        _byte_size(versions, enum, found)


def _type(enum: EnumVersions, found: Findings) -> None:
    before, after = phrases.enum_type(enum.old), phrases.enum_type(enum.new)
    if before != after:
        message = now(enum.name, "raw type", before, after)
        topics = [("type", enum.name), ("range", enum.name)]
        found.add("ENUM_TYPE_CHANGED", enum.name, message, enum.new.location, explains=topics)


def _domain(versions: Versions, enum: EnumVersions, found: Findings, *, sums_up: bool) -> None:
    old, new = enum.old, enum.new
    if old.domain == new.domain:
        return
    topic = ("domain", enum.name)
    found.add(
        "ENUM_DOMAIN_CHANGED",
        enum.name,
        now(enum.name, "domain", old.domain, new.domain),
        new.location,
        explains=[topic],
        alike=f"enums moved from domain {code(old.domain)} to {code(new.domain)}",
    )
    peers = (versions.new.enums.get(p.full_name) for p in versions.old.domains[old.domain].enums)
    lost = [peer.full_name for peer in peers if peer and peer.domain != new.domain]
    more = f", nor with {counted(len(lost) - 1, 'more enum')}" if sums_up and lost[1:] else ""
    for other in lost[:1] if sums_up else lost:
        message = f"{code(enum.name)} no longer converts with {code(other)}{more}"
        found.add("PAIR_REMOVED", f"{enum.name} -> {other}", message, new.location, because=[topic])


def _string_forms(enum: EnumVersions, found: Findings) -> None:
    for form in sorted({*enum.old.string_forms} ^ {*enum.new.string_forms}):
        verb = "added" if form in enum.new.string_forms else "removed"
        message = f"String form {code(form)} of {code(enum.name)} was {verb}"
        found.add(f"STRING_FORM_{verb.upper()}", enum.name, message, enum.new.location)


def _exclusions(enum: EnumVersions, found: Findings) -> None:
    # Only flags that both versions have are compared. An exclusion of a new or removed flag cannot
    # affect a set that is valid in both.
    old = _excluded(enum.old, {before.name: after.name for before, after in enum.kept})
    new = _excluded(enum.new, {after.name: after.name for _, after in enum.kept})
    for first, second in sorted(old ^ new):
        is_new = (first, second) in new
        found.add(
            "EXCLUSION_ADDED" if is_new else "EXCLUSION_REMOVED",
            enum.name,
            f"{code(first)} and {code(second)} of {code(enum.name)} "
            f"{'now' if is_new else 'no longer'} exclude each other",
            enum.new.location,
            explains=[
                ("range", enum.name),
                ("excludes", enum.name),
                *([] if is_new else [("widened", enum.name)]),
            ],
            alike=f"pairs of flags in {code(enum.name)} "
            f"{'now' if is_new else 'no longer'} exclude each other",
        )


def _excluded(enum: Enum, names: dict[str, str]) -> set[tuple[str, ...]]:
    return {
        tuple(sorted(names[flag.name] for flag in pair))
        for pair in enum.excludes
        if all(flag.name in names for flag in pair)
    }


def _counters(enum: EnumVersions, found: Findings) -> None:
    old, new = ({c.name: c for c in each.counters} for each in (enum.old, enum.new))
    for name in sorted({*old, *new}):
        before, after = (_counter(table.get(name)) for table in (old, new))
        if what := next((what for what in before if before[what] != after[what]), None):
            found.add(
                "COUNTER_CHANGED",
                f"{enum.name}.{name}",
                now(enum.name, f"{what} {code(name)}", before[what], after[what]),
                new.get(name, enum.new).location,
                because=[("members", enum.name), ("natives", enum.name)],
                explains=[("range", enum.name)],
            )


def _counter(counter: Member | None) -> dict[str, str]:
    """The counter's properties as text, starting with its value."""
    keys = ["value", *(key for key in Member._fields if key not in ("value", "location"))]
    return {
        "counter" if key == "value" else f"{key.replace('_', ' ')} of the counter": (
            phrases.setting(getattr(counter, key)) if counter else ""
        )
        for key in keys
    }


def _byte_size(versions: Versions, enum: EnumVersions, found: Findings) -> None:
    had = versions.old.domains[enum.old.domain].has_sizes
    has = versions.new.domains[enum.new.domain].has_sizes
    if had != has:
        found.add(
            "BYTE_SIZE_ADDED" if has else "BYTE_SIZE_REMOVED",
            enum.name,
            f"{code(enum.name)} {'now' if has else 'no longer'} has `byte_size`",
            enum.new.location,
            because=[("domain", enum.name), ("sizes", enum.new.domain)],
        )
