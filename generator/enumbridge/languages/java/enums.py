"""What the class of an enum, or of a set of flags, holds."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.languages.java.functions import FunctionView
from enumbridge.languages.java.literals import literal, quoted
from enumbridge.languages.java.names import (
    PROFILE,
    label_name,
    member_name,
    parser_name,
    safe,
    setter_name,
    table_name,
)
from enumbridge.languages.java.records import FieldView, fields_of_row
from enumbridge.languages.java.spelling import Spelling
from enumbridge.model.enums import Domain, Enum, Member
from enumbridge.model.mappings import Arm, EnumMapping, Signature
from enumbridge.naming import distinct, upper_snake
from enumbridge.plan.conditions import When
from enumbridge.plan.functions import Function, function_of
from enumbridge.plan.refusals import Refusal
from enumbridge.plan.switch import Case, Switch
from enumbridge.plan.symbols import alias_identifiers
from enumbridge.plan.values import TEXT, Named, Plain, Type, part_type, raw_value, type_of


def meaning_names(domain: Domain) -> dict[str | None, str]:
    """The constants of a domain's `Meaning`. The key None is for an unmapped member."""
    names = [meaning.name for meaning in domain.used_meanings]
    wanted = (f"_{upper_snake(n)}" if n.lstrip("_")[0].isdigit() else upper_snake(n) for n in names)
    keys: list[str | None] = [*names, None]
    return dict(zip(keys, distinct([*wanted, "UNMAPPED"]), strict=True))


