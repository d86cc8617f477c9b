"""The expression with which a function refuses."""

from __future__ import annotations

from enumbridge.languages.rust import literals
from enumbridge.languages.rust.names import field_name
from enumbridge.languages.rust.signatures import Signature
from enumbridge.languages.rust.spelling import is_rust_enum
from enumbridge.model.enums import Enum, Member
from enumbridge.plan.refusals import Piece, Refusal, fixed_text


class Refusals:
    """Writes the refusals of one function. A method is given a `member` where the arm has matched
    exactly that one."""

    def __init__(self, signature: Signature, *, is_binding: bool = False) -> None:
        self.signature = signature
        self.spell = signature.spell
        self.takes = signature.function.takes
        self.is_binding = is_binding
        mapping = signature.function.mapping
        self.source = literals.string(mapping.source.full_name)
        self.target = literals.string("its native type" if is_binding else mapping.target_name)
        self.is_const = True

    def expression(self, refusal: Refusal, member: Member | None = None, error: str = "") -> str:
        """`error` is the generated error, where the caller already has it."""
        if refusal.style == "optional":
            return "None"
        if refusal.subject and not error:
            error = self._error(refusal.subject, member)
        if refusal.style == "result" and not refusal.symbol:
            return f"Err({error})"
        self.is_const = False
        if refusal.style == "abort":
            return f'panic!("{{}}", {error})'
        if refusal.style == "result" and refusal.passes("error"):
            return f"Err({error}.into())"
        call = self.call(refusal, member, error)
        if refusal.style == "result":
            return f"Err({call})"
        is_final = refusal.style == "macro" or self.signature.written.error.error_type
        return call if is_final else self.signature.accepting(call)

    def call(self, refusal: Refusal, member: Member | None, error: str = "") -> str:
        """Of the user's error, macro or function."""
        style, signature, arguments = refusal.style, self.signature, []
        for kind, code, _ in refusal.arguments:
            if kind == "code":
                arguments.append(self.spell.path(code))
            elif kind == "error":
                arguments.append(f'"{{}}", {error}')
            elif kind != "value":
                arguments.append(self._message(refusal, member))
            elif style != "result":
                arguments.append(signature.given)
            else:
                # An error outlives the text or the slice that the function has borrowed.
                is_borrowed = signature.takes[0] == "&"
                arguments.append(f"{signature.given}.into()" if is_borrowed else signature.input)
        name = self.spell.path(refusal.symbol) + (f"::{refusal.variant}" if refusal.variant else "")
        if style == "result" and not arguments:
            return name
        return f"{name}{'!' if style == 'macro' else ''}({', '.join(arguments)})"

    def refused(self, kind: str, *parts: str) -> str:
        """A value of the generated `Refused`."""
        self.spell.uses.add(kind)
        return f"{self.spell.support('Refused')}::{kind}({', '.join(parts)})"

    def _error(self, subject: Piece, member: Member | None) -> str:
        given, route = self.signature.given, f"error({self.source}, {self.target})"
        if subject.kind == "name" and self.takes.kind == "mirror" and not self.takes.is_flags:
            return f"{given}.refused_by({self.target})"
        if subject.kind == "text" or (subject.kind == "name" and member):
            label = member.label if member else subject.text
            return f"{self.refused('Label', literals.string(label))}.{route}"
        if subject.kind == "name" and (found := self._look_up()):
            self.spell.uses.add("refusal")
            return f"refusal!({found}, {self.target})"
        route = f'error({self.source}, "")' if subject.kind == "name" or self.is_binding else route
        if self._has_number:
            number = self.spell.number(self.signature.input, self.takes)
            if self.spell.plan.refuses_only_numbers:
                fields = f"value: {number} as i128, from: {self.source}, to: {self.target}"
                return f"{self.spell.support('Unsupported')} {{ {fields} }}"
            return f"{self.refused('Number', f'{number} as i128')}.{route}"
        self.is_const = False
        value = self.spell.matched(self.signature.input, self.takes)
        if self.takes.is_text and self.takes.text != "c_string":
            return f"{self.refused('text', value)}.{route}"
        reference = f"&{given if self.takes.is_text else value}".removeprefix("&*")
        return f"{self.refused('printed', reference)}.{route}"

    def _look_up(self) -> str:
        """The `Result` of making the input a member, where the library can do that."""
        enum, spell, value = self.takes.declared, self.spell, self.signature.input
        if not isinstance(enum, Enum) or self.is_binding or spell.is_test or self.takes.is_flags:
            return ""
        self.is_const &= self._has_number
        if self.takes.kind == "native":
            is_bound = spell.plan.is_bound(enum)
            return f"{spell.mirror(enum)}::from_native({value})" if is_bound else ""
        if self.takes.text == "c_string":
            return ""
        raw = spell.matched(value, self.takes) if self.takes.is_text else value
        return f"{spell.mirror(enum)}::from_raw({raw}{' as i128' if self._has_number else ''})"

    @property
    def _has_number(self) -> bool:
        enum = self.takes.declared
        if not isinstance(enum, Enum) or not enum.has_numbers:
            return False
        return not (self.takes.kind == "native" and enum.natives["rust"].by_name)

    def _message(self, refusal: Refusal, member: Member | None) -> str:
        """A macro is given a format string, an error a `String`, and a function a `&str`."""
        pieces = tuple(
            Piece("text", member.label) if member and piece.kind == "name" else piece
            for piece in refusal.message
        )
        if refusal.style == "macro":
            return self._format(pieces)
        if (fixed := fixed_text(pieces)) is not None:
            return literals.string(fixed) + (".into()" if refusal.style == "result" else "")
        formatted = f"{self.spell.alloc('format')}!({self._format(pieces)})"
        return f"&{formatted}" if refusal.style == "call" else formatted

    def _format(self, pieces: tuple[Piece, ...]) -> str:
        """A format string and its arguments."""
        template, arguments = "", []
        for piece in pieces:
            if piece.kind == "text":
                template += literals.without_placeholders(piece.text)
                continue
            expression, style = self._printed(piece)
            if expression.removeprefix("*").isidentifier():
                template += f"{{{expression.removeprefix('*')}{style}}}"
            else:
                template += f"{{{style}}}"
                arguments.append(expression)
        return ", ".join((literals.string(template), *arguments))

    def _printed(self, piece: Piece) -> tuple[str, str]:
        """An expression, and `:?` if it has no `Display`."""
        takes, given, value = self.takes, self.signature.given, self.signature.input
        if piece.kind == "field":
            return f"{given}.{field_name(piece.text, is_native=takes.kind == 'native')}", ":?"
        if not isinstance(takes.declared, Enum) and not takes.is_text:
            return given, ":?"
        if piece.kind == "name" and takes.kind == "mirror":
            return given, ""
        if piece.kind == "name" and (found := self._look_up()):
            self.spell.uses.update(("refusal", "name", "alloc"))
            return f"support::name(refusal!({found}, {self.target}))", ""
        if self._has_number:
            cast = f" as {takes.enum.repr.name}" if is_rust_enum(takes) else ""
            return self.spell.number(value, takes) + cast, ""
        if takes.is_text:
            return given, ":?" if takes.text == "c_string" else ""
        if (
            takes.kind == "mirror"
            and takes.enum.kind == "string"
            and "enums" in self.spell.plan.parts
        ):
            return f"{given}.value()", ""
        return self.spell.matched(value, takes), ":?"
