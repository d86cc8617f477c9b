"""Whether a Rust file is built with the version of a crate that the catalog describes."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path

from enumbridge.model.enums import Native


def uses_another_version(file: str, native: Native) -> bool:
    """Whether the file's `Cargo.toml` asks for a version that is incompatible with the catalog's.

    That version may lack members that the catalog has, so new rows would not compile.
    """
    crate = native.origin or native.type.partition("::")[0]
    required = _requirement(Path(file).absolute().parent, crate)
    return bool(required and native.version and _series(required) != _series(native.version))


@cache
def _requirement(folder: Path, crate: str) -> str:
    """The crate's version in the nearest `Cargo.toml` that states one."""
    manifest = folder / "Cargo.toml"
    text = manifest.read_text(errors="replace") if manifest.is_file() else ""
    name = re.sub("[-_]", "[-_]", crate)
    if found := re.search(rf'(?m)^{name} *= *(?:\{{.*version *= *)?"\W*([\d.]+)', text):
        return found[1]
    return "" if folder == folder.parent else _requirement(folder.parent, crate)


def _series(version: str) -> list[str]:
    """The part that compatible versions share. To Cargo, 0.3 and 0.4 differ as 1 and 2 do."""
    parts = version.split(".")
    return parts[:2] if parts[0] == "0" else parts[:1]
