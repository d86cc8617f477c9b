"""Errors for what Python cannot hold. A keyword is no error, since it gets a trailing
underscore."""

from __future__ import annotations

import builtins
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from enumbridge.diagnostics import Diagnostic, Location
from enumbridge.languages.python.names import (
    IN_FUNCTIONS,
    IN_USE,
    KEYWORDS,
    LANGUAGE,
    MEMBER_API,
    PROFILE,
    Names,
    builder_method,
    column_name,
    composite_fields,
    form_methods,
    function_name,
    module_of,
    other_runtimes,
    type_name,
)
from enumbridge.model import Runtime
from enumbridge.model.enums import Enum
from enumbridge.model.mappings import RecordMapping
from enumbridge.model.records import Record
from enumbridge.naming import collisions
from enumbridge.plan.outline import Plan
from enumbridge.plan.symbols import members_of
from enumbridge.plan.values import Struct, Symbol

if TYPE_CHECKING:
    from enumbridge.plan.functions import Function

_Named = tuple[str, str, Location]
_BASE_TYPES = {"int": int, "flags": int, "string": str, "composite": object}
# Folders beside the package, and what its tests import.
_NOT_PACKAGES = ("build", "pytest", "tests")
# The helpers that keep their names, so that no mapping's function may have one of them.
_HELPERS = ("_cast", "_mapping", "_runs_on")


def problems(plan: Plan) -> Iterator[Diagnostic]:
    names = Names(plan)
    plan = names.plan
    yield from _package_problems(names) if names.is_package else _file_problems(names)
    for runtime in () if names.is_drop_in else plan.runtimes:
        yield from _runtime_problems(runtime, names)
    for enum in plan.enums:
        yield from _enum_problems(enum, names)
    for record in plan.records:
        yield from _record_problems(record, names)
    for declared in plan.natives:
        native = declared.natives[LANGUAGE]
        is_flags = isinstance(declared, Enum) and declared.kind == "flags"
        if is_flags and native.style not in ("enum", "int"):
            message = f"flags cannot be bound with `style: {native.style}`"
            yield Diagnostic(native.location, message, "use `enum` or `int`")
    for trait in names.output.host_types:
        if trait.existing or names.is_drop_in:
            message = "in Python, host types are methods of a generated enum"
            hint = "for a table of your own, write a mapping with `to: symbol`"
            yield Diagnostic(trait.location, message, hint)
    for function in plan.functions.values():
        yield from _signature_problems(function, names)
    yield from _function_clashes(names)


def _clashes(named: Iterable[_Named], hint: str = "rename one") -> Iterator[Diagnostic]:
    return collisions(named, "Python", hint)


def _is_module_path(dotted: str) -> bool:
    return all(part.isidentifier() and part not in KEYWORDS for part in dotted.split("."))


def _file_problems(names: Names) -> Iterator[Diagnostic]:
    if not names.file.endswith(".py") or names.file.lower() == names.test_file.lower():
        message = f"`{names.file}` cannot be the Python module"
        yield Diagnostic(names.output.location, message, "give `file` a name such as `enums.py`")
    if names.has_namespaces:
        yield from _clashes(
            (names.runtime(r.name), r.name, r.location) for r in names.plan.runtimes
        )


def _package_problems(names: Names) -> Iterator[Diagnostic]:
    model, output, plan = names.model, names.output, names.plan
    upstreams = {each.natives[LANGUAGE].origin.partition(".")[0] for each in plan.natives}
    if names.package in {*sys.stdlib_module_names, *_NOT_PACKAGES, *upstreams}:
        message = f"a Python package called `{names.package}` would hide another of that name"
        yield Diagnostic(model.location, message, "give the spec another `name`")
    # Letter case does not tell files apart on Windows and macOS.
    files = [
        (f"{names.package}.{names.runtime(runtime.name)}".lower(), runtime.name, runtime.location)
        for runtime in plan.runtimes
    ]
    homes = {module_of(names.file_of(f)): f.mapping.location for f in plan.functions.values()}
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
    mentioned = other_runtimes(runtime) | (set() if names.is_package else {runtime.name})
    named[:0] = [(names.runtime(name), name, runtime.location) for name in sorted(mentioned)]
    return _clashes(named)


def _enum_problems(enum: Enum, names: Names) -> Iterator[Diagnostic]:
    methods = [name for pair in form_methods(enum) for name in pair] + composite_fields(enum)
    named: list[_Named] = [(name, name, enum.location) for name in methods]
    if enum.kind == "flags":
        head = f"{names.path(enum, enum.runtime)}Builder".partition(".")[0]
        named.append((head, f"{enum.full_name}'s builder", enum.location))
        yield from _clashes(
            (builder_method(m.identifier), m.name, m.location) for m in enum.members
        )
    for member in enum.named:
        name = member.renames.get(LANGUAGE)
        if name and (
            name in IN_USE | MEMBER_API
            or hasattr(_BASE_TYPES[enum.kind], name)
            or (name[0] == "_" and (not name[1:2].isdigit() or name[-1] == "_"))
        ):
            message = f"a member of a Python enum cannot be called `{name}`"
            yield Diagnostic(member.location, message, "give it another `rename`")
    yield from _clashes([*named, *members_of(enum, PROFILE, str)], "give one of them a `rename`")


