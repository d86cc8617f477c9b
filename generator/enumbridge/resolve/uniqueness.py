"""What the members of one enum must not share."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from enumbridge.diagnostics import listed
from enumbridge.model.enums import UNDEFINED, Member, Value
from enumbridge.naming import camel, collisions, folded, upper_snake
from enumbridge.resolve.scope import Scope
from enumbridge.spec.nodes import Node


def check_values(members: Iterable[Member], counters: Sequence[Member], scope: Scope) -> None:
    seen: dict[Value, Member] = {}
    for member in members:
        first = seen.setdefault(member.value, member)
        if first is not member:
            value = list(member.value) if isinstance(member.value, tuple) else member.value
            scope.error(
                member.location,
                f"`{member.name}` has the value {value!r}, as `{first.name}` "
                f"({first.location.file_and_line}) does",
                _same_value_hint(first, member, counters),
            )


def _same_value_hint(first: Member, member: Member, counters: Sequence[Member]) -> str:
    if not first.location.source.in_catalog or member.location.source.in_catalog:
        if (first in counters) != (member in counters):
            counter = first if first in counters else member
            return f"if `{counter.name}` counts the members, list it last and without a `value`"
        return f"if it is another name, give `{first.name}` the key `aliases: [{member.name}]`"
    # Upstream often keeps a counter or an `UNKNOWN` last, so its value moves with each new member.
    if first.meaning == UNDEFINED or not (first.meaning or first.unmapped):
        return f"if upstream has moved `{first.name}`, give it its new `value` here too"
    return (
        f"if the catalog has gained it as `{first.name}`, remove this line; to keep your name, "
        f"write `{first.name}: {{aliases: [{member.name}]}}`"
    )


def check_names(members: Sequence[Member], forms: Iterable[str], scope: Scope) -> None:
    # A member that has `rename` for some language is checked later, by each back end.
    derived = [member for member in members if not member.renames]
    # Names can clash only if they are equal without case and underscores. That is quicker to test
    # than each language's spelling, so it is tested first.
    spelled = [member.identifier for member in derived]
    spelled += [alias for member in derived for alias in member.aliases]
    if len(set(map(folded, spelled))) < len(spelled):
        _check_identifiers(derived, scope)
    parsed = ((text, member) for member in members for text in member.spellings)
    _check_texts(parsed, "change a `label` or an alias", scope)
    for form in forms:
        parsed = ((member.strings[form], member) for member in members)
        _check_texts(parsed, f"change one's `strings: {{{form}: ...}}`", scope)


def _check_identifiers(members: Sequence[Member], scope: Scope) -> None:
    for case in (upper_snake, camel):
        named = (
            (identifier, name, member.location)
            for member in members
            for identifier, name in _identifiers(member, case).items()
        )
        if found := list(collisions(named, "generated code", "give one of them a `rename`")):
            scope.problems.found.extend(found)
            return


def _identifiers(member: Member, case: Callable[[str], str]) -> dict[str, str]:
    return {case(alias): alias for alias in member.aliases} | {case(member.identifier): member.name}


def _check_texts(texts: Iterable[tuple[str, Member]], hint: str, scope: Scope) -> None:
    seen: dict[str, Member] = {}
    for text, member in texts:
        first = seen.setdefault(text, member)
        if first is not member:
            message = f"the text `{text}` would parse as both `{first.name}` and `{member.name}`"
            scope.error(member.location, message, hint)


def with_preferred(members: Sequence[Member], enum: Node, scope: Scope) -> tuple[Member, ...]:
    """Where members share a meaning, one must say `preferred`, and the others stop being so."""
    written, passed_over = enum.entries_of("members"), set()
    sharing: dict[str, list[Member]] = {}
    for member in members:
        if member.meaning:
            sharing.setdefault(member.meaning, []).append(member)
    for meaning, group in sharing.items():
        if len(group) == 1:
            continue
        chosen = [member for member in group if written[member.name].flag_of("preferred")]
        if len(chosen) > 1:
            message = f"{listed(m.name for m in chosen)} are each `preferred` for `{meaning}`"
            scope.error(chosen[-1].location, message, "keep it on one")
        elif not chosen and not enum.damaged:
            message = f"{listed(m.name for m in group)} all mean `{meaning}`, and none is preferred"
            hint = "add `preferred: true` to the one that conversions should arrive at"
            scope.error(group[-1].location, message, hint)
        passed_over |= {member.name for member in group} - {member.name for member in chosen}
    return tuple(m._replace(preferred=False) if m.name in passed_over else m for m in members)
