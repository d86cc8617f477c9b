import re
import shlex

from harness import ROOT, TINY, code_blocks, write
from review_support import ROWS, command, commit, edited

PAGE = "docs/review.md"


def test_the_manuals_commands_print_what_it_shows(tmp_path):
    spec = write(tmp_path / "enumbridge.yaml", TINY.read_text())
    commit(tmp_path)
    hunks = re.findall(r"^-(.*\n)((?:\+.*\n)+)", code_blocks(PAGE, "diff")[0], re.MULTILINE)
    edits = [text for old, new in hunks for text in (old, re.sub(r"(?m)^\+", "", new))]
    write(spec, edited(TINY.read_text(), *edits))
    blocks = [*code_blocks(PAGE, "console"), *code_blocks("docs/report.md", "console")]
    assert len(blocks) == 4
    for block in blocks:
        typed, _, shown = block.partition("\n")
        assert command(*shlex.split(typed)[2:], cwd=tmp_path).out == shown


def test_the_manual_shows_what_diff_says_of_rows(tmp_path):
    write(tmp_path / "enumbridge.yaml", edited(ROWS.read_text(), "2\n", "2\n      FLOAT16: 3\n"))
    assert [command("diff", ROWS, cwd=tmp_path).out] == code_blocks(PAGE, "text")


def test_the_manuals_questions_have_answers_in_the_catalog(tmp_path):
    table = (
        (ROOT / PAGE)
        .read_text("utf-8")
        .partition("## explain")[2]
        .partition("Where the spec has")[0]
    )
    asked = [
        q for row in table.splitlines()[4:-1] for q in re.findall("`(.*?)`", row.split("|")[1])
    ]
    assert len(asked) == 6
    for question in asked:
        assert "<catalog>/" in command("explain", *question.split(), cwd=tmp_path).out
