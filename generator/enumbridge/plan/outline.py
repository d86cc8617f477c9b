"""Everything that one output contains."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from enumbridge.model import Model, Runtime
from enumbridge.model.enums import LABEL, Domain, Enum, HostType, Member
from enumbridge.model.mappings import Arm, EnumMapping
from enumbridge.model.outputs import HostTrait, Output
from enumbridge.model.records import Record
from enumbridge.plan.conditions import When, availability
from enumbridge.plan.needs import LARGEST_PLAIN_ENUM, Needs, parts_of, with_held
from enumbridge.plan.profiles import PROFILES
from enumbridge.plan.versions import oldest_first

if TYPE_CHECKING:
    from enumbridge.plan.functions import Function
    from enumbridge.plan.values import Type


class Binding(NamedTuple):
    to_native: Function
    from_native: Function


class HostTable(NamedTuple):
    trait: HostTrait
    types: list[tuple[Member, HostType]]
    """Every member that has a host type."""
    members: list[tuple[Member, HostType]]
    """For the way from a type to a member: each type once, with its preferred member."""


class Place(NamedTuple):
    """Where functions go. An empty `file` is the output's usual one."""

    file: str = ""
    region: str = ""


class Plan:
    """Each answer is worked out when it is first asked for."""

    def __init__(self, model: Model, output: Output) -> None:
        self.model = model
        self.output = output
        self.profile = PROFILES[output.language]
        self.parts = parts_of(output)
        self.is_drop_in = output.is_drop_in

    @cached_property
    def functions(self) -> dict[str, Function]:
        """By the mapping's name, each after those that it calls."""
        mappings = self.model.mappings_in(self.output.name) if "mappings" in self.parts else []
        if not mappings:
            return {}
        from enumbridge.plan.functions import function_of

        return {mapping.name: function_of(mapping, self.output) for mapping in mappings}

    @cached_property
    def places(self) -> dict[Place, list[Function]]:
        return dict(sorted(self.places_with("").items()))

    def places_with(self, usual_file: str) -> dict[Place, list[Function]]:
        """The functions of each file and region, in the order of `functions`."""
        places: dict[Place, list[Function]] = {}
        for function in self.functions.values():
            place = Place(function.signature.file or usual_file, function.signature.region)
            places.setdefault(place, []).append(function)
        return places

    @cached_property
    def enums(self) -> list[Enum]:
        """The enums that get a generated type. Without the part `enums`, such a type has members
        and no functions."""
        every = self.model.enums.values()
        return [enum for enum in every if "enums" in self.parts or enum.full_name in self._mirrored]

    @cached_property
    def records(self) -> list[Record]:
        """Those that get a generated type, each after those that it holds."""
        every = self.model.records.values()
        return [one for one in every if "records" in self.parts or one.full_name in self._mirrored]

    @property
    def generated(self) -> list[Enum | Record]:
        return [*self.enums, *self.records]

    @cached_property
    def runtimes(self) -> list[Runtime]:
        """The runtimes that have a generated type, each reduced to the types that are generated."""
        enums = {enum.full_name: enum for enum in self.enums}
        records = {record.full_name: record for record in self.records}
        return self.model._replace(enums=enums, records=records).runtimes

    @cached_property
    def domains(self) -> list[Domain]:
        """The domains whose enums `convert` converts between."""
        return list(self.model.domains.values()) if "convert" in self.parts else []

    @cached_property
    def natives(self) -> list[Enum | Record]:
        """The declarations whose native types the output names."""
        named = {
            type.declared.full_name
            for type in self._types
            if type.kind == "native" and type.declared
        }
        named |= {t.trait.enum.full_name for t in self.host_tables if t.trait.returns == "native"}
        named |= {one.full_name for one in self.generated if self.is_bound(one)}
        named |= {
            h.full_name for d in self.model.declarations if d.full_name in named for h in d.held
        }
        return [
            d for d in self.model.declarations if d.full_name in named and self.output.native(d)
        ]

    @cached_property
    def asserted(self) -> list[Enum]:
        """The enums whose upstream values are checked when the code is built or loaded.

        A drop-in names upstream's constants, so it stays right when one gets another value. Only
        its flags are checked, since it also has their bits as numbers.
        """
        return [
            enum
            for enum in self.natives
            if isinstance(enum, Enum)
            and not enum.natives[self.output.native_key].by_name
            and (enum.kind == "flags" or not self.is_drop_in)
        ]

    def in_upstream(self, members: Iterable[Member]) -> list[tuple[Member, When]]:
        """Those that upstream's type has in some build, each with these builds."""
        named = (member for member in members if self.output.native_key in member.symbols)
        return [(one, when) for one in named if (when := self.availability(one)) is not None]

    @cached_property
    def packages(self) -> dict[str, str]:
        """The packages that define the natives, each with the newest version that is asked for."""
        natives = [declared.natives[self.output.native_key] for declared in self.natives]
        natives.sort(key=lambda native: (native.origin, oldest_first(native.version)))
        return {native.origin: native.version for native in natives if native.origin}

    @cached_property
    def arms(self) -> list[Arm]:
        """Those of all its mappings between enums."""
        mappings = (function.mapping for function in self.functions.values())
        return [arm for one in mappings if isinstance(one, EnumMapping) for arm in one.arms]

    @cached_property
    def targets(self) -> list[str]:
        """The systems, such as `linux`, that the code or its tests may ask about."""
        enums = [*self.enums, *(one for one in self.natives if isinstance(one, Enum))]
        conditions = [member.when for enum in enums for member in enum.members]
        conditions += [arm.when for arm in self.arms]
        return sorted({when.target for when in conditions if when and when.target})

    @cached_property
    def host_tables(self) -> list[HostTable]:
        tables = []
        for trait in self.output.host_types:
            hosted = trait.hosted(self.model.domains[trait.enum.domain], self.output.name)
            tables.append(HostTable(trait, hosted, [pair for pair in hosted if pair[0].preferred]))
        return tables

    @property
    def serde(self) -> str:
        """How a member is serialized; "" if it is not."""
        is_usual = self.output.layout == "package" and "text" in self.parts
        return self.output.serde or (self.profile.serializes_as if is_usual else "")

    def is_bound(self, declared: Enum | Record) -> bool:
        """Whether its generated type has `to_native` and `from_native`."""
        return "bindings" in self.parts and bool(self.output.native(declared))

    def binding(self, declared: Enum | Record) -> Binding:
        from enumbridge.plan.functions import binding_functions

        return Binding(*binding_functions(declared, self.output))

    def bindings(self, declared: Enum | Record) -> tuple[Function, ...]:
        """Both functions of its binding, or none if it is not bound."""
        return self.binding(declared) if self.is_bound(declared) else ()

    def availability(self, member: Member) -> When | None:
        """The builds that have this member. None: no build has it."""
        return availability(member, self.output)

    def arrivals(self, enum: Enum) -> list[tuple[Member, When]]:
        """The members that `convert` can give, each with the builds that have it."""
        found = ((member, self.availability(member)) for member in enum.by_meaning.values())
        return [(member, when) for member, when in found if when is not None]

    def forms(self, enum: Enum) -> tuple[str, ...]:
        """The forms of text that it prints and parses."""
        return (LABEL, *enum.string_forms) if "text" in self.parts else ()

    def accepted(self, enum: Enum, form: str) -> list[tuple[str, Member]]:
        """Each text that parses in this form, and the member or preset that it gives."""
        return [(text, member) for member in enum.named for text in member.accepted(form)]

    def host_table(self, enum: Enum) -> HostTable | None:
        return next((table for table in self.host_tables if table.trait.enum is enum), None)

    def has_sizes(self, enum: Enum) -> bool:
        """Whether it has `byte_size`."""
        return "sizes" in self.parts and self.model.domains[enum.domain].has_sizes

    @cached_property
    def has_other_spellings(self) -> bool:
        """Whether `parse` takes, for some member, a text other than its label."""
        members = (member for enum in self.enums for member in enum.named)
        return "text" in self.parts and any(m.aliases or m.label != m.name for m in members)

    def is_large(self, enum: Enum) -> bool:
        """Whether it has enough members for a table or a hash to be faster than a `switch`."""
        return len(enum.members) > LARGEST_PLAIN_ENUM

    @cached_property
    def needs(self) -> Needs:
        enums, parts = self.enums, self.parts
        kinds = {enum.kind for enum in enums}
        sizes = {m.size for enum in enums if self.has_sizes(enum) for m in enum.members if m.size}
        refusals = (r for function in self.functions.values() for r in function.refusals())
        keeps_result = any(
            f.shape == "result" and not f.error_type for f in self.functions.values()
        )
        return Needs(
            text="text" in parts,
            string_forms="text" in parts and any(enum.string_forms for enum in enums),
            sizes=any(map(self.has_sizes, enums)),
            block_sizes=any(size.block > 1 for size in sizes),
            padded_sizes=any(size.padded for size in sizes),
            convert="convert" in parts,
            arrays="arrays" in parts,
            bindings=any(map(self.is_bound, self.generated)),
            flags="flags" in kinds,
            excludes=any(enum.excludes for enum in enums),
            composites="composite" in kinds,
            strings="string" in kinds,
            conditions=any(enum.has_conditions for enum in enums),
            large_enums=any(map(self.is_large, enums)),
            allocation=any(record.allocates for record in self.records)
            or any(type.is_list or type.text == "string" for type in self._types),
            unsupported=not self.is_drop_in
            or keeps_result
            or any(refusal.subject for refusal in refusals),
        )

    @cached_property
    def refuses_only_numbers(self) -> bool:
        """Whether a drop-in refuses nothing but numbers, so that its generated error can be a small
        struct that holds one."""
        refusing = [f for f in self.functions.values() if any(r.subject for r in f.refusals())]
        return (
            self.is_drop_in and bool(refusing) and all(self._is_number(f.takes) for f in refusing)
        )

    def _is_number(self, type: Type) -> bool:
        enum = type.declared
        if not isinstance(enum, Enum) or enum.kind != "int" or type.kind == "mirror":
            return False
        return type.kind == "scalar" or not enum.natives[self.output.native_key].by_name

    @cached_property
    def _types(self) -> list[Type]:
        return [type for function in self.functions.values() for type in function.types()]

    @cached_property
    def _mirrored(self) -> set[str]:
        """The generated types that functions and host tables name."""
        named = [t.declared for t in self._types if t.declared and t.kind in ("mirror", "fields")]
        named += [t.trait.enum for t in self.host_tables if t.trait.returns == "mirror"]
        unique = {declared.full_name: declared for declared in named}
        return {declared.full_name for declared in with_held(unique.values())}
