"""Named mappings: every arm decided, and the function that each language gives it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NamedTuple, cast

from enumbridge.diagnostics import NOWHERE, Location
from enumbridge.model.enums import Condition, Enum, Member, Repr
from enumbridge.model.records import OPAQUE, Record, RecordField

Form = Literal["mirror", "native", "raw"]
"""How a value is passed: as the generated type, as upstream's type, or as its raw value."""


def form_within(record_form: Form, held: str | Enum | Record, language: str) -> Form:
    """The form of a field. In a native struct, an enum that has no native type is its raw value."""
    if isinstance(held, str) or record_form == "mirror":
        return "mirror"
    return "native" if language in held.natives else "raw"


ErrorKind = Literal["default", "optional", "result", "status", "throw", "macro", "call"]


class ErrorStyle(NamedTuple):
    """How a function refuses. `kind` is one of these:

    - default: in the language's usual way.
    - optional: it returns nothing.
    - throw, result: it throws or returns the error `symbol`, or the language's own error if
      `symbol` is empty.
    - status: it returns `ok` or `failed`, of the type `symbol`, and the result is an out-parameter.
    - macro: it calls `symbol`, which does not return.
    - call: it returns what the hand-written function `symbol` gives.
    """

    kind: ErrorKind = "default"
    symbol: str = ""
    ok: str = ""
    failed: str = ""
    out: str = "pointer"
    """With `status`: the out-parameter is a `pointer` or a `reference`."""
    error_type: str = ""
    """With `macro` or `call`: the function returns a result that can hold this error."""
    variant: str = ""
    """With `result`: the variant of `symbol` that is built."""
    args: tuple[str, ...] | None = None
    """As the spec lists them: `value`, `message`, `pieces`, or the user's own names and numbers."""
    message: str = ""
    """The text of the refusal, with placeholders such as `{value}`."""
    field_messages: Mapping[str, str] = {}
    """For a composite, a message for each field that can fail to match. A key is `bits`, or
    `Float.bits` for the case that the first field is `Float`."""
    noreturn: bool = False
    """With `macro`: the compiler knows that it does not return."""


TextType = Literal["", "string", "string_view", "c_string"]
"""Text that is owned, borrowed or ends in a zero byte; "" is the language's usual choice."""
Trait = Literal["", "From", "TryFrom", "FromStr", "Display"]


class Signature(NamedTuple):
    """A mapping's function in one language. Empty text means the language's default."""

    takes: Form
    returns: Form
    """`raw` when the mapping gives a size or text."""
    open_input: bool
    """The input can hold a value that is no member, and `unknown` decides it."""
    can_refuse: bool
    """If this is false, the function returns the plain type. The exceptions are `status`, `result`
    and `TryFrom`, where the user has chosen the return type."""
    takes_repr: Repr | None = None
    """With `raw`: an integer type other than the enum's own."""
    returns_repr: Repr | None = None
    name: str = ""
    namespace: str = ""
    owner: str = ""
    """The class or type that the function belongs to."""
    file: str = ""
    imports: tuple[str, ...] = ()
    """Headers to include."""
    by_reference: bool = False
    trait: Trait = ""
    error: ErrorStyle = ErrorStyle()
    location: Location = NOWHERE
    by_value: bool = False
    """The spec says `by_reference: false`."""
    takes_text: TextType = ""
    returns_text: TextType = ""
    parameter: str = ""
    visibility: str = ""
    """Empty for public; else `private`, or one of the language's own, such as `crate`."""
    region: str = ""
    exhaustive: bool = False
    constant: bool = False
    """A named table stands in place of the function."""
    row: str = ""
    """The user's own type for a look-up's row."""
    spellings: Mapping[str, str] = {}
    """The spec's `spell`: how the user's file writes a name, or the start of one."""
    modules: Mapping[str, str] = {}
    """For each name of the user's, the module that exports it."""


Cell = Member | bool | int | float | str
"""One value that a mapping gives: a member or preset, a size, a text, a boolean or a value of the
user's."""

BYTE_SIZE = "byte_size"
BIT_SIZE = "bit_size"
"""Only a mapping that is kept as rows, and has no function, can give this."""
ROW = "row"
PREDICATES = {
    "is_bool": ("bool",),
    "is_complex": ("complex",),
    "is_float": ("float",),
    "is_int": ("int", "uint"),
    "is_quantized": ("quantized",),
    "is_signed_int": ("int",),
    "is_string": ("string",),
    "is_unsigned_int": ("uint",),
}
"""For each predicate, the kinds of meaning that make it true."""


