"""The file that has the types of a TypeScript module."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from enumbridge.source.natives import UnreadableError

_CONDITIONS = ("types", "import", "node", "default", "require")
# The last two serve a checkout that has not been built.
_USUAL_ENTRIES = ("index", "src/index", "lib/index")


def module_file(module: str, folders: Sequence[Path]) -> Path | None:
    """Finds a module's TypeScript file. A relative module is resolved from each folder. A package
    may be the folder itself, a folder in it, or in a `node_modules` at or above it."""
    return next((file for folder in folders for file in _candidates(module, folder) if file), None)


def manifest(folder: Path) -> dict[str, Any]:
    file = folder / "package.json"
    try:
        found = json.loads(file.read_bytes()) if file.is_file() else {}
    except (OSError, ValueError) as error:
        raise UnreadableError(f"cannot read {file}: {error}") from None
    return found if isinstance(found, dict) else {}


def _candidates(module: str, folder: Path) -> Iterator[Path | None]:
    if module.startswith("."):
        yield _typed(folder / module) or _typed(folder / module / "index")
        return
    parts = module.split("/")
    length = 2 if module.startswith("@") else 1
    package, subpath = "/".join(parts[:length]), "/".join(parts[length:])
    if manifest(folder).get("name") == package:
        yield _entry(folder, subpath)
    if (folder / package / "package.json").is_file():
        yield _entry(folder / package, subpath)
    for above in (folder, *folder.resolve().parents):
        for name in (package, f"@types/{package.lstrip('@').replace('/', '__')}"):
            yield _entry(above / "node_modules" / name, subpath)


def _entry(package: Path, subpath: str) -> Path | None:
    keys = manifest(package)
    exports = keys.get("exports")
    if not (isinstance(exports, dict) and any(key.startswith(".") for key in exports)):
        exports = {".": exports}
    written = [exports.get(f"./{subpath}" if subpath else ".")]
    if subpath:
        written += [subpath, f"{subpath}/index"]
    else:
        written += [keys.get("types"), keys.get("typings"), keys.get("main"), *_USUAL_ENTRIES]
    return next(filter(None, (_typed(package / target) for target in _targets(written))), None)


def _targets(written: object) -> Iterator[str]:
    if isinstance(written, str):
        yield written
    elif isinstance(written, dict):
        yield from _targets([written.get(condition) for condition in _CONDITIONS])
    elif isinstance(written, list):
        for each in written:
            yield from _targets(each)


def _typed(path: Path) -> Path | None:
    """The file with a module's types: `a.js` or `a` gives `a.ts`, `a.tsx` or `a.d.ts`."""
    script = re.fullmatch(r"(.*?)(?:\.d)?\.([cm]?)[jt]sx?", path.name)
    stem, letter = script.groups() if script else (path.name, "")
    files = (path.parent / f"{stem}.{end}" for end in (f"{letter}ts", "tsx", f"d.{letter}ts"))
    if path.name.endswith("ts") and script and path.is_file():
        return path
    return next(filter(Path.is_file, files), None)
