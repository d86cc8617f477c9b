"""A named mapping's function in each language, as `plan/` declares it."""

from __future__ import annotations

from collections.abc import Iterable

from enumbridge.model.mappings import RecordMapping, Signature
from enumbridge.plan.api import is_narrower
from enumbridge.plan.api.functions import (
    Declaration,
    declaration_of,
    overloads_of,
    pieces_passed,
    switches_of,
)
from enumbridge.review import phrases
from enumbridge.review.arm_rows import types_of
from enumbridge.review.phrases import code
from enumbridge.review.rules.findings import Findings, Topic, now
from enumbridge.review.rules.matching import Named, Versions


def compare_functions(versions: Versions, old: Named | None, new: Named, found: Findings) -> None:
    """Compares a mapping's function in each language. `old` is None if the mapping is new or its
    type has changed."""
    for language, (old_plan, new_plan) in versions.plans.items():
        was, is_there = (bool(m and language in m.signatures) for m in (old, new))
        if old and was and is_there:
            declarations = declaration_of(old, old_plan), declaration_of(new, new_plan)
            function = _Function(language, old, new, found)
            function.compare(*declarations)
            function.compare_pieces(pieces_passed(old, old_plan), pieces_passed(new, new_plan))
        elif old and was != is_there:
            found.add(
                "FUNCTION_ADDED" if is_there else "FUNCTION_REMOVED",
                new.name,
                f"{code(new.name)} is {'now' if is_there else 'no longer'} generated "
                f"in {code(language)}",
                new.location,
                explains=uses(new, [language]),
            )


def uses(mapping: Named, languages: Iterable[str]) -> list[Topic]:
    """The topics for the types that this mapping uses. Its function can cause a type to be
    generated, or replace one of that type's impls."""
    return [("uses", language, name) for language in languages for name in types_of(mapping)]


def compare_support(versions: Versions, found: Findings) -> None:
    """Compares the support code that an output has only while some function needs it."""
    for language, (old, new) in versions.plans.items():
        location = new.output.location if new.output.location.line else versions.new.location
        for switch in sorted(switches_of(old) - switches_of(new)):
            message = f"The {code(language)} package no longer has the feature {code(switch)}"
            because = [("switch", switch), ("emit", language)]
            found.add("OUTPUT_API_CHANGED", language, message, location, because=because)
        if old.is_drop_in and new.is_drop_in and old.needs.unsupported > new.needs.unsupported:
            message = f"In {code(language)}, `Unsupported` is no longer generated"
            because = [
                (what, mapping.name)
                for mapping in versions.old.mappings.values()
                for what in ("refusal", "widened", "error", "mapping")
            ]
            found.add("IDENTIFIER_REMOVED", language, message, location, because=because)


def compare_overloads(versions: Versions, found: Findings) -> None:
    """A second function of one name can make a call, or a pointer to the first, ambiguous."""
    for language, (old, new) in versions.plans.items():
        after = overloads_of(new)
        for old_name, group in overloads_of(old).items():
            name = versions.renamed_mappings.get(old_name, old_name)
            if len(after.get(name, ())) > len(group):
                others = [other for other in after[name] if other != name]
                message = f"{code(name)} now shares its function's name with {code(others[-1])}"
                found.add(
                    "OVERLOAD_ADDED",
                    name,
                    f"In {code(language)}, {message}",
                    versions.new.mappings[name].location,
                    because=[
                        topic
                        for one in after[name]
                        for topic in (("mapping", one), ("function", language, one))
                    ],
                )


