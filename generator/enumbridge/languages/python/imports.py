"""The support code that generated files share, and the import lines of one file."""

from __future__ import annotations

import re
import sys
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from enumbridge.languages.python.layout import Bracketed

# The templates in `python/support`, each with its docstring and the names that it gives to others.
# In a package each is the module `_<name>`.
SUPPORT = {
    "core": (
        "The base of every enum, and the conversions between them.",
        "Unsupported convert converter _Conditional _Enum _IntEnum _Row _Sized _StrEnum _Table "
        "_tables",
    ),
    "arrays": ("Conversion of many raw values at once.", "convert_array"),
    "flags": (
        "Sets of flags, which behave alike in every version of Python.",
        "_Builder _Flags _FlagTable",
    ),
    "runs_on": ("The target system.", "_runs_on"),
    "bindings": ("Upstream's own values, imported and checked on first use.", "_Binding _Bound"),
    "hosts": ("Python's own types for elements.", "_Hosted"),
    "inputs": ("What a named mapping does with its input.", "_mapping _member _text"),
    "casts": ("Casts between the numbers of two records.", "_cast"),
}
GIVEN_BY = {name: part for part, (_, names) in SUPPORT.items() for name in names.split()}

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


class Import(NamedTuple):
    module: str
    name: str = ""
    """Empty for the module itself."""
    alias: str = ""

    @property
    def bound(self) -> str:
        return self.alias or self.name or self.module.partition(".")[0]


class Imports:
    """What one file uses. Its template asks for the lines once it has printed the body."""

    def __init__(self) -> None:
        self.helpers: dict[str, str] = {}
        """Names from the support code and the standard library, each with its alias, if any."""
        self.homes = dict(_STANDARD)
        """For each helper that the file does not define itself, the module that it comes from."""
        self.running: set[Import] = set()
        self.annotated: set[Import] = set()

    def use(self, *names: str) -> str:
        """Gives the last name back, so that a template can note a name where it prints it."""
        self.helpers.update(dict.fromkeys(names, ""))
        return names[-1]

    def groups(self, is_drop_in: bool) -> tuple[list[list[str]], list[list[str]]]:
        """The groups of lines at the top of the file, and those under `TYPE_CHECKING`."""
        running, standard = self.running | self._from(self.homes), self._from(_FOR_ANNOTATIONS)
        annotated = self.annotated - running
        if is_drop_in:
            running |= standard | ({Import("typing", "TYPE_CHECKING")} if annotated else set())
        else:
            annotated |= standard
        return [["from __future__ import annotations"], *_groups(running)], _groups(annotated)

    def _from(self, homes: dict[str, str]) -> set[Import]:
        return {
            Import(homes[name], name, alias) if homes[name] else Import(name)
            for name, alias in self.helpers.items()
            if name in homes
        }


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
