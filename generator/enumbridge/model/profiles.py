"""What a language can do, as data. `plan/profiles.py` has the table."""

from __future__ import annotations

from typing import Literal, NamedTuple

from enumbridge.model.enums import Enum, Repr


class Profile(NamedTuple):
    name: str
    title: str
    refuses_by: Literal["optional", "result", "status", "throw"]
    """What a function does when its signature names no `error`."""
    member_case: str
    """One of `naming.CASES`."""
    member_prefix: str = ""
    field_case: str = "snake"
    raises_by: Literal["result", "throw"] = "throw"
    """What `error: {raise: E}` means."""
    is_default: bool = False
    """`--out` writes it for a spec that names no language."""
    closed_enums: bool = False
    """An enum cannot hold a non-member, and a match must cover it."""
    casts_to_enums: bool = False
    """Any number can be cast to an enum."""
    opaque_enums: bool = False
    """A constant of upstream's enum has no number unless the native names its `value`."""
    builds_switches: bool = True
    """The compiler decides build switches. Otherwise the output's `enable` does."""
    names_members: bool = True
    """The library can look up a refused member's label while it runs, so an arm need not have the
    label as a literal."""
    names_native_values: bool = False
    """A value of upstream's enum knows its own name while the program runs."""
    lacks_unsigned: bool = False
    """Flags of 32 or 64 bits can be passed in the signed integer of that width."""
    wraps_errors: bool = False
    """The user's error or macro is given the generated error, not a text."""
    nests_composites: bool = True
    """A composite is matched one field at a time, so each field can have its own message."""
    binds_to: str = ""
    """The key under `native`, where it is not the language's name."""
    own_roots: tuple[str, ...] = ()
    """Rust's `crate`, `super` and `self`. If there are any, a native type's path starts with its
    package, or with one of these if the type is the user's own."""
    serializes_as: str = ""
    """What the option `serde` is in a package that leaves it out."""
    needs_origin: bool = False
    """A native type names its module, and an `int`, `object` or `tuple` needs no type."""

    def holding(self, held: Enum | str, repr: Repr | None) -> Repr | None:
        """The integer type whose numbers a parameter or a result of the type `repr` stands for. In
        Java, an `int` can stand for all 32 bits of unsigned flags."""
        if not (self.lacks_unsigned and isinstance(held, Enum) and held.kind == "flags" and repr):
            return repr
        return held.repr if repr.bits == held.repr.bits >= 32 else repr
