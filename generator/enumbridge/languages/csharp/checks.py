"""What a spec can ask for and C# cannot give."""

from __future__ import annotations

import re
from collections.abc import Iterator

from enumbridge.diagnostics import Diagnostic
from enumbridge.languages.csharp.names import OBJECT_MEMBERS, Names, escaped
from enumbridge.model.enums import Enum
from enumbridge.model.records import Record
from enumbridge.plan.functions import Function
from enumbridge.plan.outline import Plan
from enumbridge.plan.switch import Switch
from enumbridge.plan.symbols import Declared, clashes, fields_of, members_of

_COMPANIONS = ("", "Extensions", "Value", "Builder", "HostTypes", "UpstreamValues")
_LOCALS = ("result", "bits", "gathered", "member", "item", "items", "index", "i", "NameOf")
_NUGET_VERSION = re.compile(r"\*|\d+(\.\d+){0,3}(\.\*|-[0-9A-Za-z.-]+)?")
_MOST_FLAG_MEANINGS = 64


def problems(plan: Plan) -> Iterator[Diagnostic]:
    names, output = Names(plan), plan.output
    if output.format:
        message = "C# has no `format`, since `dotnet format` cannot format one file by itself"
        yield Diagnostic(output.location, message, "leave it out; .NET tools skip generated files")
    for trait in output.host_types:
        if not trait.is_plain:
            yield Diagnostic(trait.location, "of the keys under `host_types`, C# takes just `only`")
    for domain in plan.domains:
        if domain.enums[0].kind == "flags" and len(domain.used_meanings) > _MOST_FLAG_MEANINGS:
            message = f"C# converts flags of at most {_MOST_FLAG_MEANINGS} meanings in one domain"
            yield Diagnostic(domain.enums[0].location, message, "leave `convert` out of `emit`")
    for native in (declared.natives["csharp"] for declared in plan.natives):
        if native.version and not _NUGET_VERSION.fullmatch(native.version):
            hint = "give the lowest version that will do, such as `1.20.1`"
            yield Diagnostic(native.location, f"`{native.version}` is no NuGet version", hint)
    for enum in (declared for declared in plan.natives if isinstance(declared, Enum)):
        yield from _enum_field_problems(enum)
    yield from _namespace_clashes(names)
    for declared in plan.generated:
        yield from _member_clashes(names, declared)
    classes: dict[tuple[str, str], list[Declared]] = {}
    for function in plan.functions.values():
        one = Declared(names.function(function), function.mapping.name, function.mapping.location)
        classes.setdefault(names.home(function), []).append(one)
        yield from _function_problems(names, function)
    for (_, owner), functions in classes.items():
        reserved = {*OBJECT_MEMBERS, owner, "System", "NameOf"}
        yield from clashes(
            functions, plan.profile, f"class `{owner}`", reserved, "give it a `name`"
        )


def _enum_field_problems(enum: Enum) -> Iterator[Diagnostic]:
    native = enum.natives["csharp"]
    for field in (field for field in enum.fields if field.name in native.enum_fields):
        if field.enum and not all("csharp" in member.symbols for member in field.enum.members):
            message = f"`{field.name}` needs a C# native with every member of `{field.enum.name}`"
            yield Diagnostic(native.location, message, "correct `enum_fields`")


def _namespace_clashes(names: Names) -> Iterator[Diagnostic]:
    plan = names.plan
    scopes: dict[str, list[Declared]] = {names.root: []}
    for runtime in plan.runtimes:
        scopes[names.root].append(
            Declared(names.runtime(runtime.name), runtime.name, runtime.location)
        )
        for declared in runtime.declarations:
            scopes.setdefault(names.namespace(declared), []).extend(
                Declared(names.type(declared, suffix), declared.full_name, declared.location)
                for suffix in _COMPANIONS
                if suffix != "Value" or (isinstance(declared, Enum) and declared.fields)
                if suffix != "Builder" or (isinstance(declared, Enum) and declared.kind == "flags")
            )
    for (namespace, owner), function in {names.home(f): f for f in plan.functions.values()}.items():
        scopes.setdefault(namespace, []).append(Declared(owner, owner, function.signature.location))
    for function in plan.functions.values():
        if row := function.generated_row:
            own = Declared(row.name, function.mapping.name, function.mapping.location)
            scopes[names.home(function)[0]].append(own)
    for namespace, declarations in scopes.items():
        reserved = {"System", "Conversions"} if plan.domains else {"System"}
        found = clashes(declarations, plan.profile, f"namespace `{namespace}`", reserved)
        # Two types with one name also have companions with one name. Once is enough to say so.
        yield from {diagnostic.location: diagnostic for diagnostic in reversed([*found])}.values()


def _member_clashes(names: Names, declared: Enum | Record) -> Iterator[Diagnostic]:
    profile, where = names.plan.profile, f"`{declared.full_name}`"
    fields = list(fields_of(declared, profile, escaped))
    if isinstance(declared, Record):
        fields += [one._replace(identifier=names.setter(one.name)) for one in fields]
    holder = names.type(declared, "" if isinstance(declared, Record) else "Value")
    yield from clashes(fields, profile, where, {*OBJECT_MEMBERS, "System", holder})
    if isinstance(declared, Record):
        return
    members, hint = members_of(declared, profile, escaped), "give it a `rename`"
    found = list(clashes(members, profile, where, ["value__"], hint))
    if declared.kind == "flags" and not found:
        setters = (
            Declared(names.setter(m.identifier), m.name, m.location) for m in declared.members
        )
        found += clashes(setters, profile, where, [names.type(declared, "Builder")], hint)
    forms = (Declared(names.printer(f), f, declared.location) for f in declared.string_forms)
    yield from (*found, *clashes(forms, profile, where))


def _function_problems(names: Names, function: Function) -> Iterator[Diagnostic]:
    signature, profile, where = function.signature, names.plan.profile, f"`{function.mapping.name}`"
    at, target = signature.location, function.mapping.target
    fields = target.fields if isinstance(target, Record) else ()
    locals = [*_LOCALS, *(f"new{names.field(field.name)}" for field in fields)]
    parameter = Declared(signature.parameter, signature.parameter, at)
    yield from clashes([parameter], profile, where, locals, "choose another `parameter`")
    if row := function.generated_row:
        columns = (Declared(names.field(name), name, at) for name in row.columns)
        yield from clashes(columns, profile, where, {*OBJECT_MEMBERS, "System", row.name})
    for name in function.callees:
        via = names.plan.functions[name]
        if via.signature.visibility == "private" and names.home(via) != names.home(function):
            message = f"{where} calls `{name}`, which is private to another class"
            yield Diagnostic(at, message, "give that one `visibility: internal`")
    cases = function.body.cases if isinstance(function.body, Switch) else ()
    if signature.constant and any(one.target for case in cases for one in case.when):
        message = "C# learns the target while it runs, so a `constant` cannot depend on one"
        yield Diagnostic(at, message, "write a function, or use a build switch")
