"""The modules of the output, and the files that hold them."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator
from typing import NamedTuple

from enumbridge.languages import Page
from enumbridge.languages.rust import layout, lints, manifest, text
from enumbridge.languages.rust.enums import domain_views, enum_view
from enumbridge.languages.rust.names import PRELUDE, Scope, identifier
from enumbridge.model import Model, Runtime
from enumbridge.model.enums import Enum
from enumbridge.model.mappings import EnumMapping
from enumbridge.model.outputs import Output

TESTS_FILE = "tests/generated.rs"


class Module(NamedTuple):
    name: str
    template: str
    view: object
    """The template's `module`."""
    doc: str = ""
    file: str = ""
    """A file that the spec names."""


class RuntimeView(NamedTuple):
    enums: list[object]
    bindings: dict[str, object]
    hosts: dict[str, object]
    records: list[object]
    parse_error: str
    prelude: dict[str, str]


def main_file(model: Model, output: Output) -> str:
    return "src/lib.rs" if output.layout == "package" else output.file or f"{model.name}.rs"


def pages(model: Model, output: Output) -> Iterator[Page]:
    is_package = output.layout == "package"
    main = main_file(model, output)
    shared = {
        "fitted": layout.fitted,
        "slice_of": layout.slice_of,
        "struct_of": layout.struct_of,
        "serde": output.serde_style,
        "allowed": lints.allowed(model, output),
    }
    support, domains, *public = _modules(model, output)
    public.sort(key=lambda module: module.name)
    tests = None
    if output.tests:
        from enumbridge.languages.rust.expectations import tests_view

        tests = Module("tests", "rust/tests.rs.jinja", tests_view(model, output))
    paths = {}
    for module in (support, domains, *public):
        if is_package or module.file:
            usual = f"src/{module.name}.rs"
            file = module.file or usual
            if not (is_package and file == usual):
                paths[module.name] = posixpath.relpath(file, posixpath.dirname(main) or ".")
            yield Page(file, module.template, {**shared, "module": module.view, "margin": 0})
    root = {"support": support, "domains": domains, "modules": public, "paths": paths}
    if not is_package:
        yield Page(main, "rust/module.rs.jinja", {**shared, **root, "tests": tests, "margin": 4})
        return
    doc = text.doc(model.package.description, "//!")
    yield Page(main, "rust/lib.rs.jinja", {**shared, **root, "doc": doc})
    yield Page("Cargo.toml", "rust/Cargo.toml.jinja", manifest.manifest_context(model, output))
    if tests:
        yield Page(TESTS_FILE, tests.template, {**shared, "module": tests.view, "margin": 0})


def _modules(model: Model, output: Output) -> Iterator[Module]:
    """`support` and `domains` come first."""
    domains = domain_views(model)
    yield Module("support", "rust/support.rs.jinja", _support_view(model, output))
    yield Module("domains", "rust/domains.rs.jinja", list(domains.values()))
    own_try_from = _with_own_try_from(model, output)
    for runtime in model.runtimes:
        names = frozenset(one.name for one in runtime.declarations)
        scope = Scope("super::", runtime.name, names | {"support", "domains"})
        view = RuntimeView(
            enums=[
                enum_view(enum, domains[enum.domain], scope, has_try_from=enum not in own_try_from)
                for enum in runtime.enums
            ],
            bindings={},
            hosts={},
            records=[],
            parse_error=scope.path(output.parse_error),
            prelude={name: scope.prelude(name) for name in PRELUDE},
        )
        _add_optional_parts(view, runtime, model, output, scope)
        doc = f"The types of `{runtime.name}`."
        yield Module(identifier(runtime.name), "rust/runtime.rs.jinja", view, doc)
    if model.mappings_in("rust"):
        yield from _mapping_modules(model)


def _add_optional_parts(
    view: RuntimeView, runtime: Runtime, model: Model, output: Output, scope: Scope
) -> None:
    """Each part's code is imported only for a spec that has the part."""
    for enum in filter(output.native, runtime.enums):
        from enumbridge.languages.rust.natives import binding_view

        view.bindings[enum.full_name] = binding_view(enum, scope)
    for trait in (trait for trait in output.host_types if trait.enum.runtime == runtime.name):
        from enumbridge.languages.rust.host_types import host_view

        view.hosts[trait.enum.full_name] = host_view(trait, model, scope)
    for record in runtime.records:
        from enumbridge.languages.rust.records import record_view

        view.records.append(record_view(record, scope, is_bound=bool(output.native(record))))


def _support_view(model: Model, output: Output) -> dict[str, object]:
    scope = Scope("super::")
    sealed = []
    if output.host_types:
        from enumbridge.languages.rust.host_types import feature_cfg, type_of

        for host in manifest.host_types(model, output):
            sealed.append((feature_cfg(host), type_of(host, scope).removeprefix("support::")))
    return {
        "kinds": {enum.kind for enum in model.enums.values()},
        "has_sizes": any(domain.has_sizes for domain in model.domains.values()),
        "is_bound": bool(output.bind),
        "needs_alloc": manifest.needs_alloc(model, output),
        "parse_error": scope.path(output.parse_error),
        "host_types": sealed,
    }


def _with_own_try_from(model: Model, output: Output) -> set[Enum]:
    """The enums for which a mapping's `impl` would conflict with the generated `TryFrom`."""
    found = set()
    for mapping in model.mappings_in("rust"):
        signature = mapping.signatures["rust"]
        if signature.trait and signature.returns == "mirror" and isinstance(mapping.target, Enum):
            native = output.native(mapping.source) if signature.takes == "native" else None
            # bindgen's constants have an integer type under another name.
            is_integer = native and (
                native.style in ("constants", "module")
                or (native.style == "enum" and mapping.target.kind == "flags")
            )
            if signature.takes == "raw" or is_integer:
                found.add(mapping.target)
    return found


def _mapping_modules(model: Model) -> Iterator[Module]:
    from enumbridge.languages.rust.mappings import mapping_view
    from enumbridge.languages.rust.signatures import module_of

    mappings = model.mappings_in("rust")
    signatures = [mapping.signatures["rust"] for mapping in mappings]
    views: dict[str, list[object]] = {module_of(signature): [] for signature in signatures}
    files = {module_of(signature): signature.file for signature in signatures if signature.file}
    names = frozenset((*views, "support", "domains", *(one.name for one in model.runtimes)))
    scope = Scope(local_names=names)
    for mapping, signature in zip(mappings, signatures, strict=True):
        if isinstance(mapping, EnumMapping):
            views[module_of(signature)].append(mapping_view(mapping, model, scope))
        else:
            from enumbridge.languages.rust.record_mappings import record_mapping_view

            views[module_of(signature)].append(record_mapping_view(mapping, model, scope))
    for name, module in views.items():
        yield Module(name, "rust/mappings.rs.jinja", module, "Named mappings.", files.get(name, ""))
