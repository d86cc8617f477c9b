"""What a function returns, and what it does when it refuses."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from enumbridge.model.enums import Enum, Member
from enumbridge.model.mappings import EnumMapping, RecordMapping, Signature
from enumbridge.model.messages import template_parts
from enumbridge.model.outputs import Output
from enumbridge.plan.needs import parts_of
from enumbridge.plan.profiles import PROFILES

Shape = Literal["plain", "optional", "result", "status"]
"""plain: the value itself. result: the value or an error. status: the value is an out-parameter."""

Style = Literal["abort", "optional", "status", "throw", "result", "macro", "call"]


class Piece(NamedTuple):
    """One part of a refusal's message.

    text: `text` itself.
    value: the input's raw value. A composite prints its fields, and a type that has no raw value
        prints as the language prints it.
    name: the label that the library finds for the input. Failing that, the name in upstream's enum,
        and failing that, the value.
    field: the number in the input's field `text`.
    """

    kind: Literal["text", "value", "name", "field"]
    text: str = ""


class Argument(NamedTuple):
    """What the user's error, macro or function is given.

    code: the user's own name or number, in `text`.
    value: the input.
    message: the message, as one string.
    pieces: one argument for each piece of the message.
    error: the generated `Unsupported`.
    """

    kind: Literal["code", "value", "message", "pieces", "error"]
    text: str = ""
    message: tuple[Piece, ...] = ()
    """In `Refusal.passed`: the whole message, or for `pieces` just one of them."""


_ARGUMENTS = {
    "value": Argument("value"),
    "message": Argument("message"),
    "pieces": Argument("pieces"),
}


class Refusal(NamedTuple):
    """What a function does with an input that it refuses, by `style`.

    abort: stops the program, or throws the language's own error. The return type cannot say that it
        refused.
    optional: returns nothing.
    status: returns `symbol`, called with `arguments` if there are any. Without `symbol`, false.
    throw, result: throws or returns `symbol(arguments)`, or that type's `variant`. Without
        `symbol`, the language's own error.
    macro: calls `symbol(arguments)`, which does not return.
    call: returns what `symbol(arguments)` gives.

    A field that the style does not use is empty, so two refusals with the same code are equal.
    """

    style: Style
    symbol: str = ""
    variant: str = ""
    arguments: tuple[Argument, ...] = ()
    message: tuple[Piece, ...] = ()
    subject: Piece | None = None
    """For the generated `Unsupported`: what was refused, as a text, a value or a name."""
    reason: str = ""
    """For the generated `Unsupported`."""

    @property
    def passed(self) -> Iterator[Argument]:
        """One for each argument of the call: `pieces` is repeated for each piece."""
        for argument in self.arguments:
            if argument.kind == "pieces":
                yield from (Argument("pieces", message=(piece,)) for piece in self.message)
            else:
                yield argument._replace(message=self.message)

    def passes(self, kind: str) -> bool:
        return any(argument.kind == kind for argument in self.arguments)

    @property
    def uses_input(self) -> bool:
        pieces = (*self.message, *filter(None, [self.subject]))
        return self.passes("value") or any(piece.kind != "text" for piece in pieces)


def fixed_text(message: tuple[Piece, ...]) -> str | None:
    """The whole message, if it does not depend on the input."""
    if all(piece.kind == "text" for piece in message):
        return "".join(piece.text for piece in message)
    return None


def printed_fields(composite: Enum) -> Iterator[Piece]:
    """How a message prints a composite's value: its fields in brackets, such as `(2, 16, 1)`."""
    for place, field in enumerate(composite.fields):
        yield Piece("text", ", " if place else "(")
        yield Piece("field", field.name)
    yield Piece("text", ")")


def shape_of(signature: Signature, output: Output) -> Shape:
    """How the function returns. It keeps the user's error type or status even if it refuses
    nothing, since its callers expect that."""
    error = signature.error
    if signature.trait:
        return "result" if signature.trait in ("TryFrom", "FromStr") else "plain"
    if error.error_type or (error.kind == "result" and error.symbol):
        return "result"
    if error.kind == "status":
        return "status"
    usual = PROFILES[output.language].refuses_by
    # C and C# have no optional, so there `error: optional` means a status too.
    is_usual = error.kind == "default" or (error.kind, usual) == ("optional", "status")
    kind = usual if is_usual else error.kind
    if signature.can_refuse and kind in ("optional", "result", "status"):
        return kind
    return "plain"


