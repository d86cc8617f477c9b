"""A planned function: its tests of the input, and the statements that end its arms."""

from __future__ import annotations

from collections.abc import Iterable

from enumbridge.languages.typescript.literals import in_template, quoted
from enumbridge.languages.typescript.names import function_name
from enumbridge.languages.typescript.numbers import bits_literal, is_bigint, masked, unsigned
from enumbridge.languages.typescript.records import Filling, fillings
from enumbridge.languages.typescript.spelling import Spelling
from enumbridge.model.enums import Enum
from enumbridge.model.records import OPAQUE, Record
from enumbridge.naming import lower_camel
from enumbridge.plan.flags import BitTest
from enumbridge.plan.functions import Function
from enumbridge.plan.refusals import Argument, Piece, Refusal, fixed_text, printed_fields
from enumbridge.plan.switch import Branch, Switch
from enumbridge.plan.values import Named, Value


class FunctionView(Spelling):
    def __init__(self, function: Function, file: Spelling, name: str = "") -> None:
        super().__init__(file.names, file.imports, function)
        self.function: Function = function
        self.name = name or function_name(function)
        self.parameter = function.signature.parameter or "value"

    @property
    def result_type(self) -> str:
        gives = self.type(self.function.gives)
        return f"{gives} | undefined" if self.function.shape == "optional" else gives

    def branches(self, switch: Switch) -> list[Branch]:
        """Without that of upstream's counters, which `left_over` names."""
        return [one for one in switch.branches if not self._counter_types(one.labels)]

    def left_over(self, switch: Switch) -> str:
        """The type that the default arm of an exhaustive switch is given."""
        labels = [label for case in switch.cases for label in case.labels]
        return " | ".join(self._counter_types(labels)) or "never"

    def _counter_types(self, labels: Iterable[Value]) -> list[str]:
        """A counter of an `enum` is named only as a type, since the spec's number for it may be
        out of date."""
        return [
            self.native_constant(label.type.enum, label.symbol, is_value=False)
            for label in labels
            if isinstance(label, Named) and label.member in label.type.enum.counters
            if label.type.enum.natives[self.output.native_key].style == "enum"
        ]

    def field(self, name: str, is_checked: bool = False) -> str:
        """Of the composite that is the input, which a JavaScript caller may have left null."""
        return f"{self.parameter}{'.' if is_checked else '?.'}{self.key(self.function.takes, name)}"

    @property
    def no_bits(self) -> str:
        return bits_literal(0, is_bigint(self.function.gives))

    def bit_condition(self, test: BitTest) -> str:
        function = self.function
        is_big = is_bigint(function.gives if test.reads_result else function.takes)
        name, mask = (
            "result" if test.reads_result else self.parameter,
            bits_literal(test.mask, is_big),
        )
        if test.needs_all:
            holds = f"{masked(name, test.mask, is_big)} === {mask}"
        elif test.test == "any":
            holds = f"{name} & {self.value(test.label) if test.label else mask}"
        else:
            # This also holds for what is no whole number, or has bits past the 32nd.
            holds = f"{masked(name, test.mask, is_big)} !== {name}"
            if self.sign_flag(function.takes):
                holds += f" && ({name} & {mask}) !== {name}"
        return f"{self.condition(test.when)} && {holds}" if test.when else holds

    def bit_statement(self, test: BitTest) -> str:
        if isinstance(test.outcome, Refusal):
            return self.outcome(test.outcome)
        return f"result |= {self.value(test.outcome)};"

    @property
    def bit_result(self) -> str:
        gives = self.function.gives
        if self.sign_flag(gives):
            return self.with_upstreams_sign("result", gives)
        return self.as_flags(unsigned("result", gives.enum.known_bits, is_bigint(gives)), gives)

    @property
    def fillings(self) -> list[Filling]:
        whole = "item" if self.function.takes.is_list else self.parameter
        return list(fillings(self.function, whole, self, self.outcome))

    @property
    def is_incomplete(self) -> bool:
        """Whether the result leaves out a field that only upstream's type has."""
        return any(s.kind == "default" and s.target.type == OPAQUE for s in self.function.steps)

    def outcome(self, outcome: Value | Refusal) -> str:
        """The statement that ends a function with it."""
        if not isinstance(outcome, Refusal):
            return f"return {self.value(outcome)};"
        if outcome.style == "optional":
            return "return undefined;"
        if outcome.style == "abort":
            wrong = f"${{{self.parameter}}} is no {self.function.mapping.source_name}"
            return f"throw new TypeError(`{wrong}`);"
        if not outcome.symbol:
            return f"throw new RangeError({self._message(outcome.message)});"
        arguments = ", ".join(map(self._argument, outcome.passed))
        lead = "return" if outcome.style == "call" else "throw new"
        return f"{lead} {self.foreign(outcome.symbol)}({arguments});"

    def names_input(self, outcome: Value | Refusal) -> bool:
        if not isinstance(outcome, Refusal):
            return False
        # A message gives a record's name, and not its fields.
        if isinstance(self.function.takes.declared, Record):
            return outcome.passes("value")
        return outcome._replace(subject=None).uses_input or outcome.style == "abort"

    def _argument(self, argument: Argument) -> str:
        if argument.kind == "code":
            is_number = argument.text.lstrip("-").isdigit()
            return str(int(argument.text)) if is_number else self.foreign(argument.text)
        return self.parameter if argument.kind == "value" else self._message(argument.message)

    def _message(self, pieces: tuple[Piece, ...]) -> str:
        if (text := fixed_text(pieces)) is not None:
            return quoted(text)
        return f"`{''.join(map(self._piece, pieces))}`"

    def _piece(self, piece: Piece) -> str:
        takes, given = self.function.takes, self.parameter
        if piece.kind == "text":
            return in_template(piece.text)
        if piece.kind == "field":
            return f"${{{self.field(piece.text)}}}"
        if isinstance(takes.declared, Record):
            return takes.declared.full_name
        enum = takes.declared
        if takes.has_fields:
            return "".join(map(self._piece, printed_fields(takes.enum)))
        has_values = takes.kind == "mirror" and "enums" in self.names.plan.parts
        if enum and has_values and enum.kind in ("int", "string"):
            name = self.generated(enum)
            return f"${{{name}.is({given}) ? {name}.toValue({given}) : {given}}}"
        return f"${{{given}}}"


def binding_views(declared: Enum | Record, spell: Spelling) -> list[FunctionView]:
    """`toNative` and `fromNative`, if it is bound."""
    functions = spell.names.plan.bindings(declared)
    return [FunctionView(one, spell, lower_camel(one.mapping.name)) for one in functions]
