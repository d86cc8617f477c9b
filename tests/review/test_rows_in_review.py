"""What `diff`, `explain` and the report say about rows."""

import re

import pytest
from enumbridge.loading import load
from enumbridge.review import compare
from enumbridge.review.report import Base, render_report
from harness import write
from review_support import ROWS, command, edited

NEW_MEMBER = ("      INT4: 2\n", "      INT4: 2\n      FLOAT16: 3\n")


def changed(folder, *edits):
    return write(folder / "enumbridge.yaml", edited(ROWS.read_text(), *edits))


def messages(folder, *edits):
    changes = compare(load(ROWS), load(changed(folder, *edits)))
    return [[each.message.replace("`", "") for each in (one, *one.effects)] for one in changes]


def test_a_new_member_says_which_places_gain_a_row_and_which_leave_it_out(tmp_path):
    [[_, *effects]] = messages(tmp_path, *NEW_MEMBER)
    assert effects == [
        "reader leaves out FLOAT16 (left to your default) in read.cc",
        "width leaves out FLOAT16 (not listed in only) in width.py",
        "own.Kind gains a row for FLOAT16 in kind.go, kind.h, kind.ts (names)",
        "floats gains a row for FLOAT16 → true in kind.rs",
        "for_npu gains a row for FLOAT16 → FLOAT16 in npu.c",
        "width gains a row for FLOAT16 → 2 in width.c",
        "npu.Type.FLOAT16 → own.Kind: FLOAT16 (was refused)",
    ]


def test_a_new_member_with_no_arm_is_undecided_unless_the_place_leaves_it_out(tmp_path):
    member = ("      INT4: 2\n", "      INT4: 2\n      TEXT: {value: 3, unmapped: It varies.}\n")
    [effects] = messages(tmp_path, *member, "without: [INT4]", "without: [INT4, TEXT]")
    assert "for_npu needs a decision for TEXT (no arm yet) in npu.c" in effects
    assert "width leaves out TEXT (listed in without) in width.c" in effects
    assert not [effect for effect in effects if "refused" in effect]


def test_no_place_that_leaves_out_a_new_member_is_folded_away(tmp_path):
    small = "  small%d: {from: own.Kind, rows: {file: f%d.c, row: '$from,', only: [INT8]}}\n"
    many = ("mappings:\n", "mappings:\n" + "".join(small % (n, n) for n in range(20)))
    old = changed(tmp_path / "old", *many)
    shown = command("diff", old, changed(tmp_path, *many, *NEW_MEMBER), cwd=tmp_path).out
    assert shown.count("leaves out") == 22


def test_a_new_value_rewrites_or_moves_only_the_rows_that_give_it(tmp_path):
    [first, _] = messages(tmp_path, "INT8: 1\n      INT4: 2", "INT8: 2\n      INT4: 1")
    assert sorted(effect for effect in first if " row " in effect) == [
        "own.Kind has another row for INT8 in kind.h",
        "own.Kind moves its row for INT8 in kind.go",
    ]


def test_a_row_that_spells_an_alias_of_a_renamed_member_stays(tmp_path):
    renamed = "SBYTE: {value: 1, means: int8, aliases: [INT8], label: INT8}"
    assert messages(tmp_path, "INT8: 1", renamed) == [["own.Kind.INT8 is now named SBYTE"]]


def test_a_mapping_that_is_renamed_keeps_its_places(tmp_path):
    assert messages(
        tmp_path, "  floats:", "  real:", "file: kind.rs", "region: floats, file: kind.rs"
    ) == [["Mapping floats is now named real"]]


def test_a_spec_that_moves_and_keeps_its_files_has_no_change(tmp_path):
    old = load(changed(tmp_path))
    new = load(changed(tmp_path / "spec", "file: ", "file: ../", "json: .", "json: .."))
    assert compare(old, new) == []


def test_a_spec_of_rows_has_no_library_whose_api_could_break(tmp_path):
    new = load(changed(tmp_path, "INT8: 1", "INT8: {value: 1, rename: BYTE}"))
    assert [change.severity for change in compare(load(ROWS), new)] == ["safe"]


def lines_under_rows(folder, *question):
    answer = command("explain", *question, "--spec", ROWS, cwd=folder).out
    return [re.split(r"\s{2,}", line.strip()) for line in answer.split("\nRows\n")[1].splitlines()]


def test_explain_gives_a_members_row_at_each_place(tmp_path):
    assert lines_under_rows(tmp_path, "own.Kind.INT4") == [
        ["own.Kind", "kind.go", "KindINT4"],
        ["own.Kind", "kind.h", "KIND_INT4 = 2,"],
        ["own.Kind", "kind.ts (names)", '"INT4" |'],
        ["floats", "kind.rs", "no row: left to your default"],
        ["for_npu", "npu.c", "undecided: no arm yet"],
        ["reader", "read.cc", "no row: left to your default"],
        ["width", "width.c", "left out: listed in `without`"],
        ["width", "width.py", "left out: not listed in `only`"],
    ]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("own.Kind", [["kind.go", "3 rows"], ["kind.h", "3 rows"], ["kind.ts (names)", "3 rows"]]),
        ("for_npu", [["npu.c", "2 rows"], ["undecided", "INT4: no arm yet"]]),
    ],
)
def test_explain_lists_the_places_of_an_enum_or_a_mapping(tmp_path, name, expected):
    assert [line[:2] for line in lines_under_rows(tmp_path, name)] == expected


def test_explain_calls_no_arm_refused_that_the_users_own_code_decides(tmp_path):
    assert "refused" not in command("explain", "for_npu", "--spec", ROWS, cwd=tmp_path).out


def test_the_report_lists_each_place_and_marks_those_that_differ(tmp_path):
    old = load(ROWS)
    new = load(changed(tmp_path, "file: npu.c", "file: <b>.c", "[FLOAT32]}", "[FLOAT32, INT8]}"))
    page = render_report(new, Base("old", old, compare(old, new), ()))
    section = re.search('<section id="rows">.*?</section>', page, re.DOTALL)[0]
    files = re.findall(r'class="owner"><code>(.*?)</code>(?: <mark>(\w+))?', section)
    assert len(files) == len(new.places)
    assert [file for file in files if file[1]] == [("&lt;b&gt;.c", "new"), ("width.py", "changed")]
    assert re.search("undecided</span> <code>INT4</code> <small>no arm yet", section)
