"""The upstream version that `use` gives an enum, and what it leaves out."""

from __future__ import annotations

from enumbridge.resolve.scope import Scope
from enumbridge.resolve.values import exists_at
from enumbridge.spec.nodes import Node
from enumbridge.spec.scalars import Version, parse_version

_VERIFY = "`enumbridge verify` compares it with your copy of upstream"


def pinned_version(name: str, node: Node, pin: Node | None, scope: Scope) -> Version | None:
    if pin is None:
        return None
    version, upstream = parse_version(pin.text), node.get("upstream")
    newest = upstream.text_of("version") if upstream else ""
    oldest = upstream.text_of("oldest", newest) if upstream else ""
    if not exists_at(node, version):
        return version
    # A version without dots is a commit, and the catalog then knows only that one commit.
    if "." not in oldest:
        message = f"the catalog knows `{name}` at one commit, so a version changes nothing"
        scope.problems.warn(pin.at, message, f"leave the version out; {_VERIFY}")
    elif version < parse_version(oldest):
        message = f"the catalog does not know `{name}` before version {oldest}"
        scope.problems.warn(pin.at, message, _VERIFY)
    elif "." in newest and version[:2] > parse_version(newest)[:2]:
        message = f"the catalog knows `{name}` only up to version {newest}"
        scope.problems.note(pin.at, message, f"{_VERIFY}; add newer members with `extend: true`")
    return version


def record_absences(name: str, node: Node, pin: Node | None, scope: Scope) -> None:
    """Records why the pinned version lacks an enum or a member. If the spec still names it, the
    error's hint gives that reason."""
    version = parse_version(pin.text) if pin else None
    owners = {name: node, **{f"{name}.{own}": m for own, m in node.entries_of("members").items()}}
    for full_name, owner in owners.items():
        if exists_at(owner, version):
            continue
        until = owner.text_of("until")
        if pin and version and version < parse_version(owner.text_of("since")):
            cause = f"it came with version {owner.text_of('since')}, and `use` pins {pin.text}"
        else:
            cause = f"version {until} dropped it; to keep it, pin an older one under `use`"
        scope.absent[full_name] = cause
        value = owner.get("value")
        if value and _is_extended(owner, value):
            scope.problems.note(value.at, f"`{full_name}` is left out all the same", cause)


def _is_extended(member: Node, value: Node) -> bool:
    """Whether the user has given a value to a member whose `since` or `until` is the catalog's."""
    versions = member.get("since") or member.get("until")
    return bool(versions and versions.source.in_catalog and not value.source.in_catalog)
