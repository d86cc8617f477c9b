"""The catalog's files."""

from __future__ import annotations

from pathlib import Path

from enumbridge.spec.schema_check import SCHEMA_FILE

FOLDER = SCHEMA_FILE.with_name("catalog")


def runtime_names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.yaml"))


def domain_names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("domains/*.yaml"))


def mapping_names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("mappings/*.yaml"))


def runtime_file(name: str) -> Path:
    return FOLDER / f"{name}.yaml"


def domain_file(name: str) -> Path:
    return FOLDER / "domains" / f"{name}.yaml"


def mapping_file(name: str) -> Path:
    return FOLDER / "mappings" / f"{name}.yaml"