class Column(NamedTuple):
    """One thing that a mapping gives for each member. What `type` holds depends on `kind`:

    - member: the enum whose member is given.
    - size: BYTE_SIZE or BIT_SIZE.
    - text: LABEL, or one of the source's string forms.
    - predicate: one of PREDICATES.
    - value: a scalar type.
    - symbol: the type of the user's symbols. It is empty if the mapping is only kept as rows.
    """

    kind: Literal["member", "size", "text", "predicate", "value", "symbol"]
    type: Enum | str
    form: str = ""
    """With `member`: it is given as its text in this string form or LABEL."""
    name: str = ""
    """The column's name under `columns`. It is empty in a mapping that says `to`."""

    @property
    def title(self) -> str:
        """As a spec writes it after `to`."""
        if isinstance(self.type, Enum):
            return ".".join(filter(None, (self.type.full_name, self.form)))
        return self.type or self.kind


class Arm(NamedTuple):
    source: Member | None
    """None in a mapping's `unknown` arm."""
    kind: Literal["exact", "lossy", "fallback", "refused"]
    """`lossy` comes from `except`; `fallback` from `otherwise` or `unknown`."""
    result: Cell | tuple[Cell, ...] | None
    """A row has one cell for each column. None when refused."""
    reason: str = ""
    when: Condition | None = None
    location: Location = NOWHERE
    """The line that decides the arm."""
    repacked: str = ""
    """How the two ends store the type differently, where they do."""


class EnumMapping(NamedTuple):
    """A named mapping from an enum.

    For flags, each bit takes its own arm, and the results are joined. The mapping refuses if one of
    those arms does, or if the result holds a pair of `excludes`. `unknown` decides the bits that no
    flag has.
    """

    name: str
    source: Enum
    target: Enum | str
    """An enum, BYTE_SIZE (whole bytes of one element), LABEL or the name of a string form.
    With `columns`, it is ROW or what the one column holds."""
    arms: tuple[Arm, ...]
    """In the order of the source's members. Of one member's arms the first whose condition
    holds applies, and the last has no condition."""
    unknown: Arm
    signatures: Mapping[str, Signature] = {}
    """By language. A language that is missing here does not get the mapping."""
    doc: str = ""
    location: Location = NOWHERE
    source_form: str = ""
    """The input is a member's text in this string form or LABEL."""
    columns: tuple[Column, ...] = ()
    """Set where `target` alone cannot describe the result: in look-ups, in predicates, and where
    the result is another enum's text."""
    undecided: frozenset[str] = frozenset()
    """The members for which the spec has no arm yet. Each has a refusal in `arms`.
    Only a mapping that is kept as rows, and is no function, can have them."""

    @property
    def source_name(self) -> str:
        return ".".join(filter(None, (self.source.full_name, self.source_form)))

    @property
    def target_name(self) -> str:
        return ROW if self.gives_rows else self.gives[0].title

    @property
    def gives(self) -> tuple[Column, ...]:
        """What the mapping gives, as columns, whether or not `columns` is set."""
        if self.columns:
            return self.columns
        if isinstance(self.target, Enum):
            return (Column("member", self.target),)
        return (Column("size" if self.target == BYTE_SIZE else "text", self.target),)

    @property
    def gives_rows(self) -> bool:
        return bool(self.gives[0].name)

    def cells(self, arm: Arm) -> tuple[Cell, ...]:
        """The arm's result as one cell for each column. The arm must not be a refusal."""
        assert arm.result is not None
        # A Member is itself a tuple, so `isinstance` cannot tell one cell from a row.
        return cast(tuple[Cell, ...], arm.result if self.gives_rows else (arm.result,))

    def arms_from(self, takes: Form, language: str) -> list[Arm]:
        """The members' arms that an input of this form can reach."""
        is_native = takes == "native"
        return [
            a for a in self.arms if a.source and (not is_native or language in a.source.symbols)
        ]

    def sure_results(self) -> dict[str, Member]:
        """By a member's name: the member that it gives, if that is the same in every build."""
        firsts = {arm.source.name: arm for arm in reversed(self.arms) if arm.source}
        return {
            name: arm.result
            for name, arm in firsts.items()
            if isinstance(arm.result, Member) and not arm.when
        }

    def is_rest(self, arm: Arm) -> bool:
        """Whether a member's arm says what `unknown` says, so that one last arm can cover both."""
        return arm._replace(source=None, location=self.unknown.location) == self.unknown


class FieldRule(NamedTuple):
    """How one field of the target is filled. `kind` is one of these:

    - copy: from a field of the same type.
    - cast: from another number type, as by C++'s `static_cast`.
    - via: through another mapping. Resolving has checked that its function takes and returns the
      right forms in each language, and refuses in the default way.
    - call: by a hand-written function, which is given the whole source record.
    - default: with the target field's default.

    In a list, `cast` and `via` work on each item.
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
    def source_name(self) -> str:
        return self.source.full_name

    @property
    def target_name(self) -> str:
        return self.target.full_name

    def rules_for(self, returns: Form) -> list[FieldRule]:
        """The rules for a result of this form. Only the native struct has the opaque fields."""
        return [rule for rule in self.rules if returns == "native" or rule.target.type != OPAQUE]
