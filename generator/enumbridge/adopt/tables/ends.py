"""Which known enum a column of a table names: the project's own, the spec's or the catalog's."""

from __future__ import annotations

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from enumbridge.adopt.enums.copies import Declared
from enumbridge.adopt.patterns.spelling import MOST, Forms, Spelling, frames_of
from enumbridge.adopt.tables.crates import uses_another_version
from enumbridge.adopt.tables.sides import Side
from enumbridge.model import Model
from enumbridge.model.enums import Enum, Member, Native
from enumbridge.naming import folded

# How sure it is that a table means this enum, and not another with the same names.
_NOT, _PERHAPS, _BY_THE_CATALOG, _BY_ITS_RUNTIME, _SURELY = range(5)
_LONGEST_CHANCE_PREFIX = 2
_TOO_MANY_FOR_CHANCE = 14
_COMMON_TYPE_NAMES = ("datatype", "dtype", "type", "devicetype", "format", "kind")
_OTHER_NAMES = {"at": "torch", "c10": "torch", "ONNX_NAMESPACE": "onnx"}
# These use the names of a C header as they are.
_READ_HEADERS = ("cpp", "objc", "go", "rust", "swift")


class End(NamedTuple):
    """One end of a mapping: the enum that a column names, and how it spells the members."""

    forms: Forms
    spelling: Spelling
    members: Mapping[str, Member]
    """The members, keyed by the text that the table has for them."""

    @property
    def enum(self) -> Enum:
        return self.forms.enum

    @property
    def domain(self) -> str:
        return self.forms.enum.domain


class Ends:
    def __init__(
        self,
        spec: Model,
        catalog: Model,
        declared: Mapping[str, Sequence[Declared]],
        spellings: Mapping[Declared, Spelling],
    ) -> None:
        self.spellings = spellings
        self.declared = declared
        self.every = [Forms(enum, spec) for enum in spec.enums.values()]
        further = (enum for name, enum in catalog.enums.items() if name not in spec.enums)
        self.every += (Forms(enum, catalog) for enum in further)
        self.every = [forms for forms in self.every if forms.enum.kind != "flags"]
        self.composites = [forms for forms in self.every if forms.enum.fields]
        self._by_name: dict[str, list[Forms]] = defaultdict(list)
        for forms in self.every:
            texts = {text for member in forms.enum.members for text in _texts_of(member)}
            for name in set(map(folded, texts)):
                self._by_name[name].append(forms)

    def named_by(self, side: Side, besides: Enum | None = None) -> End | None:
        """The enum that a column of identifiers names. On a tie, one other than `besides` wins."""
        frames, found = frames_of(side.texts), []
        for forms in self._candidates(side, frames):
            for rank, end in self._readings(forms, side, frames):
                if rank != _NOT:
                    is_other = end.enum is not besides
                    # A nearby declaration is usually likelier, but not for a path such as
                    # `other_crate::Kind`.
                    away = -1 if rank == _PERHAPS and len(side.scope) > 1 else 1
                    merit = rank, len(end.members), is_other, away * self._nearness(end.enum, side)
                    found.append((merit, end))
        return max(found, key=lambda one: one[0])[1] if found else None

    def quoted_by(self, side: Side, beside: End | None, domain: str) -> End | None:
        """The enum that a column of quoted texts names, going only by their spelling.

        `beside` is the enum of the table's other column, which is tried first.
        """
        same = fitted(beside.forms, side, texts_of(beside.forms)) if beside else None
        # If the keys fit both the catalog's enum and the project's own, prefer the project's, so
        # that the table gets its new members.
        if same and not (side.is_key and same.enum.location.source.in_catalog):
            return same
        found = []
        for forms in self._candidates(side, [Spelling()]):
            enum = forms.enum
            is_own = not enum.location.source.in_catalog
            is_named = (
                is_own or len(side.texts) >= _TOO_MANY_FOR_CHANCE or _mentions(side, enum.runtime)
            )
            if (is_own or not same) and is_named and domain in ("", enum.domain):
                kinds = forms.of_names if is_own else ["", *enum.string_forms, *enum.natives]
                if fit := forms.fit(side.texts, kinds, [Spelling()]):
                    merit = (
                        is_own,
                        _mentions(side, enum.runtime),
                        self._nearness(enum, side),
                        -len(enum.members),
                    )
                    found.append((merit, End(forms, *fit)))
        return max(found, key=lambda one: one[0])[1] if found else same

    def _candidates(self, side: Side, frames: Sequence[Spelling]) -> list[Forms]:
        found: dict[Forms, None] = {}
        for frame in frames:
            cores = (folded(core) for text in side.texts if (core := frame.core(text)))
            votes = Counter(forms for core in cores for forms in self._by_name.get(core, ()))
            found |= {forms: None for forms, n in votes.items() if n >= MOST * len(side.texts)}
        return list(found)

    def _readings(
        self, forms: Forms, side: Side, frames: Sequence[Spelling]
    ) -> Iterator[tuple[int, End]]:
        enum = forms.enum
        # `F16` reads the same in several forms, so the declaration says which one is meant.
        for one in self.declared.get(enum.full_name, ()):
            if fit := forms.fit(
                side.texts, [self.spellings[one].form], frames, is_key=side.is_key or not side.scope
            ):
                yield _rank(one, side, fit[0].prefix), End(forms, *fit)
        language = side.source.language
        for kind, native in enum.natives.items():
            can_use = kind == language or (kind == "cpp" and language in _READ_HEADERS)
            can_use &= not (kind == "rust" and uses_another_version(side.source.path, native))
            # The names of such a type are arguments, as in `numpy.dtype("int8")`.
            if can_use and native.style != "call":
                plain = [frame for frame in frames if frame in (Spelling(), Spelling("k"))]
                is_in_own_scope = _is_in_own_scope(enum, native, side)
                fit = forms.fit(side.texts, [kind, ""] if is_in_own_scope else [kind], plain)
                if fit and (is_in_own_scope or len(native.prefix) > _LONGEST_CHANCE_PREFIX):
                    names_runtime = enum.runtime in (_OTHER_NAMES.get(n, n) for n in side.scope)
                    yield _BY_ITS_RUNTIME if names_runtime else _BY_THE_CATALOG, End(forms, *fit)

    def _nearness(self, enum: Enum, side: Side) -> int:
        files = (one.declaration.file for one in self.declared.get(enum.full_name, ()))
        own = os.path.abspath(side.source.path)
        shared = (os.path.commonpath([os.path.abspath(file), own]) for file in files)
        return max((path.count(os.sep) for path in shared), default=0)


