"""The support code that generated modules share, and the import lines that each one needs."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple


class Support(NamedTuple):
    """One template in `python/support`. In a package it is the module `_<name>`."""

    doc: str
    gives: str
    needs: str


SUPPORT = {
    "core": Support(
        "The base of every enum, and the conversions between them.",
        "Unsupported convert converter _Enum _IntEnum _Row _Sized _StrEnum _Table _declare "
        "_no_counterpart _remember _tables",
        "enum index Any Callable ClassVar Self Sequence _Class _Member",
    ),
    "arrays": Support(
        "Conversion of many raw values at once.",
        "convert_array",
        "enum sys cache suppress Any Iterable Unsupported convert converter _Enum _Table _tables",
    ),
    "flags": Support(
        "Sets of flags, which behave alike in every version of Python.",
        "_Builder _Flags _declare_flags",
        "enum Any Callable ClassVar Iterable Iterator Self Sequence _Class Unsupported _Enum "
        "_Table _no_counterpart",
    ),
    "conditions": Support(
        "Members that only some builds have.", "_Conditional _runs_on", "sys _Enum"
    ),
    "forms": Support(
        "Further string forms.", "_form_text _parse_form", "cache Any _Member _Enum _Table"
    ),
    "bindings": Support(
        "Upstream's own values, imported and checked on first use.",
        "_Bound _bind _upstream",
        "enum attrgetter cache import_module suppress Any Callable ClassVar Self Sequence _Class "
        "Unsupported _Enum _Table _no_counterpart",
    ),
    "hosts": Support(
        "Python's own types for elements.",
        "_Hosted",
        "sys cache resolve_name Any Self Unsupported _Enum _no_counterpart",
    ),
    "arms": Support(
        "Applies the arms of a named mapping.",
        "_Refusal _mapping _when",
        "enum Any Callable _Result Unsupported _no_counterpart _remember",
    ),
    "casts": Support("Casts between the numbers of two records.", "_cast", "sys array Any"),
}
GIVEN_BY = {name: part for part, support in SUPPORT.items() for name in support.gives.split()}

_MODULES = ("dataclasses", "enum", "sys")
_STANDARD = {
    "array": "array",
    "attrgetter": "operator",
    "cache": "functools",
    "import_module": "importlib",
    "index": "operator",
    "resolve_name": "pkgutil",
    "suppress": "contextlib",
}
_FOR_ANNOTATIONS = {
    **dict.fromkeys(("Callable", "Iterable", "Iterator", "Sequence"), "collections.abc"),
    **dict.fromkeys(("Any", "ClassVar", "TypeVar"), "typing"),
}
TYPE_VARIABLES = {"_Class": ", bound=type[Any]", "_Member": ', bound="_Enum"', "_Result": ""}


def support_for(needs: Iterable[str]) -> list[str]:
    parts = {"core", "arrays", *(GIVEN_BY[name] for name in needs if name in GIVEN_BY)}
    return [part for part in SUPPORT if part in parts]


def import_order(name: str) -> tuple[int, list[str]]:
    """As isort has it: constants, classes, then the rest, with numbers in order of size."""
    rank = 0 if name.isupper() and len(name) > 1 else 1 if name[0].isupper() else 2
    return rank, [
        run.zfill(20) if run.isdigit() else run for run in re.split(r"(\d+)", name.lower())
    ]


def seen_from(module: str, package: str, target: str) -> str:
    """Relative within the package, so that users can move it into one of their own."""
    if not module.partition(".")[0] == package == target.partition(".")[0] or "." not in module:
        return target
    return "." * module.count(".") + target.partition(".")[2]


def standard_imports(needs: set[str]) -> list[list[str]]:
    plain = [f"import {module}" for module in _MODULES if module in needs]
    return [["from __future__ import annotations"], plain + _from_lines(needs, _STANDARD)]


def package_imports(needs: set[str], runtimes: set[str], module: str, package: str) -> list[str]:
    homes = {name: seen_from(module, package, f"{package}._{GIVEN_BY[name]}") for name in GIVEN_BY}
    root = seen_from(module, package, package)
    return _from_lines(runtimes, dict.fromkeys(runtimes, root)) + _from_lines(needs, homes)


def typing_imports(needs: set[str]) -> list[list[str]]:
    """Groups of lines that only a type checker reads."""
    variables = [
        f'{name} = TypeVar("{name}"{bound})'
        for name, bound in TYPE_VARIABLES.items()
        if name in needs
    ]
    groups = [
        _from_lines(needs | {"TypeVar"} if variables else needs, _FOR_ANNOTATIONS),
        _from_lines(needs, {"Self": "typing_extensions"}),
        variables,
    ]
    return [group for group in groups if group]


def _from_lines(needs: set[str], homes: dict[str, str]) -> list[str]:
    by_module = defaultdict(list)
    for name in sorted(sorted(needs & homes.keys()), key=import_order):
        by_module[homes[name]].append(name)
    return [f"from {home} import {', '.join(names)}" for home, names in sorted(by_module.items())]
