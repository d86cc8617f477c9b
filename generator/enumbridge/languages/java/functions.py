"""A planned function as a Java method: its signature, its results and its refusals."""

from __future__ import annotations

from enumbridge.languages.java.literals import BOXES, quoted
from enumbridge.languages.java.names import Class, field_name, function_name, safe
from enumbridge.languages.java.spelling import Spelling
from enumbridge.model.enums import Enum
from enumbridge.naming import upper_snake
from enumbridge.plan.functions import Function
from enumbridge.plan.refusals import Argument, Piece, Refusal
from enumbridge.plan.switch import Switch
from enumbridge.plan.values import Named, Struct, Value, stands_for

# The unchecked exceptions that hand-written converters usually throw need no `throws` clause.
_UNCHECKED = (
    "AssertionError",
    "IllegalArgumentException",
    "IllegalStateException",
    "RuntimeException",
    "UnsupportedOperationException",
)


class FunctionView:
    def __init__(self, file: Spelling, function: Function, owner: Class, subject: str = "") -> None:
        """`subject` is the expression of the input, if the input is no parameter: `this`, or an
        argument of a test."""
        signature = function.signature
        self.function = function
        self.spell = file.within(
            function.spelled, owner.inner(function.row.name if function.row else "")
        )
        self.name = function_name(function)
        self.parameter = subject or safe(signature.parameter) or "value"
        self.modifier = {"": "public ", "package": ""}.get(signature.visibility, "private ")
        self.is_optional = function.shape == "optional"
        self.cached: dict[str, str] = {}
        """The expression of each result that is made only once, and the constant that holds it."""
        # A drop-in behaves as a hand-written switch does: it caches no results, and it throws on
        # null.
        self._is_library = not (file.plan.is_drop_in or file.is_region)

    @property
    def reads_a_table(self) -> bool:
        """A switch that gives an optional in each arm is too long for the JIT to inline, so a
        library keeps a mapping between its own enums in a table."""
        function, body = self.function, self.function.body
        ends = (function.takes, function.gives)
        is_between_own = all(end.kind == "mirror" and self.spell.is_java_enum(end) for end in ends)
        if not (self._is_library and self.is_optional and is_between_own):
            return False
        assert isinstance(body, Switch) and body.default
        return body.default.refuses and not body.is_exhaustive

    @property
    def returns(self) -> str:
        gives = self.function.gives
        return self.spell.optional_type(gives) if self.is_optional else self.spell.type(gives)

    @property
    def parameters(self) -> str:
        takes = self.spell.type(self.function.takes)
        return "" if self.parameter == "this" else f"{takes} {self.parameter}"

    @property
    def throws(self) -> str:
        thrown = next((r.symbol for r in self.function.refusals() if r.style == "throw"), "")
        is_needless = not thrown or thrown.removeprefix("java.lang.") in _UNCHECKED
        return "" if is_needless else f" throws {self.spell.use(thrown)}"

    @property
    def takes_an_int_too(self) -> bool:
        """Whether it needs the overload that `Spelling.has_sign_bit` describes."""
        takes, is_region = self.function.takes, self.function.signature.region
        return takes.name == "u32" and self.spell.has_sign_bit(takes) and not is_region

    @property
    def tests_null(self) -> bool:
        is_object = self.parameter != "this" and self.spell.type(self.function.takes) not in BOXES
        return self.is_optional and self._is_library and is_object

    def statement(self, outcome: Value | Refusal, label: Value | None = None) -> str:
        """`label` is the input that has this outcome, after which a cached result is named."""
        if not isinstance(outcome, Refusal):
            return f"return {self._result(outcome, label)};"
        if outcome.style == "optional":
            return f"return {self.spell.optional(self.function.gives)}.empty();"
        if outcome.style == "call":
            return f"return {self.spell.static(outcome.symbol)}({self.arguments(outcome)});"
        return f"throw {self._exception(outcome)};"

    def wrapped(self, result: str) -> str:
        optional = self.is_optional and self.spell.optional(self.function.gives)
        return f"{optional}.of({result})" if optional else result

    def _result(self, value: Value, label: Value | None) -> str:
        spell = self.spell
        result = self.wrapped(spell.value(value))
        if not (self._is_library and (self.is_optional or isinstance(value, Struct))):
            return result
        if value.type.kind == "mirror":
            return (
                f"{spell.value(value)}.asOptional()" if spell.is_java_enum(value.type) else result
            )
        if result not in self.cached:
            member = _name_of(value) or _name_of(label) or "other"
            name = upper_snake(f"{self.name} {member}")
            name += f"_{len(self.cached)}" if name in spell.constants else ""
            while name in spell.constants:
                name += "_"
            spell.constants.add(name)
            self.cached[result] = name
        return self.cached[result]

    def exception_class(self, refusal: Refusal) -> str:
        return self.spell.use(refusal.symbol) if refusal.symbol else self.spell.unsupported

    def _exception(self, refusal: Refusal) -> str:
        mapping, thrown = self.function.mapping, self.exception_class(refusal)
        if refusal.arguments or not refusal.subject:
            return f"new {thrown}({self.arguments(refusal)})"
        if thrown == "IllegalArgumentException":
            message = (Piece("text", f"not a member of {mapping.source_name}: "), refusal.subject)
            return f"new {thrown}({self._message(message)})"
        ends = map(quoted, (mapping.source_name, mapping.target_name, refusal.reason))
        return f"new {thrown}({self._piece(refusal.subject)}, {', '.join(ends)})"

    def arguments(self, refusal: Refusal) -> str:
        return ", ".join(map(self._argument, refusal.passed))

    def _argument(self, argument: Argument) -> str:
        if argument.kind == "code":
            is_name = argument.text[0].isalpha() or argument.text[0] in "_:"
            return self.spell.static(argument.text) if is_name else argument.text
        if argument.kind == "pieces":
            return self._piece(argument.message[0])
        return self.parameter if argument.kind == "value" else self._message(argument.message)

    def _message(self, pieces: tuple[Piece, ...]) -> str:
        parts = [self._piece(piece) for piece in pieces]
        if all(piece.kind != "text" for piece in pieces[:2]):
            parts[0] = f"String.valueOf({parts[0]})"
        return " + ".join(parts)

    def _piece(self, piece: Piece) -> str:
        spell, takes, given = self.spell, self.function.takes, self.parameter
        enum = takes.declared
        if piece.kind == "text":
            return quoted(piece.text)
        if not isinstance(enum, Enum):
            return given
        if piece.kind == "field":
            scalar = next(field.repr.name for field in enum.fields if field.name == piece.text)
            return spell.printed(f"{given}.{field_name(piece.text)}()", scalar)
        if takes.kind == "mirror":
            has_value = piece.kind == "value" and "enums" in spell.plan.parts
            return spell.printed(f"{given}.value()", enum.repr.name) if has_value else given
        is_named = piece.kind == "name" and spell.is_java_enum(takes) and not takes.is_flags
        own = f"{given}.name()" if is_named else self._raw_input(enum)
        can_look_up = takes.kind != "native" or spell.plan.is_bound(enum)
        if piece.kind == "name" and can_look_up and "text" in spell.plan.parts:
            mirror = spell.use(spell.names.of(enum))
            found = f"{mirror}.from{'Native' if takes.kind == 'native' else 'Value'}({given})"
            text = own if is_named else f"String.valueOf({own})"
            return f"{found}.map({mirror}::label).orElse({text})"
        return own

    def _raw_input(self, enum: Enum) -> str:
        spell, takes, given = self.spell, self.function.takes, self.parameter
        if takes.kind == "scalar":
            return spell.printed(given, takes.name)
        if takes.kind == "native" and not spell.is_java_enum(takes):
            is_wrapped = enum.repr.name == "u32" and enum.kind != "string"
            unsigned = f"Integer.toUnsignedLong({given})" if is_wrapped else given
            return spell.printed(unsigned, enum.repr.name)
        member = spell.native(enum).value if takes.kind == "native" else ""
        if not member or spell.is_enum_set(takes):
            return given
        # A counter may have no number: the getter of protoc's `UNRECOGNIZED` throws.
        counters = (one for one in enum.counters if spell.plan.output.native_key in one.symbols)
        is_counter = " || ".join(f"{given} == {spell.constant(enum, one)}" for one in counters)
        if is_counter:
            return f"({is_counter} ? {given}.name() : String.valueOf({given}.{member}))"
        return f"{given}.{member}"


def _name_of(value: Value | None) -> str:
    """Of the member that a value is, if it is one."""
    return value.member.name if isinstance(value, Named) else stands_for(value)
