"""Errors for what C cannot hold or do."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.diagnostics import Diagnostic
from enumbridge.languages.c.enums import EnumView
from enumbridge.languages.c.files import Library
from enumbridge.languages.c.functions import FunctionView
from enumbridge.languages.c.names import RESERVED, field_name, is_source_file
from enumbridge.languages.c_family.reserved import GLOBALS
from enumbridge.languages.c_family.types import NATIVE
from enumbridge.model.enums import Enum
from enumbridge.model.records import Record
from enumbridge.plan.outline import Plan
from enumbridge.plan.refusals import fixed_text
from enumbridge.plan.symbols import Declared, clashes
from enumbridge.plan.values import Symbol

_LONGEST_TEXT = 4095
_OF_AN_ENUM = """byte_size detail_number from_meaning from_native from_value is_available members
    to_meaning to_native to_value value"""
_OF_A_RECORD = "from_native new to_native"


def problems(plan: Plan) -> Iterator[Diagnostic]:
    library = Library(plan)
    if library.has_types and is_source_file(library.main):
        message = f"`{library.main}` holds generated types, so it must be a header"
        yield Diagnostic(plan.output.location, message, "end `file` in `.h`")
    reserved = {*RESERVED, *GLOBALS, *_fixed_names(library)}
    yield from clashes(_globals(library), plan.profile, "the global scope", reserved)
    for declared in (one for runtime in plan.runtimes for one in runtime.declarations):
        yield from _field_problems(declared, library)
    for declared in plan.natives:
        yield from _native_problems(declared)
    for view in library.enums:
        for member in view.enum.members:
            texts = (member.label, str(member.value), *member.strings.values())
            if max(len(text.encode()) for text in texts) > _LONGEST_TEXT:
                yield Diagnostic(
                    member.location, f"a text in C99 has at most {_LONGEST_TEXT} bytes"
                )
    for place, views in library.places.items():
        taken = {library.test, "CMakeLists.txt", "tests/CMakeLists.txt"}
        for one in views:
            causes = [*_function_problems(one, {other.function.mapping.name for other in views})]
            if place.file in taken:
                causes.append(f"the file `{place.file}` is taken")
            hint = "`c: false` leaves the mapping out of C"
            yield from (Diagnostic(one.signature.location, f"in C, {x}", hint) for x in causes)


def _fixed_names(library: Library) -> Iterator[str]:
    names = library.names
    yield from (f"{names.macro}_{name}" for name in ("CONVERT", "MAX_ITEMS"))
    yield from (f"{names.prefix}_detail_{name}" for name in ("append", "bytes", "is_word"))
    for enum in library.plan.natives:
        members = enum.members if isinstance(enum, Enum) else ()
        yield from (member.symbols[NATIVE] for member in members if NATIVE in member.symbols)
        yield enum.natives[NATIVE].type


def _globals(library: Library) -> Iterator[Declared]:
    names = library.names
    for view in library.enums:
        yield from _of_enum(view)
    for record in library.plan.records:
        for suffix in ("", *(f"_{name}" for name in _OF_A_RECORD.split())):
            yield Declared(names.type(record) + suffix, record.full_name, record.location)
    for domain in library.plan.domains:
        yield Declared(names.hub(domain.name), domain.name, domain.location)
        for meaning in domain.used_meanings:
            yield Declared(names.meaning(domain.name, meaning.name), meaning.name, meaning.location)
    for function in library.plan.functions.values():
        name, at = function.mapping.name, function.signature.location
        yield Declared(names.function(function), name, at)
        if function.generated_row:
            yield Declared(names.row(function), name, at)


def _of_enum(view: EnumView) -> Iterator[Declared]:
    enum, names = view.enum, view.names
    own = [view.type, *(f"{view.type}_{name}" for name in _OF_AN_ENUM.split())]
    own += [name(enum, form) for form in view.forms for name in (names.printer, names.parser)]
    if view.is_flags:
        own.append(f"{view.type.upper()}_TEXT_SIZE")
    if view.plan.host_table(enum):
        own.append(f"{view.type.upper()}_HOST_TYPES")
    yield from (Declared(name, enum.full_name, enum.location) for name in own)
    for one in view.members + view.presets:
        yield from (
            Declared(n, one.member.name, one.member.location) for n in (one.name, *one.aliases)
        )


def _field_problems(declared: Enum | Record, library: Library) -> Iterator[Diagnostic]:
    fields = [Declared(field_name(f.name), f.name, declared.location) for f in declared.fields]
    for field in declared.fields if isinstance(declared, Record) else ():
        if field.is_list:
            fields.append(Declared(f"{field_name(field.name)}_count", field.name, field.location))
    return clashes(fields, library.plan.profile, f"`{declared.full_name}`")


def _native_problems(declared: Enum | Record) -> Iterator[Diagnostic]:
    native = declared.natives[NATIVE]
    if isinstance(declared, Record) and any(field.is_list for field in declared.fields):
        message = f"C cannot bind `{declared.full_name}`: C has no one layout for a list"
        yield Diagnostic(native.location, message, "declare that field `opaque`")
    is_text = isinstance(declared, Enum) and declared.kind == "string" and native.style != "enum"
    if "::" in native.prefix or ("::" in native.type and not is_text):
        message = f"C cannot bind `{declared.full_name}`: `{native.type}` is C++"
        yield Diagnostic(native.location, message, "leave it out of this output's `bind`")


def _function_problems(view: FunctionView, neighbours: set[str]) -> Iterator[str]:
    function, signature = view.function, view.signature
    error = signature.error
    if {signature.takes_text, signature.returns_text} - {"", "c_string"}:
        yield "text is always a `c_string`"
    if view.parameter in RESERVED or view.parameter in ("i", "item"):
        yield f"a parameter cannot be called `{view.parameter}`"
    if function.takes.is_list:
        yield "a mapping cannot allocate a list; call one for each item"
    if signature.visibility and not view.in_source_file:
        yield "only a function in a `.c` file can be private"
    theirs = (error.symbol, error.ok, error.failed, signature.row, *(error.args or ()))
    symbols = [one.path for one in function.outcomes() if isinstance(one, Symbol)]
    for name in (*theirs, *symbols):
        if "::" in name or "." in name:
            yield f"`{name}` is not a name"
    if any(r.passes("message") and fixed_text(r.message) is None for r in function.refusals()):
        yield "a message with the value must go to printf as `pieces` in `args`"
    if not neighbours.issuperset(function.callees):
        yield "a record mapping must be in the `file` of the mappings that it uses"
    if any(step.kind == "call" and step.target.is_list for step in function.steps):
        yield "a function cannot return a list for `call`"
    if function.may_have_no_rows:
        yield "a `constant` needs a row that every build has"
