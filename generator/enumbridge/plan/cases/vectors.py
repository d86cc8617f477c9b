"""The shape of a generated test."""

from __future__ import annotations

from typing import Literal, NamedTuple

from enumbridge.model.enums import Enum
from enumbridge.model.records import Record
from enumbridge.plan.conditions import When
from enumbridge.plan.functions import Function
from enumbridge.plan.refusals import Refusal
from enumbridge.plan.values import Host, Value

Probe = Literal[
    "value",  # (member or alias) gives its raw value
    "from_value",  # (raw) gives a member or a set of flags, or is refused
    "members",  # () gives the list of members
    "text",  # (member or set) gives its text in the form `detail`
    "parse",  # (text in the form `detail`) gives a member or a set, or is refused
    "byte_size",  # (member, count) gives a size, or is refused
    "is_available",  # (member) gives a truth
    "build",  # (flag, ...) turns each on in a new builder; gives the set, or is refused
    "convert",  # (set) gives a set of the enum `target`, or is refused
    "native_value",  # (upstream's constant) gives its raw value
    "to_native",  # (member or record) gives upstream's value, or is refused
    "from_native",  # (upstream's value) gives a member or record, or is refused
    "host_type",  # (member) gives a Host, or is refused
    "from_host_type",  # (Host) gives a member
    "new",  # (each required field) gives the record with its defaults
    "with",  # (record, value) gives the record with the field `detail` replaced
    "call",  # (input) is given to `function`
]


class Vector(NamedTuple):
    given: tuple[Value | Host, ...]
    expected: Value | Host | Refusal | None
    """None: refused in the language's own way. From `call`, a refusal is always a Refusal; with the
    style `call`, the result must be what the user's function gives for the same arguments."""
    when: When = ()


class Table(NamedTuple):
    """Vectors for one operation. They have the same types, so they can be printed as data."""

    probe: Probe
    declared: Enum | Record
    vectors: list[Vector]
    detail: str = ""
    target: Enum | None = None
    function: Function | None = None
    by_hand: tuple[tuple[str, str], ...] = ()
    """For a record mapping: each field that the user's function fills, and that function. The
    expected record leaves them out; they must be what it gives for the same source."""


class Test(NamedTuple):
    name: str
    """Such as `enum.npu.Type` or `mapping.for_npu`. A failure says `wrong answer in <name>`."""
    identifier: str
    """The name in snake case, unique in the suite."""
    tables: list[Table]


class Spoke(NamedTuple):
    """A member's row in the tests of pairs.

    Converting a member must give the row of the other enum that has the same meaning and at which
    conversions arrive, and be refused where there is none. So the tests' text grows with the
    enums, and not with their pairs.
    """

    member: Value
    raw: Value
    meaning: str
    """Empty for none."""
    arrives: When | None
    """The builds in which a conversion can give this member. None if none can."""


class Pairs(NamedTuple):
    """Every ordered pair of these enums is tested, each with itself too, as `pair.<from>.<to>`."""

    domain: str
    spokes: dict[Enum, list[Spoke]]