def _record_problems(record: Record, names: Names) -> Iterator[Diagnostic]:
    identifiers = names.fields(record)
    named = [(identifiers[field.name], field.name, field.location) for field in record.fields]
    named += [(builder_method(f.name), f"{f.name}'s builder", f.location) for f in record.fields]
    return _clashes(named)


def _signature_problems(function: Function, names: Names) -> Iterator[Diagnostic]:
    signature = function.signature
    at, file = signature.location, signature.file
    for name in (signature.name, signature.owner):
        if name in IN_FUNCTIONS or name.startswith("__") or name in _HELPERS:
            yield Diagnostic(at, f"generated Python cannot define `{name}`", "choose another name")
    if signature.parameter in IN_USE | {"KeyError", "import_module", "_member", "_text", *_HELPERS}:
        yield Diagnostic(at, f"a parameter cannot be called `{signature.parameter}` in Python")
    if signature.constant and signature.owner:
        yield Diagnostic(at, "a Python `class` holds functions, not a `constant`")
    if not names.is_drop_in and (signature.region or signature.spellings):
        yield Diagnostic(at, "in Python, `region` and `spell` need `emit: mappings`")
    elif file and names.has_namespaces:
        yield Diagnostic(at, "`layout: module` writes one Python file", "leave `file` out")
    elif file and not _is_free_module(file, names):
        hint = f"for instance `{names.package}/compat.py`"
        yield Diagnostic(at, f"`{file}` cannot be a module of the Python output", hint)
    if row := function.generated_row:
        yield from _clashes((column_name(name), name, at) for name in row.columns)
    for symbol in dict.fromkeys(_users_names(function)):
        path = symbol.replace("::", ".").lstrip(".")
        is_at_hand = "." in path or signature.region or hasattr(builtins, path)
        if not is_at_hand or not (_is_module_path(path) or hasattr(builtins, path)):
            hint = "give it with its module, as in `package.module.name`"
            yield Diagnostic(at, f"Python cannot import `{symbol}`", hint)


def _users_names(function: Function) -> Iterator[str]:
    mapping, error = function.mapping, function.signature.error
    if isinstance(mapping, RecordMapping):
        yield from (rule.call[LANGUAGE] for rule in mapping.rules if LANGUAGE in rule.call)
    yield from filter(None, (error.symbol, function.signature.row))
    for refusal in function.refusals():
        words = (argument.text for argument in refusal.arguments if argument.kind == "code")
        yield from (
            w for w in words if not w.lstrip("-")[:1].isdigit() and w not in ("true", "false")
        )
    for outcome in function.outcomes():
        for value in [p.value for p in outcome.parts] if isinstance(outcome, Struct) else [outcome]:
            yield from (value.path, value.type.name) if isinstance(value, Symbol) else ()


def _is_free_module(file: str, names: Names) -> bool:
    if names.is_drop_in:
        return file.endswith(".py")
    module = module_of(file)
    top, _, rest = module.partition(".")
    if file != f"{module.replace('.', '/')}.py" or not _is_module_path(module):
        return False
    if top != names.package:
        return top not in sys.stdlib_module_names and top not in _NOT_PACKAGES
    child = rest.partition(".")[0]
    return not child.startswith("_") and (child == "mappings" or names.runtime(child) == child)


def _function_clashes(names: Names) -> Iterator[Diagnostic]:
    """A function or its parameter must not hide what the functions beside it mention."""
    scopes: dict[tuple[str, str], list[_Named]] = defaultdict(list)
    for file, name, location in _mentioned(names):
        scopes[file, ""].append((name, name, location))
    hidden = {(file, name) for (file, _), named in scopes.items() for name, _, _ in named}
    for function in names.plan.functions.values():
        file, signature, mapping = names.file_of(function), function.signature, function.mapping
        if signature.owner and (file, signature.owner) not in scopes:
            scopes[file, ""].append((signature.owner, signature.owner, signature.location))
        own = [names.tables[mapping.name]]
        if row := function.generated_row:
            own.append(row.name)
            scopes[file, ""].append((row.name, mapping.name, mapping.location))
        scopes[file, signature.owner].append(
            (function_name(function), mapping.name, mapping.location)
        )
        if (file, signature.parameter) in hidden or signature.parameter in own:
            message = f"the parameter `{signature.parameter}` hides a name that Python code uses"
            yield Diagnostic(signature.location, message, "choose another `parameter`")
    for named in scopes.values():
        yield from _clashes(named, "give the mapping `python: {name: ...}`")


def _mentioned(names: Names) -> Iterator[tuple[str, str, Location]]:
    """By file: the runtimes of a library, or what a drop-in declares and imports."""
    plan = names.plan
    if not names.is_drop_in:
        for file in dict.fromkeys(map(names.file_of, plan.functions.values())):
            yield from ((file, names.runtime(r.name), r.location) for r in plan.runtimes)
        return
    from enumbridge.languages.python.files import drop_in_modules

    yield from ((names.file, names.class_name(d), d.location) for d in names.plan.generated)
    bound = {
        (place.file, one.bound, one if one.name or one.alias else None)
        for place, spell, *_ in drop_in_modules(names)
        for one in spell.imports.running | spell.imports.annotated
    }
    yield from ((file, name, names.output.location) for file, name, _ in sorted(bound, key=str))
