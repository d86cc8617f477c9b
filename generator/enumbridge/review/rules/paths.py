"""Changes to the paths that an output names. A JSON model stores none, so both sides must be
specs."""

from __future__ import annotations

import os
from pathlib import Path

from enumbridge.json_model.writing import NOT_STORED
from enumbridge.model import Model
from enumbridge.model.outputs import Output
from enumbridge.review.phrases import code
from enumbridge.review.rules.findings import Findings, now
from enumbridge.review.rules.matching import Versions


def compare_paths(versions: Versions, old: Output, new: Output, found: Findings) -> None:
    if not (versions.old.files_read and versions.new.files_read):
        return
    before, after = _paths(old), _paths(new)
    for what, paths in after.items():
        if what not in before:
            continue
        # A path is unchanged if it is the same from the spec's folder, as in two copies of a
        # project. It is also unchanged if it leads to the same place, as when only the spec has
        # moved.
        shown = _from_spec(before[what], versions.old), _from_spec(paths, versions.new)
        if shown[0] != shown[1] and before[what] != paths:
            message = now(f"outputs.{new.name}", what, *shown)
            found.add(_kind(what, new), new.name, message, new.location)


def _kind(what: str, output: Output) -> str:
    # Source code names a drop-in or a module by its path, so moving one breaks callers. Only build
    # files name the folder of a package.
    if what == "option `dir`" and (output.is_drop_in or output.layout == "module"):
        return "OUTPUT_API_CHANGED"
    return "OUTPUT_OPTION_CHANGED" if "`test_" in what else "DEPENDENCY_CHANGED"


def with_paths_of(spec: Model, stored: Model) -> Model:
    """Copies the spec's paths into its stored JSON model, which has none of its own."""
    outputs = dict(stored.outputs)
    for name in outputs.keys() & spec.outputs.keys():
        own, given = outputs[name], spec.outputs[name]
        crates = {
            key: crate._replace(path=given.dependencies.get(key, crate).path)
            for key, crate in own.dependencies.items()
        }
        paths = {key: getattr(given, key) for key in NOT_STORED & {*Output._fields} - {"location"}}
        outputs[name] = own._replace(dependencies=crates, **paths)
    return stored._replace(outputs=outputs, files_read=spec.files_read)


def _paths(output: Output) -> dict[str, list[Path | str]]:
    """The output's paths, by option. A Path is absolute, and a str names a library or a program."""

    def whole(path: str) -> Path:
        return Path(os.path.abspath(output.folder / path))

    def whole_or_name(text: str) -> Path | str:
        return whole(text) if "/" in text else text

    templates_key = "overrides" if output.language else "templates"
    options: dict[str, list[Path | str]] = {
        "dir": [whole(".")],
        templates_key: [Path(os.path.abspath(output.templates))] if output.templates else [],
        "include_dirs": [*map(whole, output.include_dirs)],
        "test_sources": [*map(whole, output.test_sources)],
        "test_paths": [*map(whole, output.test_paths)],
        "test_libraries": [*map(whole_or_name, output.test_libraries)],
        "test_python": [whole_or_name(output.test_python)],
    }
    return {f"option {code(key)}": paths for key, paths in options.items()} | {
        f"path to {code(name)}": [whole(crate.path)] if crate.path else []
        for name, crate in output.dependencies.items()
    }


def _from_spec(paths: list[Path | str], model: Model) -> str:
    folder = model.files_read[0].parent
    return ", ".join(
        Path(os.path.relpath(path, folder)).as_posix() if isinstance(path, Path) else path
        for path in paths
    )
