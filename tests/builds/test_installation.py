"""enumbridge as its users get it: built, installed elsewhere, or run by pre-commit and GitHub."""

import os
import re
import shutil
import sys

import pytest
import yaml
from harness import ROOT, TINY, cli, files_in, run, slow, write

IDENTITY = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
PACKAGED = ("generator", "schema", "templates")
NOT_SHIPPED = r"__pycache__/|\.gitignore$|catalog/(check_upstream\.py|requirements-[\w-]+\.txt)$"
ROOT_FILES = ("pyproject.toml", "setup.py", "README.md", "LICENSE", ".pre-commit-hooks.yaml")


def commit_all(folder):
    run("git", "init", "--quiet", cwd=folder)
    run("git", "add", "--all", cwd=folder)
    run("git", *IDENTITY, "commit", "--quiet", "--message=A state", cwd=folder)
    return run("git", "rev-parse", "HEAD", cwd=folder).stdout.strip()


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree's product, committed to a repository of its own."""
    folder = tmp_path_factory.mktemp("enumbridge")
    for name in PACKAGED:
        ignored = shutil.ignore_patterns("__pycache__", "*.egg-info", "_compiled")
        shutil.copytree(ROOT / name, folder / name, ignore=ignored)
    for name in ROOT_FILES:
        shutil.copy(ROOT / name, folder)
    commit_all(folder)
    return folder


@pytest.mark.parametrize("source", slow("wheel", "sdist", "git"))
def test_a_clean_install_can_init_generate_and_test(repository, tmp_path, source):
    package = f"git+{repository.as_uri()}"
    if source != "git":
        dist = tmp_path / "dist"
        run(sys.executable, "-m", "build", "--no-isolation", f"--{source}", "-o", dist, repository)
        [package] = dist.iterdir()
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "env")
    python = tmp_path / "env/bin/python"
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", package)

    [installed] = tmp_path.glob("env/lib/*/site-packages/enumbridge")
    shipped = {*files_in(repository / "generator/enumbridge")}
    shipped |= {f"{top}/{name}" for top in PACKAGED[1:] for name in files_in(repository / top)}
    missing = shipped - set(files_in(installed))
    assert [name for name in missing if not re.search(NOT_SHIPPED, name)] == []

    compiled = set(installed.glob("templates/_compiled/*.py"))
    assert len(compiled) > 20

    (tmp_path / "project").mkdir()
    command = tmp_path / "env/bin/enumbridge"
    printed = [
        run(command, verb, cwd=tmp_path / "project").stdout
        for verb in ("init", "generate", "report", "cmake-dir", "test")
    ]
    compiled_later = set(installed.glob("templates/_compiled/*.py")) - compiled
    assert [path.name for path in compiled_later if not path.name.startswith("report")] == []
    assert printed[-1].endswith("cpp: passed\npython: passed\nrust: passed\n")
    assert (tmp_path / "env" / printed[-2].strip() / "enumbridge-config.cmake").exists()
    assert printed[-2].startswith(str(tmp_path / "env"))


@pytest.mark.slow
def test_pre_commit_runs_every_hook(repository, tmp_path):
    project = write(tmp_path / "project/enumbridge.yaml", TINY.read_text()).parent
    cli("generate", cwd=project)
    write(project / "enumbridge.yaml", TINY.read_text().replace("INT4: 22", "INT4: 23"))
    write(project / "kinds.c", "enum Kind { KIND_FLOAT32, KIND_FLOAT16, KIND_INT8 };")
    commit_all(project)
    env = {"PRE_COMMIT_HOME": str(tmp_path / "cache")}
    done = run("pre-commit", "try-repo", repository, "--all-files", cwd=project, env=env, status=1)
    audit, check, generate = (line for line in done.stdout.splitlines() if "...." in line)
    assert check.startswith("enumbridge generate --check...")
    assert check.endswith("Failed")
    assert "host.py: stale" in done.stdout
    assert generate.endswith("Failed")
    assert audit.startswith("enumbridge audit...") and audit.endswith("Passed")
    assert "files were modified by this hook" in done.stdout
    cli("generate", "--check", cwd=project)


@pytest.mark.slow
def test_the_action_installs_the_program_that_its_other_steps_run(repository, tmp_path):
    install = yaml.safe_load((ROOT / "action.yml").read_text())["runs"]["steps"][0]
    env = {"RUNNER_TEMP": str(tmp_path), "GITHUB_ACTION_PATH": os.fspath(repository)}
    run("bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", install["run"], env=env)
    assert run(tmp_path / "enumbridge/bin/enumbridge", "--version").stdout.startswith("enumbridge ")
