"""What a name in source code means, going by the catalog's spellings and the user's spec."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from enumbridge.meanings import spellings
from enumbridge.model import Model
from enumbridge.model.enums import UNDEFINED, Domain, Enum, Member, Size

DTYPE = "dtype"
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_PATH = re.compile(r"::|\.")
_TAGS = (*spellings.TAGS, *spellings.HOST_TAGS)
_LONG_TAGS = tuple(tag for tag in _TAGS if len(tag) > 1)
_LONGEST_SPELLING = 8  # in words
_USUAL_WIDTHS = ("8", "16", "32", "64")
# Any enum may have these names, so they are no evidence of a domain.
_EMPTY_WORDS = (UNDEFINED, "none", "default", "other", "auto", "unknown")
# A name that starts with one of these, such as `toString` or `GetInt`, is a function and no type.
_VERBS = ("to", "as", "is", "get", "set", "from", "has", "read", "write", "create", "test")
_COMMON_TYPE_NAMES = ("datatype", "dtype", "type", "devicetype", "format", "kind")


class Concept(NamedTuple):
    """One meaning of one domain."""

    domain: str
    name: str
    kind: str = ""
    size: Size | None = None

    @property
    def bits(self) -> int:
        """The bits of one element, or 0 if it has no size of its own, as in a block format."""
        return self.size.bits if self.size and self.size.block == 1 else 0


class Sense(NamedTuple):
    """What a name in source code may mean, and how it is written."""

    concepts: frozenset[Concept] = frozenset()
    """Every meaning that the name may have. Empty if it is not known."""
    qualifier: str = ""
    """The `ns.Kind` of `ns::Kind::kFloat`."""
    prefix: str = ""
    """The words before the meaning, in lower case: the `k` of `kFloat`."""
    is_host: bool = False
    """True for a language's own type, such as `uint16_t`, which may just be storage."""
    is_vague: bool = False
    """True if the name gives no width, and so may stand for a whole kind, as `int` does."""
    enums: frozenset[str] = frozenset()
    """The enums of the catalog or the spec that have exactly this symbol."""
    is_mention: bool = False
    """True if the name only contains a type, as `read_f32` does. `prefix` is then the whole name,
    with `*` for the type."""

    @property
    def family(self) -> tuple[str, str]:
        """The qualifier and the prefix, which the members of one enum have in common."""
        return self.qualifier, self.prefix

    def __str__(self) -> str:
        names = sorted({concept.name for concept in self.concepts})
        return " or ".join(names) if len(names) < 4 else f"{names[0]} or the like"


UNKNOWN = Sense()


@lru_cache(1 << 14)
def fold(name: str) -> str:
    return "".join(_WORD.findall(name)).lower()


def segments(path: str) -> list[str]:
    return _PATH.split(path)


