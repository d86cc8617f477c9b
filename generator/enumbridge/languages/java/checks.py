"""Errors for what Java cannot hold, so that a spec that passes `check` compiles."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import PurePosixPath

from enumbridge.diagnostics import Diagnostic
from enumbridge.languages.java.limits import size_problems
from enumbridge.languages.java.literals import SCALARS
from enumbridge.languages.java.names import (
    PROFILE,
    Names,
    field_name,
    function_name,
    label_name,
    member_name,
    safe,
    safe_field,
    setter_name,
    table_name,
)
from enumbridge.languages.java.spelling import BARE_CLASSES
from enumbridge.model.enums import LABEL, Enum
from enumbridge.model.records import Record
from enumbridge.naming import word_set
from enumbridge.plan.functions import Function
from enumbridge.plan.outline import Plan
from enumbridge.plan.symbols import Declared, clashes, fields_of, members_of

# The fields and variables in the templates. Each hides a package or a member of its name.
_VARIABLES = word_set("""
    bits block byMeaning byValue check converted count flag flags hostType in item label labels
    meaning meanings member on optional other padded part result results rows source text that type
    value
""")
_FILE = "a file is named after its class, such as `Convert.java`"


def problems(plan: Plan) -> Iterator[Diagnostic]:
    names = Names(plan)
    found = [*_package_problems(names), *_native_problems(names)]
    yield from found
    if found:
        return
    yield from _class_problems(names)
    key = plan.output.native_key
    packages = [names.package, "java", *(one.natives[key].type for one in plan.natives)]
    packages += [holder.owner.package for holder in names.holders]
    roots = {package.partition(".")[0] for package in packages}
    for enum in plan.enums:
        yield from _enum_problems(enum, roots)
    for enum in plan.asserted:
        yield from _unrecognized(enum)
    for record in plan.records:
        yield from _field_problems(record, roots)
    for function in plan.functions.values():
        yield from _function_problems(function, names, roots)
    for trait in plan.output.host_types:
        if not trait.is_plain:
            yield Diagnostic(trait.location, "in Java, a host type's only key is `only`")
    yield from size_problems(names)


def _package_problems(names: Names) -> Iterator[Diagnostic]:
    output = names.plan.output
    packages = {h.owner.package: own[0].signature.location for h, own in names.holders.items()}
    for package, location in {**packages, names.package: output.location}.items():
        root, *rest = package.split(".")
        if root in _VARIABLES or root == "java" or any(safe(w) != w for w in (root, *rest)):
            message = f"generated Java cannot be in the package `{package}`"
            yield Diagnostic(location, message, "give another `namespace`")
    if names.is_module and not _is_class_file(names.main_file):
        yield Diagnostic(output.location, f"`{names.main_file}` is no file of a Java class", _FILE)


def _is_class_file(file: str) -> bool:
    path = PurePosixPath(file)
    return path.suffix == ".java" and path.stem.isidentifier() and safe(path.stem) == path.stem


def _native_problems(names: Names) -> Iterator[Diagnostic]:
    output = names.plan.output
    for declared in names.plan.model.declarations:
        native = output.native(declared)
        if native and declared.fields:
            message = f"Java binds enums and constants, and `{declared.full_name}` has fields"
            yield Diagnostic(native.location, message, "leave it out of `bind`")
        elif native and native.value and native.style != "enum":
            yield Diagnostic(native.location, "`value` is for `style: enum`")
        elif native and native.origin and not native.version and not names.is_module:
            yield Diagnostic(native.location, f"the pom.xml needs a `version` of `{native.origin}`")


def _unrecognized(enum: Enum) -> Iterator[Diagnostic]:
    """The class would throw while it loads, when it compares this member's number."""
    is_protocs = enum.natives[PROFILE.name].value == "getNumber()"
    for member in enum.members if is_protocs else ():
        if member.symbols.get(PROFILE.name) == "UNRECOGNIZED":
            message = "protoc's `UNRECOGNIZED` has no number, and its `getNumber()` throws"
            yield Diagnostic(member.location, message, "give it `counter: true`")


