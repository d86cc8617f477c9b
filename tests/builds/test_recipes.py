"""The manual's recipes and commands, under the real tools, in a folder whose name has a space."""

import os
import shutil
import sys

import pytest
from build_recipes import LAY_OUT, commands
from harness import run, write

pytestmark = pytest.mark.system

NPU = """
    enumbridge: 2
    enums:
      npu.Kind:
        members: {{FLOAT32: 0, INT8: 3}}
        rows: {{file: ../{project.main}, row: "{project.row}"}}
"""


class Checkout:
    """A project whose builds find no Python, and an `enumbridge` that logs its runs."""

    def __init__(self, tool, scratch):
        self.folder, self.commands = scratch / "my sdk", commands(tool)
        self.project = LAY_OUT[tool](self.folder, scratch)
        opening = "enumbridge: 2\nname: sdk\ninclude: spec/npu.yaml\n"
        write(self.folder / "enumbridge.yaml", opening + self.project.outputs)
        write(self.folder / "spec/npu.yaml", NPU.format(project=self.project))

        self.log, self.programs = write(scratch / "runs", ""), scratch / "bin"
        logging = f'echo run >> "{self.log}"\nexec "{sys.executable}" -m enumbridge "$@"'
        scripts = {"enumbridge": logging, "python": "exit 9", "python3": "exit 9"}
        for name, script in scripts.items():
            write(self.programs / name, f"#!/bin/sh\n{script}\n").chmod(0o755)
        others = [path for path in os.get_exec_path() if not shutil.which("enumbridge", path=path)]
        self.env = {
            **dict(self.project.env),
            "PATH": os.pathsep.join([str(self.programs), *others]),
        }

    def shell(self, command, status=0):
        return run("bash", "-c", command, cwd=self.folder, env=self.env, status=status)

    def starts_enumbridge(self, command):
        self.log.write_text("")
        self.shell(command)
        return self.log.read_text() != ""

    def failure_of(self, command):
        done = self.shell(command, status=None)
        assert done.returncode != 0, done.stdout
        return done.stdout + done.stderr

    def prints(self):
        return self.shell(self.project.start).stdout.split()

    def built_at(self):
        return (self.folder / self.project.built).stat().st_mtime_ns

    def clean(self):
        for name in ("build", "target", "bin", "obj", "dist", "node_modules"):
            shutil.rmtree(self.folder / name, ignore_errors=True)
        (self.folder / "tsconfig.tsbuildinfo").unlink(missing_ok=True)

    def edit(self, path, old, new):
        text = (self.folder / path).read_text()
        assert old in text
        (self.folder / path).write_text(text.replace(old, new))


@pytest.fixture
def sdk(request, tmp_path):
    checkout = Checkout(request.param, tmp_path)
    yield checkout
    checkout.shell(checkout.project.stop)


@pytest.mark.parametrize("sdk", LAY_OUT, indirect=True)
def test_a_recipe_follows_the_spec_and_fails_on_stale_code(sdk):
    plain, generate, check = sdk.commands
    assert sdk.starts_enumbridge(generate)
    assert sdk.prints() == ["3", "3"]

    built_at = sdk.built_at()
    assert sdk.starts_enumbridge(generate) == generate.startswith("bazel run")
    assert sdk.built_at() == built_at

    sdk.edit("spec/npu.yaml", "INT8: 3", "INT8: 7")
    sdk.shell(generate)
    assert sdk.prints() == ["7", "7"]

    [generated] = sdk.shell("enumbridge generate --list").stdout.splitlines()
    sdk.shell(check)
    assert not sdk.starts_enumbridge(check)
    for path in (generated, sdk.project.main):
        sdk.edit(path, "FLOAT32", "FLOAT23")
        assert f"{path}: stale" in sdk.failure_of(check)
        sdk.edit(path, "FLOAT23", "FLOAT32")
        sdk.shell(check)
    sdk.edit("spec/npu.yaml", "INT8: 7", "INT8: 8")
    assert f"{generated}: stale" in sdk.failure_of(check)

    (sdk.programs / "enumbridge").rename(sdk.programs / "hidden")
    sdk.clean()
    sdk.shell(plain)
    assert sdk.prints() == ["7", "7"]

    (sdk.programs / "hidden").rename(sdk.programs / "enumbridge")
    sdk.edit(*sdk.project.always)
    (sdk.folder / generated).unlink()
    sdk.clean()
    sdk.shell(plain)
    # The `enums` rule of Bazel edits no file of the user's.
    assert sdk.prints() == ["8", "7" if plain.startswith("bazel") else "8"]
