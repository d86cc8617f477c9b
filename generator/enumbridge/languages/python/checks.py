"""What Python cannot hold. A name that a trailing underscore cures is no error."""

from __future__ import annotations

import builtins
import sys
from collections import defaultdict
from collections.abc import Iterator

from enumbridge.diagnostics import Diagnostic, Location
from enumbridge.languages.python.names import (
    IN_FUNCTIONS,
    IN_USE,
    KEYWORDS,
    LANGUAGE,
    MEMBER_API,
    Names,
    alias_names,
    builder_method,
    composite_fields,
    form_methods,
    function_name,
    member_name,
    other_runtimes,
    table_names,
    type_name,
)
from enumbridge.model import Runtime
from enumbridge.model.enums import Enum
from enumbridge.model.mappings import EnumMapping, RecordMapping
from enumbridge.model.records import Record
from enumbridge.naming import collisions

_Named = tuple[str, str, Location]
_BASE_TYPES = {"int": int, "flags": int, "string": str, "composite": object}
# Folders beside the package, and what its tests import.
_NOT_PACKAGES = ("build", "pytest", "tests")


def problems(names: Names) -> Iterator[Diagnostic]:
    model = names.model
    yield from _file_problems(names)
    for runtime in model.runtimes:
        yield from _runtime_problems(runtime, names)
    for enum in model.enums.values():
        yield from _enum_problems(enum, names)
    for record in model.records.values():
        yield from _record_problems(record, names)
    by_module = defaultdict(list)
    for mapping in names.mappings:
        by_module[names.module_of(mapping)].append(mapping)
        yield from _signature_problems(mapping, names)
    for mappings in by_module.values():
        yield from _function_clashes(mappings, names)


def _clashes(named: list[_Named], hint: str = "rename one") -> Iterator[Diagnostic]:
    return collisions(named, "Python", hint)


def _is_module_path(dotted: str) -> bool:
    return all(part.isidentifier() and part not in KEYWORDS for part in dotted.split("."))


def _file_problems(names: Names) -> Iterator[Diagnostic]:
    model, output = names.model, names.output
    if names.is_one_file:
        if not names.file.endswith(".py") or names.file.lower() == names.test_file.lower():
            message = f"`{names.file}` cannot be the Python module"
            yield Diagnostic(output.location, message, "give `file` a name such as `enums.py`")
        yield from _clashes([(names.runtime(r.name), r.name, r.location) for r in model.runtimes])
        return
    natives = filter(None, map(output.native, model.declarations))
    upstreams = {native.origin.partition(".")[0] for native in natives}
    if names.package in {*sys.stdlib_module_names, *_NOT_PACKAGES, *upstreams}:
        message = f"a Python package called `{names.package}` would hide another of that name"
        yield Diagnostic(model.location, message, "give the spec another `name`")
    # Letter case does not tell files apart on Windows and macOS.
    files = [
        (f"{names.package}.{names.runtime(runtime.name)}".lower(), runtime.name, runtime.location)
        for runtime in model.runtimes
    ]
    homes = {names.module_of(mapping): mapping.location for mapping in names.mappings}
    files += [(module.lower(), module.replace(".", "/"), at) for module, at in homes.items()]
    folders = {module.rpartition(".")[0].lower() for module in homes} | {names.package.lower()}
    files[:0] = [(folder, f"{folder}/", output.location) for folder in sorted(folders)]
    yield from _clashes(files, "rename one; file names must differ in more than letter case")


def _runtime_problems(runtime: Runtime, names: Names) -> Iterator[Diagnostic]:
    named = [(type_name(each), each.full_name, each.location) for each in runtime.declarations]
    named += [
        (f"{type_name(enum)}Builder", f"{enum.full_name}'s builder", enum.location)
        for enum in runtime.enums
        if enum.kind == "flags"
    ]
    mentioned = other_runtimes(runtime)
    mentioned.update([runtime.name] if names.is_one_file else [])
    named[:0] = [(names.runtime(name), name, runtime.location) for name in sorted(mentioned)]
    return _clashes(named)


