"""One member: its meaning, size, names and text."""

from __future__ import annotations

from enumbridge.diagnostics import did_you_mean
from enumbridge.model.enums import UNDEFINED, Member, Size, Value
from enumbridge.naming import CASES
from enumbridge.resolve.conditions import condition_of, version_condition
from enumbridge.resolve.domains import Vocabulary
from enumbridge.resolve.natives import symbols_of
from enumbridge.resolve.scope import Scope
from enumbridge.resolve.storage import with_storage_at
from enumbridge.spec.nodes import Node
from enumbridge.spec.scalars import TRUTH, Version

_COMMON_KEYS = {"value", "means"}


class MemberReader:
    """Reads the members of one enum."""

    def __init__(self, enum: Node, pin: Version | None, scope: Scope) -> None:
        self.enum = enum
        self.pin = pin
        self.scope = scope
        self.label_of = CASES.get(enum.text_of("labels"), str)
        self.forms = dict(sorted(enum.entries_of("strings").items()))
        self.is_msb_first = enum.text_of("bit_order") == "msb"
        self.has_natives = bool(enum.entries_of("native"))

    def member(self, name: str, node: Node, value: Value, domain: Vocabulary | None) -> Member:
        """`domain` is None for a counter or a preset, which has no meaning."""
        is_mapped = domain and not node.get("unmapped")
        meaning = domain.meaning_of(name, node, self.scope) if domain and is_mapped else None
        member = Member(
            name,
            value,
            identifier=name,
            label=self.label_of(name),
            meaning=meaning.name if meaning else None,
            # `with_preferred` takes this back where another member has the same meaning.
            preferred=meaning is not None,
            size=meaning.size if meaning else None,
            strings=self._derived_strings(name) if self.forms else {},
            symbols=symbols_of(name, node, self.enum, self.pin, self.scope)
            if self.has_natives
            else {},
            location=node.name_at,
            bit_order="msb" if self.is_msb_first else "lsb",
        )
        if not is_mapped:
            self._check_meaningless(name, node)
        if node.entries.keys() <= _COMMON_KEYS:
            return member
        if domain and (near := domain.near(node, self.scope)) != member.meaning:
            member = member._replace(near=near)
        return with_storage_at(self.pin, self._with_own_keys(member, node), node, self.scope)

    def _with_own_keys(self, member: Member, node: Node) -> Member:
        stored_bits = node.number_of("stored_bits")
        if stored_bits and member.meaning == UNDEFINED:
            self.scope.error(node.at_of("stored_bits"), "`undefined` has no size")
        renames = sorted(node.entries_of("rename").items())
        return member._replace(
            identifier=node.text_of("rename") or member.name,
            label=node.text_of("label", member.label),
            unmapped=node.text_of("unmapped").strip(),
            size=Size(stored_bits) if stored_bits else member.size,
            aliases=tuple(alias for alias in node.texts_of("aliases") if alias != member.name),
            strings={**member.strings, **self._own_strings(node)},
            renames={language: own.text for language, own in renames},
            when=condition_of(node.get("when"), self.scope)
            or version_condition(member.name, node, self.enum, self.scope),
            bit_order="msb" if node.text_of("bit_order", member.bit_order) == "msb" else "lsb",
            doc=node.text_of("doc").strip(),
        )

    def _check_meaningless(self, name: str, node: Node) -> None:
        role = "a counter" if node.flag_of("counter") else "not a single bit"
        if unmapped := node.get("unmapped"):
            role = "`unmapped`"
            if unmapped.text.lower() in TRUTH or not unmapped.text.strip():
                hint = "say why it means nothing elsewhere, or leave the key out"
                self.scope.error(unmapped.at, "`unmapped` takes a reason", hint)
        for key in ("means", "preferred"):
            if (given := node.get(key)) and not given.is_false:
                self.scope.error(given.name_at, f"`{name}` is {role}, so it cannot have `{key}`")

    def _derived_strings(self, name: str) -> dict[str, str]:
        return {
            form: rule.text_of("prefix") + CASES.get(rule.text_of("case"), str)(name)
            for form, rule in self.forms.items()
        }

    def _own_strings(self, node: Node) -> dict[str, str]:
        strings = {}
        for form, text in node.entries_of("strings").items():
            if form in self.forms:
                strings[form] = text.text
            elif not self.enum.broken("strings"):
                hint = did_you_mean(form, self.forms) or "declare it under the enum's `strings`"
                self.scope.error(text.name_at, f"this enum has no string form `{form}`", hint)
        return strings
