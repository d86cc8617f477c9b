"""A function's name, parameter and result, where it stands, and how other code calls it."""

from __future__ import annotations

from enumbridge.languages.rust.names import identifier, main_file, module_of
from enumbridge.languages.rust.spelling import Spelling
from enumbridge.model.enums import Enum
from enumbridge.model.records import Record
from enumbridge.naming import upper_snake
from enumbridge.plan.functions import Function
from enumbridge.plan.outline import Plan

_METHODS = {"From": "from", "TryFrom": "try_from", "FromStr": "from_str", "Display": "fmt"}
_TRAITS = {"FromStr": "core::str::FromStr", "Display": "core::fmt::Display"}


def generated_owner(function: Function, plan: Plan) -> Enum | Record | None:
    """The generated type that `class` names, as `Name` or `runtime::Name`."""
    wanted = function.signature.owner.replace("::", ".")
    if not wanted:
        return None
    every: list[Enum | Record] = [*plan.enums, *plan.records]
    types = function.takes, function.gives
    for group in ([t.declared for t in types if t.declared and t.kind == "mirror"], every):
        found = {one.full_name: one for one in group if wanted in (one.name, one.full_name)}
        if len(found) == 1:
            return found.popitem()[1]
    return None


class Signature:
    def __init__(self, function: Function, spell: Spelling) -> None:
        written = self.written = function.signature
        self.function = function
        self.trait = written.trait
        usual = upper_snake(function.mapping.name) if written.constant else function.mapping.name
        self.name = _METHODS.get(self.trait) or identifier(written.name or usual)
        self.module = self._module(spell)
        if row := function.generated_row:
            spell = spell._replace(row=self.module + row.name)
        self.outer = spell
        takes, gives = self.takes, spell.type(function.gives)
        self.by_reference = (written.by_reference or self.trait == "Display") and takes[0] != "&"
        declared = generated_owner(function, spell.plan)
        self.owner = spell.mirror(declared) if declared else spell.path(written.owner)
        if self.trait:
            self.owner = takes if self.trait == "Display" else gives
        is_method = self.owner == takes and self.trait in ("", "Display")
        usual = "s" if self.trait == "FromStr" else "value"
        self.given = "self" if is_method else identifier(written.parameter or usual)
        self.spell = spell._replace(self_type=self.owner or None)
        """Within the function."""

    @property
    def takes(self) -> str:
        type = self.function.takes
        name = self.outer.type(type.item)
        if self.written.constant:
            return name
        return f"&[{name}]" if type.is_list else name.replace("'static ", "")

    @property
    def argument(self) -> str:
        """The parameter's type."""
        return f"&{self.takes}" if self.by_reference else self.takes

    @property
    def input(self) -> str:
        """The parameter, by value."""
        return f"*{self.given}" if self.by_reference else self.given

    @property
    def parameters(self) -> str:
        if self.trait == "Display":
            return f"&self, f: &mut {self.spell.path('core::fmt::Formatter')}<'_>"
        if self.given == "self":
            return "&self" if self.by_reference else "self"
        return f"{self.given}: {self.argument}"

    @property
    def error(self) -> str:
        own = self.function.error_type
        return self.spell.path(own) if own else self.spell.support("Unsupported")

    @property
    def returns(self) -> str:
        spell, shape = self.spell, self.function.shape
        if self.trait == "Display":
            return spell.path("core::fmt::Result")
        gives = "Self" if self.trait else spell.type(self.function.gives)
        if shape == "result":
            return f"{spell.prelude('Result')}<{gives}, {self.error}>"
        return f"{spell.prelude('Option')}<{gives}>" if shape == "optional" else gives

    @property
    def implemented(self) -> str:
        """The trait, with its argument."""
        if self.trait in _TRAITS:
            return self.outer.path(_TRAITS[self.trait])
        return f"{self.trait}<{self.argument}>"

    @property
    def heading(self) -> str:
        """What follows `impl`; "" for a free function."""
        return f"{self.implemented} for {self.owner}" if self.trait else self.owner

    @property
    def path(self) -> str:
        if self.trait:
            return f"<{self.owner} as {self.implemented}>::{self.name}"
        return f"{self.owner}::{self.name}" if self.owner else self.module + self.name

    def accepting(self, result: str) -> str:
        wrapper = {"result": "Ok", "optional": "Some"}.get(self.function.shape)
        return f"{wrapper}({result})" if wrapper else result

    def _module(self, spell: Spelling) -> str:
        """The path to the function's module. The files of a drop-in are taken to be siblings."""
        if self.written.file == spell.file:
            return ""
        if not spell.plan.is_drop_in:
            return f"{spell.root}{module_of(self.written.file)}::"
        return spell.path(f"super::{module_of(self.written.file or main_file(spell.plan))}") + "::"