def _class_problems(names: Names) -> Iterator[Diagnostic]:
    plan, place = names.plan, names.plan.output.location
    declarations: list[Enum | Record] = [*plan.enums, *plan.records]
    classes = [(names.of(one), one.full_name, one.location) for one in declarations]
    classes += [(names.interface(name), name, d.location) for name, d in names.domains.items()]
    classes += [(names.shared(name), name, place) for name in names.support]
    classes += [(names.test, names.test.name, place)]
    if names.is_module:
        classes.append((names.main, plan.model.name, place))
    for holder, functions in names.holders.items():
        at = functions[0].signature.location
        if not holder.region and not (
            names.is_module and holder[:2] == (names.main, names.main_file)
        ):
            classes.append((holder.owner, functions[0].mapping.name, at))
        rows = [(f.generated_row.name, f) for f in functions if f.generated_row]
        classes += [(holder.owner.inner(row), f.mapping.name, at) for row, f in rows]
        methods = (
            Declared(function_name(f), f.mapping.name, f.signature.location) for f in functions
        )
        # Java tells methods apart by their parameters, so only the same input makes a clash.
        by_input: dict[object, list[Declared]] = {}
        for function, method in zip(functions, methods, strict=True):
            by_input.setdefault(_erased(function), []).append(method)
        for alike in by_input.values():
            yield from clashes(alike, PROFILE, f"the class `{holder.owner.name}`")
    for own, name, location in classes:
        outer = own.name.split(".")[:-1]
        if own.simple in BARE_CLASSES or own.simple in outer or safe(own.simple) != own.simple:
            yield from clashes(
                [Declared(own.simple, name, location)], PROFILE, "every file", [own.simple]
            )
    yield from clashes(
        (Declared(c.path, name, at) for c, name, at in classes), PROFILE, "the output"
    )
    files = [
        Declared(h.file, own[0].mapping.name, own[0].signature.location)
        for h, own in names.holders.items()
        if not h.region
    ]
    yield from clashes(files, PROFILE, "the output's files", hint="give each class its own `file`")


def _erased(function: Function) -> object:
    """A key for the parameter's type without its type arguments. Two methods with one name and one
    key would clash in the class file."""
    takes = function.takes
    if function.signature.constant:
        return "constant"
    if takes.is_list or takes.kind == "scalar":
        return "list" if takes.is_list else "scalar"
    if takes.kind == "native":
        native = takes.enum.natives[PROFILE.name]
        return (
            "scalar"
            if native.style != "enum"
            else "set"
            if takes.enum.kind == "flags"
            else native.type
        )
    return takes.kind, takes.declared and takes.declared.full_name


def _enum_problems(enum: Enum, roots: set[str]) -> Iterator[Diagnostic]:
    where, hint = f"`{enum.full_name}`", "give it `rename: {java: ...}`"
    forms = [Declared(label_name(f), f, enum.location) for f in (LABEL, *enum.string_forms)]
    reserved = _VARIABLES | roots | BARE_CLASSES | {form.identifier for form in forms}
    reserved |= {table_name(form.name) for form in forms}
    yield from clashes(members_of(enum, PROFILE, safe), PROFILE, where, reserved, hint)
    yield from clashes(forms, PROFILE, where)
    yield from _field_problems(enum, roots)
    if enum.kind == "flags":
        setters = (Declared(setter_name(member_name(m)), m.name, m.location) for m in enum.members)
        yield from clashes(setters, PROFILE, f"the builder of {where}", hint=hint)


def _field_problems(declared: Enum | Record, roots: set[str]) -> Iterator[Diagnostic]:
    fields = fields_of(declared, PROFILE, safe_field)
    yield from clashes(fields, PROFILE, f"`{declared.full_name}`", roots)


def _function_problems(function: Function, names: Names, roots: set[str]) -> Iterator[Diagnostic]:
    signature, holder = function.signature, names.holder(function)
    at = signature.location
    stem = PurePosixPath(holder.file).stem
    if not _is_class_file(holder.file) or stem != holder.owner.name.partition(".")[0]:
        yield Diagnostic(at, f"`{holder.file}` cannot hold the class `{holder.owner.name}`", _FILE)
    if signature.parameter in roots:
        yield Diagnostic(at, f"the parameter `{signature.parameter}` would hide that package")
    if scalar := next((name for name in signature.spellings if name in SCALARS), None):
        yield Diagnostic(
            at, f"Java has no other spelling of `{scalar}`", "use `takes` or `returns`"
        )
    if {signature.takes_text, signature.returns_text} - {"", "string"}:
        yield Diagnostic(at, "Java's only type of text is `string`")
    if row := function.generated_row:
        columns = (Declared(field_name(name), name, at) for name in row.columns)
        yield from clashes(columns, PROFILE, f"`{row.name}`", roots)
    steps = function.steps
    called = [step.via for step in steps if step.kind == "call"]
    if signature.error.kind == "call":
        called.append(signature.error.symbol)
    for name in filter(str.isidentifier, () if signature.region else called):
        yield Diagnostic(at, f"outside a region, the Java method `{name}` needs its class")
    for step in steps:
        via = names.plan.functions[step.via] if step.kind == "convert" else function
        other, visibility = names.holder(via).owner, via.signature.visibility
        is_near = other == holder.owner or (
            visibility == "package" and other.package == holder.owner.package
        )
        if visibility and not is_near:
            yield Diagnostic(
                at, f"`{step.via}` is not visible from the class `{holder.owner.name}`"
            )
