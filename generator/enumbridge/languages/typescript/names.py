"""Identifiers, and the words that they must stay clear of."""

from __future__ import annotations

from enumbridge.model.enums import LABEL, Enum, Member
from enumbridge.naming import camel, lower_camel, upper_snake
from enumbridge.plan.functions import Function
from enumbridge.plan.profiles import PROFILES
from enumbridge.plan.symbols import field_identifier, member_identifier

PROFILE = PROFILES["typescript"]


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


KEYWORDS = _words("""
    arguments await break case catch class const continue debugger default delete do else enum eval
    export extends false finally for function if implements import in instanceof interface let new
    null package private protected public return static super switch this throw true try typeof
    undefined var void while with yield
""")
TYPE_KEYWORDS = _words("""
    any as bigint boolean infer intrinsic keyof never number object readonly string symbol type
    unique unknown
""")
GLOBALS = _words("""
    AggregateError Array BigInt BigInt64Array BigUint64Array Boolean Error Float16Array Float32Array
    Float64Array Infinity Int16Array Int32Array Int8Array JSON Map Math NaN Number Object Promise
    RangeError ReadonlyMap String SyntaxError TypeError Uint16Array Uint32Array Uint8Array
    Reflect Uint8ClampedArray exports globalThis require
""")
# A module that exports `then` passes for a promise, and `await import()` never gives it.
SUPPORT = _words("Convertible Same bytesOf convert runsOn then")
LOCALS = _words("count fields flag flagOf flags item meaning part result text value")
RESERVED = KEYWORDS | GLOBALS | SUPPORT | LOCALS
TEST_RUNNER = _words("""
    Like Spoke check checkPairs console failures outcomeOf running same shown test
""")

INHERITED = _words("""
    __proto__ constructor hasOwnProperty isPrototypeOf propertyIsEnumerable toLocaleString toString
    valueOf
""")
"""Every object has these, so one of them that a caller leaves out would not read as missing."""

ENUM_PROPERTIES = _words("""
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
    """A member names its enum, so no compiler or `switch` takes it for another's."""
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
