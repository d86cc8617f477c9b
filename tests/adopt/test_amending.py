"""Adding to a spec's text."""

import pytest
import yaml
from enumbridge.adopt.spec.amending import After, Items, Removal, amended
from enumbridge.adopt.spec.yaml_layout import Block, Paragraphs, block_lines
from hypothesis import given
from hypothesis import strategies as st

DATA = st.recursive(
    st.text(max_size=30) | st.integers() | st.booleans(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(max_size=12), inner),
    max_leaves=25,
)
ONE_MORE = {"r": Items({}, [{"c": 3}])}
WITHOUT_X = {"m": {"a": Removal({"x"})}}


@given(DATA)
def test_any_data_reads_back_as_itself(value):
    assert yaml.safe_load("\n".join(block_lines(Block(key=value)))) == {"key": value}


@pytest.mark.parametrize(
    ("old", "changes", "new"),
    [
        ("use: a  # Why.\n", {"use": ["b"]}, "use: [a, b]  # Why.\n"),
        ("use: []\n", {"use": ["b"]}, "use: [b]\n"),
        ("use:\n- a  # A.\n# Z.\nz: 1\n", {"use": ["b"]}, "use:\n- a  # A.\n- b\n# Z.\nz: 1\n"),
        ("m:\nz: 1", {"m": Paragraphs(a=Block(b=1))}, "m:\n  a:\n    b: 1\nz: 1"),
        ("m:\n   a: |\n    x\nz: 1\n", {"m": {"b": 2}}, "m:\n   a: |\n    x\n   b: 2\nz: 1\n"),
        ("m: {a: 1, c: 3}\n", {"m": {"b": After("a", 2)}}, "m: {a: 1, b: 2, c: 3}\n"),
        ("m:\n  a:\n  c:\n", {"m": {"b": After("a", None)}}, "m:\n  a:\n  b:\n  c:\n"),
        ("m: [a, c]\n", {"m": {"b": After("a", {"x": 1})}}, "m: [a, {b: {x: 1}}, c]\n"),
        ("m: {a: [x, y], b: 1}\n", WITHOUT_X, "m: {a: [y], b: 1}\n"),
        ("m: {b: 1, a: [x]}\n", WITHOUT_X, "m: {b: 1}\n"),
        ("m:\n  b: 1  # Why.\n  a: x\n", WITHOUT_X, "m:\n  b: 1  # Why.\n"),
        ("r:\n  a: 1\n  b: 2\n", ONE_MORE, "r:\n  - a: 1\n    b: 2\n  - {c: 3}\n"),
        ("r: {a: 1,\n    b: 2}\n", ONE_MORE, "r:\n  - {a: 1,\n     b: 2}\n  - {c: 3}\n"),
    ],
)
@pytest.mark.parametrize(
    ("line_end", "start", "encoding"),
    [("\n", "# é\n", "utf-8"), ("\r\n", "\ufeff# é\n", "utf-8"), ("\n", "\ufeff", "utf-16-be")],
)
def test_what_the_spec_had_stays_as_it_was_saved(old, changes, new, line_end, start, encoding):
    def saved(text):
        return (start + text).replace("\n", line_end).encode(encoding)

    assert amended(saved(old), changes) == saved(new)
