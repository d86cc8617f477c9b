import sys

from harness import code_blocks, run, write
from python_packages import generate


def test_the_pages_examples_run_as_shown(tmp_path):
    spec = code_blocks("docs/python.md", "yaml")[0]
    folder = generate(write(tmp_path / "enumbridge.yaml", spec), tmp_path / "generated")
    session = "\n".join(code_blocks("docs/python.md", "pycon"))
    file = write(tmp_path / "session.txt", session)
    done = run(sys.executable, "-m", "doctest", "-v", file, cwd=folder)
    assert f"\n{session.count('>>> ')} passed" in done.stdout


def test_the_drop_in_is_as_shown(tmp_path):
    spec = write(tmp_path / "enumbridge.yaml", code_blocks("docs/python.md", "yaml")[1])
    written = (generate(spec, tmp_path) / "dtypes.py").read_text("utf-8")
    assert [written] == code_blocks("docs/python.md", "python")
