"""Runs `adopt` on a few files, and holds it to its guarantees."""

import contextlib
import io
import json
import os
import re
import textwrap
from functools import cache
from typing import NamedTuple
from unittest import mock

import yaml
from enumbridge import cli
from enumbridge.adopt.enums.catalog import Catalog
from harness import files_in

MARK = re.compile(rb"[ \t]*(?://|#|/\*) enumbridge: (?:begin|end) \w+(?: \*/)?(?:\r\n|\r|\n|\Z)")
SPEC, LISTING = "enumbridge.yaml", ".enumbridge-files"
_catalog = cache(Catalog)


class Done(NamedTuple):
    out: str
    err: str


class Project:
    def __init__(self, folder, files):
        self.folder = folder / "sdk"
        self.folder.mkdir()
        for name, text in files.items():
            self.write(name, text)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        is_text = isinstance(text, str)
        path.write_bytes(textwrap.dedent(text).lstrip("\n").encode() if is_text else text)

    def text(self, name=SPEC):
        return (self.folder / name).read_text()

    def replace(self, name, old, new):
        assert old in self.text(name), self.text(name)
        (self.folder / name).write_text(self.text(name).replace(old, new, 1))

    @property
    def spec(self):
        return yaml.safe_load(self.text())

    def run(self, *argv, status=0):
        out, err, before = io.TextIOWrapper(io.BytesIO(), "utf-8"), io.StringIO(), os.getcwd()
        os.chdir(self.folder)
        try:
            with (
                contextlib.redirect_stdout(out),
                contextlib.redirect_stderr(err),
                mock.patch("enumbridge.adopt.adopting.Catalog", _catalog),
            ):
                code = cli.run(argv)
        finally:
            os.chdir(before)
        done = Done(out.buffer.getvalue().decode(), err.getvalue())
        assert code == status, f"exit {code}\n{done.out}{done.err}"
        return done

    def adopt(self, *paths):
        """Its JSON, once the guarantees are seen to hold."""
        before = files_in(self.folder)
        result = json.loads(self.run("adopt", "--format=json", *paths).out)
        after = files_in(self.folder)
        assert after.keys() - before.keys() <= {SPEC, LISTING}
        for name in before.keys() - {SPEC, LISTING}:
            old, new = (MARK.sub(b"", files[name]) for files in (before, after))
            # A last line without its end needs one before a mark can follow.
            assert new == old or (new.rstrip(b"\r\n") == old and not old.endswith(b"\n"))
        if result["adopted"]:
            self.run("generate", "--check")
        self.run("adopt", *paths)
        assert files_in(self.folder) == after
        return result


def rows_of(result):
    return {(one["file"], one["line"]): one["rows"] for one in result["adopted"]}


def reasons_of(result):
    return {(one["file"], one["line"]): one["reason"] for one in result["left"]}
