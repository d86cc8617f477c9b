"""Names for the spec's new enums, mappings and regions."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count
from pathlib import Path

from enumbridge.adopt.spec.entries import TableEntry
from enumbridge.model.enums import Enum
from enumbridge.naming import folded, snake
from enumbridge.source.declarations import Declaration
from enumbridge.source.tables.model import Table

# Function names that say too little to name a mapping.
_VAGUE = re.compile(
    r"(try_)?(from|into)(_str(ing)?)?|fmt|operator.*|(to|as)_str(ing)?|str(ing)?|parse|new|init|get"
    r"|name|size(_of)?|of|(raw_)?value|type|types|map(ping)?|table|convert|main|run|call|.{0,2}"
)
_FACTS = {"value": "values", "host": "types", "b": "sizes"}
_PLAIN_FOLDERS = ("src", "source", "lib", "include", "main", "core", "common", "mod", "init")


class Taken:
    """The names that are in use. Those that differ only in case or underscores count as one."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._folded = set(map(self._key, names))
        self._numbers: dict[str, Iterator[int]] = {}

    @staticmethod
    def _key(name: str) -> tuple[str, ...]:
        return tuple(map(folded, name.split(".")))

    def first_free(self, wishes: Sequence[str]) -> str:
        numbers = self._numbers.setdefault(wishes[0], count(2))
        for name in chain(wishes, (f"{wishes[0]}_{number}" for number in numbers)):
            if self._key(name) not in self._folded:
                break
        self._folded.add(self._key(name))
        return name


def as_name(text: str) -> str:
    name = re.sub("[^A-Za-z0-9]+", "_", text).strip("_")
    return name if name[:1].isalpha() else f"the_{name}".rstrip("_")


def project_name(folder: Path) -> str:
    return as_name(folder.resolve().name.partition("@")[0].lower())


def enum_wishes(
    declarations: Sequence[Declaration], project: str, *, are_namesakes: bool = False
) -> list[list[str]]:
    """The names to try for each enum, best first. An enum is `project.Name`, but enums that share a
    name take their scope or folder in place of the project."""
    names = [as_name(one.name or Path(one.file).stem) for one in declarations]
    uses = Counter(map(folded, names))
    wishes = []
    for declaration, name in zip(declarations, names, strict=True):
        places = [*reversed(declaration.scope), *folders_of(declaration.file)]
        runtimes = (
            [*map(snake, places), project] if are_namesakes or uses[folded(name)] > 1 else [project]
        )
        wishes.append([f"{as_name(runtime)}.{name}" for runtime in runtimes])
    return wishes


def mapping_wishes(tables: Sequence[TableEntry]) -> list[str]:
    """The names to try for a mapping, best first. It takes its tables' own name if they share a
    clear one, or else says what it does, as `kind_to_torch` does."""
    first = tables[0]
    source, own = _short(first.source, first.target), _own_name(first.table)
    if first.target:
        said = f"{source}_to_{_short(first.target, first.source)}"
    elif first.columns and not first.columns[0].values:
        said = f"{source}_{first.columns[0].to}"
    elif first.columns:
        said = f"{source}_{'codes' if first.columns[0].to[0] in 'iu' else own or 'table'}"
    else:
        facts = (
            noun for form, noun in _FACTS.items() if any(f.startswith(form) for f in first.forms)
        )
        said = f"{source}_{next(facts, 'names')}"
    is_telling = not _VAGUE.fullmatch(own) and all(_own_name(one.table) == own for one in tables)
    plain = own if is_telling else said
    placed = [f"{part}_{plain}" for part in folders_of(first.table.file)]
    return list(map(as_name, [plain, *placed]))


def region_wishes(table: TableEntry, mapping: str) -> list[str]:
    holder = table.table.function or table.table.holder
    return [mapping, as_name(_snake(holder.name))] if holder else [mapping]


def _own_name(table: Table) -> str:
    """The name of the table's constant or function, or "" if the table is a small part of that."""
    holder = table.holder if table.shape == "entries" else table.function or table.holder
    is_most = (
        holder and 3 * (table.span.end - table.span.start) >= holder.span.end - holder.span.start
    )
    return _snake(holder.name) if holder and is_most else ""


def _snake(name: str) -> str:
    """`GetPPLDataType` is `get_ppl_data_type`."""
    return snake(re.sub(r"(?<=[A-Z]{2})(?=[A-Z][a-z])|(?<=\d)(?=[A-Z][a-z])", "_", name))


def _short(enum: Enum, other: Enum | None) -> str:
    """A short name for an enum within a mapping's name. It is the runtime, such as `torch`, if the
    enum is another project's or has the same name as `other`."""
    is_foreign = enum.location.source.in_catalog or (enum.kind == "string" and enum.name == "Dtype")
    is_namesake = other is not None and folded(other.name) == folded(enum.name)
    is_told_apart = other is None or other.runtime != enum.runtime
    return _snake(enum.runtime if (is_foreign or is_namesake) and is_told_apart else enum.name)


def folders_of(file: str) -> list[str]:
    """Names that can tell a file from others: its folders from the nearest, and then its own name.
    Those such as `src` are left out."""
    path = Path(file)
    parts = (_snake(part) for part in (*reversed(path.parent.parts), path.stem))
    return [as_name(part) for part in parts if part and part not in _PLAIN_FOLDERS]
