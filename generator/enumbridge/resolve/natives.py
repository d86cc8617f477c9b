"""Upstream's own types and symbols."""

from __future__ import annotations

from enumbridge.model.enums import Native
from enumbridge.naming import CASES
from enumbridge.resolve.scope import Scope
from enumbridge.resolve.values import as_it_was
from enumbridge.spec.nodes import Node
from enumbridge.spec.scalars import Version, parse_version

_ORIGIN_KEYS = ("header", "crate", "module", "artifact", "package", "file")
_UNTYPED_STYLES = ("int", "object", "tuple")
_STRUCT_STYLES = ("struct", "tuple")


def resolve_natives(
    owner: Node, scope: Scope, *, is_struct: bool, pin: Version | None = None
) -> dict[str, Native]:
    return {
        language: _native(language, node, scope, pin, is_struct, owner.text_of("kind") == "flags")
        for language, node in sorted(owner.entries_of("native").items())
        if node.is_map
    }


def _native(
    language: str, node: Node, scope: Scope, pin: Version | None, is_struct: bool, is_flags: bool
) -> Native:
    style = node.text_of("style", "struct" if is_struct else "enum")
    if is_struct != (style in _STRUCT_STYLES):
        fits = "an enum that is not a composite" if is_struct else "a composite or a record"
        scope.error(node.at_of("style"), f"`style: {style}` is for {fits}")
    type_name, origin = node.text_of("type"), "".join(map(node.text_of, _ORIGIN_KEYS))
    holder = ""
    profile = scope.profiles.get(language)
    if profile and profile.own_roots and not origin:
        root, separator, _ = type_name.removeprefix("::").partition("::")
        origin = root if separator and root not in profile.own_roots else ""
    needs_type = True
    if profile and profile.needs_origin:
        holder = node.text_of("scope", "" if style == "object" else type_name)
        needs_type = style not in _UNTYPED_STYLES
        if not origin and not node.damaged:
            scope.error(node.name_at, f"`{language}` needs the key `module`", "Module to import.")
            node.damaged = True
    if needs_type and not type_name and not node.damaged:
        scope.error(node.name_at, f"a `{language}` native of `style: {style}` needs the key `type`")
    if node.flag_of("by_name") and (is_struct or is_flags):
        scope.error(node.entries["by_name"].name_at, "`by_name` is for an int or a string enum")
    older = as_it_was(node, "version_before", pin)
    return Native(
        type_name,
        style,
        origin,
        node.text_of("prefix"),
        older.text if older else node.text_of("version"),
        holder,
        node.texts_of("optional_imports"),
        node.texts_of("enum_fields"),
        node.name_at,
        by_name=node.flag_of("by_name"),
        non_exhaustive=node.flag_of("non_exhaustive"),
        value=node.text_of("value"),
        is_tagged=node.flag_of("tag"),
    )


def symbols_of(
    name: str, member: Node, enum: Node, pin: Version | None, scope: Scope
) -> dict[str, str]:
    """The member's name in each native that has it.

    Upstream has no names for a composite's members. There, an entry says only that the native type
    can hold the value.
    """
    symbols = {}
    given = member.get("native")
    for language, native in sorted(enum.entries_of("native").items()):
        own = given.get(language) if given and given.is_map else given
        since = member.entries_of("native_since").get(language)
        is_too_new = since and pin is not None and pin < parse_version(since.text)
        if not native.is_map or (own and own.is_false) or is_too_new:
            continue
        prefix, case = native.text_of("prefix"), native.text_of("case")
        if own:
            # The prefix of plain constants can start with their namespace, as in `ns::PREFIX_`.
            namespace, separator, _ = prefix.rpartition("::")
            symbols[language] = namespace + separator + own.text
            continue
        symbol = symbols[language] = prefix + (CASES[case](name) if case else name)
        is_spelled_out = enum.text_of("kind") != "composite" and native.text_of("style") not in (
            "call",
            "union",
        )
        if is_spelled_out and not symbol.rpartition("::")[2].isidentifier():
            message = f"`{symbol}` cannot be this member's name in the {language} native"
            scope.error(member.name_at, message, "give upstream's name with `native:`")
    return symbols
