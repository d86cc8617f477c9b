"""What rendering does with a user's file that holds regions: checks, formats or copies it."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from enumbridge.diagnostics import Diagnostic, EnumbridgeError, Location, Source
from enumbridge.languages import Page
from enumbridge.model import Model
from enumbridge.model.outputs import Output
from enumbridge.output.banner import copy_with_banner
from enumbridge.output.files import Region, Rendered, Rows, home_of, is_moved
from enumbridge.output.ownership import Owners
from enumbridge.output.regions import KeptFile
from enumbridge.output.rewrites import rewritten

_Part = TypeVar("_Part", bound=Region | Rows | Page)


def check_surroundings(model: Model, output: Output, pages: Iterable[Page]) -> None:
    """Lets each back end check the user's code around its regions for names that would clash."""
    found: list[Diagnostic] = []
    home, owners = home_of(model, output), Owners(model.files_read[0])
    for path, its_pages in _by_path(page for page in pages if page.region).items():
        if not any(page.check_surroundings for page in its_pages):
            continue
        file = KeptFile.read(home / path, [page.region for page in its_pages])
        lines = [line.decode("utf-8-sig", "replace").rstrip("\r\n") for line in file.lines]
        ours = {page.region for page in its_pages}
        if not is_moved(model, output):
            # Also hide the regions that this output no longer writes, since this run empties them.
            ours.update(name for name in file.spans if owners.wrote(output.name, file.path, name))
        for name in ours:
            begin, end, _ = file.spans[name]
            lines[begin + 1 : end] = [""] * (end - begin - 1)
        source = Source(str(file.path), "\n".join(lines))
        for page in its_pages:
            if page.check_surroundings:
                found += page.check_surroundings(
                    Location(source, file.spans[page.region].begin + 1)
                )
    if found:
        raise EnumbridgeError(found)


def formatted_regions(regions: Iterable[Region], output: Output) -> Iterator[Region]:
    """Formats each region within its file, because a formatter needs the code around it. The
    formatter's changes outside the region are dropped."""
    from enumbridge.render.external import formatted

    for path, its_regions in _by_path(regions).items():
        file = KeptFile.read(output.folder / path, [region.name for region in its_regions])
        filled = file.with_texts({region.name: file.laid_out(region) for region in its_regions})
        tidy = KeptFile(file.path, formatted(output, path, filled))
        yield from (file.as_in(tidy, region) for region in its_regions)


def with_copies_for_regions(rendered: Rendered, home: Path) -> Rendered:
    """Turns regions into filled copies of their files, since `--out` leaves the user's files
    alone."""
    files, read = dict(rendered.files), set(rendered.files_read)
    by_path = _by_path(rendered.regions)
    for path, copy in paths_of_copies(list(by_path), home).items():
        names = [region.name for region in by_path[path]]
        file = KeptFile.read(home / path, names)
        texts = {one.name: rewritten(file, one, frozenset()).text for one in by_path[path]}
        syntax, line_end = file.spans[names[0]].syntax, file.line_end(names[0])
        files[copy] = copy_with_banner(file.with_texts(texts), *syntax, line_end)
        read.add(file.path)
    return rendered._replace(files=files, files_read=frozenset(read), regions=())


def paths_of_copies(paths: Sequence[str], home: Path) -> dict[str, str]:
    """The path of each file's copy under `--out`. Rows can be in `../src`, so the paths start from
    the nearest folder that holds both `home` and all the files."""
    whole = {path: os.path.abspath(home / path) for path in paths}
    top = os.path.commonpath([os.path.abspath(home), *whole.values()])
    return {path: Path(whole[path]).relative_to(top).as_posix() for path in paths}


def _by_path(parts: Iterable[_Part]) -> dict[str, list[_Part]]:
    by_path: dict[str, list[_Part]] = {}
    for part in parts:
        by_path.setdefault(part.path, []).append(part)
    return by_path
