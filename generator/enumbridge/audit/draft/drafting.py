"""What the draft of one table holds."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from enumbridge.audit.draft.ends import End, Keys, literal_end, named_end
from enumbridge.audit.findings import Finding
from enumbridge.audit.judge.columns import Arm, amount_columns
from enumbridge.audit.judge.sizes import SizeColumn
from enumbridge.audit.readers.rows import Part
from enumbridge.audit.readers.signatures import implementation_of, signature_of
from enumbridge.audit.tables import Table, Term
from enumbridge.diagnostics import EnumbridgeError, failure
from enumbridge.meanings.vocabulary import Vocabulary, fold, segments
from enumbridge.naming import snake

_AS_BEFORE = "As the hand-written table did."
_CONVERSION_TRAITS = ("From", "TryFrom", "FromStr", "Display")
_VISIBILITIES = {"pub(crate)": "crate", "pub(super)": "super", "private": "private"}


class Entry(NamedTuple):
    """A member's line under `only`, `values` or `except`."""

    member: str
    value: object = None
    doubt: str = ""
    """If there is one, the line is a TODO."""


class Draft(NamedTuple):
    file: str
    lines: tuple[int, int]
    region: str
    use: list[str]
    enums: list[End]
    mapping: Keys
    entries: dict[str, list[Entry]]
    """By the key under which they stand."""
    language: str
    function: Keys
    output: Keys
    host_types: tuple[str, Keys] | None = None
    """The enum and its keys, where there is no mapping."""


