import re
import sys

from harness import ROOT, run, write
from python_packages import generate


def test_the_pages_examples_run_as_shown(tmp_path):
    page = (ROOT / "docs" / "python.md").read_text("utf-8")
    (spec,) = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    folder = generate(write(tmp_path / "enumbridge.yaml", spec), tmp_path / "generated")
    session = write(
        tmp_path / "session.txt", "\n".join(re.findall(r"```pycon\n(.*?)```", page, re.S))
    )
    done = run(sys.executable, "-m", "doctest", "-v", session, cwd=folder)
    assert f"\n{page.count('>>> ')} passed" in done.stdout
