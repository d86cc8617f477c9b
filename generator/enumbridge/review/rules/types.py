"""Changes to the API of each language's generated enums and records, as `plan/api/` describes
it."""

from __future__ import annotations

from enumbridge.model.enums import Enum, Member
from enumbridge.model.records import Record
from enumbridge.plan.api.functions import shaped
from enumbridge.plan.api.types import Item, Types
from enumbridge.review import phrases
from enumbridge.review.phrases import code, member_name
from enumbridge.review.rules.findings import Findings, Topic, now
from enumbridge.review.rules.matching import EnumVersions, Versions


def compare_types(versions: Versions, found: Findings) -> None:
    pairs: list[tuple[Enum | Record, Enum | Record]] = [
        (enum.old, enum.new) for enum in versions.enums.values()
    ]
    old_records = versions.old.records
    pairs += [(old_records[n], new) for n, new in versions.new.records.items() if n in old_records]
    for language, (old_plan, new_plan) in versions.plans.items():
        api = _Api(language, Types(old_plan), Types(new_plan), found)
        for old, new in pairs:
            if new.full_name in api.old.generated:
                api.compare(old, new, versions.enums.get(new.full_name))
        api.compare_vocabularies(versions)


class _Api:
    def __init__(self, language: str, old: Types, new: Types, found: Findings) -> None:
        self.language, self.old, self.new, self.found = language, old, new, found

    def compare(self, old: Enum | Record, new: Enum | Record, enum: EnumVersions | None) -> None:
        name = new.full_name
        if name not in self.new.generated:
            message = f"In {code(self.language)}, {code(name)} is no longer generated"
            because = [("emit", self.language), ("uses", self.language, name)]
            self.found.add("IDENTIFIER_REMOVED", name, message, new.location, because=because)
            return
        before, after = self.old.items(old), self.new.items(new)
        for item in sorted({*before, *after}):
            if before.get(item) != after.get(item):
                self._item(new, item, before.get(item), after.get(item))
        if enum:
            self._positions(enum)
            self._overloads(enum)
            for old_member, member in enum.respelt:
                self._identifiers(enum, old_member, member)
                self._printed_names(enum, old_member, member)
            for member in enum.added if enum.new.kind == "flags" else ():
                self._printed_names(enum, None, member)
            for old_member, member in enum.kept if enum.old.has_conditions else ():
                self._availability(enum, old_member, member)

    def compare_vocabularies(self, versions: Versions) -> None:
        for name, before in self.old.vocabularies.items():
            enums = [e for e in versions.old.domains[name].enums if e.full_name in versions.enums]
            after = self.new.vocabularies.get(name)
            if before == after or not enums:
                continue
            first = versions.enums[enums[0].full_name].new
            because: list[Topic] = [("emit", self.language), ("domain", first.full_name)]
            differing = sorted({*before} ^ {*(after or ())})
            because += [("vocabulary", name, meaning) for meaning in differing]
            for enum in (
                *versions.old.domains[name].enums,
                *versions.new.domains[first.domain].enums,
            ):
                because += [("arrival", enum.full_name, meaning) for meaning in differing]
                because += [("enum", enum.full_name), ("domain", enum.full_name)]
            what = "are other ones" if after else "are gone"
            message = f"In {code(self.language)}, the public names of domain {code(name)} {what}"
            self.found.add(
                "VOCABULARY_CHANGED", first.full_name, message, first.location, because=because
            )

    def _item(self, declared: Enum | Record, item: Item, old: str | None, new: str | None) -> None:
        name, language = declared.full_name, self.language
        what = {"impl": "own impl of", "dispatch": ""}.get(item.sort, item.sort)
        what = f"{what} {code(item.name)}"
        if item.name == "to_native":
            # A binding that is added or removed has already been reported for the output.
            if old is None or new is None:
                return
            kind, native = "RETURN_TYPE_CHANGED", f"native {name}"
            said = f"{code(f'{name}.to_native')} now returns {code(shaped(native, new))}"
            said += f" (was {code(shaped(native, old))})"
        elif item.name == "to_value":
            state = f"now {code(new)}" if new else f"no longer {code(old)}"
            kind, said = "RETURN_TYPE_CHANGED", f"the raw values of {code(name)} are {state}"
        elif item.sort == "dispatch":
            if not (old and new) or set(new.split(", ")) <= set(old.split(", ")):
                return
            kind, said = "DISPATCH_WIDENED", f"`dispatch` on {code(name)} is built for more types"
        elif item.sort == "constructor":
            kind, said = "CONSTRUCTOR_CHANGED", f"{code(name)} is now made from {code(new)}"
            said += f" (was {code(old)})"
        elif new is None:
            kind, said = "FUNCTION_REMOVED", f"{code(name)} no longer has its {what}"
        else:
            kind, said = "FUNCTION_ADDED", f"{code(name)} now has its {what}"
        message = f"In {code(language)}, {said}"
        self.found.add(kind, name, message, declared.location, because=self._causes(declared, item))

    def _causes(self, declared: Enum | Record, item: Item) -> list[Topic]:
        name = declared.full_name
        if item.name == "to_native":
            return [
                (what, each.full_name)
                for each in (declared, *declared.held)
                for what in ("conditions", "range")
            ]
        causes: dict[str, list[Topic]] = {
            "constructor": [("required", name), ("range", name)],
            "function": [("conditions", name), ("members", name)],
            "operator": [("excludes", name), ("members", name), ("type", name)],
            "impl": [("uses", self.language, name)],
            "dispatch": [("hosts", name), ("members", name)],
        }
        return causes[item.sort]

    def _overloads(self, enum: EnumVersions) -> None:
        """In C#, a caller can write `out var` while there is one overload. A second one makes that
        call ambiguous."""
        before, after = (api.convert_overloads.get(enum.name, ()) for api in (self.old, self.new))
        if len(before) == 1 < len(after):
            message = f"a call that converts {code(enum.name)} must now name its target's type"
            self.found.add(
                "OVERLOAD_ADDED",
                enum.name,
                f"In {code(self.language)}, {message}",
                enum.new.location,
                because=[(what, one.full_name) for one in after for what in ("enum", "domain")],
            )

    def _positions(self, enum: EnumVersions) -> None:
        if not (self.old.shows_positions(enum.old) and self.new.shows_positions(enum.new)):
            return
        topic = ("order", enum.name)
        for member, before, after in enum.moved:
            subject = member_name(enum.new, member)
            self.found.add(
                "MEMBER_POSITION_CHANGED",
                subject,
                f"{now(subject, 'position', before, after)}, and callers can use that as a number",
                member.location,
                because=[("members", enum.name), topic],
                explains=[topic],
            )

    def _identifiers(self, enum: EnumVersions, old: Member, new: Member) -> None:
        before, after = self.old.identifiers(enum.old, old), self.new.identifiers(enum.new, new)
        lost = [name for name in before.every if name not in after.every]
        # An alias that comes or goes takes its identifier with it.
        is_named_alike = (before.own, before.setter) == (after.own, after.setter)
        if is_named_alike and (not lost or old.aliases != new.aliases):
            return
        subject, topic = member_name(enum.new, new), ("identifier", member_name(enum.new, new))
        differing = (p for p in zip(before.every, after.every, strict=False) if p[0] != p[1])
        what = f"{code(self.language)} identifier"
        changes = {
            "IDENTIFIER_REMOVED" if lost else "IDENTIFIER_ADDED": now(
                subject, what, *next(differing, ("", ""))
            )
        }
        if not lost:
            message = f"In {code(self.language)}, {code(before.own)} is now only an alias"
            changes["IDENTIFIER_NOW_ALIAS"] = f"{message} of {code(subject)}"
        for kind, message in changes.items():
            self.found.add(
                kind,
                subject,
                message,
                new.location,
                because=[("name", subject), topic],
                explains=[topic],
                alike=f"members of {code(enum.name)} have other identifiers",
            )

    def _printed_names(self, enum: EnumVersions, old: Member | None, new: Member) -> None:
        before = self.old.identifiers(enum.old, old).every if old else ()
        subject = member_name(enum.new, new)
        for name in sorted(self.new.other_printed_names(enum.new, new).difference(before)):
            value = code(phrases.raw(enum.new, new.value))
            message = f"In {code(self.language)}, {value} of {code(enum.name)} can now print as "
            because = [(what, subject) for what in ("member", "name", "identifier")]
            message += code(name)
            self.found.add("PRINTED_NAME_CHANGED", subject, message, new.location, because=because)

    def _availability(self, enum: EnumVersions, old: Member, new: Member) -> None:
        if old.when and not new.when and self.old.availability(old) != self.new.availability(new):
            subject = member_name(enum.new, new)
            message = f"`is_available` is now true of {code(subject)} in every build"
            because = [("condition", subject)]
            self.found.add("AVAILABILITY_CHANGED", subject, message, new.location, because=because)
