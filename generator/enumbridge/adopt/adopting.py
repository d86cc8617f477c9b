"""One run of `adopt`, up to the changes that it would write."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from enumbridge.adopt.by_hand import ByHand
from enumbridge.adopt.drafting import drafted
from enumbridge.adopt.enums.catalog import Catalog
from enumbridge.adopt.libraries import Libraries, libraries_after
from enumbridge.adopt.marked_rows import MarkedFiles
from enumbridge.adopt.patterns.sites import Left, Site
from enumbridge.adopt.project.survey import Progress, Survey, Target
from enumbridge.adopt.project.upstream_copies import UpstreamCopies
from enumbridge.adopt.spec.in_memory import SpecFile
from enumbridge.model import Model
from enumbridge.model.rows import Place
from enumbridge.output.files import FileChange
from enumbridge.rows.tables import table_of


class Adopted(NamedTuple):
    """A declaration or table that got marks, or a hand-written row that the spec took in."""

    place: Place
    file: str
    line: int
    last_line: int
    rows: int
    site: Site | None = None
    """None for a row that was added by hand between existing marks."""
    member: str = ""
    """The member of such a row."""

    @property
    def kind(self) -> Literal["enum", "mapping"]:
        return "enum" if "." in self.place.owner else "mapping"


class Adoption(NamedTuple):
    spec: SpecFile
    adopted: list[Adopted]
    left: list[Left]
    changes: list[FileChange]
    """The changes to the spec and to the user's files."""
    libraries: Libraries

    @property
    def model(self) -> Model:
        return self.spec.model


def adopt(
    spec_path: Path,
    targets: Sequence[Target],
    excluded: Sequence[str] = (),
    progress: Progress = lambda done, total: None,
) -> Adoption:
    """Works out what to adopt and which changes that takes. It writes nothing."""
    old = SpecFile.read(spec_path)
    old_text = spec_path.read_bytes() if spec_path.exists() else None
    survey, catalog = Survey(targets, excluded, spec_path.parent, progress), Catalog()
    declarations = survey.read(catalog.vocabulary, UpstreamCopies(catalog.model, old.model.name))
    marked = {file: survey.source(file).data for file in survey.marked if survey.is_whole(file)}
    earlier = ByHand(old, MarkedFiles(spec_path.parent, marked), declarations, catalog)
    earlier.take()
    passed, left = drafted(earlier.spec, survey, declarations, catalog)
    spec = passed.spec
    adopted = [Adopted(r.place, r.file, r.line, r.line, 1, None, name) for r, name in earlier.taken]
    adopted += _adopted(passed.places, spec.model)
    changes = [
        FileChange(Path(f), survey.source(f).data, new) for f, new in sorted(passed.files.items())
    ]
    if adopted:
        changes.insert(0, FileChange(spec_path, old_text, spec.text))
    adopted.sort(key=lambda one: (one.file, one.line))
    libraries = libraries_after(old.model, spec.model) if passed.places else Libraries([], [], [])
    return Adoption(spec, adopted, sorted({*survey.left, *earlier.left, *left}), changes, libraries)


def _adopted(places: dict[Site, Place], model: Model) -> Iterator[Adopted]:
    for site, place in places.items():
        rows = sum(one.state == "row" for one in table_of(place, model).wanted)
        yield Adopted(place, site.source.path, site.span.line, site.span.last_line, rows, site)
