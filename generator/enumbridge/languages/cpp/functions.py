"""A mapping's function apart from its body: where it is, its head, and how it returns."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from enumbridge.languages.cpp import literals
from enumbridge.languages.cpp.names import LANGUAGE, Names, is_source_file, safe
from enumbridge.model.enums import Enum
from enumbridge.model.mappings import BYTE_SIZE, EnumMapping, RecordMapping, Signature

Mapping = EnumMapping | RecordMapping

ABORT = ("std::abort();",)
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
_OWN_WORD = re.compile(r"(?<![\w:.])\w+")


class FunctionView(NamedTuple):
    namespace: str
    doc: str
    head: str
    template: str = ""
    """Of the body. A declaration has none."""
    body: object = None
    aliases: tuple[str, ...] = ()
    is_specialization: bool = False


class NamespaceView(NamedTuple):
    namespace: str
    functions: list[FunctionView]


def by_namespace(functions: Iterable[FunctionView]) -> list[NamespaceView]:
    return [
        NamespaceView(name, list(group))
        for name, group in groupby(functions, lambda f: f.namespace)
    ]


def words_in(code: Iterable[str]) -> set[str]:
    """The unqualified names that this code mentions."""
    return set(_OWN_WORD.findall(_STRING.sub("", " ".join(code))))


class Function:
    """What a signature decides. The parameter is `value`, and a status's result `result`."""

    def __init__(self, mapping: Mapping, names: Names) -> None:
        self.mapping = mapping
        self.names = names
        self.signature: Signature = mapping.signatures[LANGUAGE]
        signature = self.signature
        self.error = signature.error._replace(
            symbol=names.users(signature.error.symbol),
            ok=names.users(signature.error.ok),
            failed=names.users(signature.error.failed),
        )
        self.namespace = signature.namespace.removeprefix("::")
        if signature.owner.startswith("::"):
            self.namespace = ""
        elif not signature.namespace and not signature.owner:
            self.namespace = f"{names.package}::mappings"
        own_name = signature.name or safe(mapping.name)
        self.name = "::".join(filter(None, (signature.owner.removeprefix("::"), own_name)))
        self.path = "::".join(("", *filter(None, (self.namespace, self.name))))
        self.in_source_file = is_source_file(signature.file)
        self.is_optional = signature.can_refuse and self.error.kind in ("default", "optional")

        takes, returns = signature.takes_repr, signature.returns_repr
        self.source_type = (
            literals.integer_type(takes)
            if takes
            else names.type_in(signature.takes, mapping.source)
        )
        if returns:
            self.target_type = literals.integer_type(returns)
        elif isinstance(mapping.target, str):
            self.target_type = "std::size_t" if mapping.target == BYTE_SIZE else "std::string_view"
        else:
            self.target_type = names.type_in(signature.returns, mapping.target)

    @property
    def parameter_type(self) -> str:
        type_name = self._whole(self.source_type)
        # Copying a C enum that holds garbage is undefined, and copying a record is slow.
        is_heavy = self.signature.takes == "native" or not isinstance(self.mapping.source, Enum)
        # In a source file the signature has to be the one that the user's header declares.
        by_reference = self.signature.by_reference or (is_heavy and not self.in_source_file)
        return f"const {type_name}&" if by_reference else type_name

    def _whole(self, element: str) -> str:
        if self.namespace == f"{self.names.package}::mappings":
            element = element.removeprefix(f"::{self.names.package}::")
        is_list = isinstance(self.mapping, RecordMapping) and self.mapping.over_list
        return f"std::vector<{element}>" if is_list else element

    def success(self, result: str) -> tuple[str, ...]:
        if self.error.kind != "status":
            return (f"return {result};",)
        out = "result" if self.error.out == "reference" else "*result"
        return f"{out} = {result};", f"return {self.error.ok};"

    def refusal(self, message: str) -> tuple[str, ...]:
        symbol, text = self.error.symbol, literals.string(message)
        match self.error.kind:
            case "status":
                return (f"return {self.error.failed};",)
            case "throw":
                return (f"throw {symbol}({text});",)
            case "macro":
                return f"{symbol}({text});", *ABORT
            case "call":
                return (f"return {symbol}(value);",)
        return ("return std::nullopt;",) if self.is_optional else ABORT

    def declaration(self) -> FunctionView:
        return FunctionView(self.namespace, "", self._head("", {"value", "result"}))

    def definition(
        self, template: str, body: object, always: set[str], ever: set[str], *, is_constant: bool
    ) -> FunctionView:
        """`always` has the names that the body mentions in every build, `ever` in some build."""
        helpers = [name for name in ("bits_of", "number") if name in ever]
        aliases = [f"::{self.names.package}::detail::{name}" for name in helpers]
        for name, type_name in (("From", self.source_type), ("To", self.target_type)):
            if name in ever:
                aliases.append(
                    f"{name}{'' if name in always else ' [[maybe_unused]]'} = {type_name}"
                )
        is_constant &= self.error.kind in ("default", "optional")
        lead = "[[nodiscard]] constexpr " if is_constant else "[[nodiscard]] inline "
        head = self._head("" if self.in_source_file else lead, always)
        doc = literals.comment(self.mapping.doc, "///")
        return FunctionView(
            self.namespace, doc, head, template, body, tuple(aliases), self.name.endswith(">")
        )

    def _head(self, lead: str, used: set[str]) -> str:
        returns = self._whole(self.target_type)
        parameters = {"value": self.parameter_type}
        if self.error.kind == "status":
            parameters["result"] = returns + ("&" if self.error.out == "reference" else "*")
            returns = self.error.symbol
        elif self.is_optional:
            returns = f"std::optional<{returns}>"
        listed = ", ".join(
            f"{'' if name in used else '[[maybe_unused]] '}{type_name} {name}"
            for name, type_name in parameters.items()
        )
        return f"{lead}{returns} {self.name}({listed})"
