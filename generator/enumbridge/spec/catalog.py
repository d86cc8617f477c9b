"""The catalog's files."""

from __future__ import annotations

from pathlib import Path

from enumbridge.diagnostics import Problems, Source
from enumbridge.spec.schema_check import SCHEMA_FILE
from enumbridge.spec.yaml_reader import read_yaml

FOLDER = SCHEMA_FILE.with_name("catalog")


def runtime_names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.yaml"))


def domain_names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("domains/*.yaml"))


def mapping_names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("mappings/*.yaml"))


def enum_names(runtime: str) -> list[str]:
    path = runtime_file(runtime)
    spec = read_yaml(path.read_bytes(), Source(path.name), Problems())
    return list(spec.entries_of("enums")) if spec else []


def runtime_file(name: str) -> Path:
    return FOLDER / f"{name}.yaml"


def domain_file(name: str) -> Path:
    return FOLDER / "domains" / f"{name}.yaml"


def mapping_file(name: str) -> Path:
    return FOLDER / "mappings" / f"{name}.yaml"
