"""How one element type can stand in for another."""

from __future__ import annotations

from enum import Enum, auto
from functools import cache

from enumbridge.meanings.vocabulary import Concept, Sense

_INTEGERS = ("int", "uint")
_LAYOUT_END = len("float8_e4m3")
# The types that programs are known to use in place of each of these. For a type that is not listed,
# any related type counts.
_STAND_INS = {
    "bool": "int8 uint8 int32 uint32 int1 uint1",
    "int8": "int32 qint8",
    "uint8": "int8 int16 int32 uint32 quint8",
    "int16": "int32 qint16",
    "uint16": "int16 int32 uint32 quint16",
    "int32": "int64 qint32",
    "uint32": "int32 int64",
    "int64": "int32",
    "uint64": "int64 int32 uint32",
    "float16": "float32 uint16 int16",
    "bfloat16": "float32 uint16 int16 float16",
    "float32": "float64",
    "float64": "float32",
    "complex64": "float32",
    "complex128": "float64 complex64",
}


class Relation(Enum):
    """From the most to the least likely to be meant."""

    PART = auto()
    """A complex type or a packed pair, and the type of its parts."""
    STORAGE = auto()
    """An integer holds the bits of a type that many languages lack."""
    SIGN = auto()
    WIDER = auto()
    NARROWER = auto()
    """From 64 bits to 32."""
    SIBLING = auto()
    """Another float of the same width."""
    BITS = auto()
    """An integer of a float's width."""
    NONE = auto()


# The usual ways in which a runtime replaces a type that it lacks.
COMMON = (Relation.STORAGE, Relation.WIDER, Relation.NARROWER, Relation.BITS)


@cache
def relation(key: Sense, result: Sense) -> Relation:
    """How a result relates to its key. If either has several meanings, the closest pair counts."""
    every = (_between(one, other) for one in key.concepts for other in result.concepts)
    return min(every, key=lambda found: found.value)


@cache
def is_usual(key: Sense, result: Sense) -> bool:
    """Whether programs are known to put that result in the place of that key on purpose."""
    return any(_is_usual(one, other) for one in key.concepts for other in result.concepts)


def is_exotic(concept: Concept) -> bool:
    """Whether many languages have no type of their own for it."""
    if concept.kind in _INTEGERS:
        return concept.bits < 8
    return concept.kind != "float" or concept.bits < 32


def is_tiny(concept: Concept) -> bool:
    return concept.bits < 8 or (concept.kind == "float" and concept.bits == 8)


def _is_usual(key: Concept, result: Concept) -> bool:
    if key.name in _STAND_INS:
        return result.name in _STAND_INS[key.name].split()
    how = _between(key, result)
    # Two small floats can stand in for each other only if their exponents and mantissas are as
    # wide, as in float8_e4m3fn and float8_e4m3fnuz.
    if how is Relation.SIBLING:
        return key.name[:_LAYOUT_END] == result.name[:_LAYOUT_END]
    return how is not Relation.NONE


def _between(key: Concept, result: Concept) -> Relation:
    kinds = {key.kind, result.kind}
    if kinds == {"complex", "float"}:
        whole, part = (key, result) if key.kind == "complex" else (result, key)
        return Relation.PART if whole.bits == 2 * part.bits else Relation.NONE
    if "bool" in kinds and 1 in (key.bits, result.bits):
        return Relation.STORAGE
    if key.name.startswith(f"{result.name}_x") or result.name.startswith(f"{key.name}_x"):
        return Relation.PART
    for stored, holder in ((key, result), (result, key)):
        holds_bits = holder.kind in _INTEGERS or (holder.kind == "quantized" and stored.bits < 8)
        if stored is result and stored.kind == "complex":
            continue
        if holds_bits and is_exotic(stored) and holder.bits == max(stored.bits, 8):
            return Relation.STORAGE
    if kinds == set(_INTEGERS) and key.bits == result.bits:
        return Relation.SIGN
    if key.bits < result.bits and _holds(key, result):
        return Relation.WIDER
    is_alike = len(kinds) == 1 or kinds == set(_INTEGERS)
    if is_alike and key.bits == 2 * result.bits and key.bits >= 64:
        return Relation.NARROWER
    if kinds == {"float"} and key.bits == result.bits:
        return Relation.SIBLING
    if key.kind == "float" and result.kind in _INTEGERS and key.bits == result.bits:
        return Relation.BITS
    return Relation.NONE


def _holds(key: Concept, result: Concept) -> bool:
    if key.kind in (*_INTEGERS, "bool", "quantized"):
        # Nobody picks 64 bits to hold 8.
        return result.kind in _INTEGERS and result.bits <= max(32, 2 * key.bits)
    return key.kind == result.kind and result.bits <= max(32, 2 * key.bits)
