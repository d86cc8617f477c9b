"""Errors for what Rust cannot hold."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.diagnostics import Diagnostic
from enumbridge.languages.rust import manifest
from enumbridge.languages.rust.host_types import trait_names
from enumbridge.languages.rust.names import (
    KEYWORDS,
    PROFILE,
    identifier,
    module_of,
    root_of,
    setter,
)
from enumbridge.model import Runtime
from enumbridge.model.enums import Enum
from enumbridge.model.outputs import Output
from enumbridge.model.records import INTEGERS
from enumbridge.naming import snake
from enumbridge.plan.outline import Plan
from enumbridge.plan.symbols import Declared, clashes, fields_of, members_of

_SYSTEM_CRATES = ("alloc", "core", "proc_macro", "rustfmt", "std", "test")
_IN_EVERY_MODULE = ("domains", "rustfmt", "support")
_IN_A_RUNTIME = (*_IN_EVERY_MODULE, *INTEGERS, "bool", "f32", "f64", "i128", "str", "usize")
_IN_THE_ROOT = (
    *_IN_EVERY_MODULE,
    *("lib", "main", "tests", "Convert", "ParseError", "Unsupported"),
    # The mappings see the root's names, and use these.
    *("Default", "From", "Into", "Option", "Result", "TryFrom"),
)
_IN_A_DROP_IN = ("core", "std", "Refused", "Excerpt")
_OF_EVERY_ENUM = (
    *("ALL", "as_str", "byte_size", "convert", "dispatch", "from_native", "from_raw"),
    *("from_value", "is_available", "refused_by", "to_native", "value"),
)
_OF_FLAGS = ("EMPTY", "KNOWN", "builder", "contains", "is_empty", "iter", "of", "union")


def problems(plan: Plan) -> Iterator[Diagnostic]:
    output = plan.output
    yield from _check_options(plan)
    yield from _check_paths(plan)
    methods: dict[str, list[Declared]] = {}
    if plan.functions:
        from enumbridge.languages.rust.function_checks import check_functions

        yield from check_functions(plan, methods)
    modules = [Declared(identifier(one.name), one.name, one.location) for one in plan.runtimes]
    for place, (first, *_) in () if plan.is_drop_in else plan.places.items():
        at = first.signature.location
        modules.append(Declared(module_of(place.file), place.file or "mappings", at))
    reserved = _IN_THE_ROOT + _IN_A_DROP_IN if plan.is_drop_in else _IN_THE_ROOT
    yield from clashes(modules, PROFILE, "the root module", reserved)
    if output.layout == "package":
        files = [one._replace(identifier=f"{one.identifier.lower()}.rs") for one in modules]
        yield from clashes(
            files, PROFILE, "`src`", ("domains.rs", "lib.rs", "main.rs", "support.rs")
        )
    for runtime in plan.runtimes:
        yield from clashes(_types(runtime, output), PROFILE, f"`{runtime.name}`", _IN_A_RUNTIME)
        for enum in runtime.enums:
            yield from _check_enum(enum, methods.get(enum.full_name, []))
        for record in runtime.records:
            taken = (
                "new",
                "to_native",
                "from_native",
                *(f"with_{snake(f.name)}" for f in record.fields),
            )
            yield from clashes(
                methods.get(record.full_name, []), PROFILE, f"`{record.full_name}`", taken
            )
    for declared in plan.natives:
        yield from _check_enum_fields(declared) if isinstance(declared, Enum) else ()


def _check_options(plan: Plan) -> Iterator[Diagnostic]:
    output, at = plan.output, plan.output.location
    if output.visibility and output.layout == "package":
        yield Diagnostic(
            at, "nobody could use a crate of this `visibility`", "use `layout: module`"
        )
    for key in ("serde", "parse_error"):
        if getattr(output, key) and "text" not in plan.parts:
            yield Diagnostic(at, f"`{key}` needs the part `text`", "add it to `emit`")
    for table in plan.host_tables:
        trait = table.trait
        if trait.file and not plan.is_drop_in:
            yield Diagnostic(trait.location, "a host trait's `file` needs `emit: mappings`")
        for member, _ in table.members if trait.returns == "native" else ():
            if "rust" not in member.symbols:
                yield Diagnostic(
                    trait.location, f"`{member.name}` has no native Rust value to give"
                )


def _check_paths(plan: Plan) -> Iterator[Diagnostic]:
    # A drop-in can stand among the user's own imports. A library's modules cannot.
    for path, location in () if plan.is_drop_in else manifest.user_paths(plan):
        if not root_of(path):
            hint = f"write its whole path, such as `crate::{path}`"
            yield Diagnostic(location, f"generated Rust cannot find `{path}`", hint)
    if plan.output.layout != "package":
        return
    name = plan.model.name
    crates = (crate.replace("-", "_") for crate in manifest.dependencies(plan))
    if name in (*KEYWORDS, *_SYSTEM_CRATES, *crates):
        message = f"a Rust crate cannot be called `{name}`"
        yield Diagnostic(plan.model.location, message, "rename it: change `name`")
    for path, location in manifest.paths_without_a_crate(plan):
        hint = "use `layout: module`, which becomes part of your crate"
        if (root := root_of(path)) not in (*PROFILE.own_roots, "", "alloc", "std"):
            hint = f"add `{root}` to the output's `dependencies`, or {hint}"
        yield Diagnostic(location, f"the generated crate cannot reach `{path}`", hint)


def _types(runtime: Runtime, output: Output) -> Iterator[Declared]:
    for declared in runtime.declarations:
        yield Declared(identifier(declared.name), declared.name, declared.location)
    for enum in runtime.enums:
        if suffix := {"composite": "Value", "flags": "Builder"}.get(enum.kind):
            yield Declared(enum.name + suffix, enum.name, enum.location)
    for trait in output.host_types:
        if trait.enum.runtime == runtime.name and not trait.existing:
            yield from (Declared(name, name, trait.location) for name in trait_names(trait) if name)


def _check_enum(enum: Enum, methods: list[Declared]) -> Iterator[Diagnostic]:
    where = f"`{enum.full_name}`"
    named = [
        Declared(name % snake(form), form, enum.location)
        for form in enum.string_forms
        for name in ("as_%s_str", "parse_%s")
    ]
    named += [*members_of(enum, PROFILE, identifier), *methods]
    reserved = _OF_EVERY_ENUM + _OF_FLAGS if enum.kind == "flags" else _OF_EVERY_ENUM
    yield from clashes(named, PROFILE, where, reserved, "give it another name with `rename`")
    if enum.kind == "flags":
        setters = (Declared(setter(flag), flag.name, flag.location) for flag in enum.members)
        yield from clashes(setters, PROFILE, f"the builder of {where}", hint="give one a `rename`")
    yield from clashes(fields_of(enum, PROFILE, identifier), PROFILE, where)


def _check_enum_fields(enum: Enum) -> Iterator[Diagnostic]:
    native = enum.natives["rust"]
    places = {field.name: place for place, field in enumerate(enum.fields)}
    for name in native.enum_fields:
        held = enum.fields[places[name]].enum if name in places else None
        if held is None or "rust" not in held.natives:
            message = f"`{name}` is not a field whose enum has a native Rust type"
            yield Diagnostic(native.location, message, "correct `enum_fields`")
            continue
        for member in enum.members:
            assert isinstance(member.value, tuple)
            part = held.by_value.get(member.value[places[name]])
            if "rust" in member.symbols and not (part and part.is_always_native("rust")):
                message = f"the `{name}` of `{member.name}` has no native Rust value"
                yield Diagnostic(member.location, message, "give it `native: {rust: false}`")
