"""Members and presets: which there are, and each one's value, meaning, size and names."""

from __future__ import annotations

from collections.abc import Iterable

from enumbridge import naming
from enumbridge.model.enums import Enum, Member
from enumbridge.review import phrases
from enumbridge.review.phrases import code, member_name, quoted
from enumbridge.review.rules.findings import Findings, Topic, now
from enumbridge.review.rules.matching import EnumVersions, Versions


def compare_members(versions: Versions, enum: EnumVersions, found: Findings) -> None:
    for member in enum.removed:
        _came_or_went(enum, member, versions.meaning_now(enum.old, member), found, added=False)
    for member in enum.added:
        _came_or_went(enum, member, member.meaning, found, added=True)
    for old, new in enum.kept:
        if old._replace(location=new.location) != new:
            _KeptMember(versions, enum, old, new, found).compare()
    _preferred(versions, enum, found)
    _text_of_no_flags(enum, found)


def _came_or_went(
    enum: EnumVersions, member: Member, meaning: str | None, found: Findings, *, added: bool
) -> None:
    subject = member_name(enum.new, member)
    topics: list[Topic] = [("member", subject), ("members", enum.name), ("range", enum.name)]
    if member.preferred:
        topics.append(("arrival", enum.name, meaning))
    if not member.value:
        topics.append(("zero", enum.name))
    if added:
        # Nobody can match every set of flags.
        kind = "FLAG_ADDED" if enum.new.kind == "flags" else "MEMBER_ADDED"
        means = f", meaning {code(meaning)}" if meaning and meaning != member.name else ""
        value = code(phrases.raw(enum.new, member.value))
        message = f"{code(subject)} was added with the value {value}{means}"
        found.add(kind, subject, message, member.location, explains=topics)
    else:
        message = f"{code(subject)} was removed"
        found.add("MEMBER_REMOVED", subject, message, enum.new.location, explains=topics)


class _KeptMember:
    def __init__(
        self, versions: Versions, enum: EnumVersions, old: Member, new: Member, found: Findings
    ) -> None:
        self.versions, self.enum, self.old, self.new, self.found = versions, enum, old, new, found
        self.subject = member_name(enum.new, new)
        self.renaming: list[Topic] = [("name", self.subject)]

    def compare(self) -> None:
        old, new = self.old, self.new
        if old.name != new.name:
            message = f"{code(member_name(self.enum.old, old))} is now named {code(new.name)}"
            self._add("MEMBER_RENAMED", message, explains=self.renaming)
        self._meaning()
        self._value()
        self._size()
        self._condition()
        self._texts()
        self._aliases()
        self._identifiers()
        self.found.doc(self.subject, old.doc, new.doc, new.location)
        if old.unmapped and new.unmapped:
            self.found.doc(self.subject, old.unmapped, new.unmapped, new.location, "reason")

    def _add(
        self,
        kind: str,
        message: str,
        alike: str = "",
        *,
        because: Iterable[Topic] = (),
        explains: Iterable[Topic] = (),
    ) -> None:
        self.found.add(
            kind,
            self.subject,
            message,
            self.new.location,
            because=because,
            explains=explains,
            alike=alike and f"members of {code(self.enum.name)} {alike}",
        )

    def _meaning(self) -> None:
        before, after = self.versions.meaning_now(self.enum.old, self.old), self.new.meaning
        if before == after:
            return
        topics: list[Topic] = [("meaning", self.subject)]
        topics += [("arrival", self.enum.name, before)] * self.old.preferred
        topics += [("arrival", self.enum.name, after)] * self.new.preferred
        was, means = (code(meaning) if meaning else "nothing" for meaning in (before, after))
        self._add(
            "MEMBER_MEANING_CHANGED",
            f"{code(self.subject)} now means {means} (was {was})",
            because=[("domain", self.enum.name), *self.renaming],
            explains=topics,
        )

    def _value(self) -> None:
        if self.old.value != self.new.value:
            before = phrases.raw(self.enum.old, self.old.value)
            after = phrases.raw(self.enum.new, self.new.value)
            topics: list[Topic] = [("value", self.subject), ("members", self.enum.name)]
            topics.append(("number", self.enum.name, after))
            because: list[Topic] = [("type", self.enum.name)]
            if isinstance(self.new.value, tuple):
                parts = zip(self.enum.new.fields, self.new.value, strict=True)
                because += [("number", f.enum.full_name, str(n)) for f, n in parts if f.enum]
            self._add(
                "MEMBER_VALUE_CHANGED",
                now(self.subject, "value", before, after),
                "changed value",
                because=because,
                explains=topics,
            )

    def _size(self) -> None:
        if self.old.size != self.new.size:
            before, after = (m.size and phrases.size(m.size) for m in (self.old, self.new))
            domain = self.enum.new.domain
            self._add(
                "MEMBER_SIZE_CHANGED",
                now(self.subject, "size", before, after),
                because=[
                    ("meaning", self.subject),
                    ("domain", self.enum.name),
                    ("properties", domain, self.new.meaning),
                ],
                explains=[("size", self.subject), ("sizes", domain)],
            )

    def _condition(self) -> None:
        if self.old.when != self.new.when:
            before, after = (m.when and phrases.condition(m.when) for m in (self.old, self.new))
            self._add(
                "MEMBER_CONDITION_CHANGED" if after else "MEMBER_CONDITION_REMOVED",
                now(self.subject, "build condition", before, after),
                explains=[("condition", self.subject)],
            )

    def _texts(self) -> None:
        texts = [("MEMBER_LABEL_CHANGED", "label", "label", self.old.label, self.new.label)]
        texts += [
            ("MEMBER_STRING_CHANGED", form, f"{code(form)} text", self.old.strings[form], text)
            for form, text in sorted(self.new.strings.items())
            if form in self.old.strings
        ]
        for kind, form, what, before, after in texts:
            if before != after:
                self._add(
                    kind,
                    now(self.subject, what, quoted(before), quoted(after)),
                    f"have another {what}",
                    because=self.renaming,
                    explains=[("text", self.subject, form)],
                )

    def _aliases(self) -> None:
        before, after = ({m.name, *m.aliases} for m in (self.old, self.new))
        for name in sorted(before ^ after):
            verb = "added" if name in after else "removed"
            if name == self.old.name:
                message = f"{code(quoted(name))} no longer parses as {code(self.enum.name)}"
            else:
                message = f"Alias {code(name)} of {code(self.subject)} was {verb}"
            if name != self.new.name:
                self._add(
                    f"ALIAS_{verb.upper()}",
                    message,
                    because=self.renaming,
                    explains=[("alias", self.subject)],
                )

    def _identifiers(self) -> None:
        for language in self.versions.languages:
            before, after = (_identifiers(self.enum.new, m, language) for m in (self.old, self.new))
            lost = [name for name in before if name not in after]
            # An alias that comes or goes takes its identifier with it.
            if before[0] == after[0] and (not lost or self.old.aliases != self.new.aliases):
                continue
            topic = ("identifier", self.subject)
            self._add(
                "IDENTIFIER_REMOVED" if lost else "IDENTIFIER_ADDED",
                now(self.subject, f"{code(language)} identifier", *_differing(before, after)),
                "have other identifiers",
                because=[*self.renaming, topic],
                explains=[topic],
            )


