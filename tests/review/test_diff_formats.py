import json
import os
import pty
import re
import subprocess
import sys

import pytest
from enumbridge.review.phrases import code, spans
from harness import ROOT, TINY, cli, write, write_spec
from markdown_it import MarkdownIt
from review_support import MARKUP, command, commit, edited


@pytest.fixture
def specs(tmp_path):
    """Writes old.yaml and new.yaml, and gives a function that compares them."""

    def compare(edits, *options, status=0):
        write(tmp_path / "old.yaml", TINY.read_text())
        write(tmp_path / "new.yaml", edited(TINY.read_text(), *edits))
        return command("diff", "old.yaml", "new.yaml", *options, cwd=tmp_path, status=status).out

    return compare


BREAKS = ("INT8: 3", "INT8: 4")
NEEDS_REVIEW = ("NORMAL, HIGH]", "NORMAL, HIGH, {TURBO: {unmapped: Ours.}}]")
IS_SAFE = ("INT8: 3", "INT8: {value: 3, doc: A byte.}")


@pytest.mark.parametrize(
    ("edit", "statuses"), [(BREAKS, [0, 1, 1]), (NEEDS_REVIEW, [0, 0, 1]), (IS_SAFE, [0, 0, 0])]
)
def test_only_fail_on_makes_a_change_a_failure(specs, edit, statuses):
    levels = [(), ("--fail-on", "breaking"), ("--fail-on", "review")]
    for options, status in zip(levels, statuses, strict=True):
        assert "1 change" in specs(edit, *options, status=status)


@pytest.mark.parametrize("format", ["text", "markdown", "github"])
def test_no_change_is_said_in_one_line(specs, format):
    assert re.fullmatch(".*No changes in behaviour\n+", specs((), "--format", format))


def test_either_side_can_be_a_json_model_or_a_spec_written_as_json(tmp_path):
    spec = {"enumbridge": 1, "name": "d", "enums": {"a.E": {"members": ["X"]}}}
    write(tmp_path / "spec.json", json.dumps({**spec, "outputs": {"json": "."}}, indent=1))
    command("generate", "spec.json", cwd=tmp_path)
    write(tmp_path / "other.json", edited((tmp_path / "d.json").read_text(), ": 0,", ": 5,"))
    assert "No changes" in command("diff", "d.json", "spec.json", cwd=tmp_path).out
    out = command("diff", "spec.json", "other.json", cwd=tmp_path).out
    line = int(re.search(r"at other.json:(\d+)", out)[1])
    assert '"value": 5' in (tmp_path / "other.json").read_text().splitlines()[line - 1]


def test_what_was_removed_is_located_in_the_old_spec(specs):
    edit = ("  host.Speed:\n    domain: speed\n    members: [LOW, NORMAL, HIGH]\n", "")
    assert "at old.yaml:31 (old) [ENUM_REMOVED]" in specs(edit)
    assert specs(edit, "--format", "github").startswith("::error file=new.yaml,line=3,")


@pytest.mark.parametrize(("no_color", "has_colour"), [("", True), ("1", False)])
def test_a_terminal_gets_colour_unless_no_color_is_set(specs, tmp_path, no_color, has_colour):
    assert "\x1b" not in specs(BREAKS)
    reader, terminal = pty.openpty()
    env = {**os.environ, "NO_COLOR": no_color, "TERM": "xterm"}
    argv = [sys.executable, "-m", "enumbridge", "diff", "old.yaml", "new.yaml"]
    subprocess.run(argv, cwd=tmp_path, env=env, stdout=terminal, check=True)
    shown = os.read(reader, 4096)
    os.close(reader)
    os.close(terminal)
    assert b"breaking" in shown
    assert (b"\x1b[" in shown) == has_colour


def test_one_meaning_changed_in_the_whole_catalog_is_one_headline_on_one_screen(tmp_path):
    root = (ROOT / "enumbridge.yaml").read_text()
    edit = "enums: {onnx.DataType: {extend: true, members: {FLOAT16: {means: float8_e3m4}}}}\n"
    write(tmp_path / "old.yaml", root)
    write(tmp_path / "enumbridge.yaml", root + edit)
    lines = cli("diff", "old.yaml", cwd=tmp_path).stdout.splitlines()
    assert lines[0] == "breaking: `onnx.DataType.FLOAT16` now means `float8_e3m4` (was `float16`)"
    assert lines[-1] == "1 change: 1 breaking"
    assert len(lines) <= 24
    assert max(map(len, lines)) <= 120
    # The few answers that became wrong are not lost among the many refusals.
    assert any("`float8_e3m4` (was `float16`)" in line for line in lines[2:])
    folded = int(re.search(r"and (\d+) more", lines[-3])[1])
    unfolded = command("diff", "old.yaml", "--all", cwd=tmp_path).out.splitlines()
    assert len(unfolded) == len(lines) - 1 + folded


