"""The commands of two hooks. test_installation.py runs them under pre-commit itself."""

import re
import shlex

import pytest
import yaml
from harness import ROOT, TINY, run, write

HOOKS = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
ENTRIES = {hook["id"]: shlex.split(hook["entry"]) for hook in HOOKS}


@pytest.fixture
def project(tmp_path):
    write(tmp_path / "my sdk/tiny.yaml", TINY.read_text())
    run("git", "init", "--quiet", cwd=tmp_path)
    run("git", "add", "--all", cwd=tmp_path)
    write(tmp_path / "notes.txt", "Not enumbridge's.")
    return tmp_path


def hook(name, project, status):
    arguments = ("my sdk/tiny.yaml", "--only=python")
    return run(*ENTRIES[name], *arguments, cwd=project, status=status).stdout


def test_the_hooks_fail_until_new_output_is_added(project):
    printed = hook("enumbridge-generate", project, status=1)
    assert "my sdk/out/python/tiny/host.py: not tracked by git" in printed
    assert "my sdk/out/python/.enumbridge-files: not tracked by git" in printed
    hook("enumbridge-generate", project, status=1)
    hook("enumbridge-check", project, status=1)
    run("git", "add", "my sdk", cwd=project)
    hook("enumbridge-generate", project, status=0)
    hook("enumbridge-check", project, status=0)


def test_output_that_git_ignores_need_not_be_added(project):
    write(project / ".gitignore", "out/\n")
    assert "missing" in hook("enumbridge-check", project, status=1)
    printed = hook("enumbridge-generate", project, status=1)
    assert re.findall("(.*): not tracked", printed) == ["my sdk/.enumbridge-files"]
    run("git", "add", "my sdk", cwd=project)
    hook("enumbridge-generate", project, status=0)
