"""Keeps the rows of declarations and tables in the user's own files. It knows no language."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.diagnostics import Diagnostic, EnumbridgeError
from enumbridge.model import Model
from enumbridge.rows.tables import checked_forms


def check(model: Model) -> Iterator[Diagnostic]:
    """Yields the errors in patterns that can be found without reading the user's files."""
    for place in model.places:
        try:
            checked_forms(place, model)
        except EnumbridgeError as error:
            yield from error.diagnostics
