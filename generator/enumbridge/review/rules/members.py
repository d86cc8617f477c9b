"""Members and presets: which there are, and each one's value, meaning, size and names."""

from __future__ import annotations

from collections.abc import Iterable

from enumbridge.model.enums import Member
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
    if member.when:
        topics += [("conditions", enum.name), ("switch", member.when.feature)]
    if not member.value:
        topics.append(("zero", enum.name))
    if added:
        # A new member can break an exhaustive match. A new flag cannot, since nobody matches every
        # set.
        kind = "FLAG_ADDED" if enum.new.kind == "flags" else "MEMBER_ADDED"
        means = f", meaning {code(meaning)}" if meaning and meaning != member.name else ""
        value = code(phrases.raw(enum.new, member.value))
        message = f"{code(subject)} was added with the value {value}{means}"
        found.add(kind, subject, message, member.location, explains=topics)
        if kind == "FLAG_ADDED" and member.bits.bit_count() == 1:
            message = f"The list of all flags of {code(enum.name)}, and their mask, have grown"
            found.add("FLAG_LIST_CHANGED", enum.name, message, member.location, because=topics)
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
        self._bit_order()
        self._condition()
        self._texts()
        self._aliases()
        self._renames()
        self.found.doc(self.subject, old.doc, new.doc, new.location)
        if old.near != new.near:
            message = now(self.subject, "nearest other meaning", old.near, new.near)
            because = [("meaning", self.subject)]
            self._add("DOC_CHANGED", message, because=because, explains=[("near", self.subject)])
        if old.meaning == new.meaning:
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
        if self.old.preferred:
            topics.append(("arrival", self.enum.name, before))
        if self.new.preferred:
            topics.append(("arrival", self.enum.name, after))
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
                explains=[("size", self.subject), ("storage", self.subject), ("sizes", domain)],
            )

    def _bit_order(self) -> None:
        old, new = self.old, self.new
        if old.bit_order != new.bit_order:
            is_packed = new.size and new.size.bits % (8 * new.size.block)
            self._add(
                "BIT_ORDER_CHANGED" if is_packed else "METADATA_CHANGED",
                now(self.subject, "bit order", old.bit_order, new.bit_order),
                "have another bit order",
                because=[("size", self.subject)],
                explains=[("storage", self.subject)],
            )

    def _condition(self) -> None:
        if self.old.when != self.new.when:
            before, after = (m.when and phrases.condition(m.when) for m in (self.old, self.new))
            topics: list[Topic] = [("condition", self.subject), ("conditions", self.enum.name)]
            topics += [("switch", self.old.when.feature)] if self.old.when else []
            self._add(
                "MEMBER_CONDITION_CHANGED" if after else "MEMBER_CONDITION_REMOVED",
                now(self.subject, "build condition", before, after),
                explains=topics,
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
                    explains=[("identifier", self.subject)],
                )

    def _renames(self) -> None:
        """Compares `rename` for the languages that are not generated. For the others, the generated
        identifiers themselves are compared."""
        before, after = (
            {key: name for key, name in m.renames.items() if key not in self.versions.plans}
            for m in (self.old, self.new)
        )
        if before != after:
            shown = phrases.setting(before), phrases.setting(after)
            message = now(self.subject, "identifier in languages that are not generated", *shown)
            self._add("METADATA_CHANGED", message, because=self.renaming)
        old, new = self.old, self.new
        if not self.versions.plans and old.name == new.name and old.identifier != new.identifier:
            self._add(
                "METADATA_CHANGED", now(self.subject, "identifier", old.identifier, new.identifier)
            )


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
