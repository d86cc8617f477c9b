"""The manual's before and after."""

from harness import cli, code_blocks, files_in, run, write
from kept_rows import versions


def blocks(language):
    return code_blocks("docs/rows.md", language)


def test_one_line_of_the_spec_gives_the_three_diffs(tmp_path):
    header = write(tmp_path / "kind.h", blocks("cpp")[0])
    java = write(tmp_path / "Kind.java", blocks("java")[0])
    spec = write(tmp_path / "enumbridge.yaml", blocks("yaml")[0])
    before = files_in(tmp_path)
    cli("generate", "--pedantic", cwd=tmp_path)
    assert before.items() <= files_in(tmp_path).items()
    expected = header.read_text() + java.read_text()
    for diff in blocks("diff"):
        expected = expected.replace(*versions(diff))
    spec.write_text(spec.read_text().replace("INT32: 2\n", "INT32: 2\n      BFLOAT16: 3\n"))
    cli("generate", "--check", cwd=tmp_path, status=1)
    cli("generate", cwd=tmp_path)
    assert header.read_text() + java.read_text() == expected
    write(tmp_path / "main.c", '#include "kind.h"\nint main() { return Width(SDK_KIND_BFLOAT16); }')
    run("cc", "main.c", "-o", "main", cwd=tmp_path)
    run(tmp_path / "main", status=2)