class Refuser:
    """Words the refusals of one function."""

    def __init__(self, mapping: EnumMapping | RecordMapping, output: Output) -> None:
        self.mapping = mapping
        self.output = output
        self.profile = PROFILES[output.language]
        self.signature = mapping.signatures[output.name]
        self.error = self.signature.error
        self.style = self._style()
        has_text = "text" in parts_of(output)
        takes_text = isinstance(mapping, EnumMapping) and bool(mapping.source_form)
        self.looks_up_names = has_text and self.profile.names_members and not takes_text
        self.arguments = tuple(self._arguments())

    def of(self, member: Member | None, reason: str = "") -> Refusal:
        """The refusal of a member or, with None, of a value that is no member."""
        template = self.error.message or next(iter(self.error.field_messages.values()), "")
        return self._worded(template, member, reason, {})

    def at_field(self, field: str, known: Mapping[str, int], reason: str) -> Refusal:
        """The refusal of a composite whose `known` fields match some member, and whose `field` then
        matches none."""
        assert isinstance(self.mapping.source, Enum)
        first, messages = self.mapping.source.fields[0], self.error.field_messages
        code = first.enum.by_value.get(known.get(first.name, "")) if first.enum else None
        own = messages.get(f"{code.name}.{field}") if code else None
        return self._worded(own or messages.get(field, self.error.message), None, reason, known)

    def saying(self, text: str) -> Refusal:
        """A refusal for the reason `text`, where no single member is at fault: two flags exclude
        each other, or a field of a record is refused."""
        refusal = self.of(None, text)
        is_own_wording = refusal.message and not self.error.message
        return refusal._replace(message=(Piece("text", text),)) if is_own_wording else refusal

    def _style(self) -> Style:
        kind, shape = self.error.kind, shape_of(self.signature, self.output)
        if kind in ("throw", "macro", "call"):
            return kind
        if shape != "plain":
            return shape
        throws = self.signature.can_refuse and self.profile.refuses_by == "throw"
        return "throw" if throws else "abort"

    def _arguments(self) -> Iterator[Argument]:
        error, style = self.error, self.style
        has_message = bool(error.message or error.field_messages)
        # A macro that is given a template takes its pieces, as `CHECK(false, "bad ", x)` does.
        message = Argument("pieces" if style == "macro" and has_message else "message")
        if error.args is not None:
            for word in error.args:
                yield _ARGUMENTS.get(word, Argument("code", word))
            if error.args and not set(error.args) & _ARGUMENTS.keys():
                yield Argument("value") if style == "call" and not has_message else message
        elif has_message:
            yield message
        elif style == "call" or error.variant:
            yield Argument("value")
        elif style in ("throw", "macro", "result") and error.symbol:
            is_wrapped = self.profile.wraps_errors and not self.output.is_drop_in
            yield Argument("error" if is_wrapped or style == "result" else "message")

    def _worded(
        self, template: str, member: Member | None, reason: str, known: Mapping[str, int]
    ) -> Refusal:
        error, style, reason = self.error, self.style, " ".join(reason.split())
        symbol = error.failed if style == "status" else error.symbol
        refusal = Refusal(style, symbol, error.variant, self.arguments)
        is_own_error = style in ("throw", "result") and not symbol
        is_own_error |= style == "abort" and self.profile.names_members
        if is_own_error or refusal.passes("error"):
            is_by_value = self.output.is_drop_in and self.signature.takes != "mirror"
            subject = Piece("value") if is_by_value else self._name(member)
            refusal = refusal._replace(subject=subject, reason=reason)
        wants_message = refusal.passes("message") or refusal.passes("pieces")
        if wants_message or (is_own_error and not self.profile.names_members):
            template = template or self._usual_template(member, reason)
            pieces = self._pieces(template, member, reason, known)
            refusal = refusal._replace(message=_joined(pieces))
        return refusal

    def _name(self, member: Member | None) -> Piece:
        if self.looks_up_names:
            return Piece("name")
        if member:
            return Piece("text", member.label)
        return Piece("name" if self._input_knows_its_name else "value")

    @property
    def _input_knows_its_name(self) -> bool:
        source = self.mapping.source
        native = self.output.native(source) if self.signature.takes == "native" else None
        is_member = isinstance(source, Enum) and source.kind in ("int", "string")
        is_enum = native is not None and native.style == "enum"
        return self.profile.names_native_values and is_enum and is_member

    def _usual_template(self, member: Member | None, reason: str) -> str:
        # Putting the value in the message needs a new string. In C and C++, only an exception is
        # sure to be allowed to allocate one.
        joins_text = self.profile.names_members or self.style == "throw"
        subject = "{from}.{name}" if member else "a value that is no {from}"
        if self.looks_up_names:
            subject = "{name} of {from}"
        elif self.output.is_drop_in and self.signature.takes != "mirror":
            subject = "{value} of {from}" if joins_text else "this {from}"
        return f"cannot convert {subject} to {{to}}" + (": {reason}" if reason else "")

    def _pieces(
        self, template: str, member: Member | None, reason: str, known: Mapping[str, int]
    ) -> Iterator[Piece]:
        source = self.mapping.source
        fields = {f.name: f for f in source.fields} if isinstance(source, Enum) else {}
        if member and isinstance(member.value, tuple):
            known = dict(zip(fields, member.value, strict=True))
        texts = {"from": source.full_name, "to": self.mapping.target_name, "reason": reason}
        for text, placeholder in template_parts(template):
            yield Piece("text", text)
            if placeholder is None:
                continue
            field = placeholder.removesuffix(".name")
            if placeholder in texts:
                yield Piece("text", texts[placeholder])
            elif placeholder == "name":
                yield self._name(member)
            elif placeholder == "value":
                yield Piece("value")
            elif field != placeholder and field in known and (names := fields[field].enum):
                yield Piece("text", names.by_value[known[field]].label)
            else:
                yield Piece("field", field)


def _joined(pieces: Iterator[Piece]) -> tuple[Piece, ...]:
    """Neighbouring texts become one."""
    joined: list[Piece] = []
    for piece in pieces:
        if piece.kind == "text" and joined and joined[-1].kind == "text":
            joined[-1] = Piece("text", joined[-1].text + piece.text)
        elif piece != Piece("text"):
            joined.append(piece)
    return tuple(joined) or (Piece("text"),)
