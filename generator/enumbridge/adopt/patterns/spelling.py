"""Works out how a table spells an enum's members, as a placeholder with a prefix and a suffix."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from enumbridge.model import Model
from enumbridge.model.enums import Enum, Member
from enumbridge.rows.forms import enum_forms

FEWEST_ROWS = 3
MOST = 0.7
"""The share of a table's rows that must fit a pattern. The others are left as the user's own."""

CASE_FORMS = ("", "upper", "lower", "snake", "camel", "lower_camel", "kebab")
_WORD_EDGE = re.compile(r"(?<=[^A-Za-z0-9])|(?=[^a-z])")
_SUFFIX = re.compile(r"_[A-Za-z]+$|(?<=[a-z0-9])[A-Z][a-z]+$|_$")


class Spelling(NamedTuple):
    """How a member's name is written: `kFloat32` has the prefix `k` and the form `camel`."""

    prefix: str = ""
    form: str = ""
    """What follows the dot of a placeholder. Empty for the name itself."""
    suffix: str = ""

    def placeholder(self, root: str) -> str:
        needs_braces = self.form or "." in root or re.match(r"\w", self.suffix)
        name = f"{root}.{self.form}" if self.form else root
        prefix, suffix = (part.replace("$", "$$") for part in (self.prefix, self.suffix))
        return f"{prefix}${{{name}}}{suffix}" if needs_braces else f"{prefix}${name}{suffix}"

    def core(self, text: str) -> str | None:
        """The text without the prefix and the suffix, if it has them."""
        rest = text[len(self.prefix) : len(text) - len(self.suffix)]
        return rest if rest and self.prefix + rest + self.suffix == text else None


class Forms:
    """An enum's members in each form that a pattern can name."""

    def __init__(self, enum: Enum, model: Model) -> None:
        self.enum = enum
        self.meanings = model.domains[enum.domain].meanings
        forms = enum_forms(enum, model).items()
        self._forms = {key.partition(".")[2]: form for key, form in forms if key != "value"}
        self._members: dict[str, dict[str, Member]] = {}
        self.of_names = [*CASE_FORMS, *enum.string_forms]
        self.of_texts = [*self.of_names, "label", "meaning"]
        if enum.kind == "string":
            self.of_texts.append("value")

    def spell(self, form: str, member: Member) -> tuple[str, ...]:
        return self._forms[form].spell(member) if form in self._forms else ()

    def members(self, form: str) -> Mapping[str, Member]:
        """The members by their text in a form. If several share one, the preferred one wins."""
        if form not in self._members:
            every = sorted((*self.enum.counters, *self.enum.members), key=lambda m: m.preferred)
            self._members[form] = {text: m for m in every for text in self.spell(form, m)}
        return self._members[form]

    def fit(
        self,
        texts: Sequence[str],
        forms: Iterable[str],
        frames: Sequence[Spelling],
        *,
        is_key: bool = True,
    ) -> tuple[Spelling, dict[str, Member]] | None:
        """The spelling under which the most texts are members, and the member of each such text.

        Every key that has the prefix and suffix must be a member, or `generate` would take its row
        for one to remove. Returns None if too few texts fit.
        """
        best: tuple[Spelling, dict[str, Member]] | None = None
        for form in forms:
            members = self.members(form)
            for frame in frames:
                cores = {text: core for text in texts if (core := frame.core(text))}
                cores = {t: core for t, core in cores.items() if is_key or core in members}
                is_better = len(cores) > (len(best[1]) if best else 0)
                if is_better and all(core in members for core in cores.values()):
                    named = {text: members[core] for text, core in cores.items()}
                    best = frame._replace(form=form), named
        return best if best and len(best[1]) >= MOST * len(set(texts)) else None

    def commonest(
        self, rows: Sequence[tuple[str, Member]], forms: Iterable[str], *, whole: bool = False
    ) -> tuple[Spelling, int]:
        """The spelling that most often turns a row's member into its text, and how often it does.

        With `whole`, it may have no prefix or suffix.
        """
        votes: Counter[Spelling] = Counter()
        for form in forms:
            for text, member in rows:
                for spelled in self.spell(form, member)[:1]:
                    prefix, found, suffix = text.rpartition(spelled)
                    if found and not (whole and (prefix or suffix)):
                        votes[Spelling(prefix, form, suffix)] += 1
        return votes.most_common(1)[0] if votes else (Spelling(), 0)


def frames_of(texts: Iterable[str]) -> list[Spelling]:
    """Each pair of a prefix and a suffix that most of the texts share, the shortest first.

    `DT_INT8` and `DT_HALF` give the prefixes "" and `DT_`.
    """
    distinct = list(dict.fromkeys(texts))
    prefixes = Counter(prefix for text in distinct for prefix in _prefixes(text))
    suffixes = Counter(found[0] for text in distinct if (found := _SUFFIX.search(text)))

    def shared(counts: Counter[str]) -> list[str]:
        return ["", *sorted((a for a, n in counts.items() if n >= MOST * len(distinct)), key=len)]

    return [Spelling(start, "", end) for start in shared(prefixes) for end in shared(suffixes)]


def _prefixes(text: str) -> Iterator[str]:
    return (text[: at.start()] for at in _WORD_EDGE.finditer(text) if 0 < at.start() < len(text))
