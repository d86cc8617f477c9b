import sys

import enumbridge
import pytest
from enumbridge.model.outputs import LANGUAGES
from harness import cli, files_in, write_spec


def test_twice_the_enums_give_about_twice_the_library(tmp_path):
    def sizes(count):
        members = ", ".join(f"m{n}" for n in range(20))
        enums = "".join(f"  r{n}.Kind: {{domain: d, members: [{members}]}}\n" for n in range(count))
        outputs = ", ".join(f"{name}: {{dir: {name}, tests: false}}" for name in LANGUAGES)
        body = f"domains: {{d: [{members}]}}\nenums:\n{enums}outputs: {{{outputs}}}"
        cli("generate", write_spec(tmp_path, body))
        return [sum(map(len, files_in(tmp_path / name).values())) for name in LANGUAGES]

    for small, large in zip(sizes(64), sizes(128), strict=True):
        assert 1.7 < large / small < 2.05


@pytest.mark.parametrize(
    "body",
    [
        "enums: {a.A: {members: {ROWS}}}\nmappings: {m: {from: a.A, to: a.A}}",
        "records: {a.R: {fields: {ROWS}}}\nmappings: {m: {from: a.R, to: a.R}}",
    ],
    ids=["members", "fields"],
)
def test_work_grows_no_faster_than_the_spec(tmp_path, body):
    """Work is counted in lines of Python run, which does not depend on the machine."""

    def lines_run(count):
        rows = ", ".join(f"x{n}: {n if 'enums' in body else 'u8'}" for n in range(count))
        spec = write_spec(tmp_path, body.replace("ROWS", rows))
        lines = 0

        def count_line(frame, event, argument):
            nonlocal lines
            lines += 1
            return count_line

        sys.settrace(count_line)
        try:
            enumbridge.generate(spec, out=tmp_path / "out", check=True)
        finally:
            sys.settrace(None)
        return lines

    lines_run(1)  # Imports, and compiles the templates.
    assert lines_run(1200) < 4.2 * lines_run(300)
