"""Works out the row pattern of an enum's declaration, such as `SDK_$name = $value,`."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from enumbridge.adopt.patterns.sites import Site, lines_around
from enumbridge.adopt.patterns.spelling import MOST, Forms, Spelling
from enumbridge.adopt.patterns.words import Word, pattern_of, words_of
from enumbridge.meanings.counters import is_marker
from enumbridge.model.enums import Member
from enumbridge.rows.numbers import number_at
from enumbridge.source import declarations
from enumbridge.source.declarations import Declaration
from enumbridge.source.files import SourceFile
from enumbridge.source.tables.model import Arm, Holder, Piece, Table

_MOST_PATTERNS = 3


class _Row(NamedTuple):
    own: declarations.Member
    member: Member
    words: Sequence[Word]
    name_at: int


def site_of(
    declaration: Declaration, source: SourceFile, forms: Forms, names: Mapping[str, str]
) -> Site | None:
    """The patterns and lines of a declaration. None if its rows hold data that the spec cannot
    derive, as `FLOAT(Float.class)` does. It is then tried as a table."""
    members = forms.enum.by_name
    own = [one for one in declaration.members if names.get(one.name) in members]
    rows = [row for one in own if (row := _row(one, members[names[one.name]], source))]
    if not rows:
        return None
    spelling, _ = forms.commonest(
        [(r.words[r.name_at].text, r.member) for r in rows], forms.of_names
    )
    others = _other_spellings(rows, forms)
    patterns: Counter[str] = Counter()
    has_constants = set()
    for row in rows:
        placeholders = {row.name_at: spelling.placeholder("name")}
        for at, word in enumerate(row.words):
            other = others.get((len(row.words), at))
            if other and other.core(word.text) in forms.spell(other.form, row.member):
                placeholders[at] = other.placeholder("name").replace("${name.value}", "$value")
        patterns[pattern := pattern_of(row.words, placeholders)] += 1
        left = (word for at, word in enumerate(row.words) if at not in placeholders)
        # In Java and Kotlin what the brackets hold is a value, and in Rust and Swift a type.
        kinds = ("number", "quoted", *(["name"] if source.language in ("java", "kotlin") else []))
        if any(word.kind in kinds for word in left):
            has_constants.add(pattern)
    # A new row copies the first pattern, so a constant in it must be one that all rows have.
    usable = [
        (pattern, count)
        for pattern, count in patterns.most_common()
        if pattern not in has_constants or count >= len(rows) - 1 > 1 or "iota" in pattern
    ][:_MOST_PATTERNS]
    if not usable or 2 * usable[0][1] < len(rows) or sum(n for _, n in usable) < MOST * len(rows):
        return None
    start, end = _frame(declaration, source)
    written = [f"{start}{pattern}{end}" for pattern, _ in usable]
    first, last = declaration.span.line, declaration.span.last_line
    members_end = max(one.span.last_line for one in declaration.members if one.name in names)
    if last > members_end + 1 or declaration.members[-1].name not in names:
        # Mark only the members. The enum's methods may hold tables that need marks of their own,
        # and its last row may not be a member in the spec.
        first, last = declaration.members[0].span.line, members_end
    kept = {row.member.name for row in rows}
    lines = lines_around(source, first, last)
    by_name = _ignores_numbers(declaration, rows, written[0], forms)
    return Site(source, declaration.span, lines, written, kept, by_name)


def stated_ends(
    declaration: Declaration, forms: Forms, names: Mapping[str, str]
) -> list[declarations.Member]:
    """Those such as `COUNT = 3` and `LAST = INT32`, which a new member would make untrue."""
    numbered = [one for one in declaration.members if isinstance(one.value, int)]
    real = [one for one in numbered if names.get(one.name) in forms.enum.by_name]
    highest = max((one.value for one in real if isinstance(one.value, int)), default=0)
    return [
        one
        for one in numbered
        if one.value_text and one.value in (highest, highest + 1)
        if is_marker(one.name) and one not in real
    ]


def take_count(
    site: Site, declaration: Declaration, own: declarations.Member, forms: Forms, spelling: Spelling
) -> bool:
    """Widens the site so that `generate` keeps a row such as `COUNT = 3`. Returns False unless it
    is the spec's counter, spelled like the members and with a plain number."""
    counter = forms.members(spelling.form).get(spelling.core(own.name) or "")
    if site.by_name or not counter or counter not in forms.enum.counters:
        return False
    row = _row(own, counter, site.source)
    if row is None or own.value != counter.value or not own.value_text.isdecimal():
        return False
    placeholders = {at: "$value" for at, word in enumerate(row.words) if word.kind == "number"}
    if len(placeholders) != 1:
        return False
    start, end = _frame(declaration, site.source)
    pattern = pattern_of(row.words, {**placeholders, row.name_at: spelling.placeholder("name")})
    site.patterns = list(dict.fromkeys((*site.patterns, f"{start}{pattern}{end}")))
    last = max(site.lines[-1], own.span.last_line)
    site.lines = lines_around(site.source, site.lines.start, last)
    return True


