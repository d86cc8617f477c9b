"""The resolved model as a stored file. schema/model.schema.json describes the format.

The keys are the model's field names, and a field that has its default is left out. So renaming a
field or changing its default changes the format, and needs a step in `migration.py`.
"""

from __future__ import annotations

from enumbridge.json_model.writing import dumps
from enumbridge.model import Model

__all__ = ["dumps", "loads"]


def loads(data: bytes, name: str) -> Model:
    """`name` is the file's name, for errors and for the model's locations."""
    # This brings in jsonschema, which takes longer to import than a small run of `generate`.
    from enumbridge.json_model.reading import read_model

    return read_model(data, name)
