"""Named mappings: every arm decided, and the function that each language gives it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NamedTuple

from enumbridge.diagnostics import NOWHERE, Location
from enumbridge.model.enums import Condition, Enum, Member, Repr
from enumbridge.model.records import OPAQUE, Record, RecordField

Form = Literal["mirror", "native", "raw"]
"""The generated type, upstream's type, or the raw value."""


def form_within(record_form: Form, held: str | Enum | Record, language: str) -> Form:
    """The form of a field. In a native struct, an enum that has no native type is its raw value."""
    if isinstance(held, str) or record_form == "mirror":
        return "mirror"
    return "native" if language in held.natives else "raw"


ErrorKind = Literal["default", "optional", "result", "status", "throw", "macro", "call"]


class ErrorStyle(NamedTuple):
    """How a function refuses.

    default: the language's own way. optional: None. result (Rust): `symbol` is an error type
    that converts from the generated error. status (C++): `symbol` is the return type, with `ok`
    and `failed`; the result is an out-parameter. throw (C++, Python): `symbol` is built from a
    message. macro (C++, Rust): `symbol` is given a message and does not return. call: `symbol`
    is a hand-written function that is given the input and returns the result.
    """

    kind: ErrorKind = "default"
    symbol: str = ""
    ok: str = ""
    failed: str = ""
    out: str = "pointer"
    """With `status`: the out-parameter is a `pointer` or a `reference`."""


class Signature(NamedTuple):
    """A mapping's function in one language. Empty text means the language's default."""

    takes: Form
    returns: Form
    """`raw` when the mapping gives a size or text."""
    open_input: bool
    """The input can hold a value that is no member, and `unknown` decides it."""
    can_refuse: bool
    """When false the function returns the plain type, unless its error style is `status`,
    `result` or a `TryFrom`, which keep the user's signature."""
    takes_repr: Repr | None = None
    """With `raw`: an integer type other than the enum's own."""
    returns_repr: Repr | None = None
    name: str = ""
    namespace: str = ""
    owner: str = ""
    """The class, or in Rust the type, that the function belongs to."""
    file: str = ""
    imports: tuple[str, ...] = ()
    """C++: headers to include."""
    by_reference: bool = False
    trait: Literal["", "From", "TryFrom"] = ""
    error: ErrorStyle = ErrorStyle()
    location: Location = NOWHERE


class Arm(NamedTuple):
    source: Member | None
    """None in a mapping's `unknown` arm."""
    kind: Literal["exact", "lossy", "fallback", "refused"]
    """`lossy` comes from `except`; `fallback` from `otherwise` or `unknown`."""
    result: Member | int | str | None
    """A member or preset of the target, a size or a text. None when refused."""
    reason: str = ""
    when: Condition | None = None
    location: Location = NOWHERE
    """The line that decides the arm."""


BYTE_SIZE = "byte_size"
LABEL = "label"


class EnumMapping(NamedTuple):
    """Over flags, each bit takes its arm and the results are joined; the mapping refuses if one
    arm does, or if the result breaks an `excludes`. `unknown` decides the unknown bits."""

    name: str
    source: Enum
    target: Enum | str
    """An enum, BYTE_SIZE (whole bytes of one element), LABEL or the name of a string form."""
    arms: tuple[Arm, ...]
    """In the order of the source's members. Of one member's arms the first whose condition
    holds applies, and the last has no condition."""
    unknown: Arm
    signatures: Mapping[str, Signature] = {}
    """By language. A language that is missing here does not get the mapping."""
    doc: str = ""
    location: Location = NOWHERE

    @property
    def target_name(self) -> str:
        return self.target if isinstance(self.target, str) else self.target.full_name

    def arms_from(self, takes: Form, language: str) -> list[Arm]:
        """The members' arms that an input of this form can reach."""
        is_native = takes == "native"
        return [
            a for a in self.arms if a.source and (not is_native or language in a.source.symbols)
        ]

    def sure_result(self, member: Member) -> Member | None:
        """The member that it gives for this one, if that is the same in every build."""
        arm = next(arm for arm in self.arms if arm.source is member)
        return arm.result if isinstance(arm.result, Member) and not arm.when else None

    def is_rest(self, arm: Arm) -> bool:
        """Whether a member's arm says what `unknown` says, so that one last arm can cover both."""
        return arm._replace(source=None, location=self.unknown.location) == self.unknown


class FieldRule(NamedTuple):
    """How one field of the target is filled. On lists, `cast` and `via` work on each element.

    copy: same type. cast: another number type, as C's `static_cast`. via: another mapping,
    which in each language takes and returns the right forms and refuses in the default style.
    call: a hand-written function that is given the whole source record. default: the target
    field's default.
    """

    target: RecordField
    kind: Literal["copy", "cast", "via", "call", "default"]
    source: RecordField | None = None
    via: EnumMapping | RecordMapping | None = None
    call: Mapping[str, str] = {}
    """By language."""
    lossy: bool = False
    reason: str = ""
    location: Location = NOWHERE


class RecordMapping(NamedTuple):
    name: str
    source: Record
    target: Record
    rules: tuple[FieldRule, ...]
    """One for each field of the target, in its order."""
    over_list: bool = False
    """The function takes and returns a list of records."""
    signatures: Mapping[str, Signature] = {}
    doc: str = ""
    location: Location = NOWHERE

    @property
    def target_name(self) -> str:
        return self.target.full_name

    def rules_for(self, returns: Form) -> list[FieldRule]:
        """The generated struct has no opaque fields."""
        return [rule for rule in self.rules if returns == "native" or rule.target.type != OPAQUE]