def test_an_annotation_names_its_file_from_the_top_of_the_repository(tmp_path):
    spec = write(tmp_path / "sdk" / "a,b.yaml", TINY.read_text())
    commit(tmp_path)
    write(spec, edited(TINY.read_text(), *BREAKS))
    out = command("diff", "HEAD", "--spec", spec.name, "--format", "github", cwd=spec.parent).out
    assert out.startswith("::error file=sdk/a%2Cb.yaml,line=21,title=breaking (MEMBER_VALUE_")


@pytest.mark.parametrize(("enums", "tenth"), [(10, "`r.E8.B` was removed"), (14, "5 more errors")])
def test_ten_annotations_of_a_level_hold_the_worst_and_count_the_rest(tmp_path, enums, tenth):
    def spec(members, last):
        lines = [f"  r.E{n}: {{members: {members}}}\n" for n in range(enums - 1)]
        return "enums:\n" + "".join(lines) + f"  z.Last: {{members: {last}}}\n"

    old = write_spec(tmp_path / "old", spec("[A, B]", "{A: 0}"))
    new = write_spec(tmp_path / "new", spec("[A]", "{A: 1, B: 2}"))
    *errors, warning, summary = command(
        "diff", old, new, "--format", "github", cwd=tmp_path
    ).out.splitlines()
    assert [line.split()[0] for line in (*errors, warning)] == ["::error"] * 10 + ["::warning"]
    assert "MEMBER_VALUE_CHANGED" in errors[0]
    assert tenth in errors[9]
    assert summary == f"{enums + 1} changes: {enums} breaking, 1 to review"


@pytest.mark.parametrize(("enums", "members"), [(3, 400), (400, 3), (60, 60)])
def test_markdown_fits_a_comment_and_counts_what_it_leaves_out(tmp_path, enums, members):
    def spec(first):
        body = ", ".join(f"{'LONG_' * 20}{n}: {first + n}" for n in range(members))
        return "enums:\n" + "".join(f"  r.E{n}: {{members: {{{body}}}}}\n" for n in range(enums))

    old, new = write_spec(tmp_path / "old", spec(0)), write_spec(tmp_path / "new", spec(1))
    out = command("diff", old, new, "--format", "markdown", cwd=tmp_path).out
    assert 50_000 < len(out.encode()) <= 65_536
    assert out.count("<details>") == out.count("</details>")
    left_out = re.search(r"^(\d+) more .* do not fit", out, re.MULTILINE)
    total = int(re.search(r"([\d,]+) changes", out)[1].replace(",", ""))
    assert out.count("\n- **breaking**") + (int(left_out[1]) if left_out else 0) == total


class TestSpecTextStaysText:
    EDITS = (
        *("INT8: 3", f"INT8: {{value: 3, label: {json.dumps(MARKUP)}}}"),
        *("The NPU has no bfloat16, and float32 holds every bfloat16 value.", json.dumps(MARKUP)),
    )
    SHOWN = MARKUP.replace("\n", "\\n")

    def test_in_text(self, specs):
        out = specs(self.EDITS)
        assert self.SHOWN in out
        assert not re.search(r"^\s*::", out, re.MULTILINE)

    def test_in_markdown(self, specs):
        parsed = MarkdownIt().enable("table").parse(specs(self.EDITS, "--format", "markdown"))
        inline = [child for token in parsed for child in token.children or ()]
        assert self.SHOWN in [token.content for token in inline if token.type == "code_inline"]
        prose = "".join(token.content for token in inline if token.type != "code_inline")
        assert not set(prose) & set("<|`@*\\")
        assert "html_block" not in {token.type for token in parsed}

    def test_in_json(self, specs):
        [_, reason] = json.loads(specs(self.EDITS, "--format", "json"))["changes"]
        assert spans(reason["message"])[-2] == self.SHOWN

    def test_in_workflow_commands(self, specs):
        label, reason, summary = specs(self.EDITS, "--format", "github").splitlines()
        assert label.startswith("::error file=new.yaml,line=21,")
        assert reason.startswith("::notice file=new.yaml,line=43,")
        assert self.SHOWN.replace("%", "%25") in reason
        assert summary == "2 changes: 1 breaking, 1 safe"

    @pytest.mark.parametrize("text", ["`", "a``", "` `", " a ", " ", "\\", "a\u2028\u202eb"])
    def test_a_code_span_holds_exactly_its_text(self, text):
        message = f"was {code(text)} and {code(text)}"
        children = MarkdownIt().parseInline(message)[0].children
        shown = text.replace("\u2028\u202e", "\\u2028\\u202e")
        assert [token.content for token in children] == spans(message)[:-1]
        assert spans(message) == ["was ", shown, " and ", shown, ""]
