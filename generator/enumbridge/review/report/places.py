"""Where the page shows each thing that a change can be about."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from enumbridge.diagnostics import Location
from enumbridge.model import Model
from enumbridge.review import phrases
from enumbridge.review.arm_rows import mapping_rows, types_of


class Place(NamedTuple):
    anchor: str
    """The id of its HTML element, such as `enum-onnx.DataType`."""
    location: Location
    section: str
    parent: str = ""
    """The anchor of the enum, record or mapping that it is part of."""
    about: tuple[str, ...] = ()
    """The enums, records and members by which a search finds it."""

    @property
    def subject(self) -> str:
        return self.anchor.partition("-")[2]


class Places:
    def __init__(self, model: Model) -> None:
        self.package = Place(f"package-{model.name}", model.location, "package")
        self.by_anchor = {place.anchor: place for place in (*_places(model), self.package)}
        self.sections = {place.section for place in self.by_anchor.values()}
        self._by_subject: dict[str, list[Place]] = {}
        for place in self.by_anchor.values():
            self._by_subject.setdefault(place.subject, []).append(place)

    def named(self, subject: str, location: Location) -> Place | None:
        """The place of this subject. A mapping, an output and the package can share a name, and the
        line of the spec then tells them apart."""
        places = self._by_subject.get(subject)
        return (_last_before(places, location) or places[0]) if places else None

    def around(self, subject: str, location: Location) -> Place:
        """The place to show a subject that has none of its own: the thing that contains it, found
        by name or else by its line in the spec."""
        name = subject.partition("(")[0]
        while name:
            if place := self.named(name, location):
                return place
            name = name.rpartition(".")[0]
        declared = [place for place in self.by_anchor.values() if not place.parent]
        return _last_before(declared, location) or self.package


def _last_before(places: list[Place], location: Location) -> Place | None:
    before = [
        place
        for place in places
        if place.location.source is location.source and place.location.line <= location.line
    ]
    return max(before, key=lambda place: place.location.line, default=None)


def _places(model: Model) -> Iterator[Place]:
    for name, enum in model.enums.items():
        section = f"domain-{enum.domain}"
        yield Place(f"enum-{name}", enum.location, section, about=(name,))
        for member in (*enum.members, *enum.presets, *enum.counters):
            subject = phrases.member_name(enum, member)
            yield Place(f"member-{subject}", member.location, section, f"enum-{name}", (subject,))
    for name, domain in model.domains.items():
        # An enum that is its own domain has no meanings but its members.
        for meaning in () if name in model.enums else domain.meanings.values():
            yield Place(f"meaning-{name}.{meaning.name}", meaning.location, f"domain-{name}")
    for name, record in model.records.items():
        yield Place(f"record-{name}", record.location, "records", about=(name,))
        for field in record.fields:
            anchor = f"field-{name}.{field.name}"
            yield Place(anchor, field.location, "records", f"record-{name}", (name,))
    for name, mapping in model.mappings.items():
        yield Place(f"mapping-{name}", mapping.location, "mappings", about=types_of(mapping))
        for row in mapping_rows(mapping):
            yield Place(
                f"arm-{row.subject}", row.location, "mappings", f"mapping-{name}", row.about
            )
    for name, output in model.outputs.items():
        yield Place(f"output-{name}", output.location, "package")