def _ignores_numbers(
    declaration: Declaration, rows: Sequence[_Row], pattern: str, forms: Forms
) -> bool:
    if not forms.enum.has_numbers:
        return False
    if sum(row.own.value == row.member.value for row in rows) <= 0.75 * len(rows):
        return True
    # `auto()` and `Other::A` give numbers that no row shows.
    return "$value" not in pattern and all(one.value_text for one in declaration.members)


def _row(own: declarations.Member, member: Member, source: SourceFile) -> _Row | None:
    words = words_of(source.text(own.span.start, own.span.end), source.language)
    value = [word.written for word in words_of(own.value_text, source.language)]
    number = number_at([*value, "", "", "", "", ""], 0) if len(value) > 1 else None
    if number and number[1] == len(value):
        # `1 << 4` is one number.
        written = [word.written for word in words]
        at = next((n for n in range(len(words)) if written[n : n + len(value)] == value), None)
        if at is not None:
            words[at : at + len(value)] = [Word("number", number[0], number[0], words[at].gap)]
    name_at = next((at for at, word in enumerate(words) if word.text == own.name), None)
    return None if name_at is None else _Row(own, member, words, name_at)


def _other_spellings(rows: Sequence[_Row], forms: Forms) -> dict[tuple[int, int], Spelling]:
    """The placeholders for the other words of a row, such as its number or its quoted name.

    They are keyed by the row's length in words and the word's index.
    """
    columns: dict[tuple[int, int], list[tuple[Word, Member]]] = defaultdict(list)
    for row in rows:
        for at, word in enumerate(row.words):
            if at != row.name_at and word.kind != "sign":
                columns[len(row.words), at].append((word, row.member))
    found = {}
    for place, column in columns.items():
        is_number = column[0][0].kind == "number"
        candidates = ["value", "bytes", "bits"] if is_number else forms.of_texts
        if forms.enum.kind == "string" and column[0][0].kind == "quoted":
            candidates = ["value", *candidates]
        texts = [(word.text, member) for word, member in column]
        spelling, count = forms.commonest(texts, dict.fromkeys(candidates), whole=is_number)
        if count >= MOST * len(column) and (count > 1 or spelling.form == "value"):
            found[place] = spelling
    return found


def _frame(declaration: Declaration, source: SourceFile) -> tuple[str, str]:
    """The text before and after each member, such as `case ` in Swift or `,` in C."""
    members = declaration.members
    if declaration.form == "union":
        return "| ", ""
    if declaration.language == "swift":
        return "case ", ""
    after = Counter(source.code[one.span.end : one.span.end + 1] for one in members[:-1])
    end = after.most_common(1)[0][0].decode(errors="replace") if after else ","
    if declaration.form != "constants":
        return "", "" if declaration.language == "python" else ","
    line_start = source.line_starts[members[-1].span.line - 1]
    start = pattern_of(
        words_of(source.text(line_start, members[-1].span.start), source.language), {}
    )
    return f"{start} ".lstrip(), end if end in (",", ";") else ""


def as_table(declaration: Declaration, source: SourceFile) -> Table:
    """Presents a declaration as a table, for members with data such as `FLOAT(Float.class)`."""
    arms = []
    for member in declaration.members:
        start = member.span.start
        key = Piece(member.name, source.span(start, start + len(member.name.encode())), ())
        arms.append(Arm(member.span, (key,), None))
    span = source.span(arms[0].span.start, arms[-1].span.end)
    holder = Holder(f"{declaration.name}_members", span, owner=declaration.name)
    return Table(
        declaration.file, source.language, "entries", span, tuple(arms), "this", holder, holder
    )
