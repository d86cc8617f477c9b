"""Drives enumbridge as its users do."""

import contextlib
import importlib
import os
import re
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from enumbridge.diagnostics import EnumbridgeError
from enumbridge.loading import load

ROOT = Path(__file__).parents[2]
TINY = ROOT / "tests" / "specs" / "tiny.yaml"


def slow(*values):
    """Parameters of a test that only CI runs."""
    return [pytest.param(value, marks=pytest.mark.slow) for value in values]


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def write_spec(folder, body, name="demo"):
    """A spec with the two opening keys; the body starts on line 3."""
    text = f"enumbridge: 2\nname: {name}\n" + textwrap.dedent(body).lstrip("\n")
    return write(folder / "enumbridge.yaml", text)


def run(*argv, cwd=None, env=None, status=0, **options):
    """Run a program and assert its exit status, unless `status` is None."""
    done = subprocess.run(
        [str(arg) for arg in argv],
        cwd=cwd,
        env={**os.environ, **(env or {})},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        **options,
    )
    assert status in (None, done.returncode), f"exit {done.returncode}\n{done.stdout}{done.stderr}"
    return done


def cli(*argv, **options):
    done = run(sys.executable, "-m", "enumbridge", *argv, **options)
    assert "Traceback (most recent call last)" not in done.stderr, done.stderr
    return done


@contextlib.contextmanager
def imported(folder, package):
    """Import a generated Python package, and forget it afterwards."""
    sys.path.insert(0, str(folder))
    importlib.invalidate_caches()
    try:
        yield importlib.import_module(package)
    finally:
        sys.path.remove(str(folder))
        for name in [name for name in sys.modules if name.split(".")[0] == package]:
            del sys.modules[name]


def model_of(folder, body):
    return load(write_spec(folder, body))


def errors_of(folder, body):
    """Each error of a spec as `line:column: message | hint`."""
    with pytest.raises(EnumbridgeError) as caught:
        model_of(folder, body)
    return [
        f"{found.location.line}:{found.location.column}: {found.message} | {found.hint}"
        for found in caught.value.diagnostics
        if found.severity == "error"
    ]


def files_in(folder):
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def code_blocks(page, language):
    """The fenced blocks of one language in a Markdown file of the repository."""
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{re.escape(language)}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)
