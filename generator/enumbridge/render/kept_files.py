"""What rendering does with a user's file that holds regions: formats them, or copies it."""

from __future__ import annotations

from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from pathlib import Path

from enumbridge.output.banner import with_banner
from enumbridge.output.files import Region, Rendered
from enumbridge.output.regions import KeptFile


def with_regions_formatted(rendered: Rendered, home: Path) -> Rendered:
    """A formatter needs the code around a region. What it does to that code is dropped."""
    from enumbridge.render.external import formatted

    output = rendered.output._replace(folder=home)
    done: list[Region] = []
    for path, file, regions in _kept_files(rendered.regions, home):
        tidy = KeptFile(file.path, formatted(output, path, file.filled(regions)))
        done += [file.as_in(tidy, region) for region in regions]
    return rendered._replace(regions=tuple(done))


def with_copies_for_regions(rendered: Rendered, home: Path) -> Rendered:
    """For `--out`, which leaves the user's files alone and writes filled copies of them."""
    files, read = dict(rendered.files), set(rendered.files_read)
    for path, file, regions in _kept_files(rendered.regions, home):
        content = file.filled(regions)
        opening = BOM_UTF8 if content.startswith(BOM_UTF8) else b""
        files[path] = opening + with_banner(path, "", "").encode() + content[len(opening) :]
        read.add(file.path)
    return Rendered(rendered.output, files, frozenset(read))


def _kept_files(
    regions: Iterable[Region], home: Path
) -> Iterator[tuple[str, KeptFile, list[Region]]]:
    by_path: dict[str, list[Region]] = {}
    for region in regions:
        by_path.setdefault(region.path, []).append(region)
    for path, its_regions in by_path.items():
        yield path, KeptFile.read(home / path, its_regions[0]), its_regions
