import os

import pytest
from harness import TINY, cli, files_in, write


@pytest.fixture
def project(tmp_path):
    return write(tmp_path / "my sdk/enumbridge.yaml", TINY.read_text()).parent


def generate(project, *flags, status=0):
    return cli("generate", *flags, cwd=project, status=status)


def test_a_stamp_lists_the_inputs_and_outputs_and_none_is_newer(project):
    generate(project, "--stamp", "obj/stamp")
    stamp = project / "obj/stamp"
    listed = generate(project, "--list-inputs").stdout + generate(project, "--list").stdout
    assert stamp.read_text().splitlines() == sorted(str(project / p) for p in listed.splitlines())
    newest = max(os.stat(path).st_mtime_ns for path in stamp.read_text().splitlines())
    assert newest <= stamp.stat().st_mtime_ns


def test_only_a_check_that_passes_leaves_a_stamp(project):
    check = ("--check", "--stamp", "stamp", "--depfile", "stamp.d")
    generate(project, *check, status=1)
    assert list(files_in(project)) == ["enumbridge.yaml"]
    generate(project)
    generate(project, *check)
    assert "host.py\n" in (project / "stamp").read_text()
    rule = (project / "stamp.d").read_text()
    assert rule.startswith("stamp:")
    assert "host.py \\\n" in rule


def test_a_stamp_is_renewed_after_the_project_has_moved(project):
    generate(project, "--stamp", "stamp")
    moved = project.rename(project.with_name("moved"))
    generate(moved, "--stamp", "stamp")
    assert str(moved / "enumbridge.yaml") in (moved / "stamp").read_text().splitlines()


@pytest.mark.parametrize("name", ["notes.txt", "enumbridge.yaml", "enums.d"])
def test_a_stamp_replaces_no_other_file(project, name):
    write(project / "notes.txt", "/etc/hosts\n")
    before = files_in(project)
    refusal = generate(project, "--stamp", name, "--depfile", "enums.d", status=2).stderr
    assert "name another file with `--stamp`" in refusal
    assert files_in(project) == before
