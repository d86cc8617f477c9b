"""Which declarations are copies of one enum."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from enumbridge.meanings.counters import counter_roles
from enumbridge.naming import folded
from enumbridge.source.declarations import Declaration
from enumbridge.source.prefixes import common_prefix

# An enum is usually declared in one of these, and copied into the other languages.
_ORIGINALS = ("cpp", "rust")
_SHORTEST_SHARED_NAME = 4
_MOST_CANDIDATES = 20


class Declared:
    """A declaration, prepared for comparing: its members without counters, and their prefix."""

    def __init__(self, declaration: Declaration) -> None:
        self.declaration = declaration
        self.language = declaration.language
        self.values = {member.name: member.value for member in declaration.members}
        counters = counter_roles(self.values, declaration.name)
        self.symbols = [symbol for symbol in self.values if symbol not in counters]
        self.prefix = common_prefix(self.symbols)
        self.name = declaration.name or self.prefix.strip("_")
        """The type's name or, for constants that have no type, their prefix."""

    @cached_property
    def by_name(self) -> Mapping[str, int | str | None]:
        """The values by name, without prefix, case or underscores, so that languages compare."""
        return {folded(s.removeprefix(self.prefix)): self.values[s] for s in self.symbols}

    @property
    def writes_numbers(self) -> bool:
        members = self.declaration.members
        return any(member.value_text and isinstance(member.value, int) for member in members)

    def agreement(self, other: Declared) -> tuple[int, int]:
        """How many members both have, and how many of those have one value in both."""
        shared = self.by_name.keys() & other.by_name.keys()
        numbered = (name for name in shared if self.by_name[name] is not None)
        return len(shared), sum(self.by_name[name] == other.by_name[name] for name in numbered)

    def is_copy_of(self, original: Declared) -> bool:
        shared, same = self.agreement(original)
        fewer, more = sorted((len(self.symbols), len(original.symbols)))
        short, long = sorted((folded(self.name), folded(original.name)), key=len)
        is_namesake = len(short) >= _SHORTEST_SHARED_NAME and short in long
        is_other_language = self.language != original.language
        if shared < 0.75 * fewer or shared < 0.4 * more or shared < (2 if shared == more else 3):
            return False
        if same > 0.75 * shared:
            # Small enums, and two of one language, can share names and numbers by chance.
            is_sure = is_other_language and shared >= max(4, 0.7 * more)
            return is_sure or (is_namesake and (is_other_language or shared >= max(5, 0.7 * more)))
        # An enum that writes other numbers is no copy. TFLite has two such enums of element types.
        has_own_numbers = self.writes_numbers and None not in original.by_name.values()
        return is_other_language and is_namesake and shared >= 0.7 * more and not has_own_numbers


@dataclass(eq=False)
class Family:
    """An enum's original declaration and its copies."""

    original: Declared
    copies: list[Declared] = field(default_factory=list)
    known_as: str = ""
    """The enum's name, if the spec has it already."""

    @property
    def all(self) -> list[Declared]:
        return [self.original, *self.copies]

    @property
    def namesake(self) -> Declaration:
        """The declaration that names the enum. It is a copy if the original has no name."""
        named = next((one for one in self.all if one.declaration.name), self.original)
        return named.declaration._replace(name=named.name)


def families_of(declared: Iterable[Declared], known: Iterable[Family] = ()) -> list[Family]:
    families = list(known)
    by_member: dict[str, list[Family]] = defaultdict(list)

    def index(family: Family) -> None:
        for name in family.original.by_name:
            by_member[name].append(family)

    for family in families:
        index(family)
    for one in sorted(declared, key=_rank):
        # Only the first few families with each name are tried. A name that very many enums have is
        # no evidence, and would make the search quadratic.
        lists = (by_member[name] for name in one.by_name)
        votes = Counter(family for found in lists for family in found[:_MOST_CANDIDATES])
        fitting = [f for f, _ in votes.most_common(_MOST_CANDIDATES) if one.is_copy_of(f.original)]
        if fitting:
            max(fitting, key=lambda f: one.agreement(f.original)[::-1]).copies.append(one)
        else:
            families.append(Family(one))
            index(families[-1])
    return families


def _rank(one: Declared) -> tuple[object, ...]:
    """A sort key that puts the likeliest originals first."""
    has_numbers = all(isinstance(value, int) for value in one.values.values())
    language = _ORIGINALS.index(one.language) if one.language in _ORIGINALS else len(_ORIGINALS)
    return language, not has_numbers, -len(one.symbols), one.declaration.file
