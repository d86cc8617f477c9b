"""Running the generated tests."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from enumbridge.diagnostics import failure
from enumbridge.languages import Command, Page
from enumbridge.languages.rust import manifest
from enumbridge.languages.rust.modules import TESTS_FILE, main_file
from enumbridge.languages.rust.user_paths import paths_without_a_crate
from enumbridge.model import Model
from enumbridge.model.outputs import Output
from enumbridge.resolve.outputs import moved


def test_commands(model: Model, output: Output, scratch: Path) -> Iterator[Command]:
    needs_users_crate = any(paths_without_a_crate(model, output))
    path = _users_manifest(output) if needs_users_crate else scratch / "Cargo.toml"
    places = ("--manifest-path", str(path), "--target-dir", str(scratch / "target"))
    argv = ("cargo", "test", "--quiet", "--tests", *places)
    yield Command(argv)
    if switches := manifest.switches(model):
        yield Command((*argv, "--features", ",".join(switches)))


def _users_manifest(output: Output) -> Path:
    folder = output.folder.resolve()
    for parent in (folder, *folder.parents):
        if (parent / "Cargo.toml").is_file():
            return parent / "Cargo.toml"
    message = "the module names items of your crate, and no folder above it has a `Cargo.toml`"
    raise failure(message, "run `cargo test` in the crate that includes it")


def test_pages(model: Model, output: Output, scratch: Path) -> Iterator[Page]:
    """Builds the sources where they are, outside any workspace that surrounds them."""
    if any(paths_without_a_crate(model, output)):
        return
    folder, scratch = output.folder.resolve(), scratch.resolve()
    context = manifest.manifest_context(model, moved(output._replace(folder=folder), scratch))
    context["lib_path"] = str(folder / main_file(model, output))
    if output.layout == "package":
        context["test_path"] = str(folder / TESTS_FILE)
    else:
        # Unlike a module's, a crate's name cannot be a keyword.
        context["name"] = "generated_module"
    yield Page("Cargo.toml", "rust/Cargo.toml.jinja", context)
