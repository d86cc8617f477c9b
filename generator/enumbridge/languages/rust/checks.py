"""Errors for the names that Rust cannot hold."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from enumbridge.diagnostics import Diagnostic, Location
from enumbridge.languages.rust import manifest
from enumbridge.languages.rust.enums import field_name, setter
from enumbridge.languages.rust.names import KEYWORDS, aliases, identifier, variant
from enumbridge.languages.rust.user_paths import paths_without_a_crate, user_paths
from enumbridge.model import Model, Runtime
from enumbridge.model.enums import Enum
from enumbridge.model.outputs import Output
from enumbridge.model.records import INTEGERS, Record
from enumbridge.model.rust_paths import OWN_ROOTS, root_of
from enumbridge.naming import collisions, snake

Named = tuple[str, str, Location]
"""An identifier, the name in the spec that gives it, and its place."""

_SYSTEM_CRATES = ("alloc", "core", "proc_macro", "rustfmt", "std", "test")
_PRIMITIVES = (*INTEGERS, "bool", "f32", "f64", "i128", "str", "usize")
_IN_EVERY_MODULE = ("domains", "rustfmt", "support")
_IN_THE_ROOT = (
    *("lib", "main", "tests", "Convert", "ParseError", "Unsupported"),
    # The mappings see the root's names, and use these.
    *("Default", "From", "Into", "Option", "Result", "Source", "Target", "TryFrom"),
)
_OF_EVERY_ENUM = (
    *("ALL", "as_str", "byte_size", "convert", "dispatch", "from_native", "from_raw"),
    *("from_value", "is_available", "to_native", "value"),
)
_OF_FLAGS = ("EMPTY", "KNOWN", "builder", "contains", "excluded", "is_empty", "iter", "of", "union")


def check(model: Model, output: Output) -> Iterator[Diagnostic]:
    yield from _check_crate(model, output)
    modules = [(identifier(one.name), one.name, one.location) for one in model.runtimes]
    methods: dict[str, list[Named]] = {}
    if model.mappings_in("rust") or output.bind:
        from enumbridge.languages.rust import mapping_checks

        yield from mapping_checks.check(model, output)
        modules += mapping_checks.modules(model)
        methods = mapping_checks.methods(model)
    yield from _clashes(modules, (*_IN_EVERY_MODULE, *_IN_THE_ROOT), "the root module")
    if output.layout == "package":
        files = [(f"{name.lower()}.rs", written, at) for name, written, at in modules]
        yield from _clashes(files, ("domains.rs", "lib.rs", "main.rs", "support.rs"), "`src`")
    for runtime in model.runtimes:
        reserved = (*_IN_EVERY_MODULE, *_PRIMITIVES)
        yield from _clashes(_types(runtime, output), reserved, f"`{runtime.name}`")
        for enum in runtime.enums:
            yield from _check_enum(enum, methods.get(enum.full_name, []))
        for record in runtime.records:
            yield from _check_record(record, methods.get(record.full_name, []))


def _clashes(
    named: Iterable[Named], reserved: Iterable[str], where: str, hint: str = "rename it"
) -> Iterator[Diagnostic]:
    taken = set(reserved)
    free = []
    for one in named:
        if one[0] in taken:
            message = f"`{one[1]}` becomes `{one[0]}`, which Rust code already uses in {where}"
            yield Diagnostic(one[2], message, hint)
        else:
            free.append(one)
    yield from collisions(free, f"Rust, in {where}", hint)


def _check_crate(model: Model, output: Output) -> Iterator[Diagnostic]:
    for path, location in user_paths(model, output):
        if not root_of(path):
            hint = f"write its whole path, such as `crate::{path}`"
            yield Diagnostic(location, f"generated Rust cannot find `{path}`", hint)
    if output.layout != "package":
        return
    crates = (name.replace("-", "_") for name in manifest.dependencies(model, output))
    if model.name in (*KEYWORDS, *_SYSTEM_CRATES, *crates):
        message = f"a Rust crate cannot be called `{model.name}`"
        yield Diagnostic(model.location, message, "rename it: change `name`")
    for path, location in paths_without_a_crate(model, output):
        root = root_of(path)
        hint = "use `layout: module`, which becomes part of your crate"
        if root not in (*OWN_ROOTS, "", "alloc", "std"):
            hint = f"add `{root}` to the output's `dependencies`, or {hint}"
        yield Diagnostic(location, f"the generated crate cannot reach `{path}`", hint)


def _types(runtime: Runtime, output: Output) -> Iterator[Named]:
    for declared in runtime.declarations:
        yield identifier(declared.name), declared.name, declared.location
    for enum in runtime.enums:
        if enum.kind in ("composite", "flags"):
            suffix = "Value" if enum.kind == "composite" else "Builder"
            yield enum.name + suffix, enum.name, enum.location
    for trait in output.host_types:
        from enumbridge.languages.rust.host_types import trait_names

        if trait.enum.runtime == runtime.name:
            yield from ((name, name, trait.location) for name in trait_names(trait) if name)


def _check_enum(enum: Enum, methods: list[Named]) -> Iterator[Diagnostic]:
    where = f"`{enum.full_name}`"
    named: list[Named] = []
    for form in enum.string_forms:
        named += [(name % snake(form), form, enum.location) for name in ("as_%s_str", "parse_%s")]
    for member in enum.members + enum.presets:
        named.append((variant(member), member.name, member.location))
        if member.aliases:
            named += [(name, alias, member.location) for name, alias in aliases(member).items()]
    reserved = _OF_EVERY_ENUM + (_OF_FLAGS if enum.kind == "flags" else ())
    yield from _clashes(named + methods, reserved, where, "give it another name with `rename`")
    if enum.kind == "flags":
        setters = ((setter(flag), flag.name, flag.location) for flag in enum.members)
        yield from _clashes(setters, (), f"the builder of {where}", "give one a `rename`")
    fields = ((field_name(field.name), field.name, enum.location) for field in enum.fields)
    yield from _clashes(fields, (), where)


def _check_record(record: Record, methods: list[Named]) -> Iterator[Diagnostic]:
    setters = (f"with_{snake(field.name)}" for field in record.fields)
    reserved = ("new", "to_native", "from_native", *setters)
    return _clashes(methods, reserved, f"`{record.full_name}`")
