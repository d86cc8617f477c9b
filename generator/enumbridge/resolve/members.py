"""One member: its meaning, size, names and text."""

from __future__ import annotations

from enumbridge.diagnostics import did_you_mean
from enumbridge.model.enums import UNDEFINED, Member, Size, Value
from enumbridge.naming import CASES
from enumbridge.resolve.conditions import condition_of
from enumbridge.resolve.domains import Vocabulary
from enumbridge.resolve.natives import symbols_of
from enumbridge.resolve.scope import Scope
from enumbridge.spec.nodes import Node
from enumbridge.spec.scalars import TRUTH, Version


def resolve_member(
    name: str,
    node: Node,
    value: Value,
    enum: Node,
    domain: Vocabulary | None,
    pin: Version | None,
    scope: Scope,
) -> Member:
    """`domain` is None for a counter or a preset, which has no meaning."""
    _check_role(name, node, domain is not None, scope)
    unmapped = node.text_of("unmapped").strip()
    meaning = domain.meaning_of(name, node, scope) if domain and not unmapped else None
    stored_bits = node.number_of("stored_bits")
    if stored_bits and meaning and meaning.name == UNDEFINED:
        scope.error(node.at_of("stored_bits"), "`undefined` has no size")
    labels = enum.text_of("labels")
    return Member(
        name=name,
        value=value,
        identifier=node.text_of("rename") or name,
        label=node.text_of("label", CASES[labels](name) if labels else name),
        meaning=meaning.name if meaning else None,
        unmapped=unmapped,
        preferred=node.flag_of("preferred"),
        size=Size(stored_bits) if stored_bits else meaning.size if meaning else None,
        aliases=tuple(alias for alias in node.texts_of("aliases") if alias != name),
        strings=_strings(name, node, enum, scope),
        renames={language: own.text for language, own in sorted(node.entries_of("rename").items())},
        symbols=symbols_of(name, node, enum, pin, scope),
        when=condition_of(node, scope),
        doc=node.text_of("doc").strip(),
        location=node.name_at,
    )


def _check_role(name: str, node: Node, can_mean: bool, scope: Scope) -> None:
    unmapped = node.get("unmapped")
    if unmapped and (unmapped.text.lower() in TRUTH or not unmapped.text.strip()):
        hint = "say why it means nothing elsewhere, or leave the key out"
        scope.error(unmapped.at, "`unmapped` takes a reason", hint)
    if can_mean and not unmapped:
        return
    if unmapped:
        role = "`unmapped`"
    else:
        role = "a counter" if node.flag_of("counter") else "not a single bit"
    for key in ("means", "preferred"):
        if node.get(key) and not node.entries[key].is_false:
            scope.error(node.entries[key].name_at, f"`{name}` is {role}, so it cannot have `{key}`")


def _strings(name: str, node: Node, enum: Node, scope: Scope) -> dict[str, str]:
    forms = enum.entries_of("strings")
    strings = {}
    for form, rule in sorted(forms.items()):
        case = rule.text_of("case")
        strings[form] = rule.text_of("prefix") + (CASES[case](name) if case else name)
    for form, text in node.entries_of("strings").items():
        if form in forms:
            strings[form] = text.text
        elif not enum.broken("strings"):
            hint = did_you_mean(form, forms) or "declare it under the enum's `strings`"
            scope.error(text.name_at, f"this enum has no string form `{form}`", hint)
    return strings