class Vocabulary:
    def __init__(self, catalog: Model, spec: Model | None = None) -> None:
        self.enums: dict[str, Enum] = {}
        self.domains: dict[str, Domain] = {}
        self.concepts: dict[tuple[str, str], Concept] = {}
        self._spelled: dict[str, set[Concept]] = defaultdict(set)
        self._symbols: dict[tuple[str, str], dict[str, Concept | None]] = defaultdict(dict)
        for model in filter(None, (catalog, spec)):
            for domain in model.domains.values():
                self._add_domain(domain, is_users=model is spec)
        for word, names in (spellings.WORDS | spellings.WIDTHLESS).items():
            self._spelled[word] = set(self.dtypes(names.split()))
        self._types = {
            word: frozenset(concepts)
            for word, concepts in self._spelled.items()
            if word[0].isalpha() and all(c.domain == DTYPE and c.bits for c in concepts)
        }
        known = (*self._spelled, *(fold(symbol) for scope, symbol in self._symbols if not scope))
        self._endings = {word[-5:] for word in known}

    def dtypes(self, names: Iterable[str]) -> frozenset[Concept]:
        return frozenset(self.concepts[DTYPE, name] for name in names)

    def of_kind(self, concepts: frozenset[Concept]) -> frozenset[Concept]:
        """Every element type of the same kinds as these. With any integer, `bool` is included."""
        kinds = {concept.kind for concept in concepts}
        kinds |= {"bool"} if kinds & {"int", "uint"} else set()
        return frozenset(c for c in self.concepts.values() if c.kind in kinds and c.domain == DTYPE)

    def concept_of(self, enum: Enum, member: Member) -> Concept | None:
        return self.concepts.get((enum.domain, member.meaning or ""))

    def members_of(self, enum: Enum) -> dict[Concept, Member]:
        """The member that a conversion into this enum gives for each meaning."""
        found = ((self.concept_of(enum, member), member) for member in enum.by_meaning.values())
        return {concept: member for concept, member in found if concept}

    def spelled(self, name: str) -> frozenset[Concept]:
        """The meanings of a name taken whole, with no prefix or tag removed."""
        return frozenset(self._spelled.get(fold(name), ()))

    def may_know(self, word: str) -> bool:
        """A quick check of a word's ending, which spares most words the slower `sense`."""
        folded = word.lower().removesuffix("_t").replace("_", "")
        if folded.endswith(_LONG_TAGS):
            return True
        return not self._endings.isdisjoint((folded[-5:], folded[-4:], folded[-3:], folded[-2:]))

    def sense(self, name: str, qualifier: str = "") -> Sense:
        concepts, prefix, tag, stem = self._spelling(name)
        path = segments(qualifier)
        for scope in (".".join(path[-2:]), path[-1], ""):
            if owners := self._symbols.get((scope, name)):
                meant = frozenset(filter(None, owners.values()))
                # `kDLUInt` splits into `k`, `DLU` and `Int`, but the `U` is no part of the prefix.
                prefix = prefix.removesuffix("u") if "UInt" in name else prefix
                return Sense(meant, qualifier, prefix, enums=frozenset(owners))
        if not concepts:
            return UNKNOWN
        is_host = tag in spellings.HOST_TAGS
        return Sense(concepts, qualifier, prefix, is_host, stem in spellings.WIDTHLESS)

    def mention(self, name: str) -> Sense:
        """The one element type that stands anywhere in a name, such as `setUint8Data`."""
        words = [word.lower() for word in _WORD.findall(name)]
        found: set[frozenset[Concept]] = set()
        rest, is_vague = [], True
        while words:
            stems = ("".join(words[:n]) for n in range(min(len(words), _LONGEST_SPELLING), 0, -1))
            stem = next((stem for stem in stems if stem in self._types), "")
            if not stem:
                rest.append(words.pop(0))
                continue
            found.add(self._types[stem])
            is_vague &= stem in spellings.WIDTHLESS
            rest.append("*")
            while stem:
                stem = stem.removeprefix(words.pop(0))
        if len(found) != 1:
            return UNKNOWN
        return Sense(found.pop(), "", "".join(rest), True, is_vague, is_mention=True)

    def _spelling(self, name: str) -> tuple[frozenset[Concept], str, str, str]:
        """Finds the longest ending of a name that spells a meaning.

        Returns (meanings, prefix, tag, ending). For `kFloat32Type` the last three are "k", "type"
        and "float32".
        """
        words = [word.lower() for word in _WORD.findall(name)]
        if len(words) > 1 and words[0] in _VERBS:
            return frozenset(), "", "", ""
        tag = ""
        while len(words) > 1 and words[-1] in _TAGS:
            tag = words.pop()
        for start in range(max(0, len(words) - _LONGEST_SPELLING), len(words)):
            stem = "".join(words[start:])
            if stem in self._spelled:
                # `CV_16S` is a type, and `asym16s` is not.
                is_loose_end = stem[0].isdigit() and f"_{stem[0]}" not in name
                if is_loose_end or self._has_sized_type(words[:start]):
                    break
                return frozenset(self._spelled[stem]), "".join(words[:start]), tag, stem
        return frozenset(), "", "", ""

    def _has_sized_type(self, words: Sequence[str]) -> bool:
        """A name with two types, such as `F16_F32`, means neither."""
        sized = (kind + bits for kind, bits in pairwise(words) if bits in _USUAL_WIDTHS)
        return any(word in self._spelled and word != "r8" for word in sized)

    def _add_domain(self, domain: Domain, *, is_users: bool) -> None:
        self.domains[domain.name] = domain
        # A catalog enum that is its own domain shares no meanings with others, so it is recognised
        # only by its exact symbols.
        is_spelled = "." not in domain.name or is_users
        for name, meaning in domain.meanings.items():
            if name in _EMPTY_WORDS or meaning.kind == "opaque":
                continue
            concept = Concept(domain.name, name, meaning.kind, meaning.size)
            concept = self.concepts.setdefault((domain.name, name), concept)
            if is_spelled:
                short = spellings.short_forms(name) if domain.name == DTYPE else ()
                for word in (fold(name), *short):
                    self._spelled[word].add(concept)
        for enum in domain.enums:
            self.enums[enum.full_name] = enum
            for member in enum.members:
                meant = self.concept_of(enum, member)
                for symbol in _symbols_of(enum, member):
                    self._symbols[symbol][enum.full_name] = meant
                if meant and (is_users or domain.name == DTYPE):
                    self._add_names(member, meant)

    def _add_names(self, member: Member, concept: Concept) -> None:
        for name in (*member.spellings, *member.strings.values()):
            word = fold(name)
            known = self._spelling(name)[0] if word not in self._spelled else None
            # `TENSOR_INT32` is already understood by its ending. As a spelling of its own, it would
            # hide that `TENSOR_` is a prefix.
            if word not in _EMPTY_WORDS and len(word) > 1 and not (known and concept in known):
                self._spelled[word].add(concept)


def _symbols_of(enum: Enum, member: Member) -> Iterator[tuple[str, str]]:
    """A member's native symbols, each with enough of its scope to tell it from other enums'.

    A symbol with a long prefix needs no scope. One in a type with a common name, such as
    `DataType`, also needs the namespace.
    """
    for language, symbol in member.symbols.items():
        native = enum.natives[language]
        path = segments(native.type)
        if language == "python":
            path = segments(f"{native.origin}.{native.scope}".strip("."))
        has_prefix = len(fold(symbol)) > len(fold(member.name)) + 1 and len(native.prefix) > 1
        if has_prefix:
            yield "", symbol
        elif fold(path[-1]) not in _COMMON_TYPE_NAMES:
            yield path[-1], symbol
        elif len(path) > 1:
            yield ".".join(path[-2:]), symbol
