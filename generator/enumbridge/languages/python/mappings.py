"""A named mapping as the text of its function and, for enums, of its table of arms."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from enumbridge.languages.python.imports import seen_from
from enumbridge.languages.python.literals import comment, condition, docstring, literal, string
from enumbridge.languages.python.names import (
    LANGUAGE,
    Names,
    function_name,
    function_path,
    member_name,
    table_names,
)
from enumbridge.languages.python.records import Shape, default_of, each, outward
from enumbridge.model.enums import Enum, Member
from enumbridge.model.mappings import BYTE_SIZE, Arm, EnumMapping, FieldRule, Form, RecordMapping
from enumbridge.model.outputs import Output
from enumbridge.model.records import OPAQUE, Record
from enumbridge.naming import snake

_RAW_TYPES = {"int": "int", "flags": "int", "string": "str", "composite": "tuple[int, ...]"}


class FunctionView(NamedTuple):
    name: str
    parameter: str
    takes: str
    returns: str
    doc: str
    imports: list[list[str]]
    result: str
    seen: str = ""
    """The table of earlier answers, which spares most calls a second one."""
    error: str = ""
    """An error style other than the default."""
    error_import: str = ""
    handler: str = ""


class ArmView(NamedTuple):
    source: str
    result: str
    comment: list[str]


class TableView(NamedTuple):
    seen: str
    name: str
    source: str
    target: str
    returns: str
    arms: list[ArmView]
    options: list[ArmView]


def live_arms(mapping: EnumMapping, output: Output) -> Iterator[tuple[Member, list[Arm]]]:
    """Each member's arms, without those that the output's build switches rule out."""
    for member, arms in groupby(mapping.arms, lambda arm: arm.source):
        assert member
        live = []
        for arm in arms:
            holds = condition(arm.when, output)
            if holds:
                live.append(arm)
            if holds is True:
                break
        yield member, live


def chosen(arms: list[Arm], spell: Callable[[Arm], str], output: Output) -> str:
    """An expression for the first arm whose condition holds."""
    result = spell(arms[-1])
    for arm in reversed(arms[:-1]):
        result = f"_when({condition(arm.when, output)}, {spell(arm)}, {result})"
    return result


class MappingViews:
    """Collects what the functions of one module need."""

    def __init__(self, names: Names, module: str, needs: set[str]) -> None:
        self.names = names
        self.module = module
        self.needs = needs
        self.runtimes: set[str] = set()

    def function(self, mapping: EnumMapping | RecordMapping) -> FunctionView:
        signature = mapping.signatures[LANGUAGE]
        view = (
            self._enum_function(mapping)
            if isinstance(mapping, EnumMapping)
            else self._record_function(mapping)
        )
        kind, symbol = signature.error.kind, signature.error.symbol
        if kind == "default" or not signature.can_refuse:
            return view
        self.needs.add("Unsupported")
        if kind == "optional":
            return view._replace(error=kind, returns=f"{view.returns} | None")
        module, _, name = symbol.rpartition(".")
        handler = self.names.local("error_type" if kind == "throw" else "by_hand")
        line = f"from {module or 'builtins'} import {name} as {handler}"
        if not module and self.names.local(name) == name:
            handler, line = name, ""
        return view._replace(error=kind, error_import=line, handler=handler)

    def table(self, mapping: EnumMapping) -> TableView:
        signature, output = mapping.signatures[LANGUAGE], self.names.output
        source, target = self._path(mapping.source), mapping.target
        holder = self._path(target) if isinstance(target, Enum) else string(target)

        def spell(arm: Arm) -> str:
            if isinstance(arm.result, Member):
                return f"{holder}.{member_name(arm.result)}"
            if arm.result is not None:
                return literal(arm.result)
            self.needs.add("_Refusal")
            return f"_Refusal({arm.reason and string(arm.reason)})"

        arms = []
        has_rest = signature.open_input
        for member, live in live_arms(mapping, output):
            if len(live) == 1 and mapping.is_rest(live[0]):
                has_rest = True
            elif signature.takes != "native" or LANGUAGE in member.symbols:
                self.needs.update(["_when", "_runs_on"] if len(live) > 1 else [])
                key = f"{source}.{member_name(member)}"
                arms.append(ArmView(key, chosen(live, spell, output), [*_reasons(live)]))
        options = [ArmView("takes", '"native"', [])] if signature.takes == "native" else []
        if isinstance(target, Enum) and signature.returns != "mirror":
            options.append(ArmView("returns", string(signature.returns), []))
        unknown = mapping.unknown
        if has_rest and (unknown.result is not None or unknown.reason):
            options.append(ArmView("otherwise", spell(unknown), [*_reasons([unknown])]))
        self.needs.update(("Any", "_mapping"))
        returns = self._annotation(target, signature.returns)
        return TableView(*table_names(mapping), source, holder, returns, arms, options)

    def _path(self, declared: Enum | Record) -> str:
        self.runtimes.add(self.names.runtime(declared.runtime))
        return self.names.path(declared)

    def _annotation(self, end: Enum | Record | str, form: Form) -> str:
        if isinstance(end, str):
            return "int" if end == BYTE_SIZE else "str"
        if form == "mirror":
            return self._path(end)
        if form == "raw" and isinstance(end, Enum):
            return _RAW_TYPES[end.kind]
        self.needs.add("Any")
        return "Any"

    def _enum_function(self, mapping: EnumMapping) -> FunctionView:
        signature, source, target = mapping.signatures[LANGUAGE], mapping.source, mapping.target
        takes = self._annotation(source, signature.takes)
        if signature.takes == "mirror" and signature.open_input:
            takes += f" | {_RAW_TYPES[source.kind]}"
        parameter = self.names.local("value")
        seen, apply = table_names(mapping)
        return FunctionView(
            function_name(mapping),
            parameter,
            takes,
            self._annotation(target, signature.returns),
            docstring(mapping.doc or f"`{source.full_name}` to `{mapping.target_name}`."),
            [],
            f"{apply}({parameter})",
            seen,
        )

    def _record_function(self, mapping: RecordMapping) -> FunctionView:
        names, signature = self.names, mapping.signatures[LANGUAGE]
        source = Shape(mapping.source, names, is_native=signature.takes == "native")
        target = Shape(mapping.target, names, is_native=signature.returns == "native")
        takes = self._annotation(mapping.source, signature.takes)
        returns = self._annotation(mapping.target, signature.returns)
        parameter = one = names.local("source")
        imports: list[str] = []
        values = {
            rule.target.name: value
            for rule in mapping.rules_for(signature.returns)
            if (value := self._field(rule, source, one, target, imports))
        }
        result = target.built(values, self.needs)
        if mapping.over_list:
            parameter = names.local("sources")
            takes, returns = f"list[{takes}]", f"list[{returns}]"
            result = f"[{result} for {one} in {parameter}]"
        summary = mapping.doc or f"`{mapping.source.full_name}` to `{mapping.target.full_name}`."
        reasons = [
            f"`{rule.target.name}` is not exact: {rule.reason}"
            for rule in mapping.rules
            if rule.lossy and rule.reason
        ]
        doc = docstring("\n\n".join([summary, *reasons]))
        name = function_name(mapping)
        relative = sorted(line for line in imports if line.startswith("from ."))
        groups = [group for group in (sorted({*imports} - {*relative}), relative) if group]
        return FunctionView(name, parameter, takes, returns, doc, groups, result)

    def _field(
        self, rule: FieldRule, source: Shape, variable: str, target: Shape, imports: list[str]
    ) -> str:
        """Empty where the target's constructor supplies the default."""
        field, names = rule.target, self.names
        if rule.kind == "call":
            module, _, function = rule.call[LANGUAGE].rpartition(".")
            alias = names.local(f"fill_{snake(field.name)}")
            imports.append(f"from {module} import {function} as {alias}")
            return f"{alias}({variable})"
        if rule.source is None:
            if target.native is None or field.type == OPAQUE:
                return ""
            if field.is_list:
                return "[]"
            if not isinstance(field.type, str):
                self._path(field.type)
            return outward(field, default_of(field, names), names)
        call = "{}"
        if rule.via:
            call = f"{self._callee(rule.via, snake(field.name), imports)}({{}})"
        elif rule.kind == "cast" and (rule.lossy or field.type in ("f32", "f64")):
            self.needs.add("_cast")
            call = f'_cast({{}}, "{field.type}")'
        return each(field, source.read(variable, rule.source), call.format, names)

    def _callee(self, via: EnumMapping | RecordMapping, field: str, imports: list[str]) -> str:
        names = self.names
        if names.is_one_file:
            return f"mappings.{function_path(via)}"
        if names.module_of(via) == self.module:
            return function_path(via)
        # Imported late, because two files may each use a function of the other.
        head, dot, rest = function_path(via).partition(".")
        alias = names.local(f"map_{field}")
        home = seen_from(self.module, names.package, names.module_of(via))
        imports.append(f"from {home} import {head} as {alias}")
        return alias + dot + rest


def _reasons(arms: list[Arm]) -> Iterator[str]:
    for arm in arms:
        if arm.kind in ("lossy", "fallback"):
            result = arm.result.name if isinstance(arm.result, Member) else arm.result
            which = f" as {result}" if len(arms) > 1 else ""
            yield from comment(f"Not exact{which}: {arm.reason or 'no reason is given.'}")
