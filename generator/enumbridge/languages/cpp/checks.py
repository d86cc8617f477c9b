"""Errors for the names, signatures and files that C++ cannot have."""

from __future__ import annotations

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import TYPE_CHECKING

from enumbridge.diagnostics import Diagnostic, listed
from enumbridge.languages.c_family.reserved import GLOBALS, KEYWORDS
from enumbridge.languages.cpp.library import Library
from enumbridge.languages.cpp.names import PROFILE, is_source_file, safe, setter
from enumbridge.model.enums import Enum
from enumbridge.naming import collisions, snake
from enumbridge.plan.outline import Plan
from enumbridge.plan.symbols import fields_of, members_of

if TYPE_CHECKING:
    from enumbridge.languages.cpp.functions import FunctionView

_WHERE = "C++"


def problems(plan: Plan) -> Iterator[Diagnostic]:
    model, library = plan.model, Library(plan)
    if model.name in GLOBALS or model.name.endswith("_t"):
        message = f"a C++ namespace cannot be called `{model.name}`: the C library has that name"
        yield Diagnostic(model.location, message, "change `name`")
    if is_source_file(library.module) and not plan.is_drop_in:
        message = f"the module `{library.module}` is a header"
        yield Diagnostic(library.output.location, message, "end `file` in `.hpp`")
    for trait in library.output.host_types:
        if trait.existing or (trait.returns == "native" and "enums" not in plan.parts):
            yield Diagnostic(trait.location, "C++ has no host trait", "list only the enum")
    yield from _switch_names(library)
    yield from _type_names(library)
    for enum in plan.enums:
        yield from _enum_names(enum)
    for record in plan.records:
        members = [(safe(record.name), record.full_name, record.location)]
        members += fields_of(record, PROFILE, safe)
        members += [(setter(f.name), f"{f.name}'s builder", f.location) for f in record.fields]
        yield from collisions(members, _WHERE, "rename one")
    names, views = library.names, library.functions.values()
    inner = (*names.api, *names.namespaces.values(), "mappings")
    taken = {f"::{names.package}", *(f"::{names.package}::{name}" for name in inner)}
    taken |= set(map(names.mirror, plan.generated))
    for view in views:
        yield from _function_problems(view, library, taken)
    overloads = (
        (_overload(view, library), view.function.mapping.name, view.signature.location)
        for view in views
    )
    yield from collisions(overloads, _WHERE, "give one of them another `name`")
    yield from _file_problems(library)


def _overload(view: FunctionView, library: Library) -> str:
    takes = library.spell.type(view.function.takes)
    return view.path if view.signature.constant else f"{view.path}({takes})"


def _switch_names(library: Library) -> Iterator[Diagnostic]:
    """The macro of a `when` can be neither hidden nor used as a name."""
    plan = library.plan
    places = [(member.when, member.location) for enum in plan.enums for member in enum.named]
    places += [(arm.when, arm.location) for arm in plan.arms]
    names = set(library.names.as_written())
    for when, location in places:
        if when and when.macro in names:
            message = (
                f"`{when.macro}` is both the macro of a `when` and a name in the generated C++"
            )
            yield Diagnostic(location, message, "rename one")


def _type_names(library: Library) -> Iterator[Diagnostic]:
    runtimes = library.plan.runtimes
    namespaces = ((library.names.namespaces[r.name], r.name, r.location) for r in runtimes)
    yield from collisions(namespaces, _WHERE, "rename one of the runtimes")
    for runtime in runtimes:
        types = [(safe(one.name), one.full_name, one.location) for one in runtime.declarations]
        for enum in runtime.enums:
            if suffix := {"composite": "Value", "flags": "Builder"}.get(enum.kind):
                name = f"{enum.full_name}'s {suffix.lower()}"
                types.append((safe(enum.name) + suffix, name, enum.location))
        yield from collisions(types, _WHERE, "rename one")


