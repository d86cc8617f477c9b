"""Runs `verify` and `import` in this process, since most cases cost less than Python's start."""

import contextlib
import io
import re
import shlex
import textwrap
from typing import NamedTuple

import yaml
from enumbridge import cli
from harness import write_spec


class Done(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def findings(self):
        """Each as `line: kind: text`."""
        return re.findall(r"(?m)^\S+\.yaml:(\d+: (?:changed|gone|new): .*)$", self.out)


def command(*argv, status):
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        done = Done(cli.run([str(arg) for arg in argv]), out.getvalue(), err.getvalue())
    assert done.status == status, f"exit {done.status}\n{done.out}{done.err}"
    return done


def verify(folder, native, members, *options, status=0, keys="", rest=""):
    """A spec with the enum `npu.Kind` on line 4, its native on line 5, and members from line 7."""
    lines = textwrap.indent(textwrap.dedent(members).strip("\n"), " " * 6)
    body = f"enums:\n  npu.Kind:\n    native: {{{native}}}\n    members:\n{lines}\n"
    body += textwrap.indent(keys, " " * 4) + "\n" + textwrap.dedent(rest)
    return command("verify", write_spec(folder, body), *options, status=status)


def draft(*argv):
    """The enums that `import` prints, by their own names."""
    enums = yaml.safe_load(command("import", *argv, status=0).out)["enums"]
    return {name.split(".")[1]: enum for name, enum in enums.items()}


def values(enum):
    return {n: m["value"] if isinstance(m, dict) else m for n, m in enum["members"].items()}


def import_and_verify(folder, *argv):
    """Keep every open member, unmapped, then run the command that the draft gives."""
    text = command("import", *argv, status=0).out
    spec = yaml.safe_load(text.replace("counter: null", "counter: false"))
    for name in re.findall(r"(?m)^ +(\w+): .*# TODO", text):
        for members in (enum["members"] for enum in spec["enums"].values() if "domain" in enum):
            if name in members:
                keys = (
                    members[name] if isinstance(members[name], dict) else {"value": members[name]}
                )
                members[name] = {k: v for k, v in keys.items() if k not in ("means", "preferred")}
                members[name]["unmapped"] = "Not needed."
    path = folder / "drafted.yaml"
    path.write_text(yaml.safe_dump(spec, sort_keys=False), encoding="utf-8")
    options = shlex.split(text.splitlines()[1])[3:]
    done = command("verify", path, *options, status=0)
    assert done.out.endswith(f"Enums: {len(spec['enums'])} ok, 0 drifted, 0 not checked.\n")
    return {name.split(".")[1]: enum for name, enum in spec["enums"].items()}
