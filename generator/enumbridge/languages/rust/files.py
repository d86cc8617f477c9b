"""The files of an output: those of `library.py`, or those of `drop_ins.py`."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.languages import Page
from enumbridge.languages.rust.library import library_pages
from enumbridge.plan.outline import Plan


def pages(plan: Plan) -> Iterator[Page]:
    if not plan.is_drop_in:
        return library_pages(plan)
    from enumbridge.languages.rust.drop_ins import drop_in_pages

    return drop_in_pages(plan)
