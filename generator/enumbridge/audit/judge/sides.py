"""Facts about a column's keys and results as a whole, which the rules ask for."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from enumbridge.audit.judge.columns import Arm
from enumbridge.audit.judge.members import KnownTypes, Members
from enumbridge.audit.tables import Table, Term
from enumbridge.meanings.spellings import ARRAY_MODULES
from enumbridge.meanings.vocabulary import fold
from enumbridge.naming import snake

_SHOWS = re.compile(r"name|str|fmt|repr|display|print")


class Sides:
    """Describes one column. It keeps only the arms whose key and result are both of the column's
    main domain, such as element types."""

    def __init__(self, table: Table, arms: Sequence[Arm], known: KnownTypes) -> None:
        self.table = table
        self.known = known
        shared = (arm.key.sense.concepts & arm.result.sense.concepts for arm in arms)
        domains = Counter(concept.domain for concepts in shared for concept in concepts)
        self.domain = max(sorted(domains), key=domains.__getitem__, default="")
        self.arms = [arm for arm in arms if self._is_in_domain(arm)]
        self.agreeing = [arm for arm in self.arms if arm.agrees]
        self.agreed = len({arm.key.sense.concepts for arm in self.agreeing})
        self.to_host = 2 * sum(arm.result.sense.is_host for arm in self.arms) > len(self.arms)
        self.from_host = 2 * sum(arm.key.sense.is_host for arm in self.arms) > len(self.arms)
        self.is_between_hosts = self.to_host and self.from_host

    @cached_property
    def is_within_one_type(self) -> bool:
        """Whether keys and results are of one enum. Such a table exists to change some members, or
        to list aliases."""
        same = sum(arm.key.text == arm.result.text for arm in self.agreeing)
        return 2 * same > len(self.agreeing) or sum(map(_is_alias, self.agreeing)) > 1

    @cached_property
    def gives_names(self) -> bool:
        """Whether its texts are the keys' own names, and not the types of some other language."""
        if self.arms[0].result.form != "text":
            return False
        same = sum(_ends_with(arm.key, arm.result) for arm in self.agreeing)
        return 2 * same > len(self.agreeing) or (self.is_shown and same > 0)

    @cached_property
    def keeps_names(self) -> bool:
        """Whether every exact arm pairs a name with its own text, as in `float` → "float"."""
        names = (sorted((arm.key, arm.result), key=lambda t: t.form) for arm in self.agreeing)
        return all(
            (name.form, text.form) == ("name", "text") and _ends_with(name, text)
            for name, text in names
        )

    @property
    def has_plain_types(self) -> bool:
        """Whether its results are a language's own types, or those of a module such as NumPy."""
        return self.to_host or self.arms[0].result.sense.qualifier in ARRAY_MODULES

    @property
    def is_shown(self) -> bool:
        return bool(_SHOWS.search(snake(self.table.name)))

    @cached_property
    def members(self) -> Members:
        """The known members of the results' type."""
        return self.known.members(self.table, [arm.result for arm in self.arms])

    def right_name(self, arm: Arm) -> str:
        """The member that an arm should give, if one was seen."""
        if arm.result.form == "text":
            return ""
        names = self.members.names
        return next((names[c] for c in sorted(arm.key.sense.concepts) if c in names), "")

    def is_repeat(self, arm: Arm) -> bool:
        return arm.result.text in self._results_kept

    def is_copied(self, arm: Arm) -> bool:
        """Whether an arm repeats an exact arm's result, although the right member exists."""
        return self.is_repeat(arm) and bool(self.right_name(arm))

    @cached_property
    def kinds_kept(self) -> set[str]:
        results = (arm.result.sense.concepts for arm in self.agreeing)
        return {min(concepts).kind for concepts in results if len({c.kind for c in concepts}) == 1}

    @cached_property
    def keys_kept(self) -> set[str]:
        return {arm.key.text for arm in self.agreeing}

    @cached_property
    def _results_kept(self) -> set[str]:
        return {arm.result.text for arm in self.agreeing}

    def _is_in_domain(self, arm: Arm) -> bool:
        sides = arm.key.sense.concepts, arm.result.sense.concepts
        return all(any(concept.domain == self.domain for concept in side) for side in sides)


def _ends_with(name: Term, text: Term) -> bool:
    return fold(name.text).endswith(fold(text.text))


def _is_alias(arm: Arm) -> bool:
    key, result = arm.key, arm.result
    is_qualified = key.form == result.form == "name" and "." in key.text
    return is_qualified and key.sense.family == result.sense.family
