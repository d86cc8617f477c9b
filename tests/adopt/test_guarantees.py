"""The guarantees, over random projects. `Project.adopt` asserts them."""

import tempfile
from pathlib import Path

import pytest
from adopt_cases import Project
from hypothesis import given, settings
from hypothesis import strategies as st

SIZES = {"FLOAT32": 4, "HALF": 2, "INT8": 1, "INT32": 4, "INT64": 8, "BOOL": 1, "LONG": 8, "ODD": 3}
# By file: what is around the arms, and an arm.
TABLES = {
    "a.cc": (
        "int F(Kind k) {\n  switch (k) {\n@    default: abort();\n  }\n}",
        "    case %s: return %s;",
    ),
    "b.cc": ("int F(Kind k) {\n@  return 0;\n}", "  if (k == %s) { return %s; }"),
    "c.cc": ("const Row rows[] = {\n@};", "  {%s, %s},"),
    "a.rs": ("fn f(k: Kind) -> u8 {\n  match k {\n@    _ => 0,\n  }\n}", "    Kind::%s => %s,"),
    "a.py": ("TABLE = {\n@}", "    Kind.%s: %s,"),
    "b.py": ("def f(k):\n@    return None", "    if k == '%s':\n        return %s"),
    "a.go": (
        "package a\nfunc f(k Kind) int {\n\tswitch k {\n@\t}\n}",
        "\tcase Kind%s:\n\t\treturn %s",
    ),
    "A.java": (
        "class A {\n  int f(Kind k) { return switch (k) {\n@  }; }\n}",
        "    case %s -> %s;",
    ),
    "a.ts": ("export const table = new Map([\n@]);", "  ['%s', %s],"),
}
RESULTS = [
    SIZES.get,
    lambda name: f'"{name.lower()}"',
    lambda name: f"NPU_{name}",
    lambda name: f"f({len(name)}, x)",
]
ODD_RESULTS = ["-1", '"$x"', "NPU_INT8", "g(a[0])", "0x10"]
COMMENTS = ["", "", "", "Why: it's 'so' # {a: b}", "café ${x} */"]


@st.composite
def tables(draw):
    file = draw(st.sampled_from(list(TABLES)))
    (frame, arm), opener = TABLES[file], "#" if file.endswith(".py") else "//"
    result, lines = draw(st.sampled_from(RESULTS)), []
    for name in draw(st.permutations(list(SIZES)))[: draw(st.integers(4, 8))]:
        written = draw(st.sampled_from([result(name)] * 20 + ODD_RESULTS))
        comment = draw(st.sampled_from(COMMENTS))
        line = arm % (name, written) + (f"  {opener} {comment}" if comment else "")
        is_conditional = file.endswith(".cc") and draw(st.integers(0, 5)) == 5
        lines += ["#ifdef X", line, "#endif"] if is_conditional else [line]
    return file, frame.replace("@", "".join(f"{line}\n" for line in lines))


@st.composite
def projects(draw):
    names = draw(st.permutations(list(SIZES)))
    rows = [name + draw(st.sampled_from(["", "", f" = {10 * n}"])) for n, name in enumerate(names)]
    files = dict(draw(st.lists(tables(), min_size=1, max_size=3)))
    files["kind.h"] = "enum Kind {\n  " + draw(st.sampled_from([",\n  ", ", "])).join(rows) + "\n};"
    if draw(st.booleans()):
        files["Kind.cs"] = f"enum Kind {{ {', '.join(rows[: draw(st.integers(5, 8))])} }}"
    saved = {}
    for file, text in files.items():
        line_end = draw(st.sampled_from(["\n", "\r\n"]))
        text = (text + draw(st.sampled_from(["\n", ""]))).replace("\n", line_end)
        saved[file] = text.encode(draw(st.sampled_from(["utf-8", "utf-8-sig", "latin-1"])))
    return saved


def adopt_all(files):
    with tempfile.TemporaryDirectory() as folder:
        result = Project(Path(folder), files).adopt(*files)
    assert "kind.h" in [one["file"] for one in result["adopted"]]
    assert {one["file"] for one in (*result["adopted"], *result["left"])} == set(files)


@settings(max_examples=20)
@given(projects())
def test_only_marks_are_added_and_neither_generate_nor_a_second_run_has_anything_to_do(files):
    adopt_all(files)


@pytest.mark.slow
@settings(max_examples=250)
@given(projects())
def test_the_guarantees_hold_in_many_more_projects(files):
    adopt_all(files)
