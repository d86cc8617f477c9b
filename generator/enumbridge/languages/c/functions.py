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
    part_name,
)
from enumbridge.languages.c_family import literals
from enumbridge.languages.c_family.functions import SharedFunctionView
from enumbridge.languages.c_family.types import is_text, unsigned_scalar
from enumbridge.model.enums import Enum
from enumbridge.plan.functions import Function
from enumbridge.plan.refusals import Argument, Piece, Refusal, printed_fields
from enumbridge.plan.switch import Switch
from enumbridge.plan.values import Value


class FunctionView(SharedFunctionView):
    AS_UINT64 = "(uint64_t){}"

    def __init__(self, function: Function, names: Names, name: str = "", file: str = "") -> None:
        super().__init__(function)
        signature = function.signature
        self.spell = Spelling(names, function)
        self.name = name or names.function(function)
        self.in_source_file = is_source_file(file)
        self.has_out = function.shape == "status"
        is_record = function.kind == "steps"
        self.by_pointer = signature.by_reference or (is_record and not signature.by_value)
        self.input = f"*{self.parameter}" if self.by_pointer else self.parameter
        self.gives_struct = is_struct(function.gives)
        self.out, self.result = self.local("out"), self.local("result")
        self.ok = self.spell.users(signature.error.ok) or "true"

    @property
    def linkage(self) -> str:
        if self.in_source_file:
            return "static " if self.signature.visibility else ""
        return "static " if self.signature.constant else "static inline "

    @property
    def head(self) -> str:
        spell, function = self.spell, self.function
        takes = spell.type(function.takes)
        if self.by_pointer:
            takes = f"{takes}const *" if takes.endswith("*") else f"const {takes} *"
        parameters = [declaration(takes, self.parameter)]
        returns = spell.type(function.gives)
        if self.has_out:
            parameters.append(declaration(returns, f"*{self.out}"))
            returns = spell.users(function.error_type) or "bool"
        return f"{self.linkage}{declaration(returns, self.name)}({', '.join(parameters)})"

    @property
    def unused(self) -> Iterator[str]:
        """The parameters that some build does not use."""
        if self.function.ignores_source:
            yield self.parameter
        if self.has_out and not self.has_sure_result:
            yield self.out

    def subject(self, switch: Switch) -> str:
        if switch.field:
            return inside(self.input, part_name(self.function.takes, switch.field.name))
        return self.input

    def label(self, label: Value) -> str:
        return self.spell.value(label)

    def equals_text(self, label: Value) -> str:
        return f"strcmp({self.input}, {self.spell.value(label)}) == 0"

    def bits(self, flags: Value) -> str:
        return f"(uint64_t){self.spell.value(flags)}"

    @property
    def input_bits(self) -> str:
        return f"({SCALARS[unsigned_scalar(self.function.takes)]}){self.input}"

    def returning_bits(self) -> list[str]:
        return self.returning(f"({self.spell.type(self.function.gives)}){self.local('joined')}")

    def statements(self, outcome: Value | Refusal) -> list[str]:
        if isinstance(outcome, Refusal):
            return self._refusing(outcome)
        if not self.gives_struct:
            return self.returning(self.spell.value(outcome))
        if self.has_out:
            return [*self.spell.assignments(f"*{self.out}", outcome), f"return {self.ok};"]
        return [*self.spell.assignments(self.result, outcome), f"return {self.result};"]

    def returning(self, result: str) -> list[str]:
        if self.has_out:
            return [f"*{self.out} = {result};", f"return {self.ok};"]
        return [f"return {result};"]

    def _refusing(self, refusal: Refusal) -> list[str]:
        handed_over = self.handed_over(refusal, self.input)
        if refusal.style in ("status", "call"):
            return [f"return {handed_over};"]
        macro = [f"{handed_over};"] if refusal.style == "macro" else []
        return [*macro, "abort();"] if self.aborts(refusal) else macro

    def handed_over(self, refusal: Refusal, given: str) -> str:
        """The status of a refusal, or the call of the user's macro or function for `given`."""
        name = self.spell.users(refusal.symbol) or "false"
        arguments = [self._argument(argument, refusal, given) for argument in refusal.arguments]
        is_constant = refusal.style == "status" and not arguments
        return name if is_constant else f"{name}({', '.join(arguments)})"

    def _argument(self, argument: Argument, refusal: Refusal, given: str) -> str:
        if argument.kind == "code":
            return self.spell.users(argument.text)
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
            for part in printed_fields(takes.enum):
                yield from self._printed(part, given)
        elif (takes.name or takes.enum.repr.name) == "u64":
            yield "%llu", f"(unsigned long long){given}"
        else:
            yield "%lld", f"(long long){given}"

    def headers(self) -> Iterator[str]:
        function = self.function
        scalars = {type.name for type in function.types() if type.kind == "scalar"}
        needs = {
            "stdbool.h": "bool" in scalars or (self.has_out and not function.error_type),
            "stddef.h": "usize" in scalars,
            "stdint.h": function.kind == "bit_tests" or any(n[1:].isdigit() for n in scalars),
            "stdlib.h": any(map(self.aborts, function.refusals())),
            "string.h": is_text(function.takes) or self.clears_result,
        }
        return (header for header, is_needed in needs.items() if is_needed)

    @property
    def clears_result(self) -> bool:
        """Whether the result is built in a variable, which starts as zeros."""
        is_built = self.function.kind == "steps" or (self.gives_struct and not self.has_out)
        return is_built and not self.signature.constant