def _enum_problems(enum: Enum, names: Names) -> Iterator[Diagnostic]:
    methods = [name for pair in form_methods(enum) for name in pair] + composite_fields(enum)
    named = [(name, name, enum.location) for name in methods]
    if enum.kind == "flags":
        head = f"{names.path(enum, enum.runtime)}Builder".partition(".")[0]
        named.append((head, f"{enum.full_name}'s builder", enum.location))
        steps = [(builder_method(m.identifier), m.name, m.location) for m in enum.members]
        yield from _clashes(steps)
    for member in enum.members + enum.presets:
        name = member_name(member)
        named.append((name, member.name, member.location))
        if member.aliases:
            named += [(alias, alias, member.location) for alias in alias_names(member)]
        if LANGUAGE in member.renames and (
            name in IN_USE | MEMBER_API
            or hasattr(_BASE_TYPES[enum.kind], name)
            or (name[0] == "_" and (not name[1:2].isdigit() or name[-1] == "_"))
        ):
            message = f"a member of a Python enum cannot be called `{name}`"
            yield Diagnostic(member.location, message, "give it another `rename`")
    yield from _clashes(named, "give one of them a `rename`")
    native = names.output.native(enum)
    if native and enum.kind == "flags" and native.style not in ("enum", "int"):
        message = f"flags cannot be bound with `style: {native.style}`"
        yield Diagnostic(native.location, message, "use `enum` or `int`")


def _record_problems(record: Record, names: Names) -> Iterator[Diagnostic]:
    identifiers = names.fields(record)
    named = [(identifiers[field.name], field.name, field.location) for field in record.fields]
    named += [(builder_method(f.name), f"{f.name}'s builder", f.location) for f in record.fields]
    return _clashes(named)


def _signature_problems(mapping: EnumMapping | RecordMapping, names: Names) -> Iterator[Diagnostic]:
    signature = mapping.signatures[LANGUAGE]
    at, file = signature.location, signature.file
    for name in (signature.name, signature.owner):
        if name in IN_FUNCTIONS or name.startswith("__") or _is_helper(name, names):
            yield Diagnostic(at, f"generated Python cannot define `{name}`", "choose another name")
    module = names.module_of(mapping)
    if file and names.is_one_file:
        yield Diagnostic(at, "`layout: module` writes one Python file", "leave `file` out")
    elif file and not _is_free_module(module, file, names):
        hint = f"for instance `{names.package}/compat.py`"
        yield Diagnostic(at, f"`{file}` cannot be a module of the Python output", hint)
    rules = mapping.rules if isinstance(mapping, RecordMapping) else ()
    calls = [rule.call[LANGUAGE] for rule in rules if LANGUAGE in rule.call]
    error = signature.error
    if error.kind == "call" or (error.kind == "throw" and not hasattr(builtins, error.symbol)):
        calls.append(error.symbol)
    for symbol in calls:
        if "." not in symbol or not _is_module_path(symbol):
            hint = "give it with its module, as in `package.module.name`"
            yield Diagnostic(at, f"Python cannot import `{symbol}`", hint)


def _is_helper(name: str, names: Names) -> bool:
    if not name.startswith("_"):
        return False
    from enumbridge.languages.python.imports import GIVEN_BY

    return name in GIVEN_BY or any(name in table_names(each) for each in names.mappings)


def _is_free_module(module: str, file: str, names: Names) -> bool:
    top, _, rest = module.partition(".")
    if file != f"{module.replace('.', '/')}.py" or not _is_module_path(module):
        return False
    if top != names.package:
        return top not in sys.stdlib_module_names and top not in _NOT_PACKAGES
    child = rest.partition(".")[0]
    return not child.startswith("_") and (child == "mappings" or names.runtime(child) == child)


def _function_clashes(
    mappings: list[EnumMapping | RecordMapping], names: Names
) -> Iterator[Diagnostic]:
    """A function must not hide a runtime, which the functions beside it may mention."""
    runtimes = [(names.runtime(r.name), r.name, r.location) for r in names.model.runtimes]
    scopes: dict[str, list[_Named]] = defaultdict(runtimes.copy)
    for mapping in mappings:
        signature = mapping.signatures[LANGUAGE]
        if signature.owner and signature.owner not in scopes:
            scopes[""].append((signature.owner, signature.owner, signature.location))
        scopes[signature.owner].append((function_name(mapping), mapping.name, mapping.location))
    for named in scopes.values():
        yield from _clashes(named, "give the mapping `python: {name: ...}`")
