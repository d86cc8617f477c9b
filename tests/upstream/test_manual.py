"""The examples in docs/upstream.md."""

import re

from harness import ROOT, run, write


def test_the_examples_print_what_the_page_shows(tmp_path):
    page = (ROOT / "docs/upstream.md").read_text(encoding="utf-8")
    [header] = re.findall(r"(?s)```c\n(.*?)```", page)
    write(tmp_path / "npu.h", header)
    [java] = re.findall(r"(?s)```java\n(.*?)```", page)
    write(tmp_path / "org/npu/Tensor.java", java)
    session = "".join(re.findall(r"(?s)```console\n(.*?)```", page))
    steps = [step.partition("\n") for step in re.split(r"(?m)^\$ ", session)[1:]]
    assert steps
    for line, _, shown in steps:
        done = run("sh", "-c", line, cwd=tmp_path, status=int("1 drifted" in shown))
        assert done.stdout + done.stderr == shown
