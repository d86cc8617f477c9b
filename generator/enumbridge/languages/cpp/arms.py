"""The body of a mapping between enums."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from enumbridge.languages.cpp import literals
from enumbridge.languages.cpp.functions import Function, FunctionView, words_in
from enumbridge.languages.cpp.names import LANGUAGE, enumerator, field_name, native_symbol
from enumbridge.languages.prose import remark
from enumbridge.model.enums import Enum, Member
from enumbridge.model.mappings import Arm, EnumMapping, Form


class ArmView(NamedTuple):
    test: str
    """A case's label or an `if`'s condition; "" for what is left."""
    statements: tuple[str, ...]
    comment: str = ""
    opens: str = ""
    """A preprocessor line."""
    closes: bool = False


class Body(NamedTuple):
    subject: str
    """What is switched on, or the bits of flags. Otherwise "" and the arms are `if`s."""
    arms: list[ArmView]
    is_flags: bool
    fields: list[str]
    """Of a native struct that the arms `make`."""
    may_not_make: bool = False
    """In some builds no arm does."""


def guarded_arms(mapping: EnumMapping, takes: Form) -> Iterator[tuple[Member, Arm, str, bool]]:
    """Each arm that the input can reach, the directive above it, and if `#endif` follows."""
    for member, group in groupby(mapping.arms_from(takes, LANGUAGE), lambda arm: arm.source):
        assert member
        exists = member.when if takes == "native" else None
        for position, arm in enumerate(group):
            conditions = dict.fromkeys(literals.condition(c) for c in (exists, arm.when) if c)
            condition = " && ".join(conditions)
            if position == 0:
                opens = condition and f"#if {condition}"
            else:
                opens = f"#elif {condition}" if condition else "#else"
            is_last = arm.when in (None, exists)
            yield member, arm, opens, bool(opens) and is_last
            if is_last:
                break


def enum_function(mapping: EnumMapping, function: Function) -> FunctionView:
    body = _Writer(mapping, function).body()
    code = [(arm.opens, " ".join((arm.test, *arm.statements))) for arm in body.arms]
    always = words_in([body.subject, *(text for opens, text in code if not opens)])
    ever = always | words_in(text for opens, text in code if opens)
    if "make" in ever:
        always.add("To")
        body = body._replace(may_not_make="make" not in always)
    else:
        body = body._replace(fields=[])
    signature = function.signature
    ends = (signature.takes, mapping.source), (signature.returns, mapping.target)
    # Upstream's structs and string classes need not be literal types.
    is_constant = all(form != "native" or _is_scalar(end) for form, end in ends)
    is_constant &= any(text.startswith("return") for arm in body.arms for text in arm.statements)
    return function.definition(
        "cpp/arms.jinja", body, always, ever | always, is_constant=is_constant
    )


def _is_scalar(end: Enum | str) -> bool:
    """Whether the native type is a number or an enum."""
    return isinstance(end, Enum) and (
        end.kind in ("int", "flags") or end.natives[LANGUAGE].style == "enum"
    )


def _name_beside(enum: Enum, form: Form, member: Member) -> str:
    """A comment, where the member is written as bare numbers."""
    is_bare = form == "raw" or (form == "native" and enum.kind == "composite")
    return f" /* {member.name} */" if is_bare and enum.kind != "string" else ""


class _Writer:
    def __init__(self, mapping: EnumMapping, function: Function) -> None:
        self.mapping = mapping
        self.function = function
        self.source = mapping.source
        self.target = mapping.target
        self.takes = function.signature.takes
        self.returns = function.signature.returns
        self.is_flags = self.source.kind == "flags"
        self.is_switch = not self.is_flags and (
            self.takes == "mirror"
            or self.source.kind == "int"
            or (self.takes == "native" and _is_scalar(self.source))
        )
        self.lead = "    //" if self.is_switch else "  //"

    def body(self) -> Body:
        arms = self._member_arms()
        if self.is_flags:
            return Body("bits_of(value)", [*self._flags_around(arms)], True, [])
        subject = "number(value)" if self.takes == "native" else "value"
        fields = self.target.fields if isinstance(self.target, Enum) else ()
        names = [field.name for field in fields]
        return Body(subject if self.is_switch else "", [*arms, self._unknown("")], False, names)

    def _member_arms(self) -> list[ArmView]:
        default = self._unknown("")
        arms: list[ArmView] = []
        shared: list[ArmView] = []
        for member, arm, opens, closes in guarded_arms(self.mapping, self.takes):
            view = self._arm(self._test(member), arm)._replace(opens=opens, closes=closes)
            is_rest = self.mapping.is_rest(arm) and not self.is_flags
            if is_rest and view.statements == default.statements:
                # The default arm says the same.
                if opens.startswith("#el"):
                    arms[-1] = arms[-1]._replace(closes=True)
            elif is_rest and self.is_switch and arm.kind == "fallback" and not opens:
                shared.append(view)
            else:
                arms.append(view)
        # These members take the fallback and garbage does not, so they share one arm by name.
        for view in shared:
            comment = view.comment if view is shared[0] else ""
            arms.append(ArmView(view.test, view.statements if view is shared[-1] else (), comment))
        return arms

    def _arm(self, test: str, arm: Arm) -> ArmView:
        if arm.source:
            test += _name_beside(self.source, self.takes, arm.source)
        if arm.result is None:
            statements = self.function.refusal(self._message(arm))
        else:
            result = self._result(arm.result)
            if self.is_flags and self.returns != "raw":
                result = f"bits_of({result})"
            if isinstance(arm.result, Member) and isinstance(self.target, Enum):
                result += _name_beside(self.target, self.returns, arm.result)
            joining = (f"joined |= {result};",)
            statements = joining if self.is_flags else self.function.success(result)
        return ArmView(test, statements, literals.comment(remark(arm.kind, arm.reason), self.lead))

    def _unknown(self, test: str) -> ArmView:
        arm = self.mapping.unknown
        is_invented = arm.result is not None and not self.function.signature.open_input
        return self._arm(test, Arm(None, "refused", None) if is_invented else arm)

    def _message(self, arm: Arm) -> str:
        name = self.source.full_name
        subject = f"{name}.{arm.source.name}" if arm.source else f"a value that is no {name}"
        reason = f": {' '.join(arm.reason.split())}" if arm.reason else ""
        return f"cannot convert {subject} to {self.mapping.target_name}{reason}"

    def _constant(self, enum: Enum, form: Form, member: Member, type_name: str) -> str:
        if form == "mirror":
            return f"{type_name}::{enumerator(member)}"
        if form == "native":
            return native_symbol(enum, member, type_name)
        return f"{member.bits:#x}" if enum.kind == "flags" else literals.raw(member.value)

    def _test(self, member: Member) -> str:
        if isinstance(member.value, tuple) and self.takes != "mirror":
            reads = (
                f"value.{field_name(f.name)}" if self.takes == "raw" else f"number(value.{f.name})"
                for f in self.source.fields
            )
            numbers = map(literals.integer, member.value)
            return " && ".join(map(" == ".join, zip(reads, numbers, strict=True)))
        constant = self._constant(self.source, self.takes, member, "From")
        if self.is_flags:
            return f"bits & {constant}" if self.takes == "raw" else f"bits & bits_of({constant})"
        if not self.is_switch:
            return f"{'value' if self.takes == 'raw' else 'std::string_view(value)'} == {constant}"
        return f"number({constant})" if self.takes == "native" else constant

    def _result(self, result: Member | int | str) -> str:
        if not isinstance(result, Member):
            return literals.raw(result)
        assert isinstance(self.target, Enum)
        if isinstance(result.value, tuple) and self.returns != "mirror":
            numbers = ", ".join(map(literals.integer, result.value))
            return f"make({numbers})" if self.returns == "native" else f"To{{{numbers}}}"
        constant = self._constant(self.target, self.returns, result, "To")
        is_loose = self.returns == "native" and self.target.natives[LANGUAGE].style == "constants"
        return f"static_cast<To>({constant})" if is_loose else constant

    def _flags_around(self, arms: list[ArmView]) -> Iterator[ArmView]:
        assert isinstance(self.target, Enum)
        yield from self._exclusions(self.source, "bits")
        yield from arms
        known = 0
        for member in self.source.members:
            if self.takes != "native" or LANGUAGE in member.symbols:
                known |= member.bits
                if self.takes == "native" and member.when:
                    opens = f"#if {literals.condition(member.when, holds=False)}"
                    unknown = self._unknown(f"bits & {member.bits:#x}")
                    yield unknown._replace(opens=opens, closes=True)
        yield self._unknown(f"bits & ~std::uint64_t{{{known:#x}}}")
        yield from self._exclusions(self.target, "joined")
        yield ArmView("", self.function.success("static_cast<To>(joined)"))

    def _exclusions(self, enum: Enum, bits: str) -> Iterator[ArmView]:
        for first, second in enum.excludes:
            mask = f"{first.bits | second.bits:#x}"
            message = f"{first.name} and {second.name} of {enum.full_name} exclude each other"
            comment = literals.comment(f"{message}.", self.lead)
            yield ArmView(f"({bits} & {mask}) == {mask}", self.function.refusal(message), comment)
