"""Where a crate's source is."""

from __future__ import annotations

import json
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

from enumbridge.source.natives import Search, UnreadableError, run_tool

_NOT_LIBRARIES = {"bin", "example", "test", "bench", "custom-build"}
_PROBE_MANIFEST = """
[package]
name = "enumbridge-probe"
version = "0.0.0"
edition = "2021"
[lib]
path = "lib.rs"
[workspace]
[dependencies]
{name} = {{ version = "{version}", default-features = false }}
"""


def crate_name(name: str) -> str:
    """A package's name as Rust code spells it: `ort-sys` gives `ort_sys`."""
    return name.replace("-", "_")


def root_file(package: str, search: Search) -> Path:
    """The root file of a crate. An empty `package` stands for the user's own crate."""
    name = crate_name(package or "crate")
    if name in search.crates:
        given = search.crates[name]
        return given if given.is_file() else crate_in(given)[1]
    for folder in search.folders:
        if package and (folder / f"{name}.rs").is_file():
            return folder / f"{name}.rs"
        for inner in (folder / package, folder / name) if package else ():
            if (inner / "Cargo.toml").is_file():
                return crate_in(inner)[1]
    for manifest in filter(None, map(_nearest_manifest, search.projects)):
        found = _among_dependencies(manifest, name) if package else crate_in(manifest.parent)[1]
        if found:
            return found
    for published, version in search.downloads.items():
        if crate_name(published) == name:
            return _download(published, version)
    raise UnreadableError(f"cannot find the crate; give --crate {package or 'crate'}=DIR")


def crate_in(folder: Path) -> tuple[str, Path]:
    """The name and root file of the package in a folder."""
    manifest = (folder / "Cargo.toml").resolve()
    if not manifest.is_file():
        raise UnreadableError(f"{folder} has no Cargo.toml")
    try:
        packages = _metadata(manifest, "--no-deps")["packages"]
    except UnreadableError:
        # cargo refuses a vendored crate that lies within another's workspace.
        if not (folder / "src/lib.rs").is_file():
            raise
        return crate_name(folder.resolve().name), folder / "src/lib.rs"
    for package in packages:
        if Path(package["manifest_path"]) == manifest:
            target = _library(package) or package["targets"][0]
            return crate_name(target["name"]), Path(target["src_path"])
    raise UnreadableError(f"{manifest} is a workspace; give the folder of one of its crates")


def _nearest_manifest(folder: Path) -> Path | None:
    manifests = (above / "Cargo.toml" for above in (folder.resolve(), *folder.resolve().parents))
    return next(filter(Path.is_file, manifests), None)


@cache
def _metadata(manifest: Path, option: str, cwd: Path | None = None) -> Any:
    argv = ["cargo", "metadata", "--quiet", "--format-version=1", option, "--manifest-path"]
    return json.loads(run_tool("cargo", [*argv, manifest], cwd=cwd or manifest.parent).stdout)


def _library(package: Any) -> Any:
    return next((t for t in package["targets"] if _NOT_LIBRARIES.isdisjoint(t["kind"])), None)


def _among_dependencies(manifest: Path, name: str, cwd: Path | None = None) -> Path | None:
    metadata = _metadata(manifest, "--all-features", cwd)
    packages = {package["id"]: package for package in metadata["packages"]}
    # A direct dependency wins, since it has the version and the name that the project chose.
    own = [metadata["resolve"]["root"]] if metadata["resolve"]["root"] else packages
    direct = [
        packages[dependency["pkg"]]
        for node in metadata["resolve"]["nodes"]
        if node["id"] in own and node["id"] in metadata["workspace_members"]
        for dependency in node["deps"]
        if dependency["name"] == name
    ]
    named = [package for package in packages.values() if crate_name(package["name"]) == name]
    roots = {library["src_path"] for library in map(_library, direct or named) if library}
    if len(roots) > 1:
        raise UnreadableError(f"{manifest} uses several versions; give --crate {name}=DIR")
    return Path(roots.pop()) if roots else None


@cache
def _download(package: str, version: str) -> Path:
    with tempfile.TemporaryDirectory() as scratch:
        manifest = Path(scratch, "Cargo.toml")
        manifest.write_text(_PROBE_MANIFEST.format(name=package, version=version), "utf-8")
        # cargo runs in the user's folder, so that it follows their registry settings.
        found = _among_dependencies(manifest, crate_name(package), Path.cwd())
    if not found:
        raise UnreadableError(f"{package} is not a library")
    return found
