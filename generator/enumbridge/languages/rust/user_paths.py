"""The Rust paths that a spec gives: upstream's types, and the user's errors and functions."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.diagnostics import Location
from enumbridge.languages.rust import manifest
from enumbridge.model import Model
from enumbridge.model.mappings import RecordMapping
from enumbridge.model.outputs import Output
from enumbridge.model.records import SCALARS
from enumbridge.model.rust_paths import OWN_ROOTS, root_of

_CORE_MACROS = ("panic", "todo", "unimplemented", "unreachable")


def paths_without_a_crate(model: Model, output: Output) -> Iterator[tuple[str, Location]]:
    """Those that lead neither to `core` nor to a dependency, so only a user's crate has them."""
    crates = {"core", *(name.replace("-", "_") for name in manifest.dependencies(model, output))}
    for path, location in user_paths(model, output):
        if root_of(path) not in crates:
            yield path, location
    for mapping in model.mappings_in("rust"):
        signature = mapping.signatures["rust"]
        is_bare_macro = signature.error.kind == "macro" and not root_of(signature.error.symbol)
        if is_bare_macro and signature.error.symbol not in _CORE_MACROS:
            yield signature.error.symbol, signature.location
        if root_of(signature.owner) in OWN_ROOTS:
            yield signature.owner, signature.location


def user_paths(model: Model, output: Output) -> Iterator[tuple[str, Location]]:
    """Of the types and functions whose crate the generator cannot add by itself."""
    if output.parse_error:
        yield output.parse_error, output.location
    for native in filter(None, map(output.native, model.declarations)):
        path = native.prefix + "*" if native.type in SCALARS else native.type
        if not native.origin or root_of(path) in ("", *OWN_ROOTS):
            yield path, native.location
    if output.host_types:
        from enumbridge.languages.rust.host_types import is_string

        for host in manifest.host_types(model, output):
            if host.type not in SCALARS and not is_string(host):
                yield host.type, output.location
    for mapping in model.mappings_in("rust"):
        error = mapping.signatures["rust"].error
        if error.symbol and (error.kind != "macro" or root_of(error.symbol)):
            yield error.symbol, mapping.signatures["rust"].location
        if isinstance(mapping, RecordMapping):
            for rule in mapping.rules:
                if "rust" in rule.call:
                    yield rule.call["rust"], rule.location
