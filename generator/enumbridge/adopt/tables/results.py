"""From a table whose enums are known to a mapping's results and the pattern of its rows."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence

from enumbridge.adopt.patterns.sites import Site, lines_around
from enumbridge.adopt.patterns.spelling import FEWEST_ROWS, MOST, Forms, Spelling
from enumbridge.adopt.patterns.words import Word, number_in, pattern_of, reason_in
from enumbridge.adopt.spec.entries import Column, Inexact, TableEntry
from enumbridge.adopt.tables.ends import End, texts_of
from enumbridge.adopt.tables.readings import Reading
from enumbridge.adopt.tables.shapes import Row, expressions_of
from enumbridge.model.enums import Member, Repr
from enumbridge.model.mappings import BIT_SIZE, BYTE_SIZE, PREDICATES
from enumbridge.naming import snake

_SIZES = {"bytes": BYTE_SIZE, "bits": BIT_SIZE}
_TRUTHS = {"true": True, "false": False}
_KINDS_OF_NUMBER = ({"int", "uint"}, {"float"}, {"quantized"})
_LONGEST_PATTERN = 140
_NEARLY_ALL = 0.85
_IS_CODE = "its arms are code, and share no short pattern"
_SAME = "its arms that give a result all give the same"
_Cells = Sequence[tuple[Row, Member]]


class NoPatternError(Exception):
    """Says why, as a sentence about the table."""


def table_entry(
    reading: Reading, key: End, target: End | None, composites: Sequence[Forms]
) -> TableEntry:
    drafter = _Drafter(reading, key, composites)
    pattern = drafter.by_words(target) if reading.shape.is_regular else ""
    if drafter.is_better_as_expressions():
        drafter = _Drafter(reading, key, composites)
        pattern = drafter.by_expressions()
    unnamed = [column for column in drafter.columns if re.fullmatch(r"symbol_\d+", column.name)]
    if len(pattern) > _LONGEST_PATTERN or len(unnamed) > 1:
        raise NoPatternError(_IS_CODE)
    table, source = reading.table, reading.source
    kept = {member.name for _, member in drafter.keyed(reading.shape.rows)}
    for column in drafter.columns:
        kept &= set(column.values or kept)
    lines = lines_around(source, table.span.line, table.span.last_line)
    site = Site(source, table.span, lines, [pattern + reading.shape.separator], kept)
    # A table from sizes, such as `case 8: return I8`, often covers just one kind, such as the
    # signed integers. A new member may be of another kind, so it gets no row.
    site.is_closed = reading.is_turned and any(c.to in _SIZES.values() for c in drafter.columns)
    # If the spec lists the results, `generate` asks for a new member's and need not guess.
    is_derived = not any(column.values for column in drafter.columns)
    site.is_closed |= is_derived and _is_for_one_kind(key.forms, kept)
    other = drafter.target.enum if drafter.target and drafter.target.enum is not key.enum else None
    forms = frozenset(drafter.forms)
    return TableEntry(table, site, key.enum, other, drafter.columns, drafter.inexact, forms)


def _is_for_one_kind(forms: Forms, kept: Collection[str]) -> bool:
    """Whether the rows are for integers alone though the enum has floats, or the like. A pattern
    such as `FitsInteger(x, ${from.bits})` would then be wrong for a new float."""
    kinds = {
        member.name: forms.meanings[member.meaning].kind if member.meaning else ""
        for member in forms.enum.members
    }
    own = {kinds.get(name) for name in kept}
    numbers = {"int", "uint", "float"}.intersection(kinds.values())
    return any(own <= group and numbers - group for group in _KINDS_OF_NUMBER)


class _Drafter:
    def __init__(self, reading: Reading, key: End, composites: Sequence[Forms]) -> None:
        self.reading = reading
        self.key = key
        self.composites = composites
        self.cells = self.keyed(reading.shape.alike)
        self.placeholders = {reading.key.at: key.spelling.placeholder("from")}
        self.forms = {key.spelling.form}
        self.target: Forms | None = None
        self.results: dict[str, Member] = {}
        self.columns: list[Column] = []
        self.inexact: dict[str, Inexact] = {}

    def keyed(self, rows: Sequence[Row]) -> _Cells:
        found = ((row, self.key.members.get(row.words[row.key].text)) for row in rows)
        return [
            (row, member)
            for row, member in found
            if member and member.name in self.key.enum.by_name
        ]

    def by_words(self, target: End | None) -> str:
        holes = self.reading.shape.holes
        if len(self.cells) < FEWEST_ROWS:
            raise NoPatternError("too few of its arms are written alike")
        pending: dict[int, Column | Spelling] = {}
        if target and self.reading.target:
            pending |= self._member_column(self.reading.target.at, target)
        for at in holes:
            if self.target is None and at not in self.placeholders:
                pending |= self._composite(at)
        for at in holes:
            if at not in self.placeholders and at not in pending:
                pending |= self._other(at, is_alone=len(holes) == 1)
        self._name_columns(pending)
        return pattern_of(self.cells[0][0].words, self.placeholders)

    def is_better_as_expressions(self) -> bool:
        shape = self.reading.shape
        if not shape.is_regular:
            return True
        is_only_own = len(self.columns) == len(shape.holes) and all(c.values for c in self.columns)
        if not is_only_own or self.target or min(shape.holes) < self.reading.key.at:
            return False
        wider = expressions_of(shape.rows)
        # `(false, true)` reads better whole than as two columns with no names.
        is_split = any(column.name in (column.to, f"{column.to}_2") for column in self.columns)
        is_cut_short = (
            self.columns[0].to == "symbol" and wider and len(wider.texts) > len(shape.alike)
        )
        return wider is not None and bool(is_split or is_cut_short)

    def by_expressions(self) -> str:
        rows = self.reading.shape.rows
        found = expressions_of(rows)
        texts = dict(found.texts) if found else {}
        values = {member.name: texts[row] for row, member in self.keyed(list(texts))}
        if found is None or len(set(values.values())) < 2:
            tails = {tuple(word.text for word in row.words[row.key + 1 :]) for row in rows}
            is_same = len(tails) == 1 and len(rows) > 1
            raise NoPatternError(_SAME if is_same else _IS_CODE)
        self.columns = [Column("symbol", values)]
        key = {found.texts[0][0].key: self.key.spelling.placeholder("from")}
        return pattern_of(found.words, {**key, found.hole: "$to"})

    def _member_column(self, at: int, target: End) -> dict[int, Column | Spelling]:
        self.cells = [(r, m) for r, m in self.cells if r.words[at].text in target.members]
        if not self.cells:
            raise NoPatternError("too few of its arms are written alike")
        self.results = {m.name: target.members[row.words[at].text] for row, m in self.cells}
        is_same = target.enum is self.key.enum
        if target.enum.domain != self.key.enum.domain:
            self.target = target.forms
            values = {name: result.name for name, result in self.results.items()}
            self.columns.append(Column(target.enum.full_name, values))
            return {at: target.spelling}
        for row, member in self.cells:
            result = self.results[member.name]
            if result is not (member if is_same else target.enum.counterpart(member)):
                self.inexact[member.name] = Inexact(result.name, reason_in(row.comment))
        if len(self.inexact) > MOST * len(self.results):
            # It changes the type on purpose, as one from each type to its accumulator does.
            self.inexact = {}
            return {}
        if is_same and not self.inexact:
            self._use(at, target.spelling)
            return {}
        self.target = target.forms
        self.columns.append(Column(target.enum.full_name, {}))
        return {at: target.spelling}

    def _composite(self, at: int) -> dict[int, Column | Spelling]:
        """Reads a word as one field of a composite result, as `kDLFloat` is in `{kDLFloat, 32}`."""
        for forms in self.composites:
            found = ((row, m, forms.enum.counterpart(m)) for row, m in self.cells)
            cells = [(row, member, result) for row, member, result in found if result]
            texts = [(row.words[at].text, result) for row, _, result in cells]
            for field in forms.enum.fields:
                natives = field.enum.natives.values() if field.enum else ()
                prefixes = [native.prefix for native in natives]
                spelling, count = forms.commonest(texts, [field.name])
                if count >= MOST * len(self.cells) and spelling.prefix in prefixes:
                    self.target = forms
                    self.results = {member.name: result for _, member, result in cells}
                    self.columns.append(Column(forms.enum.full_name, {}))
                    return {at: spelling}
        return {}

    def _other(self, at: int, *, is_alone: bool) -> dict[int, Column | Spelling]:
        words = [(row.words[at], member) for row, member in self.cells]
        kind, texts = words[0][0].kind, [(word.text, member) for word, member in words]
        if is_alone and kind == "number" and (size := self._size(at)):
            return {at: size}
        if self.target:
            results = [(text, self.results[m.name]) for text, m in texts if m.name in self.results]
            fields = [field.name for field in self.target.enum.fields]
            spelling, count = self.target.commonest(results, fields, whole=True)
            if count >= MOST * len(texts):
                return {at: spelling}
        found = (
            self.key.forms.commonest(texts, forms, whole=whole)
            for forms, whole in self._forms_for(kind)
        )
        spelling, count = max(found, key=lambda one: one[1])
        # A form must fit nearly all texts. Listing them under `values` keeps every row, while a
        # form leaves the rows that do not fit to the user.
        share = _NEARLY_ALL if kind == "quoted" else MOST
        # A row is recognised by its first name, so a name before the key must fit in every row.
        if at < self.reading.key.at and kind != "number" and "host" not in spelling.form:
            share = 1
        if count >= max(FEWEST_ROWS, share * len(texts)):
            self._use(at, spelling)
            return {}
        return {at: self._own_column(words)}

    def _forms_for(self, kind: str) -> list[tuple[list[str], bool]]:
        """The groups of forms that may give a word of this kind. Each comes with whether it must
        match the whole word, with no prefix or suffix."""
        if kind == "number":
            values = ["value"] if self.key.enum.kind == "int" else []
            return [([*_SIZES, *values], True)]
        language = self.reading.source.language
        hosts = ["host.cpp", "host.c"] if language in ("cpp", "objc") else [f"host.{language}"]
        return [(hosts if kind == "name" else [], True), (texts_of(self.key.forms), False)]

    def _size(self, at: int) -> Column | None:
        for form, to in _SIZES.items():
            sizes = {m.name: self.key.forms.spell(form, m) for _, m in self.cells}
            wrong = [(row, m) for row, m in self.cells if (row.words[at].text,) != sizes[m.name]]
            right = len(self.cells) - len(wrong)
            if right >= max(2, 0.6 * sum(map(bool, sizes.values()))):
                for row, member in wrong:
                    number = number_in(row.words[at].text)
                    self.inexact[member.name] = Inexact(number, reason_in(row.comment))
                return Column(to, {})
        return None

    def _own_column(self, words: Sequence[tuple[Word, Member]]) -> Column:
        kind, texts = words[0][0].kind, {member.name: word.text for word, member in words}
        if kind == "number":
            numbers = {name: number_in(text) for name, text in texts.items()}
            return Column(_number_type(list(numbers.values())), numbers)
        if kind == "name" and all(text.lower() in _TRUTHS for text in texts.values()):
            meanings = self.key.forms.meanings
            truths = {name: _TRUTHS[text.lower()] for name, text in texts.items()}
            kinds = {m.name: meanings[m.meaning].kind if m.meaning else "" for _, m in words}
            for predicate, true_of in PREDICATES.items():
                if all(kinds[name] and (kinds[name] in true_of) == truths[name] for name in truths):
                    return Column(predicate, {})
            return Column("bool", truths)
        return Column("string" if kind == "quoted" else "symbol", texts)

    def _use(self, at: int, spelling: Spelling) -> None:
        self.placeholders[at] = spelling.placeholder("from")
        self.forms.add(spelling.form)

    def _name_columns(self, pending: dict[int, Column | Spelling]) -> None:
        """Names the result columns, and gives each pending word its placeholder.

        A `Spelling` in `pending` stands for the target enum's member, which is the first column.
        """
        own = {repr(one) for one in pending.values() if isinstance(one, Column)}
        has_several = len(self.columns) + len(own) > 1
        names = ["member"] if self.columns else []
        for at, one in pending.items():
            if isinstance(one, Spelling):
                self.placeholders[at] = one.placeholder("to.member" if has_several else "to")
                continue
            if same := next((n for n, c in zip(names, self.columns, strict=True) if c == one), ""):
                self.placeholders[at] = f"${{to.{same}}}" if has_several else "$to"
                continue
            name = _column_name(self.cells[0][0].words, at) or one.to
            names.append(f"{name}_{len(names) + 1}" if name in names else name)
            self.columns.append(one)
            self.placeholders[at] = f"${{to.{names[-1]}}}" if has_several else "$to"
        if has_several:
            self.columns = [c._replace(name=n) for c, n in zip(self.columns, names, strict=True)]


def _column_name(words: Sequence[Word], at: int) -> str:
    """The `bits` of `bits = 8` or `bits: 8`."""
    while at > 3 and [word.written for word in words[at - 2 : at]] == [":", ":"]:
        at -= 3
    is_named = at >= 2 and words[at - 1].written in ("=", ":") and words[at - 2].kind == "name"
    name = snake(words[at - 2].text) if is_named and at - 2 > 1 else ""
    return name if name[:1].isalpha() else ""


def _number_type(numbers: Sequence[int | float]) -> str:
    whole = [number for number in numbers if isinstance(number, int)]
    fitting = (name for name in ("i32", "i64", "u64") if all(map(Repr.named(name).holds, whole)))
    return next(fitting, "f64") if len(whole) == len(numbers) else "f64"
