"""The reader of tables keeps every arm as it is written, whatever it means."""

import pytest
from enumbridge.source.files import SourceFile
from enumbridge.source.tables.reading import read_tables
from hypothesis import given, settings
from hypothesis import strategies as st

CASES = ("int pick(Kind k) { switch (k) {", "case KEY: return RESULT;", "default: return 0; } }")
# By file name: what comes before the arms, an arm, and what comes after them.
FORMS = {
    "a.cc": CASES,
    "a.m": CASES,
    "a.java": ("class A { " + CASES[0], CASES[1], CASES[2] + " }"),
    "a.cs": ("class A { int pick(Kind k) => k switch {", "KEY => RESULT,", "_ => 0 }; }"),
    "a.ts": ("function pick(k: Kind): int { switch (k) {", *CASES[1:]),
    "a.go": (
        "package a\nfunc pick(k Kind) int { switch k {",
        "case KEY: return RESULT",
        "default: return 0\n} }",
    ),
    "a.rs": ("fn pick(k: Kind) -> int { match k {", "KEY => RESULT,", "other => 0, } }"),
    "a.kt": ("fun pick(k: Kind): int = when (k) {", "KEY -> RESULT", "else -> 0\n}"),
    "a.swift": (
        "func pick(k: Kind) -> int { switch k {",
        "case KEY: return RESULT",
        "default: return 0\n} }",
    ),
    "a.py": ("def pick(k: Kind) -> int:", "    if k == KEY: return RESULT", "    return 0"),
}
KEYS = st.from_regex(r"K[a-z]{1,6}[0-9]?", fullmatch=True)
RESULTS = st.sampled_from(["1", "-1", "0x10", '"a, b"', '"é // }"', "f(x, 2)", "a + b"])


def tables_in(name, text, encoding="utf-8"):
    return read_tables(SourceFile(name, text.encode(encoding))).tables


def arms_of(table):
    return [([key.text for key in arm.keys], arm.result and arm.result.text) for arm in table.arms]


@pytest.mark.parametrize("name", FORMS)
@settings(max_examples=12, derandomize=True, deadline=None)
@given(
    arms=st.dictionaries(KEYS, RESULTS, min_size=2, max_size=5),
    ending=st.sampled_from(["\n", "\r\n", "\r"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_every_arm_is_read_on_its_own_line_however_it_was_saved(name, arms, ending, encoding):
    before, form, after = FORMS[name]
    mark = "#" if name == "a.py" else "//"
    rows = [form.replace("KEY", k).replace("RESULT", r) + f" {mark} {k}" for k, r in arms.items()]
    text = "\n".join([before, *rows, after, ""])
    (table,) = tables_in(name, text.replace("\n", ending), encoding)
    assert (table.function.name, table.function.type, table.subject) == ("pick", "int", "k")
    assert table.function.parameters == (("k", "Kind"),)
    *keyed, default = table.arms
    assert default.is_default
    for arm, row, (key, result) in zip(keyed, rows, arms.items(), strict=True):
        assert [piece.text for piece in arm.keys] == [key]
        assert arm.result.text.removeprefix("return ").removesuffix(";") == result
        assert text.split("\n")[arm.span.line - 1] == row
        assert arm.comment == f"{mark} {key}"


def test_shared_labels_conditions_and_a_return_after_the_switch_are_kept():
    text = "int f(K k) { switch (k) {\ncase A: case B: return 1;\n#if X\ncase C: break;\n#endif\n}"
    (table,) = tables_in("a.c", text + " return -1; }")
    assert arms_of(table) == [(["A", "B"], "return 1;"), (["C"], "break;"), ([], "return -1;")]
    assert [arm.condition for arm in table.arms] == ["", "#if X", ""]
    assert table.default.is_outside


def test_a_guard_is_kept_apart_from_its_pattern():
    (table,) = tables_in("a.rs", "fn f() { match k { A(_) | B if wide => 1, C => 2 } }")
    assert arms_of(table) == [(["A(_)", "B"], "1"), (["C"], "2")]
    assert table.arms[0].guard.text == "wide"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.py", "T = {A: 1, B: 2, C: 3}"),
        ("a.py", "T = [(A, 1), (B, 2), (C, 3)]"),
        ("a.c", "int t[] = {[A] = 1, [B] = 2, [C] = 3};"),
        ("a.h", "#define EACH(x) \\\n  x(A, 1) \\\n  x(B, 2) \\\n  x(C, 3)\n"),
        ("a.java", "class T { Map t = Map.of(A, 1, B, 2, C, 3); }"),
        ("a.kt", "val t = mapOf(A to 1, B to 2, C to 3)"),
        ("a.swift", "let t = [A: 1, B: 2, C: 3]"),
        ("a.rs", "rows! { A => 1, B => 2, C => 3 }"),
    ],
)
def test_entries_are_split_into_key_and_result(name, text):
    (table,) = tables_in(name, text)
    assert arms_of(table) == [(["A"], "1"), (["B"], "2"), (["C"], "3")]
