"""Spec errors for what TypeScript cannot hold."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator

from enumbridge.diagnostics import Diagnostic, Location
from enumbridge.languages.typescript import names
from enumbridge.languages.typescript.layout import INDEX, SUPPORT, Layout
from enumbridge.languages.typescript.names import PROFILE
from enumbridge.model import Model
from enumbridge.model.enums import LABEL, Enum
from enumbridge.model.outputs import Output
from enumbridge.model.records import Record
from enumbridge.plan.functions import Function
from enumbridge.plan.outline import Plan
from enumbridge.plan.records import Steps
from enumbridge.plan.symbols import Declared, clashes, fields_of, members_of
from enumbridge.plan.values import needs_big_integer


def check(model: Model, output: Output) -> Iterator[Diagnostic]:
    layout = Layout(Plan(model, output))
    plan = layout.plan
    if not layout.main.endswith(".ts"):
        yield Diagnostic(output.location, f"`{layout.main}` must end in `.ts`")
    runtimes = [
        Declared(names.runtime_identifier(r.name), r.name, r.location) for r in plan.runtimes
    ]
    yield from clashes(runtimes, PROFILE, "the package")
    for path in dict.fromkeys(place.file for place in layout.places):
        yield from clashes(layout.declared_in(path), PROFILE, f"`{path}`", names.RESERVED)
    for enum in plan.enums:
        yield from _enum(enum)
    for record in plan.records:
        yield from clashes(
            fields_of(record, PROFILE, names.own_property), PROFILE, record.full_name
        )
    for declared in plan.natives:
        yield from _native(declared, layout)
    yield from _host_types(plan)
    owned: dict[tuple[str, str], list[Declared]] = {}
    for name, function in plan.functions.items():
        yield from _function(function, layout)
        if owner := function.signature.owner:
            method = Declared(names.function_name(function), name, function.signature.location)
            owned.setdefault((layout.function_home(function), owner), []).append(method)
    for (_, owner), methods in owned.items():
        yield from clashes(methods, PROFILE, f"`{owner}`")


def _enum(enum: Enum) -> Iterator[Diagnostic]:
    forms = (LABEL, *enum.string_forms)
    own = [Declared(m, form, enum.location) for form in forms for m in names.text_methods(form)]
    own += members_of(enum, PROFILE, str)
    yield from clashes(own, PROFILE, enum.full_name, names.ENUM_PROPERTIES)
    yield from clashes(fields_of(enum, PROFILE, names.own_property), PROFILE, enum.full_name)
    if enum.kind == "flags":
        options = [
            Declared(names.field_name(m.identifier), m.name, m.location) for m in enum.members
        ]
        yield from clashes(options, PROFILE, f"the options of {enum.full_name}.build")


def _native(declared: Enum | Record, layout: Layout) -> Iterator[Diagnostic]:
    key = layout.plan.output.native_key
    native = declared.natives[key]
    at = native.location
    yield from _module(native.origin, at, layout)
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
        own = layout.plan.output.native(held)
        if own and (own.by_name or own.style == "union"):
            message = f"`{held.full_name}` is a field of a composite, so its native needs numbers"
            yield Diagnostic(own.location, message)


def _module(module: str, at: Location, layout: Layout) -> Iterator[Diagnostic]:
    if layout.is_package and posixpath.normpath(module).startswith("../"):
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
            if not is_path or name in names.TYPE_KEYWORDS:
                message = f"the host type `{name}` is no class"
                yield Diagnostic(trait.location, message, "name one such as `Float32Array`")


def _function(function: Function, layout: Layout) -> Iterator[Diagnostic]:
    signature, at = function.signature, function.signature.location
    file, parameter = layout.function_home(function), signature.parameter
    takes = function.takes
    has_fields = isinstance(takes.declared, Enum) and takes.enum.fields and takes.kind != "mirror"
    generated = {layout.test, *(layout.home(r.declarations[0]) for r in layout.plan.runtimes)}
    generated = generated | {INDEX, SUPPORT} if layout.is_package else {layout.test}
    hidden = names.KEYWORDS | names.GLOBALS | {"item", "part", "result", "runsOn"}
    hides = parameter and any(parameter == d.identifier for d in layout.declared_in(file))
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
            signature.constant and has_fields,
            "a `Map` cannot find a composite by its fields",
            "say `takes: mirror`",
        ),
    )
    yield from (Diagnostic(at, message, hint) for is_wrong, message, hint in faults if is_wrong)
    for module in signature.modules.values():
        yield from _module(module, at, layout)
    for step in function.body.steps if isinstance(function.body, Steps) else ():
        via = layout.plan.functions[step.via] if step.kind == "convert" else None
        if via and via.signature.visibility and layout.function_home(via) != file:
            yield Diagnostic(at, f"`{step.via}` is private, so `{file}` cannot call it")
    columns = function.row.columns if function.row else ()
    yield from clashes((Declared(names.field_name(c), c, at) for c in columns), PROFILE, "its row")
