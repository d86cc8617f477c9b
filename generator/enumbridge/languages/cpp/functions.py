"""A planned function: where it is, its head, and the statements that end its arms."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from enumbridge.languages.c_family import literals
from enumbridge.languages.c_family.functions import SharedFunctionView
from enumbridge.languages.c_family.types import is_loose, is_text, unsigned_scalar
from enumbridge.languages.cpp.names import Names, is_source_file, safe
from enumbridge.languages.cpp.spelling import SCALARS, Spelling, part_name
from enumbridge.model.enums import Enum
from enumbridge.plan.functions import Function
from enumbridge.plan.refusals import Argument, Piece, Refusal, fixed_text, printed_fields
from enumbridge.plan.switch import Switch
from enumbridge.plan.values import Named, Plain, Struct, Value


class Statement(NamedTuple):
    start: str
    rest: str = ""
    """A call's arguments, which go on a line of their own if one line is too long."""

    def __str__(self) -> str:
        return self.start + self.rest


_ABORT = Statement("std::abort();")


class FunctionView(SharedFunctionView):
    AS_UINT64 = "std::uint64_t{{{}}}"
    STATEMENT = Statement

    def __init__(self, function: Function, names: Names, file: str = "") -> None:
        super().__init__(function)
        signature, self.names, self.file = function.signature, names, file
        self.is_drop_in, self.in_source_file = names.plan.is_drop_in, is_source_file(file)
        self.namespace = signature.namespace.removeprefix("::")
        if signature.owner.startswith("::"):
            self.namespace = ""
        elif not (signature.namespace or signature.owner or signature.region):
            self.namespace = f"{names.package}::mappings"
        own_name = signature.name or safe(function.mapping.name)
        self.name = "::".join(filter(None, (signature.owner.removeprefix("::"), own_name)))
        self.path = "::".join(("", *filter(None, (self.namespace, self.name))))
        self.doc = literals.comment(function.mapping.doc, "//" if self.is_drop_in else "///")
        row = {"row": function.row.name} if function.row else {}
        self.spell = Spelling(
            names, namespace=self.namespace, respelled=function.spelled, aliases=row
        )

    @property
    def specifiers(self) -> str:
        linkage = "static " if self.signature.visibility else ""
        if self.signature.constant:
            lead = linkage or ("extern " if self.in_source_file else "inline ")
            return f"{lead}{'constexpr' if self._has_literal_types else 'const'} "
        if self.in_source_file or self.is_drop_in:
            return linkage if self.in_source_file else f"{linkage}inline "
        is_plain = self.signature.error.kind in ("default", "optional")
        is_constant = is_plain and self._has_literal_types and self.function.kind != "steps"
        return f"[[nodiscard]] {linkage}{'constexpr' if is_constant else 'inline'} "

    @property
    def _has_literal_types(self) -> bool:
        """Whether its types are known to work in a constant expression."""
        return not any(
            type.text == "string"
            or (type.kind in ("symbol", "row") and type.name)
            or (is_loose(type) and is_text(type) and self.spell.type(type) != "std::string_view")
            for type in self.function.types()
        )

    def result_type(self, spell: Spelling) -> str:
        if self.function.shape == "status":
            return spell.users(self.function.error_type)
        gives = spell.type(self.function.gives)
        return f"std::optional<{gives}>" if self.function.shape == "optional" else gives

    def parameters(self, spell: Spelling) -> list[str]:
        takes, signature = self.function.takes, self.signature
        # Copying a record is slow, and copying a C enum that holds garbage is undefined.
        is_heavy = self.function.kind == "steps" or (takes.kind == "native" and not self.is_drop_in)
        # In a source file the parameter must match the user's own declaration, so there only the
        # spec can ask for a reference to a struct or an enum.
        is_usual = takes.text == "string" or (is_heavy and not self.in_source_file)
        by_reference = signature.by_reference or (is_usual and not signature.by_value)
        given = spell.type(takes)
        if by_reference:
            given = f"{given} const&" if takes.text == "c_string" else f"const {given}&"
        found = [_parameter(given, self.parameter, is_used=self._reads_input)]
        if self.function.shape == "status":
            out = spell.type(self.function.gives) + (
                "&" if signature.error.out == "reference" else "*"
            )
            found.append(_parameter(out, self.local("result"), is_used=self.has_sure_result))
        return found

    @property
    def _reads_input(self) -> bool:
        """In every build."""
        if isinstance(self.body, Switch) and is_text(self.function.takes):
            return any(not case.when for case in self.body.cases)
        return self.function.takes.is_list or not self.function.ignores_source

    @cached_property
    def reads_numbers(self) -> bool:
        """Whether it switches on upstream's number, since a C enum can hold garbage."""
        takes = self.function.takes
        is_safe = self.is_drop_in or takes.kind != "native" or is_loose(takes)
        return isinstance(self.body, Switch) and not (is_safe or self.body.is_exhaustive)

    @cached_property
    def made_fields(self) -> list[str]:
        """The fields of upstream's struct, if it gives one as a composite."""
        gives = self.function.gives
        is_native = gives.kind == "native" and isinstance(gives.declared, Enum)
        return [field.name for field in gives.enum.fields] if is_native else []

    def subject(self, switch: Switch) -> str:
        tested, takes = self.parameter, self.function.takes
        if switch.field:
            tested += f".{part_name(takes, switch.field.name)}"
        return f"number({tested})" if self.reads_numbers else tested

    def label(self, label: Value) -> str:
        if not (isinstance(label, Named) and label.symbol):
            return self.spell.value(label)
        symbol = self.spell.symbol(label.type.enum, label.symbol)
        return f"number({symbol})" if self.reads_numbers else symbol

    def equals_text(self, label: Value) -> str:
        takes, given = self.function.takes, self.parameter
        is_pointer = is_loose(takes) or takes.text == "c_string"
        return f"{f'std::string_view({given})' if is_pointer else given} == {self.label(label)}"

    def bits(self, flags: Value) -> str:
        spelled = self.spell.value(flags)
        if isinstance(flags, Plain) or (is_loose(flags.type) and self.is_drop_in):
            return spelled
        return self._unsigned(spelled, SCALARS[unsigned_scalar(flags.type)])

    @property
    def input_bits(self) -> str:
        takes = self.function.takes
        if takes.kind == "native":
            return self._unsigned(self.parameter, f"std::make_unsigned_t<{self.spell.type(takes)}>")
        return self._unsigned(self.parameter, SCALARS[unsigned_scalar(takes)])

    def _unsigned(self, flags: str, type: str) -> str:
        """A drop-in casts, since it lacks the library's `bits_of`."""
        return f"static_cast<{type}>({flags})" if self.is_drop_in else f"bits_of({flags})"

    def returning_bits(self) -> list[Statement]:
        gives = self.spell.type(self.function.gives)
        return self.returning(f"static_cast<{gives}>({self.local('joined')})")

    def statements(self, outcome: Value | Refusal) -> list[Statement]:
        if isinstance(outcome, Refusal):
            return self._refusing(outcome)
        if isinstance(outcome, Struct) and self.made_fields and not self.is_drop_in:
            fields = ", ".join(self.spell.value(part.value) for part in outcome.parts)
            return self.returning(f"{self.local('make')}({fields})")
        return self.returning(self.spell.value(outcome))

    def returning(self, result: str) -> list[Statement]:
        error = self.signature.error
        if self.function.shape != "status":
            return [Statement(f"return {result};")]
        out = f"{'*' if error.out == 'pointer' else ''}{self.local('result')}"
        return [Statement(f"{out} = {result};"), Statement(f"return {self.spell.users(error.ok)};")]

    def _refusing(self, refusal: Refusal) -> list[Statement]:
        if refusal.style in ("optional", "abort"):
            return [Statement("return std::nullopt;") if refusal.style == "optional" else _ABORT]
        name, arguments = self.handed_over(refusal, self.spell, self.parameter)
        lead = {"throw": "throw ", "macro": ""}.get(refusal.style, "return ")
        call = Statement(lead + name, f"{arguments};")
        return [call, _ABORT] if self.aborts(refusal) else [call]

    def handed_over(self, refusal: Refusal, spell: Spelling, given: str) -> Statement:
        """The call of the user's macro, function or exception for the input `given`."""
        name = spell.users(refusal.symbol) or "std::invalid_argument"
        passed = refusal.passed if refusal.symbol else [Argument("message", "", refusal.message)]
        spelled = [self._argument(argument, refusal, spell, given) for argument in passed]
        if refusal.style == "status" and not spelled:
            return Statement(name)
        return Statement(f"{name}(", f"{', '.join(spelled)})")

    def _argument(self, argument: Argument, refusal: Refusal, spell: Spelling, given: str) -> str:
        if argument.kind in ("code", "value"):
            return given if argument.kind == "value" else spell.users(argument.text)
        joined = " + ".join(self._piece(piece, given) for piece in argument.message)
        if argument.kind == "pieces" or fixed_text(argument.message) is not None:
            return joined
        # The user's function may take a `const char*` or a string, and `c_str` suits both.
        return f"({joined}).c_str()" if refusal.style in ("status", "call") else joined

    def _piece(self, piece: Piece, given: str) -> str:
        """An expression for one piece of a message: a literal for text, and otherwise a
        `std::string`."""
        takes = self.function.takes
        if piece.kind == "text":
            return literals.string(piece.text)
        if is_text(takes):
            is_pointer = takes.text == "c_string"
            return f'std::string({given} ? {given} : "")' if is_pointer else f"std::string({given})"
        if piece.kind == "field":
            # Upstream's field can be a scoped enum, which only a cast turns into a number.
            field, is_bare = f"{given}.{part_name(takes, piece.text)}", self.is_drop_in
            return f"std::to_string({field if is_bare else f'static_cast<long long>({field})'})"
        if takes.kind == "scalar":
            return f"std::to_string({given})"
        if not isinstance(takes.declared, Enum):
            return f'std::string("{self.function.mapping.source_name}")'
        if takes.has_fields:
            return " + ".join(self._piece(part, given) for part in printed_fields(takes.enum))
        if takes.kind == "mirror" and takes.enum.kind != "int" and self.names.plan.needs.text:
            return f"std::string(::{self.names.package}::to_string({given}))"
        return f"std::to_string(static_cast<{SCALARS[takes.enum.repr.name]}>({given}))"

    def standard_headers(self) -> Iterator[str]:
        function, error = self.function, self.signature.error
        is_flags = function.kind == "bit_tests"
        types, refusals = list(function.types()), list(function.refusals())
        styles = {refusal.style for refusal in refusals}
        usual = "string" if self.function.kind == "steps" else "string_view"
        texts = {type.text or usual for type in types if is_text(type)}
        joins_text = any(piece.kind != "text" for r in refusals for piece in r.message)
        needs = {
            "cstddef": any(type.name == "usize" for type in types) or self.made_fields,
            "cstdint": any(type.name[1:].isdigit() for type in types) or is_flags or joins_text,
            "cstdlib": any(map(self.aborts, refusals)),
            "optional": function.shape == "optional",
            "stdexcept": "throw" in styles and not error.symbol,
            "string": "string" in texts or joins_text,
            "string_view": "string_view" in texts or function.takes.text == "c_string",
            "type_traits": is_flags and function.takes.kind == "native",
            "utility": function.kind in ("constant", "steps"),
            "vector": function.takes.is_list,
        }
        return (header for header, is_needed in needs.items() if is_needed)


def _parameter(type: str, name: str, *, is_used: bool) -> str:
    return f"{type} {name}" if is_used else f"[[maybe_unused]] {type} {name}"
