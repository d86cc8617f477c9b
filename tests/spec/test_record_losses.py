"""A record mapping changes no number and loses no field unless the spec says so."""

import re

import pytest
from harness import errors_of, model_of, write_spec
from review_support import command, commit

SPEC = """
records:
  a.In: {fields: {count: i64, lost: i32, trace: i32}}
  a.Out: {fields: {count: i32}}
outputs: {python: out}
mappings:
  shrink:
    from: a.In
    to: a.Out
    drop: [trace]
"""


@pytest.mark.parametrize("verb", ["check", "generate"])
def test_the_lines_that_the_errors_print_make_the_spec_valid(tmp_path, verb):
    write_spec(tmp_path, SPEC)
    errors = command(verb, cwd=tmp_path, status=2).err
    assert not (tmp_path / "out").exists()
    lines = re.findall(r"^hint: .* write `(.*?)`", errors, re.MULTILINE)
    assert lines == ["fields: {count: {because: ...}}", "drop: [trace, lost]"]
    write_spec(tmp_path, SPEC.replace("drop: [trace]", "\n    ".join(lines)))
    assert command(verb, cwd=tmp_path).err == ""


def test_the_line_for_a_field_keeps_where_it_comes_from(tmp_path):
    renamed = SPEC.replace("{count: i32}", "{n: i32}") + "    fields: {n: {from: count}}"
    assert "`n: {from: count, because: ...}` under `fields`" in errors_of(tmp_path, renamed)[1]


@pytest.mark.parametrize(
    ("source", "target"),
    [("i32", "u32"), ("u64", "i64"), ("i32", "f32"), ("f64", "f32"), ("u64", "usize")],
)
def test_every_cast_that_can_change_a_number_needs_a_reason(tmp_path, source, target):
    spec = f"""
    records: {{a.In: {{fields: {{n: [{source}]}}}}, a.Out: {{fields: {{n: [{target}]}}}}}}
    mappings: {{m: {{from: a.In, to: a.Out%s}}}}
    """
    [error] = errors_of(tmp_path, spec % "")
    assert f"casts {source} to {target}" in error
    [rule] = model_of(tmp_path, spec % ", fields: {n: {because: Small.}}").mappings["m"].rules
    assert rule.lossy


def test_such_a_spec_can_still_be_reviewed(tmp_path):
    write_spec(tmp_path, SPEC)
    commit(tmp_path)
    write_spec(tmp_path, SPEC.replace("count: i32", "count: i16"))
    assert "FIELD_TYPE_CHANGED" in command("diff", "main", cwd=tmp_path).out
    assert "count" in command("explain", "shrink", cwd=tmp_path).out
    command("report", "--base", "main", cwd=tmp_path)
