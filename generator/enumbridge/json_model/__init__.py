"""The resolved model as a stored file. docs/review.md describes the format.

Its keys are the model's field names, and a field that has its default is left out. So a change
to either is a new format, and every older format must still load.
"""

from __future__ import annotations

from enumbridge.json_model.writing import dumps
from enumbridge.model import Model

__all__ = ["dumps", "loads"]


def loads(data: bytes, name: str) -> Model:
    """`name` is the file's name, for errors and for the model's locations."""
    from enumbridge.json_model.reading import read_model

    return read_model(data, name)
