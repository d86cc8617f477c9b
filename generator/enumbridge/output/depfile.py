"""Dependency files, in the part of Make's syntax that Ninja and CMake read too."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from enumbridge.diagnostics import Diagnostic, Location, Source, failure

# Make reads these as syntax, and the other tools know no escape for them.
_UNWRITABLE = re.compile(r"[;|\x00-\x1f]|\\$")
# If a path has one of these, some build tool runs the rule every time, or fails once that file is
# deleted.
_AWKWARD = re.compile(r"""[;|\x00-\x1f=%:*?&'"`^<>\\]""")
_NAME = re.compile(r"(?:\\.|\S)+")
_RULE = re.compile(r"((?:\\.|[^\\#:]|:(?=\S))+):((?:\s(?:\\.|[^\\#;])*)?)")


def depfile_text(targets: Sequence[Path], inputs: Iterable[Path]) -> str:
    """A rule by which the targets depend on the inputs. The targets' paths stay as given, because
    Make and Ninja match them by their text."""
    names = sorted({_input_name(path) for path in inputs}, key=lambda name: ("=" in name, name))
    # Make reads the rule as an assignment if its first input has `=`. Putting `$^` first prevents
    # that, and adds no input in Make or Ninja.
    first = " $^" if "=" in names[0] else ""
    needs = "".join(f" \\\n  {name}" for name in names)
    # As with GCC's -MP, an empty rule lets Make go on when an input has been deleted.
    empty_rules = "".join(f"{name}:\n" for name in names if _can_be_target(name))
    return f"{' '.join(map(_escaped, targets))}:{first}{needs}\n{empty_rules}"


def target_warnings(targets: Iterable[Path]) -> Iterator[Diagnostic]:
    if target := next((path for path in targets if not _can_be_target(str(path))), None):
        message = "Make ignores a depfile whose target holds `=` or `%`; Ninja and CMake read it"
        hint = "name another target with `--depfile-target`"
        yield Diagnostic(Location(Source(str(target))), message, hint, "warning")


def is_depfile_for(content: bytes, targets: Iterable[Path], spec: Path) -> bool:
    """Whether an existing file is a depfile that this run may overwrite.

    It must hold one rule without a recipe, and at most empty rules for that rule's inputs. The rule
    must name one of the targets or, since those can change, depend on the spec and its schema.
    """
    text = re.sub(r"\\\r?\n", " ", content.decode(errors="surrogateescape"))
    lines = [line for line in text.splitlines() if line.strip()]
    rules = [rule for line in lines if line[0] != "\t" and (rule := _RULE.fullmatch(line))]
    if len(rules) < len(lines) or any(rule[2].strip() for rule in rules[1:]):
        return False
    if not rules:
        return True
    old_targets, needs = (set(_NAME.findall(side)) for side in rules[0].groups())
    if any(rule[1] not in needs for rule in rules[1:]):
        return False
    is_ours = _input_name(spec) in needs and any(n.endswith("/spec.schema.json") for n in needs)
    return is_ours or not old_targets.isdisjoint(map(_escaped, targets))


def _can_be_target(name: str) -> bool:
    return "=" not in name and "%" not in name


def _input_name(path: Path) -> str:
    """The absolute path, or the relative one if that has fewer characters that trouble a build
    tool."""
    whole = Path(os.path.abspath(path))
    if _awkward_signs(whole) and whole.drive == Path.cwd().drive:
        relative = Path(os.path.relpath(whole.parent.resolve() / whole.name))
        if _awkward_signs(relative) < _awkward_signs(whole):
            return _escaped(relative)
    return _escaped(whole)


def _awkward_signs(path: Path) -> int:
    return len(_AWKWARD.findall(path.as_posix()[len(path.drive) :]))


def _escaped(path: Path) -> str:
    text = path.as_posix()
    if sign := _UNWRITABLE.search(text):
        message = f"a depfile cannot hold a path with {sign[0]!r}"
        raise failure(message, "rename it, or use `--list-inputs`", file=path)
    drive, rest = text[: len(path.drive)], text[len(path.drive) :]
    name = drive.replace(" ", "\\ ") + re.sub(r"(\\*)([ :])", r"\1\1\\\2", rest)
    return name.replace("#", "\\#").replace("$", "$$")