class Drafter:
    def __init__(
        self,
        table: Table,
        others: Sequence[Table],
        findings: Sequence[Finding],
        part: Part,
        vocabulary: Vocabulary,
    ) -> None:
        self._table, self._others, self._part, self._vocabulary = table, others, part, vocabulary
        self._findings = {(finding.line, finding.column): finding for finding in findings}
        self._signature = signature_of(part, table)
        self._default = next((row.value for row in table.rows if row.is_default), None)
        self._arms = [
            Arm(key, result, row)
            for row in table.rows
            if not row.is_default and (result := row.value or next(iter(row.results), None))
            for key in row.keys
            if key.sense.concepts or (key.form == "amount" and result.sense.concepts)
            if result.sense.concepts or result.form != "name"
        ]

    def draft(self) -> Draft:
        if len(self._arms) < 2:
            raise self._cannot("its arms do not each give one value")
        hosted = [arm for arm in self._arms if arm.key.sense.is_host and arm.key.form == "name"]
        if 2 * len(hosted) > len(self._arms):
            return self._of_host_types()
        if hosted:
            raise self._cannot(f"`{hosted[0].key.text}` is no member of the other keys' type")
        source = self._source()
        form = self._arms[0].result.form
        self._arms = [arm for arm in self._arms if arm.result.form == form]
        if form != "name":
            return self._of_literals(source)
        if self._arms[0].result.sense.is_host:
            raise self._cannot("it gives a language's own types, which no mapping does")
        return self._between_enums(source)

    def _source(self) -> End:
        keys = [arm.key for arm in self._arms]
        if keys[0].form == "name":
            return self._named(keys, self._signature.takes or self._signature.owner)
        literals = [(a.key, a.key if a.key.sense.concepts else a.result) for a in self._arms]
        return literal_end(literals, self._table)

    def _named(self, terms: Sequence[Term], type: str) -> End:
        return named_end(terms, type, self._table, self._others, self._vocabulary)

    def _between_enums(self, source: End) -> Draft:
        results = [arm.result for arm in self._arms]
        default = self._default
        if default and default.form == "name" and _is_beside(default, results[0]):
            results.append(default)
        is_own = results[0].sense.qualifier == "Self"
        target = self._named(results, self._signature.owner if is_own else self._signature.returns)
        exact, excepted = [], []
        for arm in self._arms:
            member, given = source.names[arm.key.text], target.names[arm.result.text]
            meant = arm.key.sense.concepts or arm.result.sense.concepts
            right = target.members.get(min(meant))
            if right == given:
                exact.append(Entry(member))
            elif right and self._is_error(arm):
                exact.append(Entry(member, doubt=f"{_was(arm)}; this gives {right}"))
            else:
                reason = arm.row.comment.strip("/*# ") or _AS_BEFORE
                doubt = f"{_was(arm)}, which is not exact" if not arm.agrees else ""
                excepted.append(Entry(member, {"to": given, "because": reason}, doubt))
        fallback = target.names.get(default.text) if default else None
        mapping = {"to": target.enum, "otherwise": _otherwise(fallback)}
        return self._draft([source, target], mapping, {"only": exact, "except": excepted}, {})

    def _of_literals(self, source: End) -> Draft:
        is_text = self._arms[0].result.form == "text"
        if any(_literal(arm.result) is None for arm in self._arms if not self._are_sizes):
            raise self._cannot("its results are worked out, and no mapping does that")
        function: Keys = {}
        if is_text and "string" in self._signature.returns.lower():
            function["returns"] = "string_view" if "view" in self._signature.returns else "string"
        entries = []
        for arm in self._arms:
            value, doubt = _literal(arm.result), ""
            if finding := self._findings.get((arm.result.line, arm.result.column)):
                doubt = f"{_was(arm)}; {finding.hint}"
                value = self._corrected(arm, source) if self._is_error(arm) and is_text else value
            entries.append(Entry(source.names[arm.key.text], value, doubt))
        default = self._default
        is_alike = default and default.form == self._arms[0].result.form
        otherwise = _otherwise(_literal(default) if default and is_alike else None)
        if self._are_sizes:
            return self._of_sizes(source, entries, otherwise)
        mapping = {"to": "string" if is_text else "i32", "otherwise": otherwise}
        return self._draft([source], mapping, {"values": entries}, function)

    def _of_sizes(self, source: End, entries: Sequence[Entry], otherwise: object) -> Draft:
        only, excepted = [], []
        for arm, entry in zip(self._arms, entries, strict=True):
            if all(concept.bits and not concept.bits % 8 for concept in arm.key.sense.concepts):
                only.append(entry._replace(value=None))
            elif entry.doubt or entry.value is None:
                excepted.append(entry._replace(value={"refuse": "It has no size in whole bytes."}))
            else:
                excepted.append(entry._replace(value=_otherwise(entry.value)))
        mapping = {"to": "byte_size", "otherwise": otherwise}
        return self._draft([source], mapping, {"only": only, "except": excepted}, {})

    @property
    def _are_sizes(self) -> bool:
        """Of one element, in bytes."""
        columns = (SizeColumn(self._table, arms) for arms in amount_columns(self._table))
        is_scaled = any(sign in arm.result.text for arm in self._arms for sign in ("* ", " /"))
        return not is_scaled and any(c.is_of_sizes and c.unit == "byte" for c in columns)

    def _corrected(self, arm: Arm, source: End) -> str:
        """The text that the other arms suggest: the member's name, or else the meaning's."""
        right = [other for other in self._arms if other.agrees]
        texts = [str(_literal(other.result)) for other in right]
        names = [fold(source.names[other.key.text]) for other in right]
        is_name = list(map(fold, texts)) == names
        text = source.names[arm.key.text] if is_name else min(arm.key.sense.concepts).name
        if all(map(str.isupper, texts)):
            return text.upper()
        return text.lower() if all(map(str.islower, texts)) else text

    def _of_host_types(self) -> Draft:
        implementation = implementation_of(self._part, self._table)
        if not implementation:
            raise self._cannot("of tables from a language's own types, only a trait's can be")
        end = self._named([arm.result for arm in self._arms], "")
        only = []
        for arm in self._arms:
            member = end.members.get(min(arm.key.sense.concepts))
            if not member:
                raise self._cannot(f"{end.enum} has no member for `{arm.key.text}`")
            doubt = "" if arm.agrees else f"`{arm.key.text}` {_was(arm)}; this gives {member}"
            only.append(Entry(member, doubt=doubt))
        trait, is_unsafe, constant, function, zero = implementation
        keys = {"impl": trait, "unsafe": is_unsafe, "constant": constant, "function": function}
        keys |= {"zero": zero, "file": PurePath(self._table.file).name, "region": snake(trait)}
        rows = self._table.rows
        return self._draft([end], {}, {"only": only}, {})._replace(
            lines=(rows[0].first_line, rows[-1].last_line),
            region=snake(trait),
            host_types=(end.enum, {key: value for key, value in keys.items() if value}),
        )

    def _draft(
        self, ends: Sequence[End], mapping: Keys, entries: dict[str, list[Entry]], function: Keys
    ) -> Draft:
        table, source = self._table, ends[0]
        name = segments(table.name)[-1] or "table"
        path = PurePath(table.file)
        is_text = source.declaration.get("kind") == "string"
        function = self._declared_as(source) | function
        function = function if "impl" in function else {"name": name, **function}
        function |= {"file": path.name, "region": snake(name)}
        declared = source.declaration.get("members")
        listed = {entry.member for its in entries.values() for entry in its}
        has_default = any(row.is_default for row in table.rows)
        # A table that names every member goes on doing so, and has nothing to refuse.
        if (
            source.is_bound
            and not has_default
            and isinstance(declared, dict)
            and listed == set(declared)
        ):
            mapping = {key: value for key, value in mapping.items() if key != "otherwise"}
        by_name = {end.enum: end for end in ends}
        domains = [str(end.declaration["domain"]) for end in ends if end.declaration]
        bound = [end.enum for end in by_name.values() if end.is_bound]
        return Draft(
            file=path.as_posix(),
            lines=(table.first_line, table.last_line),
            region=snake(name),
            use=[end.enum for end in by_name.values() if not end.declaration] or domains[:1],
            enums=[end for end in by_name.values() if end.declaration],
            mapping={"from": source.enum + ".label" * is_text, **mapping},
            entries={key: its for key, its in entries.items() if its},
            language=table.language,
            function=function,
            output={"dir": path.parent.as_posix(), "emit": "mappings", "bind": bound},
        )

    def _declared_as(self, source: End) -> Keys:
        signature = self._signature
        if not signature.is_function:
            return {"constant": True}
        if signature.trait in _CONVERSION_TRAITS:
            return {"impl": signature.trait}
        keys: Keys = {}
        if signature.parameter not in ("", "self"):
            keys["parameter"] = signature.parameter
        if signature.owner:
            keys["class"] = signature.owner
        if not source.is_bound and "kind" not in source.declaration:
            keys["takes"] = "raw"
        if visibility := _VISIBILITIES.get(signature.visibility.partition(" ")[0]):
            keys["visibility"] = visibility
        return keys

    def _is_error(self, arm: Arm) -> bool:
        finding = self._findings.get((arm.result.line, arm.result.column))
        return bool(finding and finding.severity == "error")

    def _cannot(self, reason: str) -> EnumbridgeError:
        message = f"this table cannot be drafted: {reason}"
        return failure(message, file=self._table.file, line=self._table.rows[0].first_line)


def _was(arm: Arm) -> str:
    return f"gave {arm.result.text} on line {arm.result.line}"


def _literal(term: Term) -> str | int | None:
    return term.text[1:-1] if term.form == "text" else term.number


def _otherwise(fallback: object) -> object:
    return "refuse" if fallback is None else {"to": fallback, "because": _AS_BEFORE}


def _is_beside(term: Term, member: Term) -> bool:
    """Whether it is written like another member of the same type."""
    start = member.text[: max(map(member.text.rfind, "_:.")) + 1]
    return bool(term.sense.concepts) or bool(start and term.text.startswith(start))
