"""The C# enums that a spec names, or that `import` offers."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from enumbridge.model.enums import Native
from enumbridge.source import trees
from enumbridge.source.csharp.classes import CSharpClass, CSharpClasses, modifiers
from enumbridge.source.natives import Definition, TypeGoneError, UnreadableError, Wanted


class CSharpEnums:
    def __init__(self, groups: Sequence[Sequence[Path]], defines: Sequence[str]) -> None:
        """`groups[0]` has the files that `survey` lists. `find` searches all groups in order."""
        self._surveyed = groups[0]
        self._classes = CSharpClasses(groups, defines)

    @trees.refusing_cycles()
    def survey(self, *, everywhere: bool) -> list[Native]:
        names = [
            ".".join(each.name)
            for file in self._surveyed
            for each in self._classes.of_file(file)
            if each.is_enum and (everywhere or "private" not in modifiers(each.node))
        ]
        if not names:
            self._check_parsed()
        return [Native(name, "enum") for name in dict.fromkeys(names)]

    @trees.refusing_cycles()
    def find(self, wanted: Wanted) -> Definition:
        native = wanted.native
        name = tuple(native.type.split("."))
        found = [self._enum(native, each) for each in self._classes.declarations(name)]
        for other in found[1:]:
            if other.values != found[0].values:
                places = f"{found[0].place} and {other.place}"
                raise UnreadableError(f"{places} define it differently; give one's folder with -I")
        if found:
            return found[0]
        self._check_parsed()
        outer = name[:-1]
        if self._classes.declarations(outer) or ".".join(outer) in self._classes.namespaces:
            raise TypeGoneError(f"`{'.'.join(outer)}` has no type `{name[-1]}`")
        raise UnreadableError(f"cannot find the source of `{native.type}`; give its folder with -I")

    def _check_parsed(self) -> None:
        if self._classes.damaged:
            raise UnreadableError(f"{self._classes.damaged[0]} does not parse")

    def _enum(self, native: Native, enum: CSharpClass) -> Definition:
        if not enum.is_enum:
            raise TypeGoneError(f"`{native.type}` at {enum.place} is not an enum")
        enum.check_parses()
        typed = {name: self._classes.constant(enum, name) for name in enum.constants}
        return Definition(
            native,
            enum.place,
            {name: each.value if each else None for name, each in typed.items()},
            repr=enum.underlying if enum.bases else None,
            is_flags=enum.is_flags,
            note="it depends on `#if`, read with only the -D symbols"
            if enum.is_conditional
            else "",
        )
