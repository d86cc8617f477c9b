"""What TypeScript calls the things in a spec, and which file holds each."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from enumbridge.model.enums import LABEL, Enum, Member
from enumbridge.model.records import Record
from enumbridge.naming import camel, lower_camel, upper_snake, word_set
from enumbridge.plan.functions import Function
from enumbridge.plan.outline import Place, Plan
from enumbridge.plan.profiles import PROFILES
from enumbridge.plan.symbols import Declared, field_identifier, member_identifier

PROFILE = PROFILES["typescript"]
INDEX, MAPPINGS, SUPPORT = "src/index.ts", "src/mappings.ts", "src/support.ts"


KEYWORDS = word_set("""
    arguments await break case catch class const continue debugger default delete do else enum eval
    export extends false finally for function if implements import in instanceof interface let new
    null package private protected public return static super switch this throw true try typeof
    undefined var void while with yield
""")
TYPE_KEYWORDS = word_set("""
    any as bigint boolean infer intrinsic keyof never number object readonly string symbol type
    unique unknown
""")
GLOBALS = word_set("""
    AggregateError Array BigInt BigInt64Array BigUint64Array Boolean Error Float16Array Float32Array
    Float64Array Infinity Int16Array Int32Array Int8Array JSON Map Math NaN Number Object Promise
    RangeError ReadonlyMap String SyntaxError TypeError Uint16Array Uint32Array Uint8Array
    Reflect Uint8ClampedArray exports globalThis require
""")
# A module that exports `then` passes for a promise, and `await import()` never gives it.
IN_SUPPORT = word_set("Convertible Same bytesOf convert runsOn then")
LOCALS = word_set("count fields flag flagOf flags item meaning part result text value")
RESERVED = KEYWORDS | GLOBALS | IN_SUPPORT | LOCALS
TEST_RUNNER = word_set("""
    Like Spoke check checkPairs console failures outcomeOf running same shown test
""")

INHERITED = word_set("""
    __proto__ constructor hasOwnProperty isPrototypeOf propertyIsEnumerable toLocaleString toString
    valueOf
""")
"""The properties that every object has. If a field had one of these names and a caller left it
out, it would not read as `undefined`."""

ENUM_PROPERTIES = word_set("""
    __proto__ build byteSize domain fromHostType fromMeaning fromNative fromValue has hostType is
    isAvailable meaning toNative toValue union values
""")


def type_identifier(name: str) -> str:
    return f"{name}_" if name in RESERVED or name in TYPE_KEYWORDS else name


def runtime_identifier(name: str) -> str:
    """It also names the runtime's file."""
    is_taken = name.lower() in ("index", "mappings", "support")
    return f"{name}_" if is_taken or name in RESERVED else name


def member_name(member: Member, alias: str = "") -> str:
    return member_identifier(member, PROFILE, alias)


def member_literal(enum: Enum, member: Member) -> str:
    """A string that starts with the enum's name, so that no member of another enum equals it."""
    return f'"{enum.full_name}.{member.name}"'


def own_property(identifier: str) -> str:
    if identifier[0].isdigit():
        return f"_{identifier}"
    return f"{identifier}_" if identifier in INHERITED else identifier


def field_name(name: str) -> str:
    return own_property(field_identifier(name, PROFILE))


def function_name(function: Function) -> str:
    signature, name = function.signature, function.mapping.name
    usual = upper_snake(name) if signature.constant else lower_camel(name)
    return signature.name or (f"{usual}_" if usual in RESERVED else usual)


def text_methods(form: str) -> tuple[str, str]:
    """Those that print and parse this form."""
    if form == LABEL:
        return "label", "parse"
    return f"{lower_camel(form)}Label", f"parse{camel(form)}"


class Contents(NamedTuple):
    """Of one file or region."""

    enums: list[Enum]
    records: list[Record]
    functions: list[Function]


class Names:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.is_package = plan.output.layout == "package"
        self.main = MAPPINGS if self.is_package else plan.output.file or f"{plan.model.name}.ts"
        self.support = SUPPORT if self.is_package else self.main
        stem = f"test/{plan.model.name}" if self.is_package else self.main.removesuffix(".ts")
        self.test = f"{stem}.test.ts"
        self.places: dict[Place, Contents] = {}
        for enum in plan.enums:
            self._at(Place(self.home(enum))).enums.append(enum)
        for record in plan.records:
            self._at(Place(self.home(record))).records.append(record)
        for place, functions in plan.places_with(self.main).items():
            self._at(place).functions.extend(functions)

    def _at(self, place: Place) -> Contents:
        return self.places.setdefault(place, Contents([], [], []))

    def home(self, declared: Enum | Record) -> str:
        runtime = runtime_identifier(declared.runtime)
        return f"src/{runtime}.ts" if self.is_package else self.main

    def function_home(self, function: Function) -> str:
        return function.signature.file or self.main

    def type_name(self, declared: Enum | Record, suffix: str = "") -> str:
        """One file has no modules to keep runtimes apart, so there the runtime leads the name."""
        name = declared.name
        if not self.is_package:
            name = camel(declared.runtime) + name[0].upper() + name[1:]
        return type_identifier(name + suffix)

    def declared_in(self, path: str) -> Iterator[Declared]:
        """The names at the top of a file, over all its regions."""
        owners = {}
        for contents in (c for place, c in self.places.items() if place.file == path):
            types: list[Enum | Record] = [*contents.enums, *contents.records]
            for one in types:
                yield Declared(self.type_name(one), one.full_name, one.location)
                if isinstance(one, Enum) and one.fields:
                    yield Declared(self.type_name(one, "Value"), one.full_name, one.location)
            for function in contents.functions:
                name, at = function.mapping.name, function.signature.location
                if row := function.generated_row:
                    yield Declared(row.name, name, at)
                if owner := function.signature.owner:
                    owners[owner] = Declared(owner, name, at)
                else:
                    yield Declared(function_name(function), name, at)
        yield from owners.values()


def is_relative(module: str) -> bool:
    """The spec writes such a module from the output's folder."""
    return module.startswith(("./", "../"))


def compiled(path: str) -> str:
    """Imports name the file that the compiler writes."""
    return path.removesuffix(".ts") + ".js"
