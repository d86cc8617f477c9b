"""A spec whose drop-in takes the place of one hand-written table."""

from __future__ import annotations

from collections.abc import Sequence

from enumbridge.audit.draft.drafting import Draft, Drafter
from enumbridge.audit.judge import judge
from enumbridge.audit.readers import BY_SUFFIX, grammar_of
from enumbridge.audit.readers.reader import Reader
from enumbridge.audit.scanning import UnreadableError, source_of
from enumbridge.audit.tables import Table
from enumbridge.diagnostics import failure, listed, printable
from enumbridge.meanings.vocabulary import Vocabulary
from enumbridge.plan.profiles import PROFILES
from enumbridge.render.rendering import environment
from enumbridge.render.yaml_text import flow


def draft(file: str, line: int, vocabulary: Vocabulary) -> str:
    grammar = grammar_of(file)
    if not grammar or grammar.name not in PROFILES:
        known = sorted({one.name for one in BY_SUFFIX.values()} & set(PROFILES))
        raise failure(f"a draft can only be written for {listed(known)}", file=file)
    try:
        source = source_of(file)
    except UnreadableError as error:
        raise failure(f"not read: {error}", file=file) from None
    reader = Reader(grammar, vocabulary)
    tables = reader.read(file, source).tables
    table = _table_at(line, tables)
    if not table:
        starts = [str(one.rows[0].first_line) for one in tables if not one.is_enum]
        hint = f"tables begin on the lines {', '.join(starts)}" if starts else ""
        raise failure("no table was found here", hint, file=file, line=line)
    findings = judge(tables, vocabulary).findings
    return _as_text(Drafter(table, tables, findings, reader.parse(source), vocabulary).draft())


def _table_at(line: int, tables: Sequence[Table]) -> Table | None:
    """The one with a row on that line, else the one in the definition that has the line."""
    tables = [table for table in tables if not table.is_enum]
    by_row = (t for t in tables if t.rows[0].first_line <= line <= t.rows[-1].last_line)
    by_holder = (t for t in tables if t.first_line <= line <= t.last_line)
    return min(by_row, key=_length, default=None) or min(by_holder, key=_length, default=None)


def _length(table: Table) -> int:
    return table.rows[-1].last_line - table.rows[0].first_line


def _as_text(draft: Draft) -> str:
    template = environment().get_template("audit/draft.yaml.jinja")
    return template.render(draft=draft, flow=flow, line=printable)
