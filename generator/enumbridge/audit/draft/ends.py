"""The two ends of a table as enums of a spec: the catalog's where it has them, else new ones."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import takewhile
from pathlib import PurePath
from typing import NamedTuple

from enumbridge.audit.tables import Table, Term
from enumbridge.diagnostics import failure
from enumbridge.meanings.vocabulary import Concept, Vocabulary, fold, segments
from enumbridge.naming import camel

RUNTIME = "app"
Keys = dict[str, object]


class End(NamedTuple):
    enum: str
    members: dict[Concept, str]
    """The member at which each meaning arrives."""
    names: dict[str, str]
    """The member that each term stands for, by the term's text."""
    declaration: Keys
    """Empty for an enum of the catalog."""
    is_bound: bool = True


def named_end(
    terms: Sequence[Term], type: str, table: Table, others: Sequence[Table], vocabulary: Vocabulary
) -> End:
    """`type` is what the signature calls it, if anything."""
    for name in sorted(frozenset.intersection(*(term.sense.enums for term in terms))):
        enum = vocabulary.enums[name]
        symbols = {m.symbols.get(table.language): m.name for m in enum.members}
        if all(_last(term) in symbols for term in terms):
            members = {c: member.name for c, member in vocabulary.members_of(enum).items()}
            return End(name, members, {term.text: symbols[_last(term)] for term in terms}, {})

    written = terms[0].text.removesuffix(_last(terms[0])).rstrip(":.")
    type = written if written not in ("", "Self") else type
    if not re.fullmatch(r"[\w:.]+", type):
        problem = f"cannot tell which type `{terms[0].text}` is a member of"
        raise failure(problem, file=table.file, line=terms[0].line)
    declared = next((t for t in others if t.is_enum and t.name == segments(type)[-1]), None)
    every = {_last(term): term for term in (*(_keys(declared) if declared else ()), *terms)}
    prefix = _shared_prefix(list(every))
    end = _new_end(segments(type)[-1], {n.removeprefix(prefix): t for n, t in every.items()})
    end.declaration["native"] = {table.language: _native(type, prefix, table)}
    return end._replace(names={term.text: _last(term).removeprefix(prefix) for term in terms})


def literal_end(literals: Sequence[tuple[Term, Term]], table: Table) -> End:
    """For texts or numbers, each beside the term that gives it a meaning."""
    names = {literal.text: f"V{number}" for number, (literal, _) in enumerate(literals)}
    for literal, meant in literals:
        word = re.sub(r"\W", "_", literal.text.strip("\"'`") if literal.form == "text" else "")
        name = word if word[:1].isalpha() else _last(meant)
        if fold(name) not in map(fold, names.values()):
            names[literal.text] = name
    terms = {names[literal.text]: meant for literal, meant in literals}
    values: Keys = {
        names[literal.text]: literal.text[1:-1] if literal.form == "text" else literal.number
        for literal, _ in literals
    }
    is_text = literals[0][0].form == "text"
    end = _new_end(camel(table.name) + ("Text" if is_text else "Code"), terms, values)
    if is_text:
        end.declaration["kind"] = "string"
    return end._replace(names=names, is_bound=False)


def _new_end(name: str, terms: dict[str, Term], values: dict[str, object] | None = None) -> End:
    members: dict[str, Keys] = {}
    arrives: dict[Concept, str] = {}
    for member, term in terms.items():
        keys = members[member] = {"value": values[member]} if values else {}
        if not term.sense.concepts:
            keys["unmapped"] = "No known meaning fits its name."
            continue
        concept = min(term.sense.concepts)
        if fold(concept.name) != fold(member):
            keys["means"] = concept.name
        if concept in arrives:
            members[arrives[concept]]["preferred"] = True
        arrives.setdefault(concept, member)
    declaration: Keys = {"domain": next(iter(arrives)).domain, "members": members}
    return End(f"{RUNTIME}.{name}", arrives, {}, declaration)


def _native(type: str, prefix: str, table: Table) -> Keys:
    native: Keys = {"type": type, "by_name": True}
    if prefix:
        native["prefix"] = prefix
    if table.language in ("python", "typescript"):
        stem = PurePath(table.file).stem
        native["module"] = stem if table.language == "python" else f"./{stem}.js"
    return native


def _shared_prefix(names: Sequence[str]) -> str:
    pairs = zip(min(names), max(names), strict=False)
    shared = "".join(one for one, _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
    return "k" if shared == "k" else shared[: shared.rfind("_") + 1]


def _keys(table: Table) -> list[Term]:
    return [key for row in table.rows for key in row.keys]


def _last(term: Term) -> str:
    return segments(term.text)[-1]
