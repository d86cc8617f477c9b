"""Canonical vocabularies, and finding a member's meaning in one."""

from __future__ import annotations

from enumbridge.diagnostics import Location
from enumbridge.model.enums import UNDEFINED, HostType, Meaning
from enumbridge.naming import camel, folded, snake
from enumbridge.resolve.scope import Scope
from enumbridge.resolve.storage import written_size
from enumbridge.spec.nodes import Node
from enumbridge.spec.references import choices, safe_to_suggest, spelled_as

_UNDEFINED_SPELLINGS = (UNDEFINED, "unknown")


class Vocabulary:
    """A domain while its meanings are being collected."""

    def __init__(self, name: str, location: Location) -> None:
        self.name = name
        self.location = location
        self.meanings: dict[str, Meaning] = {}
        self.damaged = False
        self._by_folded: dict[str, list[str]] = {}
        self.add(Meaning(UNDEFINED, location=location))

    def add(self, meaning: Meaning) -> None:
        if meaning.name not in self.meanings:
            self._by_folded.setdefault(folded(meaning.name), []).append(meaning.name)
        self.meanings[meaning.name] = meaning

    def add_own(self, name: str, location: Location) -> None:
        """Adds the meaning for a member of an enum that is its own domain."""
        if snake(name) not in self.meanings and folded(name) not in _UNDEFINED_SPELLINGS:
            self.add(Meaning(snake(name), location=location))

    def find(self, name: str) -> Meaning | None:
        if meaning := self.meanings.get(name) or self.meanings.get(snake(name)):
            return meaning
        alike = self._by_folded.get(folded(name), [])
        if len(alike) == 1:
            return self.meanings[alike[0]]
        return self.meanings[UNDEFINED] if folded(name) in _UNDEFINED_SPELLINGS else None

    def meaning_of(self, name: str, node: Node, scope: Scope) -> Meaning | None:
        """What the member `name` says that it means, or else what its name says."""
        means = node.get("means")
        meaning = self.find(means.text if means else name)
        if meaning or self.damaged or not scope.complete:
            return meaning
        if means:
            self._report_unknown(means, scope)
        elif not node.damaged:
            ways = "add `means: <member>`, `unmapped: <reason>` or `counter: true`"
            close = self._hint(name, scope)
            message = f"`{name}` names no member of domain `{self.name}`, so it needs a meaning"
            scope.error(node.name_at, message, f"{close} {ways}".strip())
        return None

    def near(self, node: Node, scope: Scope) -> str:
        """The meaning that a member's `near` names."""
        near = node.get("near")
        if near is None or self.damaged:
            return ""
        name = spelled_as(near.text, self.meanings)
        if name is None and scope.complete:
            self._report_unknown(near, scope)
        return name or ""

    def _report_unknown(self, given: Node, scope: Scope) -> None:
        hint = self._hint(given.text, scope) or choices(self.meanings)
        scope.error(given.at, f"domain `{self.name}` has no member `{given.text}`", hint)

    def _hint(self, word: str, scope: Scope) -> str:
        if usual := self._usual_meaning(word):
            return f"did you mean `{usual}`?"
        return scope.problems.near(word, safe_to_suggest(word, self.meanings))

    def _usual_meaning(self, word: str) -> str:
        """The one element type that people mean by a word such as `FP16`, or ""."""
        from enumbridge.meanings import spellings
        from enumbridge.meanings.vocabulary import DTYPE, fold

        name = fold(word)
        # `I8` has eight bits in some enums and eight bytes in others.
        if self.name != DTYPE or name in spellings.UNSETTLED or len(name) < 3:
            return ""
        possible = {one for one in self.meanings if name in spellings.short_forms(one)}
        possible.update(spellings.WORDS.get(name, "").split())
        return possible.pop() if len(possible) == 1 and possible <= self.meanings.keys() else ""

    def check_names(self, scope: Scope) -> None:
        # An enum that is its own domain reports the same clash for its members.
        if "." not in self.name:
            named = ((camel(m.name), m.name, m.location) for m in self.meanings.values())
            scope.require_distinct(named)


def resolve_domains(declared: list[tuple[str, Node]], scope: Scope) -> dict[str, Vocabulary]:
    domains: dict[str, Vocabulary] = {}
    for name, node in declared:
        domain = domains.setdefault(name, Vocabulary(name, node.name_at))
        domain.damaged |= node.damaged and not any(e.damaged for e in node.entries.values())
        listed_here: set[str] = set()
        entries = node.entries.items() if node.is_map else [(i.text, i) for i in node.items]
        for meaning_name, properties in entries:
            if meaning_name in listed_here:
                scope.error(properties.name_at, f"`{meaning_name}` is listed twice")
            listed_here.add(meaning_name)
            meaning = _meaning(meaning_name, properties, scope)
            earlier = domain.meanings.get(meaning.name)
            domain.add(_merged(earlier, meaning, scope) if earlier else meaning)
    return domains


def _meaning(name: str, node: Node, scope: Scope) -> Meaning:
    size = written_size(node, scope)
    if name.lower() == UNDEFINED:
        name = UNDEFINED
        if size:
            scope.error(node.name_at, "`undefined` has no size")
    host = {
        language: HostType(
            host.text_of("type", host.text), host.text_of("needs"), host.text_of("version")
        )
        for language, host in node.entries_of("host").items()
        if not host.is_blank
    }
    exponent, mantissa = node.number_of("exponent"), node.number_of("mantissa")
    doc = node.text_of("doc").strip()
    return Meaning(name, node.text_of("kind"), size, exponent, mantissa, doc, host, node.name_at)


def _merged(earlier: Meaning, later: Meaning, scope: Scope) -> Meaning:
    """Joins two declarations of one meaning. They may repeat a property, so that a spec stays valid
    when the catalog gains a meaning that the spec had added."""
    properties = {}
    for key in ("kind", "size", "exponent", "mantissa"):
        old, new = getattr(earlier, key), getattr(later, key)
        if old in (None, ""):
            properties[key] = new
        elif new not in (None, "", old):
            hint = f"the first is at {earlier.location.file_and_line}"
            scope.error(
                later.location, f"`{later.name}` is declared again with another {key}", hint
            )
    host = {**earlier.host, **later.host}
    return earlier._replace(doc=later.doc or earlier.doc, host=host, **properties)
