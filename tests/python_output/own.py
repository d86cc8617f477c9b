"""Stands for the user's own errors, types and functions."""

import enum
from typing import NamedTuple

import vendor

CHIP = "chip"


class BadType(Exception):
    pass


class Kernel(enum.Enum):
    WIDE = 1
    NARROW = 2


class Layout(NamedTuple):
    text: str
    floating: bool


def guess(text: str, question: str) -> vendor.ChipType:
    return vendor.ChipType.CHIP_HALF if question == f"{text}?" else vendor.ChipType.CHIP_F32
