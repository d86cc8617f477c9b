"""`diff` against the editing of rows: it names exactly the files whose rows `generate` changes."""

import copy
import tempfile
from pathlib import Path

import yaml
from enumbridge.diagnostics import EnumbridgeError
from enumbridge.loading import load
from enumbridge.review import compare
from enumbridge.rows.keeping import keep
from enumbridge.rows.tables import table_of
from harness import write
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from kept_rows import C
from random_specs import dump
from review_support import ROWS, flattened

SPEC = yaml.safe_load(ROWS.read_text())
MEMBERS = ["FLOAT32", "INT8", "INT4"]
NEW_MEMBERS = [{"value": 3, "means": "float16"}, {"value": 3, "unmapped": "It is new."}]
WRITING = ("ROW_ADDED", "ROW_FILLED_IN", "ROW_CHANGED", "ROW_REMOVED")


def edit(draw, spec):
    def one_of(*choices):
        return draw(st.sampled_from(choices))

    members, mappings = spec["enums"]["own.Kind"]["members"], spec["mappings"]
    name, sort = one_of(*MEMBERS), draw(st.integers(0, 7))
    if sort == 0:
        members["ADDED"] = one_of(*NEW_MEMBERS)
    elif sort == 1:
        members["INT8"], members["INT4"] = members["INT4"], members["INT8"]
    elif sort == 2:
        keys = one_of({"label": "other"}, {"means": "float16"}, {"stored_bits": 64}, {"doc": "A."})
        members[name] = {"value": MEMBERS.index(name), **keys}
    elif sort == 3:
        mappings["width"]["rows"][0]["without"] = one_of(["INT4", name], [])
    elif sort == 4:
        mappings["width"]["rows"][1]["only"] = ["FLOAT32", name]
    elif sort == 5:
        arm = one_of({"refuse": "No."}, {"to": "FLOAT16", "because": "It is near."})
        mappings["for_npu"].update({"except": {name: arm}, "otherwise": "refuse"})
    elif sort == 6:
        mappings["reader"]["values"][name] = "other()"
    else:
        mappings["for_npu"]["otherwise"] = "refuse"


@settings(max_examples=60)
@given(st.data())
def test_diff_names_a_file_exactly_when_its_rows_change(data):
    spec = copy.deepcopy(SPEC)
    for _ in range(data.draw(st.integers(1, 3))):
        edit(data.draw, spec)
    with tempfile.TemporaryDirectory() as folder:
        old = load(ROWS)
        try:
            new = load(write(Path(folder, "enumbridge.yaml"), dump(spec)))
        except EnumbridgeError:
            assume(False)
    said = " ".join(c.message for c in flattened(compare(old, new)) if c.kind in WRITING)
    for before, after in zip(old.places, new.places, strict=True):
        written = keep(table_of(before, old), "", C)
        kept = keep(table_of(after, new), written.text, C, written.fingerprints)
        assert not written.faults
        assert not kept.faults
        assert (kept.text != written.text) == (f"`{after.file}" in said), after.file