def _enum_names(enum: Enum) -> Iterator[Diagnostic]:
    hint = "give one of them a `rename`"
    # Without exact identifiers, the resolver has checked these.
    if any(member.renames for member in enum.named):
        declared = list(members_of(enum, PROFILE, str))
        for name, _, location in declared:
            if name in KEYWORDS or name[:2] == "__" or (name[0] == "_" and name[1:2].isupper()):
                yield Diagnostic(location, f"C++ reserves `{name}`", "change its `rename`")
        yield from collisions(declared, _WHERE, hint)
    if enum.kind == "flags":
        setters = ((setter(m.identifier), m.name, m.location) for m in enum.members)
        yield from collisions(setters, _WHERE, hint)
    yield from collisions(fields_of(enum, PROFILE, safe), _WHERE, "rename one of the fields")
    forms = ((snake(form), form, enum.location) for form in enum.string_forms)
    yield from collisions(forms, _WHERE, "rename one of the string forms")


def _function_problems(
    view: FunctionView, library: Library, taken: set[str]
) -> Iterator[Diagnostic]:
    signature, at = view.signature, view.signature.location
    for word in (*view.path.split("::"), view.parameter):
        if word in KEYWORDS:
            yield Diagnostic(at, f"C++ reserves `{word}`", "choose another name")
    if view.parameter in ("number", "bits_of") and not view.is_drop_in:
        message = f"the generated C++ uses `{view.parameter}` in this function"
        yield Diagnostic(at, message, "change `parameter`")
    if view.path in taken:
        message = f"the generated C++ already has a `{view.path}`"
        yield Diagnostic(at, message, "give the function another `name`")
    if signature.owner and not (view.in_source_file and signature.imports):
        message = (
            "a function with a `class` is declared by your header and defined in a source file"
        )
        yield Diagnostic(at, message, "give it `includes` and a `file` that ends in `.cpp`")
    if signature.owner and signature.visibility:
        yield Diagnostic(at, "your class decides who can call its members", "drop `visibility`")
    if signature.region and not library.plan.is_drop_in:
        yield Diagnostic(at, "in C++, a `region` is for a drop-in", "add `emit: mappings`")
    if view.function.may_have_no_rows:
        yield Diagnostic(at, "this table can be empty, and a C++ array cannot", "drop `constant`")
    for other in library.called_by(view):
        if other.signature.visibility and other.in_source_file and other.file != view.file:
            message = f"`{other.function.mapping.name}` is private to `{other.file}`"
            yield Diagnostic(at, message, "put both in one `file`")
    if row := view.function.generated_row:
        columns = ((safe(snake(name)), name, at) for name in row.columns)
        yield from collisions(columns, _WHERE, "rename one of the columns")


def _file_problems(library: Library) -> Iterator[Diagnostic]:
    model, views = library.model, library.functions.values()
    usual = library.module if library.is_module else library.mappings
    files = [(library.module_test, library.module_test, model.location)]
    if not library.is_module:
        fixed = (library.umbrella, library.core, library.flags, library.hide, library.restore)
        fixed_too = (library.records, library.host_types, "CMakeLists.txt")
        files = [(path, path, model.location) for path in fixed + fixed_too]
        runtimes = (runtime for runtime in library.plan.runtimes if runtime.enums)
        files += [(library.runtime_header(r.name), r.name, r.location) for r in runtimes]
    places = {usual: model.location} | {view.file: view.signature.location for view in views}
    files += [(path, path, at) for path, at in places.items()]
    # Equal guards also catch the file names that differ only in case.
    guards = ((library.guard(path), name, at) for path, name, at in files)
    yield from collisions(guards, _WHERE, "rename a runtime, or change `file`")
    for path, at in places.items():
        if not library.is_module and path.lower().partition("/")[0] == "tests":
            yield Diagnostic(at, "the folder `tests` is for the generated tests", "change `file`")
    if len(places) == 1:
        return
    includes = {unit.path: set(unit.needs) - {unit.path} for unit in library.units}
    for path, needed in includes.items():
        if source := next(filter(is_source_file, needed), None):
            message = f"`{path}` needs the generated types in `{source}`, which is no header"
            yield Diagnostic(places[path], message, "end the output's `file` in `.hpp`")
    try:
        TopologicalSorter(includes).prepare()
    except CycleError as error:
        cycle = sorted(set(error.args[1]))
        message = f"the headers {listed(cycle)} would include each other"
        hint = "put a record mapping in the `file` of the mappings that it uses"
        yield Diagnostic(places[cycle[-1]], message, hint)
