"""The raw values of an enum's members, at the pinned upstream version."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.diagnostics import Location
from enumbridge.model.enums import CompositeField, Enum, Repr, Value
from enumbridge.resolve.scope import Scope
from enumbridge.spec.nodes import Node
from enumbridge.spec.scalars import Version, parse_version


def exists_at(node: Node, pin: Version | None) -> bool:
    """Whether the pinned upstream version has this enum or member. Without a pin, the newest
    version counts."""
    if pin is None:
        return not node.get("until")
    since, until = node.text_of("since"), node.text_of("until")
    return parse_version(since) <= pin and (not until or pin < parse_version(until))


def member_values(
    shell: Enum, members: dict[str, Node], pin: Version | None, scope: Scope
) -> Iterator[tuple[str, Node, Value | None]]:
    """The members that exist at `pin`. A value is None once an error has made it unknown."""
    following: int | None = 1 if shell.kind == "flags" else 0
    low, high = shell.repr.minimum, shell.repr.maximum
    for name, node in members.items():
        exists = exists_at(node, pin)
        # A member that the pinned version lacks is still read, because the next implicit value
        # follows from it. A composite's is not, because it may name codes that this version lacks
        # too.
        if shell.kind == "composite" and not exists:
            continue
        written = as_it_was(node, "before", pin) or node.get("value")
        value: Value | None
        if node.damaged and not written and shell.kind != "string":
            value = None
        elif shell.kind == "string":
            value = _text(written, scope) if written else name
        elif shell.kind == "composite":
            value = _composite(name, node, written, shell.fields, scope)
        else:
            value = _number(written, members, scope) if written else following
            following = _after(value, following, shell)
            if value is not None and not low <= value <= high and not node.flag_of("counter"):
                value = _within(value, shell.repr, written.at if written else node.name_at, scope)
        if exists:
            yield name, node, value


def as_it_was(node: Node, key: str, pin: Version | None) -> Node | None:
    """The entry of `before` or `stored_before` that applies at the pinned version, if one does."""
    if pin is None:
        return None
    changes = {parse_version(version): old for version, old in node.entries_of(key).items()}
    later = [version for version in changes if pin < version]
    return changes[min(later)] if later else None


def _after(value: int | None, following: int | None, shell: Enum) -> int | None:
    if value is None:
        return None
    if shell.kind != "flags":
        return value + 1
    return 1 << value.bit_length() if value.bit_count() == 1 else following


def _number(written: Node, members: dict[str, Node], scope: Scope) -> int | None:
    text, hint = written.text, ""
    if text.isidentifier():
        hint = f"for a meaning write `{{means: {text}}}`; text values need `kind: string`"
        if text in members:
            hint = f"for another name of `{text}`, list it under that member's `aliases`"
    return scope.number(written, hint)


def _within(value: int, repr: Repr, at: Location, scope: Scope) -> int | None:
    if repr.holds(value):
        return value
    hint = f"{repr.name} holds {repr.minimum} to {repr.maximum}; `repr` sets the width and sign"
    scope.error(at, f"{value} does not fit in {repr.name}", hint)
    return None


def _text(written: Node, scope: Scope) -> str | None:
    if written.is_list:
        scope.error(written.at, "the value of a string enum's member is one text")
        return None
    return written.text


def _composite(
    name: str, node: Node, written: Node | None, fields: tuple[CompositeField, ...], scope: Scope
) -> tuple[int, ...] | None:
    if written and written.damaged:
        return None
    if not written or not written.is_list or len(written.items) != len(fields):
        shape = ", ".join(field.name for field in fields)
        scope.error(node.at_of("value"), f"`{name}` needs a value of the form [{shape}]")
        return None
    parts = [_part(item, field, scope) for item, field in zip(written.items, fields, strict=True)]
    known = tuple(part for part in parts if part is not None)
    return known if len(known) == len(parts) else None


def _part(item: Node, field: CompositeField, scope: Scope) -> int | None:
    if field.enum and (item.text[:1].isalpha() or item.text in field.enum.by_name):
        member = scope.member(field.enum, item.text, item.at)
        return member.value if member and isinstance(member.value, int) else None
    number = scope.number(item)
    if number is not None and field.enum and number not in field.enum.by_value:
        scope.error(item.at, f"`{field.enum.full_name}` has no member with the value {number}")
        return None
    return None if number is None else _within(number, field.repr, item.at, scope)
