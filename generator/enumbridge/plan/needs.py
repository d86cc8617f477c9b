"""Which parts of the library an output has. Nothing else is written."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from enumbridge.model.enums import Enum
from enumbridge.model.outputs import Output
from enumbridge.model.records import Record

PARTS = frozenset(
    ("enums", "text", "sizes", "convert", "arrays", "bindings", "records", "host_types", "mappings")
)

LARGEST_PLAIN_ENUM = 16
"""Up to this many members, a plain `switch` or `match` is as fast as anything cleverer."""


class Needs(NamedTuple):
    """Each is true only if something in the output uses it."""

    text: bool
    string_forms: bool
    sizes: bool
    block_sizes: bool
    """Some member's size is for more than one element."""
    padded_sizes: bool
    convert: bool
    arrays: bool
    bindings: bool
    flags: bool
    excludes: bool
    composites: bool
    strings: bool
    """There is an enum whose raw values are text."""
    conditions: bool
    """Some generated enum has a member with `when`."""
    large_enums: bool
    """Some generated enum has more than LARGEST_PLAIN_ENUM members."""
    allocation: bool
    """A record or a function holds a list or a string."""
    unsupported: bool
    """The generated error type."""

    @property
    def only_ints(self) -> bool:
        return not (self.flags or self.composites or self.strings)


def parts_of(output: Output) -> frozenset[str]:
    """What `emit` lists, with what that implies."""
    if not output.emit:
        return PARTS
    implied = {"host_types"} if output.host_types else set()
    implied |= {"convert"} if "arrays" in output.emit else set()
    implied |= set() if output.is_drop_in else {"enums"}
    return output.emit | implied


def with_held(declarations: Iterable[Enum | Record]) -> Iterator[Enum | Record]:
    """Each, and the records and enums in its fields."""
    for declared in declarations:
        yield declared
        if isinstance(declared, Record):
            yield from with_held(declared.held)
