"""The support code that generated files share, and the import lines of one file."""

from __future__ import annotations

import re
import sys
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from enumbridge.languages.python.layout import Bracketed
from enumbridge.plan.outline import Plan


class Support(NamedTuple):
    """One template in `python/support`. In a package it is the module `_<name>`."""

    doc: str
    gives: str
    needs: str


SUPPORT = {
    "core": Support(
        "The base of every enum, and the conversions between them.",
        "Unsupported convert converter _Conditional _Enum _IntEnum _Row _Sized _StrEnum _Table "
        "_tables",
        "enum Any ClassVar Self",
    ),
    "arrays": Support(
        "Conversion of many raw values at once.",
        "convert_array",
        "sys Any Unsupported converter _Enum _tables",
    ),
    "flags": Support(
        "Sets of flags, which behave alike in every version of Python.",
        "_Builder _Flags _FlagTable",
        "enum Any ClassVar Iterator Self Sequence _Enum _Table",
    ),
    "runs_on": Support("The target system.", "_runs_on", "sys"),
    "bindings": Support(
        "Upstream's own values, imported and checked on first use.",
        "_Binding _Bound",
        "enum attrgetter cache import_module suppress Any Callable ClassVar Self _Enum",
    ),
    "hosts": Support(
        "Python's own types for elements.", "_Hosted", "sys cache resolve_name Any Self _Enum"
    ),
    "inputs": Support(
        "What a named mapping does with its input.",
        "_mapping _member _text",
        "Any Callable _Function Unsupported",
    ),
    "casts": Support("Casts between the numbers of two records.", "_cast", "sys array Any"),
}
GIVEN_BY = {name: part for part, support in SUPPORT.items() for name in support.gives.split()}

_STANDARD = {
    **dict.fromkeys(("dataclasses", "enum", "sys"), ""),
    **dict.fromkeys(("attrgetter", "index"), "operator"),
    **{"array": "array", "resolve_name": "pkgutil", "suppress": "contextlib"},
    **{"import_module": "importlib", "NamedTuple": "typing", "cache": "functools"},
}
_FOR_ANNOTATIONS = {
    **dict.fromkeys(("Callable", "Iterator", "Sequence"), "collections.abc"),
    **dict.fromkeys(("Any", "ClassVar", "TypeVar"), "typing"),
    "Self": "typing_extensions",
}
_TYPE_VARIABLES = {"_Function": "Callable[..., Any]", "_Member": '"_Enum"'}


class Extras(NamedTuple):
    """What the support code has beyond `plan.needs`."""

    only_ints: bool
    array_tables: bool
    """In a package they cost nothing until `convert_array` is used."""
    spellings: bool


def extras_of(plan: Plan) -> Extras:
    is_package = plan.output.layout == "package"
    members = (member for enum in plan.enums for member in enum.members + enum.presets)
    spellings = plan.needs.text and any(len(member.spellings) > 1 for member in members)
    only_ints = all(enum.kind == "int" for enum in plan.enums)
    return Extras(only_ints, is_package or plan.needs.large_enums, spellings)


def needs_of(part: str, plan: Plan, has: Extras) -> set[str]:
    """The names that a template of support code uses in this output."""
    needs = plan.needs
    optional: dict[str, dict[str, object]] = {
        "core": {
            "index": needs.sizes,
            "cache": needs.string_forms,
            "Sequence": has.spellings or needs.string_forms,
            "Callable": needs.convert,
            "_Member": needs.convert,
        },
        "arrays": dict.fromkeys(
            ("enum", "cache", "suppress", "convert", "_Table"), has.array_tables
        ),
        "flags": {"Unsupported": needs.convert, "convert": needs.convert},
    }
    used = (name for name, is_used in optional.get(part, {}).items() if is_used)
    return {*SUPPORT[part].needs.split(), *used}


class Import(NamedTuple):
    module: str
    name: str = ""
    """Empty for the module itself."""
    alias: str = ""

    @property
    def bound(self) -> str:
        return self.alias or self.name or self.module.partition(".")[0]


def import_groups(
    needs: set[str],
    aliases: dict[str, str],
    running: set[Import],
    annotated: set[Import],
    *,
    is_drop_in: bool,
) -> tuple[list[list[str]], list[list[str]]]:
    """The groups of lines at the top of a file, and those under `TYPE_CHECKING`."""
    variables = [
        f'{name} = TypeVar("{name}", bound={bound})'
        for name, bound in _TYPE_VARIABLES.items()
        if name in needs
    ]
    needs = needs | {"TypeVar"} if variables else needs
    running = running | {
        Import(home, name, aliases.get(name, "")) if home else Import(name)
        for name, home in _STANDARD.items()
        if name in needs
    }
    standard = {
        Import(home, name, aliases.get(name, ""))
        for name, home in _FOR_ANNOTATIONS.items()
        if name in needs
    }
    annotated = annotated - running
    if is_drop_in:
        running |= standard | ({Import("typing", "TYPE_CHECKING")} if annotated else set())
    else:
        annotated |= standard
    top = [["from __future__ import annotations"], *_groups(running)]
    return top, [*_groups(annotated), *filter(None, [variables])]


def import_order(name: str) -> tuple[int, list[str]]:
    """As isort has it: constants, classes, then the rest, with numbers in order of size."""
    rank = 0 if name.isupper() and len(name) > 1 else 1 if name[0].isupper() else 2
    return rank, [
        run.zfill(20) if run.isdigit() else run for run in re.split(r"(\d+)", name.lower())
    ]


def seen_from(module: str, target: str) -> str:
    """Relative within one package, so that users can move it into one of their own."""
    if module.partition(".")[0] != target.partition(".")[0] or "." not in module:
        return target
    return "." * module.count(".") + target.partition(".")[2]


def from_line(module: str, names: Iterable[str]) -> Bracketed:
    items, start = sorted(sorted(names), key=import_order), f"from {module} import "
    return Bracketed.of(start + ", ".join(items), f"{start}(", items, ")")


def _groups(imports: set[Import]) -> list[list[str]]:
    """The standard library, other packages, and then the file's own."""
    plain: defaultdict[int, list[str]] = defaultdict(list)
    names: defaultdict[int, dict[str, list[str]]] = defaultdict(dict)
    for module, name, alias in sorted(imports):
        top, renamed = module.partition(".")[0], f" as {alias}" if alias else ""
        rank = 0 if top in sys.stdlib_module_names else 1 if top else 2
        if name:
            names[rank].setdefault(module, []).append(name + renamed)
        else:
            plain[rank].append(f"import {module}{renamed}")
    groups = ([*plain[n], *(from_line(*pair) for pair in names[n].items())] for n in range(3))
    return [group for group in groups if group]
