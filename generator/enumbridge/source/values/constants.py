"""Which of the constants with a prefix are the members of one enum."""

from __future__ import annotations

from collections.abc import Mapping

from enumbridge.diagnostics import listed
from enumbridge.source.natives import Found, Wanted


def of_one_kind(values: Mapping[str, Found], wanted: Wanted) -> tuple[dict[str, Found], str]:
    """Keeps either the integers or the strings, whichever the spec's members are.

    With no spec, integers win, and the second result is a note on what was left out.
    """
    has_numbers = any(isinstance(value, int) for value in values.values())
    kinds = {type(value) for value in wanted.symbols.values()} or {int if has_numbers else str}
    kept = {n: value for n, value in values.items() if n in wanted.symbols or type(value) in kinds}
    others = [] if wanted.symbols else [name for name in values if name not in kept]
    what = "an integer" if has_numbers else "a string"
    return kept, f"left out {listed(others, 5)}: not {what} constant" if others else ""
