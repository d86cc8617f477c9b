"""The names that are resolved so far."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from typing import TypeVar

from enumbridge.diagnostics import Location, Problems
from enumbridge.model.enums import Domain, Enum, Member
from enumbridge.model.profiles import Profile
from enumbridge.model.records import Record
from enumbridge.naming import collisions, folded
from enumbridge.spec import catalog
from enumbridge.spec.nodes import Node
from enumbridge.spec.references import by_folded, choices, safe_to_suggest, spelled_as
from enumbridge.spec.scalars import BadNumber, parse_number

Item = TypeVar("Item")


class Scope:
    def __init__(
        self, problems: Problems, profiles: Mapping[str, Profile], *, complete: bool
    ) -> None:
        self.profiles = profiles
        self.problems = problems
        self.error = problems.error
        self.complete = complete
        self.domains: dict[str, Domain] = {}
        self.enums: dict[str, Enum] = {}
        self.records: dict[str, Record] = {}
        self.broken: set[str] = set()
        """Names whose declaration has an error. References to them report nothing more."""
        self.absent: dict[str, str] = {}
        """Why the pinned version lacks an enum or a member, by its full name."""
        self._folded_members: dict[Enum, dict[str, list[str]]] = {}

    def find(self, name: str, at: Location, table: Mapping[str, Item], what: str) -> Item | None:
        if found := spelled_as(name, table):
            return table[found]
        if self.complete and not spelled_as(name, self.broken):
            hint = self._absence(name) or self._missing_name_hint(name, table)
            self.error(at, f"there is no {what} `{name}`", hint)
        return None

    def _absence(self, full_name: str) -> str:
        return self.absent.get(spelled_as(full_name, self.absent) or "", "")

    def _missing_name_hint(self, name: str, table: Collection[str]) -> str:
        head = name.partition(".")[0].lower()
        in_scope = any(known.startswith(f"{head}.") for known in table)
        if not in_scope and head in catalog.runtime_names() + catalog.domain_names():
            return f"for the catalog's, add `use: [{head}]`"
        is_unused = name not in self.enums and head in catalog.runtime_names()
        if is_unused and name in catalog.enum_names(head):
            return f"for the catalog's, add `{name}` to `use`"
        return self.suggestion(name, table)

    def member(self, enum: Enum, name: str, at: Location) -> Member | None:
        if name in enum.by_name:
            return enum.by_name[name]
        if enum not in self._folded_members:
            self._folded_members[enum] = by_folded(enum.by_name)
        alike = [enum.by_name[one] for one in self._folded_members[enum].get(folded(name), ())]
        if len({member.name for member in alike}) == 1:
            return alike[0]
        if spelled_as(name, [counter.name for counter in enum.counters]):
            self.error(at, f"`{name}` is a counter of `{enum.full_name}`, not a value")
        elif enum.full_name not in self.broken:
            message = f"`{enum.full_name}` has no member `{name}`"
            absence = self._absence(f"{enum.full_name}.{name}")
            close = self.problems.near(name, safe_to_suggest(name, enum.by_name))
            self.error(at, message, absence or close or choices(enum.by_name))
        return None

    def require_distinct(self, named: Iterable[tuple[str, str, Location]]) -> None:
        """Reports names that give the same identifier. Each item is an identifier, the name in the
        spec that gives it, and that name's location."""
        self.problems.found.extend(collisions(named, "generated code", "rename one"))

    def suggestion(self, name: str, known: Collection[str]) -> str:
        return self.problems.near(name, known) or choices(known)

    def number(self, node: Node, hint: str = "") -> int | None:
        if not isinstance(node.value, str):
            self.error(node.at, "this value must be one number", "lists need `kind: composite`")
            return None
        try:
            return parse_number(node.text)
        except BadNumber as error:
            self.error(node.at, str(error), hint or error.hint)
            return None
