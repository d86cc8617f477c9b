"""A function's statements, and how one refuses: as a `raise` or a `return`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from enumbridge.languages.python.layout import call
from enumbridge.languages.python.literals import string
from enumbridge.languages.python.spelling import Spelling
from enumbridge.plan.refusals import Piece, Refusal, Refuser, fixed_text

_CAUSE = "\0"


class Action(NamedTuple):
    """One statement, which `lead` starts, and the `if` around it."""

    lead: str
    value: str
    condition: str = ""
    comment: Sequence[str] = ()
    remark: str = ""
    caught: str = ""
    handlers: Sequence[Action] = ()
    """With any, the statement stands in a `try`."""


class Subject(NamedTuple):
    """Expressions for the input of a function."""

    given: str
    value: str
    """Its raw value, as a message prints it."""
    name: str
    fields: Mapping[str, str] = {}
    member: str = ""
    """In a library: what makes the generated error, with its method `_refusal`."""
    error: str = ""
    """The generated error that was caught, if there is one to pass on."""

    def expression(self, piece: Piece) -> str:
        if piece.kind == "text":
            return string(piece.text)
        return self.fields[piece.text] if piece.kind == "field" else getattr(self, piece.kind)


def refusing(refusal: Refusal, subject: Subject, spell: Spelling) -> Action:
    if refusal.style == "optional":
        return Action("return ", "None")
    if not refusal.symbol:
        return Action("raise ", _generated_error(refusal, subject, spell))
    arguments = []
    for argument in refusal.passed:
        if argument.kind == "code":
            arguments.append(code_word(argument.text, spell))
        elif argument.kind == "value":
            arguments.append(subject.given)
        elif argument.kind == "pieces":
            arguments.append(subject.expression(argument.message[0]))
        elif argument.kind == "message":
            arguments.append(_message(refusal, subject))
        else:
            arguments.append(call("str", [_generated_error(refusal, subject, spell)]))
    keyword = "return " if refusal.style == "call" else "raise "
    return Action(keyword, call(spell.users(refusal.symbol), arguments))


def with_cause(refuser: Refuser, field: str) -> Refusal:
    """A refusal whose message has `field` in place of the reason, for a reason that is known only
    when the code runs."""
    refusal, pieces = refuser.saying(_CAUSE), []
    for piece in refusal.message:
        for place, text in enumerate(piece.text.split(_CAUSE)):
            if place:
                pieces.append(Piece("field", field))
            pieces.append(piece._replace(text=text))
    return refusal._replace(message=tuple(piece for piece in pieces if piece != Piece("text")))


def code_word(word: str, spell: Spelling) -> str:
    """One of the user's `args`: a number, a truth or a name."""
    if word.lstrip("-")[:1].isdigit():
        return word
    return word.capitalize() if word in ("true", "false") else spell.users(word)


def _generated_error(refusal: Refusal, subject: Subject, spell: Spelling) -> str:
    if subject.error:
        return subject.error
    assert spell.function
    mapping = spell.function.mapping
    rest = [string(mapping.target_name), *([string(refusal.reason)] if refusal.reason else [])]
    if subject.member:
        return call(f"{subject.member}._refusal", rest)
    return call(spell.need("Unsupported"), [subject.given, string(mapping.source_name), *rest])


def _message(refusal: Refusal, subject: Subject) -> str:
    if (text := fixed_text(refusal.message)) is not None:
        return string(text)
    parts = (
        piece.text.replace("{", "{{").replace("}", "}}")
        if piece.kind == "text"
        else f"{{{subject.expression(piece)}}}"
        for piece in refusal.message
    )
    return f"f{string(''.join(parts))}"
