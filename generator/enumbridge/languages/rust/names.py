"""Identifiers, file names and the roots of paths."""

from __future__ import annotations

from functools import cache
from pathlib import PurePosixPath

from enumbridge.model.enums import Member
from enumbridge.naming import snake, word_set
from enumbridge.plan.outline import Plan
from enumbridge.plan.profiles import PROFILES
from enumbridge.plan.symbols import field_identifier, member_identifier

PROFILE = PROFILES["rust"]
TESTS_FILE = "tests/generated.rs"

# Of every edition, since a module is compiled in its user's.
KEYWORDS = word_set(
    """_ abstract as async await become box break const continue crate do dyn else enum extern false
    final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self
    Self static struct super trait true try type typeof unsafe unsized use virtual where while
    yield"""
)


@cache
def identifier(name: str) -> str:
    if name[:1].isdigit():
        return f"_{name}"
    return f"{name}_" if name in KEYWORDS else name


def variant(member: Member, alias: str = "") -> str:
    return identifier(member_identifier(member, PROFILE, alias))


def field_name(name: str, *, is_native: bool = False) -> str:
    return identifier(name if is_native else field_identifier(name, PROFILE))


def setter(flag: Member) -> str:
    return f"with_{snake(flag.identifier)}"


def main_file(plan: Plan) -> str:
    if plan.output.layout == "package":
        return "src/lib.rs"
    return plan.output.file or f"{plan.model.name}.rs"


def module_of(file: str) -> str:
    """The module that a file of mappings is."""
    return identifier(snake(PurePosixPath(file).stem) or "mappings")


def root_of(path: str) -> str:
    """The first segment of a path that has several."""
    root, separator, _ = path.removeprefix("::").replace(".", "::").partition("::")
    return root if separator else ""


def is_own(path: str) -> bool:
    """Whether it names an item of the user's crate."""
    return root_of(path) in ("", *PROFILE.own_roots)
