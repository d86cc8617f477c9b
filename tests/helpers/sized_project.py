"""A project in the working folder whose sizes are both a generated region and kept rows."""

import contextlib
import io
import json
from pathlib import Path

from enumbridge.cli import run

LIST = ".enumbridge-files"
MEMBERS = {"A": "float32", "B": "int8"}
ROWS = {"file": "rows.py", "row": '"$from": $to,'}
TABLE = """\
WIDTH = {
    # enumbridge: begin width
    "A": 4,
    "B": 1,
    # enumbridge: end width
}
"""


def marks(name="size", text=""):
    return f"# enumbridge: begin {name}\n{text}# enumbridge: end {name}\n"


def spec(members=MEMBERS, *, at="enumbridge.yaml", size=None, rows=None, outputs=None):
    """`size` is the signature of a Python drop-in, and `rows` are those of the mapping `width`."""
    look_up = {"from": "a.Kind", "to": "byte_size"}
    mappings = {}
    if size is not None:
        python = {"takes": "raw", "error": "optional", **size}
        mappings["size"] = {**look_up, "otherwise": "refuse", "python": python}
        outputs = {"python": {"dir": ".", "emit": "mappings"}, **(outputs or {})}
    if rows:
        mappings["width"] = {**look_up, "rows": rows}
    declared = {name: {"means": meaning} for name, meaning in members.items()}
    text = {
        "enumbridge": 2,
        "name": Path(at).stem,
        "use": ["dtype"],
        "enums": {"a.Kind": {"domain": "dtype", "members": declared}},
        "mappings": mappings,
        "outputs": outputs or {},
    }
    Path(at).parent.mkdir(exist_ok=True)
    Path(at).write_text(json.dumps(text, indent=1))


def command(*argv, status=0):
    """What it prints, on either stream. With `status=None`, the status and that."""
    printed = io.StringIO()
    with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(printed):
        found = run(argv)
    assert status in (None, found), printed.getvalue()
    return (found, printed.getvalue()) if status is None else printed.getvalue()


def generate(*argv, status=0):
    return command("generate", *argv, status=status)


def edit(path, old, new):
    text = Path(path).read_text()
    assert old in text, text
    Path(path).write_text(text.replace(old, new))
