"""A planned function as a static method: its signature, its tests of bits and its refusals."""

from __future__ import annotations

from enumbridge.languages.csharp.names import Names, escaped
from enumbridge.languages.csharp.spelling import SCALARS, Speller, quoted
from enumbridge.model.enums import Enum
from enumbridge.model.records import Record
from enumbridge.plan.flags import BitTest, BitTests
from enumbridge.plan.functions import Function
from enumbridge.plan.refusals import Argument, Piece, Refusal
from enumbridge.plan.switch import Case, Switch
from enumbridge.plan.values import Named, Type, Value


class Method(Speller):
    def __init__(self, names: Names, namespace: str, function: Function) -> None:
        super().__init__(names, namespace, function)
        self.function = function
        self.name = names.function(function)
        self.parameter = escaped(function.signature.parameter or "value")
        self.visibility = function.signature.visibility or "public"
        self.is_try = function.shape == "status"
        # The user's own file may not have nullable types on, and `string?` needs them.
        is_nullable = function.takes.is_text and not function.signature.region
        self.takes = self.type(function.takes) + "?" * is_nullable
        self.gives = self.type(function.gives)

    @property
    def body(self) -> str:
        if isinstance(self.function.body, Switch):
            return "switch"
        return "bits" if isinstance(self.function.body, BitTests) else "steps"

    @property
    def may_give_null(self) -> bool:
        gives = self.function.gives
        is_class = gives.is_text or gives.is_list or isinstance(gives.declared, Record)
        return is_class or (gives.kind in ("symbol", "row") and bool(gives.name))

    def label(self, switch: Switch, label: Value) -> str:
        return self.part(switch.field._replace(value=label)) if switch.field else self.value(label)

    def subject(self, switch: Switch) -> str:
        return self._field(switch.field.name) if switch.field else self.parameter

    def is_switch(self, outcome: object) -> bool:
        return isinstance(outcome, Switch)

    def is_refusal(self, outcome: object) -> bool:
        return isinstance(outcome, Refusal)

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
        arguments = (self._argument(argument, refusal) for argument in refusal.arguments)
        return f"{self.users(refusal.symbol)}({', '.join(arguments)})"

    def _argument(self, argument: Argument, refusal: Refusal) -> str:
        if argument.kind == "code":
            is_literal = argument.text in ("true", "false", "null")
            return argument.text if is_literal else self.users(argument.text)
        if argument.kind == "pieces":
            return ", ".join(self._text((piece,)) for piece in refusal.message)
        return self.parameter if argument.kind == "value" else self._text(refusal.message)

    def _text(self, pieces: tuple[Piece, ...]) -> str:
        parts = [
            quoted(piece.text)[1:-1].replace("{", "{{").replace("}", "}}")
            if piece.kind == "text"
            else self._hole(piece)
            for piece in pieces
        ]
        if all(piece.kind == "text" for piece in pieces):
            return quoted("".join(piece.text for piece in pieces))
        return f'$"{"".join(parts)}"'

    def _hole(self, piece: Piece) -> str:
        """A part of an interpolated string."""
        if piece.kind == "name" and self.finds_member:
            return f"{{NameOf({self.parameter})}}"
        return self._printed(piece)

    def _printed(self, piece: Piece) -> str:
        """The same, without the library's help. `:D` prints an enum as its number."""
        takes = self.function.takes
        if piece.kind == "field":
            return f"{{{self._field(piece.text)}:D}}"
        if not isinstance(takes.declared, Enum) or takes.is_text:
            return f"{{{self.parameter}}}"
        if takes.enum.fields and takes.kind != "mirror":
            return f"({', '.join(self._hole(Piece('field', f.name)) for f in takes.enum.fields)})"
        has_number = takes.enum.kind in ("int", "flags")
        if takes.kind == "native":
            has_number &= piece.kind == "value" and not takes.enum.natives["csharp"].by_name
        return f"{{{self.parameter}{':D' * has_number}}}"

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
            Case((one,), one, when=self.availability(one.member) or ()) for one in named.values()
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

    def holds(self, test: BitTest) -> str:
        is_result = test.test == "all_of_result"
        type = self.function.gives if is_result else self.function.takes
        tested = "gathered" if is_result else "bits" if type.kind == "native" else self.parameter
        mask = f"0x{test.mask:X}"
        if test.label:
            mask = self.bits(test.label)
        elif type.kind == "mirror" or test.test == "outside":
            mask = f"({self.as_bits(type)}){mask}"
        if test.test in ("any", "outside"):
            holds = f"({tested} & {'~' * (test.test == 'outside')}{mask}) != 0"
        else:
            holds = f"({tested} & {mask}) == {mask}"
        return " && ".join(filter(None, (holds, self.guard(test.when))))
