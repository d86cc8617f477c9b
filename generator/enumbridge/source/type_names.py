"""What users call an upstream type."""

from __future__ import annotations

import re

from enumbridge.model.enums import Native


def type_path(path: str) -> list[str]:
    return re.split(r"::|\.", path)


def own_path(native: Native) -> list[str]:
    """The parts of a type's name. Loose constants have no type, so they go by scope and prefix."""
    is_loose = native.prefix and (native.style == "constants" or not native.type)
    path = f"{native.scope}.{native.prefix}" if is_loose else native.type or native.scope
    return [part for part in type_path(path) if part]


def own_name(native: Native) -> str:
    return "".join(own_path(native)[-1:])