def _identifiers(enum: Enum, member: Member, language: str) -> list[str]:
    """Its own first, then a flag's builder method, then those of its aliases."""
    own = member.renames.get(language) or _identifier(member.identifier, language)
    builder = [f"with_{naming.snake(member.identifier)}"] if enum.kind == "flags" else []
    return [own, *builder, *(_identifier(alias, language) for alias in member.aliases)]


def _identifier(name: str, language: str) -> str:
    if language == "cpp":
        return "k" + naming.camel(name)
    cased = naming.upper_snake(name) if language == "python" else naming.camel(name)
    return "_" + cased if cased[:1].isdigit() else cased


def _differing(before: list[str], after: list[str]) -> tuple[str, str]:
    return next((pair for pair in zip(before, after, strict=False) if pair[0] != pair[1]), ("", ""))


def _preferred(versions: Versions, enum: EnumVersions, found: Findings) -> None:
    for old in enum.old.by_meaning.values():
        meaning = versions.meaning_now(enum.old, old)
        new = enum.new.by_meaning.get(meaning or "")
        topic = ("arrival", enum.name, meaning)
        if new and not enum.is_same(old, new):
            found.add(
                "PREFERRED_CHANGED",
                member_name(enum.new, new),
                f"{code(enum.name)} now prefers {code(new.name)} for {code(meaning)} "
                f"(was {code(old.name)})",
                new.location,
                because=[topic],
                explains=[topic],
            )


def _text_of_no_flags(enum: EnumVersions, found: Findings) -> None:
    old, new = (next((p for p in e.presets if not p.value), None) for e in (enum.old, enum.new))
    if enum.old.kind == enum.new.kind and not (old and new and enum.is_same(old, new)):
        before, after = (quoted(preset.label if preset else "") for preset in (old, new))
        if before != after:
            message = now(enum.name, "empty set's label", before, after)
            location, because = (new or enum.new).location, [("zero", enum.name)]
            found.add("MEMBER_LABEL_CHANGED", enum.name, message, location, because=because)
