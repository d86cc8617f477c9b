"""A planned function: its head, and the statements that end its arms."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.languages.c.names import Names, is_source_file
from enumbridge.languages.c.spelling import (
    SCALARS,
    Spelling,
    declaration,
    inside,
    is_struct,
    is_text,
    part_name,
)
from enumbridge.languages.c_family import literals
from enumbridge.model.enums import Enum
from enumbridge.plan.flags import BitTests
from enumbridge.plan.functions import Function
from enumbridge.plan.records import Steps
from enumbridge.plan.refusals import Argument, Piece, Refusal
from enumbridge.plan.switch import Switch
from enumbridge.plan.values import Type, Value

_BODIES = {Switch: "c/switch.jinja", BitTests: "c/bit_tests.jinja", Steps: "c/steps.jinja"}


class FunctionView:
    def __init__(self, function: Function, names: Names, name: str = "", file: str = "") -> None:
        signature = self.signature = function.signature
        self.function, self.body = function, function.body
        self.template = _BODIES[type(function.body)]
        self.c = Spelling(names, function)
        self.name = name or names.function(function)
        self.in_source_file = is_source_file(file)
        self.has_out = function.shape == "status"
        self.parameter = signature.parameter or "value"
        is_record = isinstance(function.body, Steps)
        self.by_pointer = signature.by_reference or (is_record and not signature.by_value)
        self.input = "*" * self.by_pointer + self.parameter
        self.gives_struct = is_struct(function.gives)
        self.out, self.result = self.local("out"), self.local("result")

    def local(self, name: str) -> str:
        return f"{name}_" if name == self.parameter else name

    @property
    def linkage(self) -> str:
        if self.in_source_file:
            return "static " if self.signature.visibility else ""
        return "static " if self.signature.constant else "static inline "

    @property
    def head(self) -> str:
        c, function = self.c, self.function
        takes = c.type(function.takes)
        if self.by_pointer:
            takes = f"{takes}const *" if takes.endswith("*") else f"const {takes} *"
        parameters = [declaration(takes, self.parameter)]
        returns = c.type(function.gives)
        if self.has_out:
            parameters.append(declaration(returns, f"*{self.out}"))
            returns = c.users(function.error_type) or "bool"
        return f"{self.linkage}{declaration(returns, self.name)}({', '.join(parameters)})"

    @property
    def unused(self) -> Iterator[str]:
        """The parameters that some build does not use."""
        if isinstance(self.body, Steps):
            yield from [self.parameter] * all(step.kind == "default" for step in self.body.steps)
        elif self.has_out and isinstance(self.body, Switch) and not self.body.has_sure_result:
            yield self.out

    @property
    def unsigned_input(self) -> str:
        """The type that holds the input's bits, so that a signed one does not spread its sign."""
        takes = self.function.takes
        return SCALARS[f"u{(takes.name or takes.enum.repr.name)[1:]}"]

    def subject(self, switch: Switch) -> str:
        takes = self.function.takes
        return (
            inside(self.input, part_name(takes, switch.field.name)) if switch.field else self.input
        )

    def statements(self, outcome: Value | Refusal) -> list[str]:
        if isinstance(outcome, Refusal):
            return self._refusing(outcome)
        if not self.gives_struct:
            return self.returning(self.c.value(outcome))
        if self.has_out:
            return [*self.c.assignments(f"*{self.out}", outcome), self._success]
        return [*self.c.assignments(self.result, outcome), f"return {self.result};"]

    def returning(self, result: str) -> list[str]:
        return (
            [f"*{self.out} = {result};", self._success] if self.has_out else [f"return {result};"]
        )

    @property
    def _success(self) -> str:
        return f"return {self.ok};"

    @property
    def ok(self) -> str:
        return self.c.users(self.signature.error.ok) or "true"

    def _refusing(self, refusal: Refusal) -> list[str]:
        handed_over = self.handed_over(refusal, self.input)
        if refusal.style in ("status", "call"):
            return [f"return {handed_over};"]
        stop = [] if self.signature.error.noreturn else ["abort();"]
        return [f"{handed_over};", *stop] if refusal.style == "macro" else ["abort();"]

    def handed_over(self, refusal: Refusal, given: str) -> str:
        """The status of a refusal, or the call of the user's macro or function for `given`."""
        name = self.c.users(refusal.symbol) or "false"
        arguments = [self._argument(argument, refusal, given) for argument in refusal.arguments]
        is_constant = refusal.style == "status" and not arguments
        return name if is_constant else f"{name}({', '.join(arguments)})"

    def _argument(self, argument: Argument, refusal: Refusal, given: str) -> str:
        if argument.kind == "code":
            return self.c.users(argument.text)
        if argument.kind == "value":
            return f"&{given}".removeprefix("&*") if self.by_pointer else given
        if argument.kind == "message":
            text = "".join(piece.text for piece in refusal.message)
            # A macro may hand its text to printf, and then a spec's words must not be a format.
            return literals.string(
                text.replace("%", " percent") if refusal.style == "macro" else text
            )
        printed = [one for piece in refusal.message for one in self._printed(piece, given)]
        format = literals.string("".join(text for text, _ in printed))
        return ", ".join([format, *(value for _, value in printed if value)])

    def _printed(self, piece: Piece, given: str) -> Iterator[tuple[str, str]]:
        """Parts of a printf format, each with its argument."""
        takes = self.function.takes
        if piece.kind == "text":
            yield piece.text.replace("%", "%%"), ""
        elif piece.kind == "field":
            yield "%lld", f"(long long){inside(given, part_name(takes, piece.text))}"
        elif is_text(takes):
            yield "%s", f'{given} ? {given} : ""'
        elif not isinstance(takes.declared, Enum):
            yield self.function.mapping.source_name, ""
        elif is_struct(takes):
            for number, field in enumerate(takes.enum.fields):
                yield ", " if number else "(", ""
                yield from self._printed(Piece("field", field.name), given)
            yield ")", ""
        elif _is_unsigned_64(takes):
            yield "%llu", f"(unsigned long long){given}"
        else:
            yield "%lld", f"(long long){given}"

    def headers(self) -> Iterator[str]:
        function = self.function
        scalars = {type.name for type in function.types() if type.kind == "scalar"}
        styles = {refusal.style for refusal in function.refusals()}
        needs = {
            "stdbool.h": "bool" in scalars or (self.has_out and not function.error_type),
            "stddef.h": "usize" in scalars,
            "stdint.h": isinstance(self.body, BitTests) or any(n[1:].isdigit() for n in scalars),
            "stdlib.h": "abort" in styles
            or ("macro" in styles and not self.signature.error.noreturn),
            "string.h": is_text(function.takes) or self.clears_result,
        }
        return (header for header, is_needed in needs.items() if is_needed)

    @property
    def clears_result(self) -> bool:
        """Whether the result is built in a variable, which starts as zeros."""
        is_built = isinstance(self.body, Steps) or (self.gives_struct and not self.has_out)
        return is_built and not self.signature.constant


def _is_unsigned_64(type: Type) -> bool:
    return (type.name or type.enum.repr.name) == "u64"