class EnumView:
    """A Java enum or, for flags, a class of sets."""

    name_of = staticmethod(member_name)
    label_name = staticmethod(label_name)
    parser_name = staticmethod(parser_name)
    table_name = staticmethod(table_name)

    def __init__(self, enum: Enum, spell: Spelling) -> None:
        plan = spell.plan
        self.spell, self.plan, self.enum = spell, plan, enum
        self.own = spell.names.of(enum)
        self.name = self.own.simple
        self.mirror, self.raw = Type("mirror", enum), type_of(enum, "raw")
        self.is_bare = "enums" not in plan.parts
        self.forms = plan.forms(enum)
        self.has_sizes = plan.has_sizes(enum) and enum.kind != "flags"
        domain = spell.names.domains.get(enum.domain)
        self.meanings = meaning_names(domain) if domain else {}
        self.hosts = plan.host_table(enum)
        self.aliases = [
            (safe(identifier), member_name(member))
            for member in enum.named
            for identifier in alias_identifiers(member, PROFILE)
        ]
        spell.constants.update(map(member_name, enum.named), dict(self.aliases))

    @property
    def interface(self) -> str:
        return self.spell.use(self.spell.names.interface(self.enum.domain))

    @property
    def fields(self) -> list[FieldView]:
        """Of a composite's raw value."""
        output = self.plan.output
        types = {field.name: part_type(self.raw, field, output) for field in self.enum.fields}
        return fields_of_row(self.spell, types)

    @property
    def columns(self) -> list[tuple[FieldView, list[str]]]:
        """The constructor's parameters, and each member's argument."""
        return [] if self.is_bare else list(self._columns(self.enum.members))

    def _columns(self, members: tuple[Member, ...]) -> Iterator[tuple[FieldView, list[str]]]:
        raw = "Value" if self.enum.fields else self.spell.type(self.raw)
        yield FieldView("value", raw), [self.number(member) for member in members]
        for form in self.forms:
            yield FieldView(label_name(form), "String"), [quoted(m.text(form)) for m in members]
        if self.meanings:
            meanings = [f"Meaning.{self.meanings[member.meaning]}" for member in members]
            yield FieldView("meaning", "Meaning"), meanings
        if self.has_sizes:
            sizes = [member.size for member in members]
            yield FieldView("bits", "int"), [str(size.bits if size else 0) for size in sizes]
            if any(size and size.block > 1 for size in sizes):
                yield FieldView("block", "int"), [str(size.block if size else 1) for size in sizes]
            if any(size and size.padded for size in sizes):
                padded = [literal(bool(size and size.padded), "boolean") for size in sizes]
                yield FieldView("padded", "boolean"), padded

    def number(self, member: Member) -> str:
        if isinstance(member.value, tuple):
            parts = zip(member.value, self.fields, strict=True)
            return f"new Value({', '.join(literal(number, one.type) for number, one in parts)})"
        return self.spell.value(raw_value(self.raw, member.value, self.plan.output))

    def mask(self, bits: int) -> str:
        return literal(bits, "long", as_bits=True)

    def setter(self, flag: Member) -> str:
        return setter_name(member_name(flag))

    @property
    def arrivals(self) -> list[tuple[str, Member, When]]:
        """Each meaning that a conversion can have, its member, and where that is available."""
        return [(self.meanings[m.meaning], m, when) for m, when in self.plan.arrivals(self.enum)]

    @property
    def table_length(self) -> int:
        """The length of the array in which `fromValue` finds a member by its value; 0 if the values
        are too far apart for one."""
        if self.enum.kind != "int" or self.spell.type(self.raw) != "int":
            return 0
        values = [member.bits for member in self.enum.members]
        return max(values) + 1 if min(values) >= 0 and max(values) < 8 * len(values) else 0

    @property
    def from_value(self) -> FunctionView:
        function = self._finder("fromValue")
        # Any integer may be offered, so that no caller has to narrow one first.
        takes = Type("scalar", name="i64") if self.enum.kind == "int" else function.takes
        body = function.body
        if self.enum.kind == "int" and isinstance(body, Switch):
            cases = (
                Case((Plain(takes, m.bits),), Named(self.mirror, m)) for m in self.enum.members
            )
            body = body._replace(cases=tuple(cases))
        return FunctionView(self.spell, function._replace(takes=takes, body=body), self.own)

    def flag_finder(self, form: str) -> FunctionView:
        """The method that finds one flag by its text. The template splits `A|B` and calls it for
        each part."""
        cases = [
            Case(tuple(Plain(TEXT, text) for text in m.accepted(form)), Named(self.mirror, m))
            for m in self.enum.named
        ]
        function = self._finder(f"lookUp{parser_name(form).removeprefix('parse')}")
        signature = function.signature._replace(parameter="text", visibility="private")
        body = Switch(tuple(cases), Case((), Refusal("optional")))
        return FunctionView(
            self.spell, function._replace(signature=signature, takes=TEXT, body=body), self.own
        )

    def _finder(self, name: str) -> Function:
        """From a raw value to its member."""
        enum, output = self.enum, self.plan.output
        arms = tuple(Arm(member, "exact", member) for member in enum.members)
        signatures = {output.name: Signature("raw", "mirror", True, True, name=name)}
        refused = Arm(None, "refused", None)
        return function_of(EnumMapping(name, enum, enum, arms, refused, signatures), output)

    @property
    def to_native(self) -> FunctionView:
        return self._binding(self.plan.binding(self.enum).to_native, "this")

    @property
    def from_native(self) -> FunctionView:
        return self._binding(self.plan.binding(self.enum).from_native, "")

    def _binding(self, function: Function, subject: str) -> FunctionView:
        signature = function.signature._replace(name="")
        return FunctionView(self.spell, function._replace(signature=signature), self.own, subject)

    @property
    def assertions(self) -> list[tuple[Member, str, str]]:
        """Each member whose value upstream shows, upstream's expression, and what it must be."""
        spell, enum = self.spell, self.enum
        if enum not in self.plan.asserted:
            return []
        native = spell.native(enum)
        if native.style == "enum" and not (native.value and enum.kind != "string"):
            return []
        # Upstream's own `u32` may be an int or a long, and either is compared by its 32 bits.
        suffix = f".{native.value}" if native.style == "enum" else ""
        form = "({}{} & 0xffffffffL)" if self.raw.name == "u32" else "{}{}"
        return [
            (member, form.format(spell.constant(enum, member), suffix), self.number(member))
            for member, _ in self.plan.in_upstream(enum.members)
        ]