class _Function:
    def __init__(self, language: str, old: Named, new: Named, found: Findings) -> None:
        self.language, self.mapping, self.name, self.found = language, new, new.name, found
        self.old, self.new = old.signatures[language], new.signatures[language]
        self.location = self.new.location if self.new.location.line else new.location
        self.types = types_of(new)
        self.bindings: list[Topic] = [("binding", language, name) for name in self.types]
        self.bindings += [("type", name) for name in self.types]
        self.inner = (
            [r.via.name for r in new.rules if r.via] if isinstance(new, RecordMapping) else []
        )

    def compare(self, old: Declaration, new: Declaration) -> None:
        self._parts(old, new)
        self._result(old, new)
        self._input(old, new)
        widened: list[Topic] = [("widened", n) for n in (self.name, *self.types, *self.inner)]
        self.found.pass_on(widened, to=widened[0])
        if old.shows_refusals and new.shows_refusals and self.found.explains(widened[0]):
            gave = "had no row for" if new.is_table else "gave to your own function"
            message = f"{code(self.name)} now answers inputs that it {gave}"
            self._add("REFUSAL_REPLACED", message, because=widened)

    def compare_pieces(self, old: set[str], new: set[str]) -> None:
        """Reports new `pieces` of a message. The user's error or macro may accept only the
        arguments that it has been given so far."""
        if old and not new <= old:
            before, after = ("; ".join(f"({one})" for one in sorted(each)) for each in (old, new))
            self._add(
                "ERROR_ARGUMENTS_CHANGED",
                f"the error of {code(self.name)} now gets its message as {code(after)} "
                f"(was {code(before)})",
                "pass other arguments to their error",
                because=[("error", self.name), ("refusal", self.name), ("members", self.types[0])],
            )

    def _add(
        self,
        kind: str,
        message: str,
        alike: str = "",
        *,
        because: Iterable[Topic],
        explains: Iterable[Topic] = (),
    ) -> None:
        self.found.add(
            kind,
            self.name,
            f"In {code(self.language)}, {message}",
            self.location,
            because=because,
            explains=explains,
            alike=alike and f"functions in {code(self.language)} {alike}",
        )

    def _parts(self, old: Declaration, new: Declaration) -> None:
        language, name = self.language, self.name
        own: Topic = ("function", language, name)
        before, after = _parts(old, self.old), _parts(new, self.new)
        for what, (kind, value) in after.items():
            if before[what][1] == value:
                continue
            if what == "visibility" and is_narrower(self.new.visibility, self.old.visibility):
                kind = "SIGNATURE_CHANGED"
            causes: dict[str, list[Topic]] = {
                "parameter": self.bindings,
                "error's arguments": [("emit", language)],
                "name": [("package",)],
                "namespace": [("package",)],
            }
            is_of_error = what.startswith("error")
            is_follower = is_of_error or what in ("name", "sort", "region")
            self.found.add(
                kind,
                name,
                now(name, f"{code(language)} {what}", before[what][1], value),
                self.location,
                because=[("renamed", name), *causes.get(what, []), *([own] if is_follower else [])],
                explains=[
                    own,
                    *uses(self.mapping, [language]),
                    *([("error", name)] if is_of_error else []),
                ],
                alike=f"functions in {code(language)} have another {what}",
            )

    def _result(self, old: Declaration, new: Declaration) -> None:
        name, topic = self.name, [("refusal", self.name)]
        refusal: list[Topic] = []
        if self.old.can_refuse != self.new.can_refuse:
            refusal = [*topic, *self.bindings, *(("range", each) for each in self.types)]
            refusal += [("refusal", inner) for inner in self.inner]
        if old.returns != new.returns:
            self._add(
                "RETURN_TYPE_CHANGED",
                f"{code(name)} now returns {code(new.returns)} (was {code(old.returns)})",
                "return another type",
                because=[
                    *(refusal or self.bindings),
                    ("function", self.language, name),
                    ("renamed", name),
                ],
                explains=[*topic, *uses(self.mapping, [self.language])],
            )
        elif self.new.can_refuse != self.old.can_refuse:
            kind = "FUNCTION_CAN_REFUSE" if self.new.can_refuse else "FUNCTION_CANNOT_REFUSE"
            message = f"{code(name)} can {'now' if self.new.can_refuse else 'no longer'} refuse"
            self._add(kind, message, because=refusal, explains=topic)

    def _input(self, old: Declaration, new: Declaration) -> None:
        if self.old.open_input != self.new.open_input and old.takes == new.takes:
            verb = "now takes" if self.new.open_input else "no longer takes"
            topic: list[Topic] = [("unknown", self.name)]
            because = [*topic, ("refusal", self.name), ("range", self.types[0])]
            because.append(("function", self.language, self.name))
            message = f"{code(self.name)} {verb} values that are no member"
            self._add("INPUT_RANGE_CHANGED", message, because=because, explains=topic)


def _parts(declared: Declaration, signature: Signature) -> dict[str, tuple[str, str]]:
    """The parts of a function's declaration, each with the kind of change to report if it
    differs."""
    error = signature.error
    by_kind: dict[str, dict[str, object]] = {
        "SIGNATURE_CHANGED": {
            "trait": declared.trait,
            "sort": "table" if declared.is_table else "function",
            "name": declared.name,
            "namespace": declared.namespace,
            "class": declared.owner,
            "file": signature.file,
            "parameter": declared.takes,
            "parameter's name": declared.keyword,
            "error style": declared.error_style,
        },
        "ERROR_ARGUMENTS_CHANGED": {"error's arguments": declared.error_arguments},
        "REGION_CHANGED": {"region": signature.region},
        "DEPENDENCY_CHANGED": {
            "list of includes": signature.imports,
            "list of modules": signature.modules,
            "spelling of names": signature.spellings,
        },
        "ERROR_TEXT_CHANGED": {
            "error message": error.message,
            "error message by field": error.field_messages,
        },
        "FUNCTION_OPTION_CHANGED": {
            "visibility": signature.visibility or "public",
            "option `parameter`": "" if declared.keyword else signature.parameter,
            "option `exhaustive`": signature.exhaustive,
            "option `noreturn`": error.noreturn,
        },
    }
    return {
        what: (kind, phrases.setting(value))
        for kind, parts in by_kind.items()
        for what, value in parts.items()
    }
