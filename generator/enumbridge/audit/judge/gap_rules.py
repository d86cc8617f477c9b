"""Whether a member that a table lacks was forgotten."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from enumbridge.audit.findings import Finding, Place
from enumbridge.audit.judge.gaps import Gap, Lookup, Side, gaps_in
from enumbridge.audit.judge.relations import is_exotic
from enumbridge.audit.judge.rules import Rule, Rules
from enumbridge.audit.tables import Row
from enumbridge.diagnostics import listed

_MOST_SIGNS_OF_AN_AMOUNT = 5

RULES: Rules[Gap] = Rules("MISSING_ARM")


@RULES.add("fine", "tests, and code from elsewhere, need not keep up")
def not_kept_by_hand(gap: Gap) -> bool:
    return not gap.lookup.table.is_kept_by_hand


@RULES.add("fine", "code that does a job for each type is often written for only some")
def dispatch(gap: Gap) -> bool:
    rows = gap.lookup.rows
    return 4 * sum(map(_gives_a_result, rows)) < 3 * len(rows)


@RULES.add("fine", "a table with few results sorts types into classes")
def few_results(gap: Gap) -> bool:
    return len({term.text for term in gap.lookup.results}) < 3


@RULES.add("fine", "a table of integers alone, or of floats alone, is for that kind")
def of_one_kind(gap: Gap) -> bool:
    kinds = {concept.kind.removeprefix("u") for concept in gap.lookup.keys.concepts}
    own = {concept.kind.removeprefix("u") for concept in gap.member.sense.concepts}
    return len(kinds) == 1 and own.isdisjoint(kinds)


@RULES.add("fine", "the member is named in the code or the comments around the table")
def named_nearby(gap: Gap) -> bool:
    return gap.member.bare_name in gap.lookup.words and not gap.member.sense.is_host


@RULES.add("fine", "a key that means the member has another result")
def has_a_key_for_it(gap: Gap) -> bool:
    return gap.lookup.keys.has(gap.member)


@RULES.add("fine", "the default gives the result that the member would have")
def default_serves(gap: Gap) -> bool:
    values = (row.value for row in gap.lookup.table.rows if row.is_default and row.value)
    concepts = gap.member.sense.concepts
    return any(value.sense.concepts & concepts or (value.number or 0) > 0 for value in values)


@RULES.add("fine", "the result's type has nothing for the member")
def no_result_for_it(gap: Gap) -> bool:
    results, concepts = gap.lookup.results, gap.member.sense.concepts
    if 2 * sum(term.amount is not None for term in results) > len(results):
        is_codes = len({term.text for term in results}) == len(results)
        return is_codes or not concepts or any(concept.bits < 8 for concept in concepts)
    if 2 * sum(term.form == "text" for term in results) > len(results):
        names = sum(
            row.value.bare_name[-2:] == row.keys[0].bare_name[-2:]
            for row in gap.lookup.rows
            if row.value
        )
        return 2 * names <= len(results)
    meant = [term for term in results if term.sense.concepts]
    if not concepts or 2 * len(meant) <= len(results):
        return True
    if _is_held_alike(gap):
        return False
    if 2 * sum(term.sense.is_host for term in meant) > len(meant):
        return all(is_exotic(concept) and concept.kind != "bool" for concept in concepts)
    known, table = gap.lookup.known, gap.lookup.table
    return not any(known.use_of(table, meant, concept) for concept in concepts)


@RULES.add("warning", "the table has nearly every member of its enum")
def lags_its_enum(gap: Gap) -> bool:
    return gap.source == "enum"


@RULES.add("warning", "the table gives nearly every member of its result's enum")
def lags_its_results(gap: Gap) -> bool:
    return gap.source == "results"


@RULES.add("warning", "the table has nearly every member that one beside it has")
def lags_a_table(gap: Gap) -> bool:
    return gap.source == "table"


@RULES.add("warning", "the table has nearly every other integer type")
def lacks_a_width(gap: Gap) -> bool:
    return gap.source == "widths"


def _gives_a_result(row: Row) -> bool:
    is_an_amount = len(row.results) == 1 and row.results[0].amount and row.statements <= 1
    return bool(row.value or (is_an_amount and len(row.outline) <= _MOST_SIGNS_OF_AN_AMOUNT))


def _is_held_alike(gap: Gap) -> bool:
    """Whether several types of the member's kind and width all give one result. If every 8-bit
    float gives `uint8_t`, a missing one could too."""
    shapes = {(concept.kind, concept.bits) for concept in gap.member.sense.concepts}
    given = [
        row.value.text
        for row in gap.lookup.rows
        if row.value and any((c.kind, c.bits) in shapes for c in row.keys[0].sense.concepts)
    ]
    return len(given) > 1 and len(set(given)) == 1


def missing_arms(lookup: Lookup, beside: Sequence[Side]) -> Iterator[Finding]:
    """One finding for all the members that a table has forgotten, and a "fine" one for each rule
    that excused some."""
    by_rule: dict[Rule, list[Gap]] = {}
    seen: set[object] = set()
    for gap in gaps_in(lookup, beside):
        identity = gap.member.sense.concepts or gap.member.bare_name
        if identity not in seen and (rule := RULES.decide(gap)):
            seen.add(identity)
            by_rule.setdefault(rule, []).append(gap)
    forgotten = [(rule, gaps) for rule, gaps in by_rule.items() if rule.verdict != "fine"]
    if forgotten:
        yield _finding(forgotten[0][0], [gap for _, gaps in forgotten for gap in gaps])
    yield from (_finding(rule, gaps) for rule, gaps in by_rule.items() if rule.verdict == "fine")


def _finding(rule: Rule, gaps: Sequence[Gap]) -> Finding:
    table, first = gaps[0].lookup.table, gaps[0]
    names = tuple(gap.member.text for gap in gaps)
    hint = f"{rule.reason}; {first.holder.title} has `{first.member.text}` at {first.place}"
    place = Place.of(table.file, first.lookup.rows[-1].keys[-1])
    return rule.finding(place, f"{table.title} has no arm for {listed(names)}", hint)._replace(
        about=names
    )
