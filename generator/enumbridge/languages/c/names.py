"""C has one scope, so every name starts with those of the package and of what holds it."""

from __future__ import annotations

from enumbridge.languages.c_family.reserved import KEYWORDS
from enumbridge.model.enums import LABEL, Enum, Member
from enumbridge.model.records import Record
from enumbridge.naming import snake, upper_snake
from enumbridge.plan.functions import Function
from enumbridge.plan.outline import Plan

# Beside the keywords, these are macros of the C library or of windows.h.
RESERVED = KEYWORDS | {"complex", "errno", "far", "interface", "near", "restrict", "small"}
RESERVED |= {"stderr", "stdin", "stdout"}


def field_name(name: str) -> str:
    return f"{snake(name)}_" if snake(name) in RESERVED else snake(name)


def is_source_file(path: str) -> bool:
    return path.endswith(".c")


class Names:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.package = plan.model.name
        self.prefix = snake(self.package)
        self.macro = upper_snake(self.package)

    def type(self, declared: Enum | Record) -> str:
        return f"{self.prefix}_{snake(declared.full_name)}"

    def member(self, enum: Enum, member: Member, alias: str = "") -> str:
        exact = "" if alias else member.renames.get("c")
        return exact or f"{self.type(enum).upper()}_{upper_snake(alias or member.identifier)}"

    def printer(self, enum: Enum, form: str) -> str:
        return f"{self.type(enum)}_to_{'' if form == LABEL else f'{snake(form)}_'}string"

    def parser(self, enum: Enum, form: str) -> str:
        return f"{self.type(enum)}_parse{'' if form == LABEL else f'_{snake(form)}'}"

    def hub(self, domain: str) -> str:
        """The type that holds a meaning of this domain."""
        return f"{self.prefix}_{snake(domain)}_meaning"

    def meaning(self, domain: str, meaning: str) -> str:
        return f"{self.macro}_{upper_snake(domain)}_MEANS_{upper_snake(meaning)}"

    def function(self, function: Function) -> str:
        signature = function.signature
        holders = [name.replace("::", "_") for name in (signature.namespace, signature.owner)]
        if not (signature.name or any(holders)):
            holders = [self.prefix]
        return "_".join(filter(None, (*holders, signature.name or snake(function.mapping.name))))

    def row(self, function: Function) -> str:
        return f"{self.function(function)}_row"
