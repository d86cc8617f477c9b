"""Views of the named mappings between enums."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from enumbridge.languages.prose import remark
from enumbridge.languages.rust import text
from enumbridge.languages.rust.ends import End
from enumbridge.languages.rust.names import Scope
from enumbridge.languages.rust.signatures import Function
from enumbridge.model import Model
from enumbridge.model.enums import Enum, Member
from enumbridge.model.mappings import Arm, EnumMapping

_LOOP_THAT_ONLY_REFUSES = (
    "clippy::never_loop",
    "unreachable_code",
    "unused_mut",
    "unused_variables",
)


class ArmView(NamedTuple):
    above: list[str]
    """Comments and attributes."""
    pattern: str
    result: str


class MappingView(NamedTuple):
    template: str
    function: Function
    allowed: list[str]
    is_const: bool
    aliases: list[tuple[str, str]]
    route: tuple[str, str] | None
    """The names of both ends, where an arm puts them in an error."""
    subject: str
    arms: list[ArmView]
    flags: FlagSteps | None


class FlagSteps(NamedTuple):
    """What comes before and after the arms of a mapping over flags."""

    source: str
    target: str
    repr: str
    checks_source: bool
    checks_target: bool
    refusal: str
    """Of `error`, where flags exclude each other."""
    result: str
    """What the bits in `result` give."""


def mapping_view(mapping: EnumMapping, model: Model, scope: Scope) -> MappingView:
    function = Function(mapping, model, scope)
    signature = function.signature
    match = _Match(mapping, function)
    source, target, arms = match.source, match.target, list(match.arms())
    is_flags = mapping.source.kind == "flags"
    is_simple = not is_flags and (mapping.source.kind == "int" or not signature.open_input)
    calls_out = signature.can_refuse and function.style in ("result", "macro", "call")
    unwraps = target and target.enum.fields and target.native and target.native.is_partial
    # Which arms a value can reach depends on the build, and on upstream's version.
    may_overlap = any(arm.when for arm in mapping.arms) or bool(
        source.by_symbol and source.by_symbol.style == "enum" and signature.open_input
    )
    allowed = ["unreachable_patterns"] * may_overlap
    allowed += ["unused_variables"] * (match.uses_route and not match.always_uses_route)
    if is_flags and signature.open_input and not match.always_accepts:
        allowed += _LOOP_THAT_ONLY_REFUSES
    may_change_nothing = function.takes == function.gives or mapping.source is mapping.target
    allowed += ["clippy::needless_match"] * may_change_nothing
    return MappingView(
        template="rust/flag_mapping.rs.jinja" if is_flags else "rust/mapping.rs.jinja",
        function=function,
        allowed=list(dict.fromkeys(function.allowed + allowed)),
        is_const=is_simple and not (calls_out or unwraps or function.trait),
        aliases=source.aliases + (target.aliases if target else []),
        route=function.ends if match.uses_route else None,
        subject=match.subject(),
        arms=arms,
        flags=_flag_steps(source, target, function) if is_flags and target else None,
    )


def _flag_steps(source: End, target: End, function: Function) -> FlagSteps:
    return FlagSteps(
        source.mirror,
        target.mirror,
        target.enum.repr.name,
        checks_source=function.signature.open_input and bool(source.enum.excludes),
        checks_target=function.signature.can_refuse and bool(target.enum.excludes),
        refusal=function.refusing("error"),
        result=function.accepting(target.of(f"{target.mirror}::of(result)", function.gives)),
    )


class _Match:
    """A mapping's `match`. The arms that `otherwise` gives become one."""

    def __init__(self, mapping: EnumMapping, function: Function) -> None:
        signature = function.signature
        self.function = function
        self.is_flags = mapping.source.kind == "flags"
        self.unknown = mapping.unknown if signature.open_input else None
        self.listed = mapping.arms_from(signature.takes, "rust")
        self.rest = None
        if not self.is_flags and (self.unknown or signature.takes == "mirror"):
            self.listed, self.rest = _without_the_rest(self.listed)
        self.has_one_last_arm = bool(self.rest and self.unknown and mapping.is_rest(self.rest))
        # Upstream's symbols do not tell the rest of the members from unknown values.
        by_symbol = not self.rest or (self.has_one_last_arm and not self._has_error(self.rest))
        self.source = End(
            mapping.source, signature.takes, function.scope, "Source", by_symbol=by_symbol
        )
        self.target = None
        if isinstance(mapping.target, Enum):
            self.target = End(mapping.target, signature.returns, function.scope, "Target")
        # Whether the arms match a `Result` of the generated type.
        self.is_checked = self.is_flags or not (
            signature.takes == "mirror" or self.source.by_symbol
        )
        self.uses_route = False
        # Whether some arm that every build has does so.
        self.always_uses_route = self.always_accepts = False

    def subject(self) -> str:
        """For flags, the bits as an `i128`."""
        source, function = self.source, self.function
        if not self.is_flags:
            return source.checked(function.subject) if self.is_checked else function.subject
        if source.native:
            return source.native.wide(function.subject)
        raw = f"{function.given}.value()" if source.form == "mirror" else function.subject
        return f"{raw} as i128"

    def arms(self) -> Iterator[ArmView]:
        source, given = self.source, self.function.given
        for arm in self.listed:
            assert arm.source
            member = source.member(arm.source)
            # Only where a member is available does upstream have its symbol or its bit.
            needs_member = source.by_symbol or (source.native and self.is_flags)
            cfg = text.cfg(arm.when, arm.source.when if needs_member else None)
            pattern = f"Ok({member})" if self.is_checked else member
            yield self._arm(arm, pattern, f"route.refuse({text.string(arm.source.label)})", cfg)
        rest, unknown = self.rest, self.unknown
        if rest and not self.is_checked and not unknown:
            yield self._arm(rest, "_", f"route.refuse({given}.as_str())")
        elif rest and self._has_error(rest):
            yield self._arm(rest, "Ok(other)", "route.refuse(other.as_str())")
        elif rest and not self.has_one_last_arm:
            yield self._arm(rest, "Ok(_)", "")
        if unknown:
            yield from self._unknown_arms(unknown)
        elif self.is_flags:
            yield ArmView(["// A set holds no other bits."], "_", "0")

    def _unknown_arms(self, arm: Arm) -> Iterator[ArmView]:
        source, subject = self.source, self.function.subject
        if self.is_flags or not self._has_error(arm):
            yield self._arm(arm, "_", "route.unknown(bits)")
        elif source.by_symbol and source.enum.kind == "int":
            yield self._arm(arm, "_", f"route.unknown({source.by_symbol.wide(subject)})")
        elif source.by_symbol:
            yield self._arm(arm, "other", "route.other(&other)")
        else:
            has_absent = any("rust" not in member.symbols for member in source.enum.members)
            if source.native and has_absent and not self.rest:
                # `from_native` gives no such member, but the compiler does not know that.
                yield self._arm(arm, "Ok(other)", "route.refuse(other.as_str())")
            yield self._arm(arm, "Err(error)", "error")

    def _has_error(self, arm: Arm) -> bool:
        return arm.result is None and self.function.uses_error

    def _arm(self, arm: Arm, pattern: str, error: str, cfg: Sequence[str] = ()) -> ArmView:
        if self._has_error(arm) and error.startswith("route."):
            self.uses_route = True
            self.always_uses_route |= not cfg
        self.always_accepts |= arm.result is not None and not cfg
        comment = text.comment(remark(arm.kind, arm.reason))
        return ArmView([*comment, *cfg], pattern, self._result(arm, error))

    def _result(self, arm: Arm, error: str) -> str:
        function = self.function
        if arm.result is None:
            leaves_loop = self.is_flags and function.style != "macro"
            return "return " * leaves_loop + function.refusing(error)
        if not isinstance(arm.result, Member):
            literal = text.string(arm.result) if isinstance(arm.result, str) else str(arm.result)
            return function.accepting(literal)
        assert self.target
        if self.is_flags:
            return f"{self.target.member(arm.result)}.value()"
        return function.accepting(self.target.value(arm.result, function.gives))


def _without_the_rest(arms: list[Arm]) -> tuple[list[Arm], Arm | None]:
    """Takes out the arms that one line of the spec gives to several members, and returns it."""
    lines = Counter(arm.location for arm in arms if arm.kind in ("fallback", "refused"))
    for location, count in lines.most_common(1):
        listed = [arm for arm in arms if arm.location != location]
        rest = next(arm for arm in arms if arm.location == location)
        if count > 1 and not rest.when and any(arm.when is None for arm in listed):
            return listed, rest
    return arms, None
