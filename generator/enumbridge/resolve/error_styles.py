"""`error` in a signature: how a function refuses, and with what message."""

from __future__ import annotations

from enumbridge.diagnostics import listed
from enumbridge.model.enums import Enum
from enumbridge.model.mappings import ErrorKind, ErrorStyle
from enumbridge.model.messages import PLACEHOLDERS, template_parts
from enumbridge.model.profiles import Profile
from enumbridge.resolve.scope import Scope
from enumbridge.spec.nodes import Node

_WAYS = ("status", "macro", "call", "raise")


def with_default_way(own: Node, default: Node | None) -> Node:
    """An `error` that gives only `message` or `args` still refuses in the way that the output's
    `signature` names."""
    if default and default.is_map and own.is_map and not any(map(own.get, _WAYS)):
        return own.replaced({**default.entries, **own.entries})
    return own


def error_style(
    node: Node | None, composite: Enum | None, profile: Profile, scope: Scope
) -> ErrorStyle:
    """`composite` is the mapping's source, if that is a composite which the function takes raw or
    native. A message can then name its fields."""
    if node is None or node.damaged:
        return ErrorStyle()
    if not node.is_map:
        return ErrorStyle("optional" if node.text == "optional" else profile.raises_by)
    style = _way(node, profile, scope)
    for key, kinds in (("variant", ("result",)), ("noreturn", ("macro",))):
        if node.get(key) and not (style.kind in kinds and style.symbol):
            needed = "raise" if key == "variant" else "macro"
            scope.error(node.entries[key].name_at, f"`{key}` needs `{needed}`")
    message = node.get("message")
    args = tuple(item.text for item in node.items_of("args")) if node.get("args") else None
    return style._replace(
        variant=node.text_of("variant"),
        args=args,
        message=_template(message, composite, profile, scope) if message else "",
        field_messages=_field_messages(message, composite, profile, scope) if message else {},
        noreturn=node.flag_of("noreturn"),
    )


def _way(node: Node, profile: Profile, scope: Scope) -> ErrorStyle:
    kinds: dict[str, ErrorKind] = {"status": "status", "macro": "macro", "call": "call"}
    ways = [key for key in _WAYS if node.get(key)]
    error_type = ""
    # In Rust, `raise` can stand beside `macro` or `call`. It then names the error type of the
    # function's `Result`.
    is_pair = len(ways) == 2 and ways[1] == "raise"
    if is_pair and profile.raises_by == "result":
        error_type = node.text_of(ways.pop())
    if len(ways) != 1:
        hint = f"for instance `{'status' if profile.refuses_by == 'status' else 'raise'}`"
        scope.error(node.name_at, "`error` takes exactly one way to refuse", "" if ways else hint)
        return ErrorStyle()
    ok, failed = node.text_of("ok"), node.text_of("failed")
    if not (ways == ["status"]) == bool(ok) == bool(failed):
        scope.error(node.name_at, "`status`, `ok` and `failed` go together")
    kind, out = kinds.get(ways[0], profile.raises_by), node.text_of("out", ErrorStyle().out)
    return ErrorStyle(kind, node.text_of(ways[0]), ok, failed, out, error_type)


def _template(node: Node, composite: Enum | None, profile: Profile, scope: Scope) -> str:
    fields = composite.fields if composite else ()
    known = [*PLACEHOLDERS, *(field.name for field in fields)]
    known += [f"{field.name}.name" for field in fields if field.enum and profile.nests_composites]
    try:
        parts = template_parts(node.text)
    except ValueError as error:
        scope.error(node.at, f"this message is no template: {error}", "write a brace twice")
        return ""
    for _, placeholder in parts:
        if placeholder is not None and placeholder not in known:
            message = f"a message has no placeholder `{{{placeholder}}}`"
            scope.error(node.at, message, f"there are {listed(known)}")
    return node.text


def _field_messages(
    node: Node, composite: Enum | None, profile: Profile, scope: Scope
) -> dict[str, str]:
    if not node.is_map:
        return {}
    if not (composite and profile.nests_composites):
        cause = f"{profile.title} has none" if composite else "this takes no composite's fields"
        hint = "give one text; quote it if it starts with `{`"
        scope.error(node.at, f"these are messages by field, and {cause}", hint)
        return {}
    names = [field.name for field in composite.fields]
    first = composite.fields[0].enum
    keys = names + [f"{m.name}.{name}" for m in (first.members if first else ()) for name in names]
    table = {key: key for key in keys}
    return {
        key: _template(text, composite, profile, scope)
        for written, text in node.entries.items()
        if (key := scope.find(written, text.name_at, table, "field"))
    }
