"""What C and C++ both ask of a type. They bind to the same natives."""

from __future__ import annotations

from enumbridge.model.enums import Enum
from enumbridge.model.records import INTEGERS
from enumbridge.plan.values import Type

NATIVE = "cpp"
INTEGER_TYPES = {
    name: f"uint{name[1:]}_t" if name[0] == "u" else f"int{name[1:]}_t" for name in INTEGERS
}


def is_loose(type: Type) -> bool:
    """Whether upstream has its members as macros or constants, which can be of another type."""
    is_native = type.kind == "native" and isinstance(type.declared, Enum)
    return is_native and type.enum.natives[NATIVE].style == "constants"


def is_text(type: Type) -> bool:
    return type.is_text or (is_loose(type) and type.enum.kind == "string")


def unsigned_scalar(flags: Type) -> str:
    """The scalar that holds the same bits. Widening a signed one would spread its sign."""
    return f"u{(flags.name or flags.enum.repr.name)[1:]}"
