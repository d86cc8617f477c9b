"""Runs a spec's one entry of `rows` on the text between its marks, without any file."""

import json
import textwrap

from enumbridge.loading import load
from enumbridge.rows.keeping import keep
from enumbridge.rows.tables import table_of
from enumbridge.spec.files import Disk
from enumbridge.tokens import Syntax

C, PYTHON, MARKDOWN = Syntax("//"), Syntax("#"), Syntax("<!--", "-->")


class _Memory(Disk):
    def __init__(self, text):
        self.text = text

    def read(self, path):
        return self.text.encode()


def table(members, row, *, to=None, place=None, enum=None, **mapping):
    """The rows of the enum `a.Kind` or, with `to`, of a mapping from it."""
    rows = {"file": "f", "row": row, **(place or {})}
    spec = {"enumbridge": 1, "name": "s", "use": ["dtype"]}
    if "onnx" in str((to, mapping)):
        spec["use"].append("onnx.DataType")
    own = {"domain": "dtype", "members": members, **(enum or {})}
    spec["enums"] = {"a.Kind": {key: value for key, value in own.items() if value is not None}}
    if to is None:
        spec["enums"]["a.Kind"]["rows"] = rows
    else:
        keys = {key.rstrip("_"): value for key, value in mapping.items()}
        spec["mappings"] = {"f": {"from": "a.Kind", **({"to": to} if to else {}), "rows": rows}}
        spec["mappings"]["f"].update(keys)
    model = load("spec.yaml", files=_Memory(json.dumps(spec, indent=1, ensure_ascii=False)))
    return table_of(model.places[0], model)


def kept(text, members, row, syntax=C, owned=(), **keys):
    return keep(table(members, row, **keys), text, syntax, owned)


def versions(diff):
    """The text before and after, from lines that start with `-`, `+` or a space."""
    lines = textwrap.dedent(diff).strip("\n").splitlines()
    if not any(line.startswith(("+", "-")) for line in lines):
        lines = [f" {line}" for line in lines]
    return tuple(
        "".join(f"{line[1:]}\n" for line in lines if not line.startswith(other)) for other in "+-"
    )