def fitted(forms: Forms, side: Side, kinds: Sequence[str]) -> End | None:
    fit = forms.fit(side.texts, kinds, frames_of(side.texts))
    return End(forms, *fit) if fit else None


def texts_of(forms: Forms) -> list[str]:
    """The forms in which a quoted text may name a member."""
    return [*forms.of_texts, *forms.enum.natives]


def _texts_of(member: Member) -> Iterator[str]:
    yield from (*member.spellings, *member.strings.values())
    yield from (symbol.rpartition("::")[2] for symbol in member.symbols.values())


def _rank(declared: Declared, side: Side, prefix: str) -> int:
    is_same_language = declared.language.replace("objc", "cpp") == side.source.language.replace(
        "objc", "cpp"
    )
    if len(declared.prefix) > _LONGEST_CHANCE_PREFIX + 1 and prefix.endswith(declared.prefix):
        return _SURELY if is_same_language else _BY_ITS_RUNTIME
    if prefix != declared.prefix and (is_same_language or prefix):
        return _NOT
    around = (*declared.declaration.scope, declared.name)
    if not side.scope:
        if declared.name in side.types:
            return _SURELY if is_same_language else _PERHAPS
        is_other_type = side.is_key and any(name[0].isupper() for name in side.types)
        return _PERHAPS if is_same_language and not is_other_type else _NOT
    if is_same_language and set(side.scope) <= {*around, "crate", "super"}:
        return _SURELY
    # C++ states its namespaces, so `nvinfer1::DataType` is not the project's `DataType`.
    is_elsewhere = side.source.language == "cpp" and len(side.scope) > 1
    return _PERHAPS if side.scope[-1] == declared.name and not is_elsewhere else _NOT


def _is_in_own_scope(enum: Enum, native: Native, side: Side) -> bool:
    """Whether the scope before the names, such as `torch::`, belongs to this enum."""
    path = re.findall(r"\w+", f"{native.scope} {native.type}")
    path[-1:-1] = path[-1].split("_")[:-1] if path else []
    homes = {enum.runtime, *path[:-1][:1], *re.findall(r"^\w+", native.origin)}
    scope = side.scope or tuple(name for name in side.types if name in path)
    scope = tuple(_OTHER_NAMES.get(name, name) for name in scope)
    if not scope or not set(scope[1:]) <= {*path, *re.findall(r"\w+", native.origin)}:
        return False
    if scope[0] in homes:
        return True
    is_type = scope[-1] in path
    is_rare = folded(scope[-1]) not in _COMMON_TYPE_NAMES
    return is_type and (is_rare or (len(scope) == 1 and any(_mentions(side, h) for h in homes)))


def _mentions(side: Side, name: str) -> bool:
    return name.encode() in side.source.code
