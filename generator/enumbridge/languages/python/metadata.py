"""The package's `pyproject.toml`."""

from __future__ import annotations

from enumbridge.languages import Page
from enumbridge.languages.python.names import Names


def pyproject_page(names: Names, modules: list[str]) -> Page:
    package = names.model.package
    project = {
        "name": names.package.rstrip("_"),
        "version": package.version,
        "description": package.description,
        "license": package.spdx_license,
        "urls.Repository": package.repository,
    }
    folders = {names.package, *(module.rpartition(".")[0] for module in modules)}
    authors = [author.removesuffix(">").partition(" <") for author in package.authors]
    context = {
        "project": [(key, _toml(text)) for key, text in project.items() if text],
        "authors": [(_toml(name), email and _toml(email)) for name, _, email in authors],
        "packages": [_toml(folder) for folder in sorted(folders) if folder],
        "loose_modules": [_toml(module) for module in modules if "." not in module],
    }
    return Page("pyproject.toml", "python/pyproject.toml.jinja", context)


def _toml(line: str) -> str:
    escaped = line.replace("\\", "\\\\").replace('"', '\\"')
    return f'"{escaped}"'
