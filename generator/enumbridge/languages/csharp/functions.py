"""A planned function as a static method: its signature, its tests of bits and its refusals."""

from __future__ import annotations

from enumbridge.languages.csharp.literals import SCALARS, quoted
from enumbridge.languages.csharp.names import Names, escaped, tried
from enumbridge.languages.csharp.records import Filling, fillings
from enumbridge.languages.csharp.spelling import Spelling
from enumbridge.model.enums import Enum
from enumbridge.model.records import Record
from enumbridge.naming import camel
from enumbridge.plan.flags import BitTest
from enumbridge.plan.functions import Function
from enumbridge.plan.refusals import Argument, Piece, Refusal, fixed_text, printed_fields
from enumbridge.plan.switch import Case, Switch
from enumbridge.plan.values import Named, Type, Value


class FunctionView(Spelling):
    def __init__(self, names: Names, namespace: str, function: Function, name: str = "") -> None:
        super().__init__(names, namespace, function)
        self.function = function
        self.name = name or names.function(function)
        self.parameter = escaped(function.signature.parameter or "value")
        self.visibility = function.signature.visibility or "public"
        self.is_try = function.shape == "status"
        # The user's own file may not have nullable types on, and `string?` needs them.
        is_nullable = function.takes.is_text and not function.signature.region
        self.takes = self.type(function.takes) + ("?" if is_nullable else "")
        self.gives = self.type(function.gives)

    @property
    def fillings(self) -> list[Filling]:
        source = "item" if self.function.takes.is_list else self.parameter
        return fillings(self.function, source, self, self.exit)

    @property
    def may_give_null(self) -> bool:
        gives = self.function.gives
        is_class = gives.is_text or gives.is_list or isinstance(gives.declared, Record)
        return is_class or (gives.kind in ("symbol", "row") and bool(gives.name))

    def label(self, switch: Switch, label: Value) -> str:
        return self.part(switch.field._replace(value=label)) if switch.field else self.value(label)

    def subject(self, switch: Switch) -> str:
        return self._field(switch.field.name) if switch.field else self.parameter

    def exit(self, outcome: Value | Refusal) -> str:
        """What ends the method with this outcome."""
        if not isinstance(outcome, Refusal):
            return self.giving(self.value(outcome))
        if outcome.style == "status":
            return "result = default; return false;"
        if outcome.style == "call":
            return self.giving(self.call(outcome))
        if outcome.symbol:
            return f"throw new {self.call(outcome)};"
        mapping = self.function.mapping
        reason = f": {outcome.reason}" if outcome.reason else ""
        rest = Piece("text", f" of {mapping.source_name} to {mapping.target_name}{reason}")
        text = self._text(
            (Piece("text", "cannot convert "), outcome.subject or Piece("value"), rest)
        )
        return f"throw new {self.exception(outcome)}(nameof({self.parameter}), {text});"

    def giving(self, result: str) -> str:
        return f"result = {result}; return true;" if self.is_try else f"return {result};"

    def exception(self, refusal: Refusal) -> str:
        return self.users(refusal.symbol or "System.ArgumentOutOfRangeException")

    def call(self, refusal: Refusal) -> str:
        arguments = (self._argument(argument) for argument in refusal.passed)
        return f"{self.users(refusal.symbol)}({', '.join(arguments)})"

    def _argument(self, argument: Argument) -> str:
        if argument.kind == "code":
            is_literal = argument.text in ("true", "false", "null")
            return argument.text if is_literal else self.users(argument.text)
        return self.parameter if argument.kind == "value" else self._text(argument.message)

    def _text(self, pieces: tuple[Piece, ...]) -> str:
        if (text := fixed_text(pieces)) is not None:
            return quoted(text)
        return f'$"{"".join(map(self._hole, pieces))}"'

    def _hole(self, piece: Piece) -> str:
        """A part of an interpolated string."""
        if piece.kind == "name" and self.finds_member:
            return f"{{NameOf({self.parameter})}}"
        return self._printed(piece)

    def _printed(self, piece: Piece) -> str:
        """A part of an interpolated string that does not call the library. The format `:D`
        prints an enum as its number."""
        takes = self.function.takes
        if piece.kind == "text":
            return quoted(piece.text)[1:-1].replace("{", "{{").replace("}", "}}")
        if piece.kind == "field":
            return f"{{{self._field(piece.text)}:D}}"
        if not isinstance(takes.declared, Enum) or takes.is_text:
            return f"{{{self.parameter}}}"
        if takes.has_fields:
            return "".join(map(self._printed, printed_fields(takes.enum)))
        has_number = takes.enum.has_numbers
        if takes.kind == "native":
            has_number &= piece.kind == "value" and not takes.enum.natives["csharp"].by_name
        return f"{{{self.parameter}{':D' if has_number else ''}}}"

    def _field(self, name: str) -> str:
        return f"{self.parameter}.{self.field(self.function.takes, name)}"

    @property
    def finds_member(self) -> str:
        """The library's test of whether the input is a member; "" if it has none for this type."""
        takes = self.function.takes
        if not isinstance(takes.declared, Enum) or "text" not in self.plan.parts:
            return ""
        if takes.kind == "native":
            return "TryFromNative" if self.plan.is_bound(takes.enum) else ""
        if takes.kind == "scalar" and (takes.name == "u64") != (takes.enum.repr.name == "u64"):
            return ""
        return "IsDefined" if takes.kind == "mirror" else "TryFromValue"

    @property
    def name_of(self) -> str:
        """The body of the local function `NameOf`, if a refusal calls it."""
        pieces = (piece for r in self.function.refusals() for piece in (*r.message, r.subject))
        if not (Piece("name") in pieces and self.finds_member):
            return ""
        holder, value = self.companion(self.function.takes.enum), self.parameter
        found = value if self.finds_member == "IsDefined" else f"{value}, out var member"
        label = f"{holder}.ToLabel({value if found == value else 'member'})"
        other = self._printed(Piece("name"))
        return f'{holder}.{self.finds_member}({found}) ? {label} : $"{other}"'

    @property
    def has_build_switches(self) -> bool:
        """Whether some of its arms are under `#if`."""
        return any(not condition.target for condition in self.function.conditions())

    @property
    def covered(self) -> list[Case]:
        """With `exhaustive`, one case for each constant of upstream's enum."""
        body = self.function.body
        if not (isinstance(body, Switch) and body.is_exhaustive):
            return []
        labels = (label for case in body.cases for label in case.labels)
        named = {one.symbol: one for one in labels if isinstance(one, Named) and one.symbol}
        return [
            Case((one,), one, when=self.plan.availability(one.member) or ())
            for one in named.values()
        ]

    def bits_type(self, type: Type) -> str:
        """The integer type in which a set of flags is tested or gathered."""
        return SCALARS[type.name or type.enum.repr.name]

    def bits(self, value: Value) -> str:
        if value.type.kind != "native":
            return self.value(value)
        return f"unchecked(({self.bits_type(value.type)}){self.value(value)})"

    def as_bits(self, type: Type) -> str:
        """Upstream's flags are worked on as integers, since their enum can have either sign."""
        return self.bits_type(type) if type.kind == "native" else self.type(type)

    def bit_condition(self, test: BitTest) -> str:
        type = self.function.gives if test.reads_result else self.function.takes
        given = "bits" if type.kind == "native" else self.parameter
        mask = f"0x{test.mask:X}"
        if test.label:
            mask = self.bits(test.label)
        elif type.kind == "mirror" or test.test == "outside":
            mask = f"({self.as_bits(type)}){mask}"
        holds = test.expression("gathered" if test.reads_result else given, mask)
        return " && ".join(filter(None, (holds, self.guard(test.when))))

    def bit_statement(self, test: BitTest) -> str:
        if isinstance(test.outcome, Refusal):
            return self.exit(test.outcome)
        return f"gathered |= {self.bits(test.outcome)};"


def binding_views(declared: Enum | Record, names: Names) -> list[FunctionView]:
    """`ToNative` and `TryFromNative`, if it is bound. The first gets `Try` if it can refuse."""
    views = []
    for function in names.plan.bindings(declared):
        name = tried(camel(function.mapping.name), function.shape == "status")
        views.append(FunctionView(names, names.namespace(declared), function, name))
    return views
