"""Which numbers are a `bigint`, and arithmetic that stays exact in either type."""

from __future__ import annotations

from enumbridge.model.enums import Enum, Repr
from enumbridge.model.records import INTEGERS
from enumbridge.plan.values import Type, needs_big_integer

SIGN_BIT = 1 << 31


def is_bigint(type: Type) -> bool:
    held = type.declared
    if isinstance(held, Enum) and (type.kind != "scalar" or type.name == held.repr.name):
        return needs_big_integer(held)
    return type.name in ("i64", "u64")


def bits_literal(bits: int, is_big: bool) -> str:
    return (f"{bits:#x}" if bits else "0") + ("n" if is_big else "")


def unsigned(expression: str, possible_bits: int, is_big: bool) -> str:
    """A bit operator gives a signed result, which is negative if bit 31 is set."""
    return expression if is_big or possible_bits < SIGN_BIT else f"{expression} >>> 0"


def masked(name: str, mask: int, is_big: bool) -> str:
    return unsigned(f"({name} & {bits_literal(mask, is_big)})", mask, is_big)


def cast(expression: str, source: Type, target: Type, *, is_lossy: bool) -> str:
    """As C casts a number."""
    was_big, is_float = is_bigint(source), source.name in ("f32", "f64")
    if target.name == "bool":
        return f"Boolean({expression})"
    number = f"Number({expression})" if was_big or source.name == "bool" else expression
    if target.name == "f32" and was_big:
        return f"Math.fround(Number({_rounded_to_odd(expression)}))"
    if target.name in ("f32", "f64"):
        return f"Math.fround({number})" if target.name == "f32" and is_lossy else number
    whole = f"Math.trunc({expression})" if is_float else expression
    big = expression if was_big else f"BigInt({whole})"
    if not is_lossy:
        return big if is_bigint(target) else number
    signed, bits = Repr.named(target.name) if target.name in INTEGERS else Repr(False, 64)
    if was_big or bits == 64:
        wrapped = f"BigInt.as{'Int' if signed else 'Uint'}N({bits}, {big})"
        return wrapped if is_bigint(target) else f"Number({wrapped})"
    if bits == 32:
        return f"{number} | 0" if signed else f"{number} >>> 0"
    spare = 32 - bits
    return f"({number} << {spare}) >> {spare}" if signed else f"{number} & {(1 << bits) - 1:#x}"


def _rounded_to_odd(big: str) -> str:
    """A `bigint` that a double holds exactly, and that has the same nearest `f32` as this one.

    `Number` would round away the lowest 11 bits, so one set bit stands for them.
    """
    sticky = f"({big} | (({big} & 0x7ffn) + 0x7ffn)) & ~0x7ffn"
    return f"Number.isSafeInteger(Number({big})) ? {big} : {sticky}"
