"""Errors for the signatures and bindings that Rust cannot hold."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from enumbridge.diagnostics import Diagnostic, Location
from enumbridge.languages.rust.modules import TESTS_FILE, main_file
from enumbridge.languages.rust.names import Scope, identifier
from enumbridge.languages.rust.signatures import Function, Mapping, generated_owner, module_of
from enumbridge.model import Model
from enumbridge.model.enums import Enum, Member
from enumbridge.model.mappings import Form, RecordMapping
from enumbridge.model.outputs import Output
from enumbridge.model.records import Record
from enumbridge.model.rust_paths import OWN_ROOTS, root_of
from enumbridge.naming import collisions

if TYPE_CHECKING:
    from enumbridge.languages.rust.checks import Named

# A function of one of these names would hide what the code beside it calls.
_HIDING = ("Err", "None", "Ok", "Some", "size_of_val")


def modules(model: Model) -> list[Named]:
    """One for each file that holds mappings."""
    signatures = [mapping.signatures["rust"] for mapping in model.mappings_in("rust")]
    by_file = {signature.file: signature for signature in reversed(signatures)}
    return [(module_of(one), file or "mappings", one.location) for file, one in by_file.items()]


def methods(model: Model) -> dict[str, list[Named]]:
    """What mappings add to each generated type, by its full name."""
    found: dict[str, list[Named]] = {}
    for mapping in model.mappings_in("rust"):
        signature = mapping.signatures["rust"]
        if not signature.trait and (owner := generated_owner(mapping, model)):
            name = identifier(signature.name or mapping.name)
            found.setdefault(owner.full_name, []).append((name, mapping.name, signature.location))
    return found


def check(model: Model, output: Output) -> Iterator[Diagnostic]:
    functions = []
    for mapping in model.mappings_in("rust"):
        function = Function(mapping, model, Scope())
        location = function.signature.location
        for message, hint in _problems(mapping, function, model, output):
            yield Diagnostic(location, message, hint)
        if function.trait:
            # `From` brings a `TryFrom` with it.
            impl = f"From<{function.parameter_type}> for {function.gives}"
            functions.append((impl, mapping.name, location))
        elif not generated_owner(mapping, model):
            functions.append((function.path, mapping.name, location))
        if isinstance(mapping, RecordMapping) and function.signature.returns == "native":
            yield from _check_native_defaults(mapping)
    yield from collisions(functions, "Rust", "rename one, with `rust: {name: ...}`")
    for enum in filter(output.native, model.enums.values()):
        yield from _check_enum_fields(enum)
    for trait in output.host_types:
        for member, _ in model.hosted(trait.enum, "rust") if trait.returns == "native" else ():
            if member.preferred and "rust" not in member.symbols:
                yield _no_symbol(member, trait.location)


def _problems(
    mapping: Mapping, function: Function, model: Model, output: Output
) -> Iterator[tuple[str, str]]:
    signature = function.signature
    file = signature.file
    if file and (not file.endswith(".rs") or file in (main_file(model, output), TESTS_FILE)):
        yield f"`{file}` cannot hold a Rust mapping", "name a `.rs` file of its own"
    if not function.trait:
        is_own = root_of(signature.owner) in OWN_ROOTS
        if signature.owner and not is_own and not generated_owner(mapping, model):
            hint = "name a generated type as `runtime::Name`, or one of yours as `crate::Name`"
            yield f"Rust cannot add a function to `{signature.owner}`", hint
        if function.name in _HIDING and not signature.owner:
            yield f"a Rust function cannot be called `{function.name}`", "rename it"
    elif function.parameter_type == function.gives:
        yield f"Rust already converts `{function.gives}` to itself", "leave out `impl`"
    elif (isinstance(mapping, RecordMapping) and mapping.over_list) or not (
        _is_local(mapping.source, signature.takes) or _is_local(mapping.target, signature.returns)
    ):
        message = f"Rust's orphan rule forbids `{function.trait}` between other crates' types"
        yield message, "leave out `impl`, or use `takes: mirror` or `returns: mirror`"


def _is_local(end: Enum | Record | str, form: Form) -> bool:
    if isinstance(end, str):
        return False
    if form == "native":
        native = end.natives["rust"]
        return root_of(native.type) in OWN_ROOTS and native.style not in ("constants", "module")
    return form == "mirror" or (isinstance(end, Enum) and end.kind == "composite")


def _check_native_defaults(mapping: RecordMapping) -> Iterator[Diagnostic]:
    from enumbridge.languages.rust.records import has_to_native

    for rule in mapping.rules:
        held, default = rule.target.type, rule.target.default
        if rule.kind != "default" or rule.target.is_list:
            continue
        if isinstance(held, Record) and (held.is_partly_native("rust") or not has_to_native(held)):
            message = f"Rust cannot always build a native `{held.full_name}` from its defaults"
            yield Diagnostic(rule.location, message, "fill the field with `call`")
        is_bound = isinstance(held, Enum) and "rust" in held.natives
        if is_bound and isinstance(default, Member) and not default.is_always_native("rust"):
            yield _no_symbol(default, rule.location)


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


def _no_symbol(member: Member, location: Location) -> Diagnostic:
    return Diagnostic(location, f"`{member.name}` has no native Rust value to give")
