"""Views of the named mappings between enums."""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.languages.rust import text
from enumbridge.languages.rust.names import Scope, variant
from enumbridge.languages.rust.natives import LONG_PATH, NativeType
from enumbridge.languages.rust.signatures import Function
from enumbridge.model import Model
from enumbridge.model.enums import Enum, Member
from enumbridge.model.mappings import Arm, EnumMapping, Form

_REMARKS = {"exact": "", "lossy": "Not exact", "fallback": "Fallback", "refused": "Refused"}


class ArmView(NamedTuple):
    above: list[str]
    """Comments and attributes."""
    pattern: str
    result: str


class MappingView(NamedTuple):
    template: str
    function: Function
    is_const: bool
    aliases: list[tuple[str, str]]
    route: tuple[str, str] | None
    """The names of both ends, where an arm puts them in an error."""
    subject: str
    arms: list[ArmView]
    source: str
    target: str
    checks_source: bool = False
    checks_target: bool = False
    refusal: str = ""
    """Of `error`, where flags exclude each other."""
    result: str = ""
    """What the flags in `result` give."""


class End:
    """The source or target of a mapping, in the form that the signature asks for."""

    def __init__(self, enum: Enum, form: Form, scope: Scope, short_name: str) -> None:
        self.enum = enum
        self.form = form
        self.mirror = scope.type_of(enum)
        self.native = NativeType(enum, scope, short_name) if form == "native" else None
        self.by_symbol = self.native if enum.kind in ("int", "string") else None
        self.aliases = []
        if self.by_symbol and self.by_symbol.alias:
            self.aliases = [(short_name, self.by_symbol.path)]
        elif not self.by_symbol and short_name and len(self.mirror) > LONG_PATH:
            self.aliases, self.mirror = [(short_name, self.mirror)], short_name

    def member(self, member: Member) -> str:
        if self.by_symbol:
            return self.by_symbol.symbol(member)
        return f"{self.mirror}::{variant(member)}"

    def value(self, member: Member, integer: str = "_") -> str:
        return self.member(member) if self.by_symbol else self.of(self.member(member), integer)

    def of(self, mirror: str, integer: str = "_") -> str:
        """A value of the generated type, in this end's form."""
        if self.form == "mirror":
            return mirror
        if self.native and self.enum.kind == "flags":
            return self.native.from_number(f"{mirror}.value()")
        if self.native:
            return f"{mirror}.to_native(){'.unwrap()' * self.native.is_partial}"
        is_own_type = self.enum.kind not in ("int", "flags") or integer in (
            "_",
            self.enum.repr.name,
        )
        return f"{mirror}.value()" if is_own_type else f"{mirror}.value() as {integer}"

    def checked(self, value: str) -> str:
        """A `Result` of the generated type, from a raw or native value."""
        if self.native:
            return f"{self.mirror}::from_native({value})"
        widened = f"{value} as i128" if self.enum.kind in ("int", "flags") else value
        return f"{self.mirror}::from_raw({widened})"


def arms_of(mapping: EnumMapping) -> list[Arm]:
    """Those that the function's input can reach."""
    is_native = mapping.signatures["rust"].takes == "native"
    return [a for a in mapping.arms if a.source and (not is_native or "rust" in a.source.symbols)]


