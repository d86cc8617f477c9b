"""The two sides of a comparison: each a spec, a JSON model or a git ref."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from enumbridge import json_model
from enumbridge.diagnostics import EnumbridgeError, Source, failure
from enumbridge.loading import load
from enumbridge.model import Model
from enumbridge.output.banner import is_generated
from enumbridge.render.generation import paths_of
from enumbridge.review.phrases import code
from enumbridge.review.rules import compare
from enumbridge.review.rules.paths import with_paths_of
from enumbridge.spec import catalog
from enumbridge.spec.files import SUFFIXES

if TYPE_CHECKING:
    from enumbridge.review.git_files import GitFiles

_NO_SPEC = Model("", {}, {})


class Side(NamedTuple):
    model: Model
    notes: tuple[str, ...] = ()
    """What the user should know about how this side was read. Each note is one line of Markdown."""
    files: GitFiles | None = None
    """The files of the git ref that this side was read from, if any."""


class InvalidOldSpec(EnumbridgeError):
    """The spec at the old ref has errors, and no JSON model there can stand in for it."""


def new_side(name: str | None, spec: Path) -> Side:
    """Reads the new side. A ref is read from its spec and never from its committed JSON model,
    because a stale model would hide an edit."""
    if name is None:
        return Side(model_in(spec))
    if side := _named_file(name):
        return side
    files = _files_at(name, spec.parent)
    return _spec_at(name, files, spec)._replace(files=files)


def old_side(name: str, spec: Path, new: Side) -> Side:
    if side := _named_file(name):
        return side
    files = _files_at(name, spec.parent)
    former = None if files.has(spec) else _former_path(name, files, spec, new)
    side = _old_at(name, files, former or spec, new.model)
    if former is None:
        return side
    note = f"{code(spec.as_posix())} was {code(former.as_posix())} at {code(name)}."
    return side._replace(notes=(note, *side.notes))


def _former_path(ref: str, files: GitFiles, spec: Path, new: Side) -> Path | None:
    """Where a spec was before it was renamed or moved."""
    gone = files.gone(new.files)
    for path, renamed in gone.items():
        if renamed and os.path.realpath(renamed) == os.path.realpath(spec):
            return path
    # Git sees no rename where the new file is untracked, or where most of its text has changed.
    for path, renamed in gone.items():
        if not renamed and path.suffix.lower() in SUFFIXES:
            with suppress(EnumbridgeError, OSError):
                is_spec = b"enumbridge" in (data := files.read(path)) and not is_generated(data)
                if is_spec and _spec_at(ref, files, path).model.name == new.model.name:
                    return path
    return None


def _old_at(ref: str, files: GitFiles, spec: Path, new: Model) -> Side:
    """Reads the old side at a ref. Its committed JSON model is preferred, because only that records
    what the catalog said at the time."""
    try:
        side = _spec_at(ref, files, spec)
    except EnumbridgeError as error:
        # A newer catalog can make the old spec an error: a mapping lacks an arm for a new member.
        path = _json_path(new)
        if path and files.has(path):
            note = f"The spec at {code(ref)} does not load with this release, so the old side is "
            return Side(
                _json_at(ref, files, path), (f"{note}{code(path.as_posix())} at that ref.",)
            )
        if files.is_incomplete:
            raise
        raise InvalidOldSpec(error.diagnostics) from None
    if side.model is _NO_SPEC and new is _NO_SPEC:
        raise failure("neither ref has this spec", "name it with `--spec`", file=spec)
    uses_catalog = any(catalog.FOLDER in path.parents for path in side.model.files_read)
    return _as_generated(ref, files, side.model) if uses_catalog else side


def model_in(path: Path) -> Model:
    """The spec or JSON model in a file."""
    if path.suffix.lower() == ".json" and path.is_file():
        data = path.read_bytes()
        if not _is_spec(data):
            return json_model.loads(data, path.as_posix())
    return load(path, for_review=True)


def _is_spec(data: bytes) -> bool:
    """Whether a JSON file is a spec and not a JSON model. Only a spec has the key `enumbridge`."""
    return b'"enumbridge":' in data.replace(b" ", b"") and not data.startswith(b'{"comment"')


def _named_file(name: str) -> Side | None:
    """Reads a side that is named as `PATH` or `REF:PATH`. None if the name is a plain ref."""
    ref, _, within = name.partition(":")
    path = Path(name)
    is_ref_and_path = ref and within and not path.drive
    if os.path.isfile(path) or (path.suffix.lower() in SUFFIXES and not is_ref_and_path):
        return Side(model_in(path))
    if not is_ref_and_path:
        return None
    files = _files_at(ref, Path())
    is_relative = within.startswith(("./", "../"))
    path = Path(within if is_relative else os.path.relpath(files.root / within))
    if not files.has(path):
        raise failure(f"there is no file `{within}` at `{ref}`")
    return _spec_at(ref, files, path)


def _files_at(ref: str, folder: Path) -> GitFiles:
    from enumbridge.review.git_files import GitFiles

    return GitFiles(ref, folder)


def _spec_at(ref: str, files: GitFiles, spec: Path) -> Side:
    if not files.has(spec):
        return Side(_NO_SPEC, (f"There is no {code(spec.as_posix())} at {code(ref)}.",))
    if spec.suffix.lower() == ".json" and not _is_spec(files.read(spec)):
        return Side(_json_at(ref, files, spec))
    try:
        return Side(load(spec, files=files, for_review=True))
    except EnumbridgeError as error:
        # Name the ref in each error, because the file in the working tree may have other lines.
        raise EnumbridgeError(
            found._replace(location=found.location._replace(source=_at(ref, found.location.source)))
            for found in error.diagnostics
        ) from None


def _at(ref: str, source: Source) -> Source:
    return source if source.in_catalog else Source(f"{ref}:{source.name}", source.text)


def _json_path(model: Model) -> Path | None:
    output = model.outputs.get("json")
    if output is None:
        return None
    return Path(os.path.normpath(output.folder / paths_of(model, output)[0]))


def _json_at(ref: str, files: GitFiles, path: Path) -> Model:
    return json_model.loads(files.read(path, limit=-1), f"{ref}:{path.as_posix()}")


def _as_generated(ref: str, files: GitFiles, from_spec: Model) -> Side:
    """The old side as it was generated at the ref. The spec is loaded with today's catalog, so the
    committed JSON model is used instead where the two differ."""
    blind = "so a change that comes from upgrading enumbridge's catalog would not show."
    path = _json_path(from_spec)
    try:
        if not (path and files.has(path)):
            return Side(from_spec, (f"No `json` output is committed at {code(ref)}, {blind}",))
        committed = _json_at(ref, files, path)
    except (EnumbridgeError, OSError) as error:
        cause = code(str(error).partition("\n")[0])
        return Side(from_spec, (f"The JSON model cannot be read ({cause}), {blind}",))
    if not compare(committed, from_spec):
        return Side(from_spec)
    note = (
        f"The old side is {code(path.as_posix())} at {code(ref)}. The spec there now gives "
        "something else: enumbridge's catalog has changed since, or that file was stale."
    )
    return Side(with_paths_of(from_spec, committed), (note,))
