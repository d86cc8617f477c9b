"""Spec errors for what TypeScript cannot hold."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator

from enumbridge.diagnostics import Diagnostic, Location
from enumbridge.languages.typescript.names import (
    ENUM_PROPERTIES,
    GLOBALS,
    INDEX,
    KEYWORDS,
    PROFILE,
    RESERVED,
    SUPPORT,
    TYPE_KEYWORDS,
    Names,
    field_name,
    function_name,
    own_property,
    runtime_identifier,
    text_methods,
)
from enumbridge.model.enums import LABEL, Enum
from enumbridge.model.records import Record
from enumbridge.plan.functions import Function
from enumbridge.plan.outline import Plan
from enumbridge.plan.symbols import Declared, clashes, fields_of, members_of
from enumbridge.plan.values import needs_big_integer


def problems(plan: Plan) -> Iterator[Diagnostic]:
    names, output = Names(plan), plan.output
    if not names.main.endswith(".ts"):
        yield Diagnostic(output.location, f"`{names.main}` must end in `.ts`")
    runtimes = [Declared(runtime_identifier(r.name), r.name, r.location) for r in plan.runtimes]
    yield from clashes(runtimes, PROFILE, "the package")
    for path in dict.fromkeys(place.file for place in names.places):
        yield from clashes(names.declared_in(path), PROFILE, f"`{path}`", RESERVED)
    for enum in plan.enums:
        yield from _enum(enum)
    for record in plan.records:
        yield from clashes(fields_of(record, PROFILE, own_property), PROFILE, record.full_name)
    for declared in plan.natives:
        yield from _native(declared, names)
    yield from _host_types(plan)
    owned: dict[tuple[str, str], list[Declared]] = {}
    for name, function in plan.functions.items():
        yield from _function(function, names)
        if owner := function.signature.owner:
            method = Declared(function_name(function), name, function.signature.location)
            owned.setdefault((names.function_home(function), owner), []).append(method)
    for (_, owner), methods in owned.items():
        yield from clashes(methods, PROFILE, f"`{owner}`")


def _enum(enum: Enum) -> Iterator[Diagnostic]:
    forms = (LABEL, *enum.string_forms)
    own = [Declared(m, form, enum.location) for form in forms for m in text_methods(form)]
    own += members_of(enum, PROFILE, str)
    yield from clashes(own, PROFILE, enum.full_name, ENUM_PROPERTIES)
    yield from clashes(fields_of(enum, PROFILE, own_property), PROFILE, enum.full_name)
    if enum.kind == "flags":
        options = [Declared(field_name(m.identifier), m.name, m.location) for m in enum.members]
        yield from clashes(options, PROFILE, f"the options of {enum.full_name}.build")


def _native(declared: Enum | Record, names: Names) -> Iterator[Diagnostic]:
    key = names.plan.output.native_key
    native = declared.natives[key]
    at = native.location
    yield from _module(native.origin, at, names)
    if not native.type:
        yield Diagnostic(at, "a `typescript` native needs the key `type`", "name the object")
    if not isinstance(declared, Enum):
        return
    if native.style == "union" and declared.kind == "flags":
        yield Diagnostic(at, "a union of strings cannot hold flags", "use `enum` or `object`")
    if native.style == "enum" and needs_big_integer(declared) and not native.by_name:
        message = f"`{declared.full_name}` needs `bigint`, which a TypeScript enum cannot hold"
        yield Diagnostic(at, message, "use `style: object`")
    for held in declared.held:
        own = names.plan.output.native(held)
        if own and (own.by_name or own.style == "union"):
            message = f"`{held.full_name}` is a field of a composite, so its native needs numbers"
            yield Diagnostic(own.location, message)


def _module(module: str, at: Location, names: Names) -> Iterator[Diagnostic]:
    if names.is_package and posixpath.normpath(module).startswith("../"):
        hint = "move the file into the output's folder, or say `layout: module`"
        yield Diagnostic(at, f"a package cannot import `{module}`, which is outside it", hint)


def _host_types(plan: Plan) -> Iterator[Diagnostic]:
    for trait, types, _ in plan.host_tables:
        has_names = trait.trait or trait.function or trait.plain_trait or trait.existing
        if has_names or trait.returns == "native":
            yield Diagnostic(
                trait.location, "in TypeScript, `host_types` takes only the key `only`"
            )
        for name in {host.type: None for _, host in types}:
            is_path = all(part.isidentifier() for part in name.replace("::", ".").split("."))
            if not is_path or name in TYPE_KEYWORDS:
                message = f"the host type `{name}` is no class"
                yield Diagnostic(trait.location, message, "name one such as `Float32Array`")


def _function(function: Function, names: Names) -> Iterator[Diagnostic]:
    signature, at = function.signature, function.signature.location
    file, parameter = names.function_home(function), signature.parameter
    generated = {names.test, *(names.home(r.declarations[0]) for r in names.plan.runtimes)}
    generated = generated | {INDEX, SUPPORT} if names.is_package else {names.test}
    hidden = KEYWORDS | GLOBALS | {"item", "part", "result", "runsOn"}
    hides = parameter and any(parameter == d.identifier for d in names.declared_in(file))
    faults = (
        (signature.namespace, "a TypeScript `namespace` does not erase", "use `class` or `file`"),
        (not file.endswith(".ts"), f"`{file}` must end in `.ts`", ""),
        (file in generated, f"`{file}` is a file that the output needs itself", "choose another"),
        (parameter in hidden or hides, f"a parameter cannot be called `{parameter}`", "rename it"),
        (
            signature.visibility and (signature.owner or not signature.region),
            "nothing could call this private function",
            "put it in a `region` of your own file, with no `class`",
        ),
        (signature.constant and signature.owner, "a `constant` cannot have a `class`", ""),
        (
            signature.constant and function.takes.has_fields,
            "a `Map` cannot find a composite by its fields",
            "say `takes: mirror`",
        ),
    )
    yield from (Diagnostic(at, message, hint) for is_wrong, message, hint in faults if is_wrong)
    for module in signature.modules.values():
        yield from _module(module, at, names)
    for name in function.callees:
        via = names.plan.functions[name]
        if via.signature.visibility and names.function_home(via) != file:
            yield Diagnostic(at, f"`{name}` is private, so `{file}` cannot call it")
    columns = function.row.columns if function.row else ()
    yield from clashes((Declared(field_name(c), c, at) for c in columns), PROFILE, "its row")