def mapping_view(mapping: EnumMapping, model: Model, scope: Scope) -> MappingView:
    function = Function(mapping, model, scope)
    signature = function.signature
    source = End(mapping.source, signature.takes, scope, "Source")
    target = None
    if isinstance(mapping.target, Enum):
        target = End(mapping.target, signature.returns, scope, "Target")
    is_flags = mapping.source.kind == "flags"
    arms = _Arms(mapping, function, source, target)
    is_simple = not is_flags and (mapping.source.kind == "int" or not signature.open_input)
    calls_out = signature.can_refuse and function.style in ("result", "macro", "call")
    unwraps = bool(target and target.enum.fields and target.native and target.native.is_partial)
    target_name = mapping.target if isinstance(mapping.target, str) else mapping.target.full_name
    view = MappingView(
        template="rust/flag_mapping.rs.jinja" if is_flags else "rust/mapping.rs.jinja",
        function=function,
        is_const=is_simple and not calls_out and not unwraps and not function.trait,
        aliases=source.aliases + (target.aliases if target else []),
        route=(mapping.source.full_name, target_name) if arms.use_route else None,
        subject=_subject(source, function),
        arms=arms.views,
        source=source.mirror,
        target=target.mirror if target else "",
    )
    if not (is_flags and target):
        return view
    return view._replace(
        checks_source=signature.open_input and bool(mapping.source.excludes),
        checks_target=signature.can_refuse and bool(target.enum.excludes),
        refusal=function.refusing("error"),
        result=function.accepting(target.of(f"{target.mirror}::of(result)", function.gives)),
    )


def _subject(source: End, function: Function) -> str:
    """What the arms match; for flags, the bits as an `i128`."""
    if source.enum.kind != "flags":
        is_direct = source.form == "mirror" or source.by_symbol
        return function.subject if is_direct else source.checked(function.subject)
    if source.native:
        return source.native.wide(function.subject)
    raw = f"{function.given}.value()" if source.form == "mirror" else function.subject
    return f"{raw} as i128"


class _Arms:
    def __init__(
        self, mapping: EnumMapping, function: Function, source: End, target: End | None
    ) -> None:
        self.function = function
        self.source = source
        self.target = target
        self.is_flags = mapping.source.kind == "flags"
        # Whether the subject is a `Result` of the generated type.
        self.is_checked = self.is_flags or not (source.form == "mirror" or source.by_symbol)
        self.use_route = False
        self.views = [self._member_arm(arm) for arm in arms_of(mapping)]
        if function.signature.open_input:
            self.views.append(self._unknown_arm(mapping.unknown))
        elif self.is_flags:
            self.views.append(ArmView(["// A set holds no other bits."], "_", "0"))

    def _member_arm(self, arm: Arm) -> ArmView:
        assert arm.source
        member = self.source.member(arm.source)
        cfg = text.cfg(arm.when, arm.source.when if self.source.native else None)
        result = self._result(arm, f"route.refuse({text.string(arm.source.label)})")
        return ArmView(_remark(arm) + cfg, f"Ok({member})" if self.is_checked else member, result)

    def _unknown_arm(self, arm: Arm) -> ArmView:
        source, function = self.source, self.function
        if self.is_flags:
            error = "route.unknown(bits)"
        elif source.native and source.enum.kind == "int":
            error = f"route.unknown({source.native.wide(function.subject)})"
        elif source.native and source.enum.kind == "string":
            error = f"route.other(&{function.subject})".replace("&*", "")
        elif source.native:
            # Its arms may leave out a member that has no native value.
            error = "route.other(&other)"
        else:
            error = "error"
        is_used = arm.result is None and function.uses_error
        patterns = {"error": "Err(error)", "route.other(&other)": "other"}
        return ArmView(
            _remark(arm), patterns.get(error, "_") if is_used else "_", self._result(arm, error)
        )

    def _result(self, arm: Arm, error: str) -> str:
        function = self.function
        if arm.result is None:
            self.use_route |= function.uses_error and error.startswith("route.")
            leaves_loop = self.is_flags and function.style != "macro"
            return "return " * leaves_loop + function.refusing(error)
        if not isinstance(arm.result, Member):
            literal = text.string(arm.result) if isinstance(arm.result, str) else str(arm.result)
            return function.accepting(literal)
        assert self.target
        if self.is_flags:
            return f"{self.target.member(arm.result)}.value()"
        return function.accepting(self.target.value(arm.result, function.gives))


def _remark(arm: Arm) -> list[str]:
    remark = ": ".join(filter(None, (_REMARKS[arm.kind], arm.reason)))
    return text.comment(remark) if arm.reason or arm.kind in ("lossy", "fallback") else []
