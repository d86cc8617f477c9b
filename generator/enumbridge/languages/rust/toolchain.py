"""Running the generated tests, in a scratch crate or in a view of the user's own."""

from __future__ import annotations

import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from enumbridge.diagnostics import failure
from enumbridge.languages import Command, Page
from enumbridge.languages.rust import literals, manifest
from enumbridge.languages.rust.drop_ins import spellings_of, tests_module, tests_pages
from enumbridge.languages.rust.names import TESTS_FILE, main_file, module_of
from enumbridge.plan.outline import Place, Plan

_TESTS = "enumbridge_"
"""Starts the name of each module that is added to a drop-in."""
_REQUIRE_FILE = "import os, sys; sys.exit(None if os.path.exists(sys.argv[1]) else sys.argv[2])"


def test_pages(plan: Plan, scratch: Path) -> Iterator[Page]:
    """Builds the sources where they are, outside any workspace that surrounds them."""
    folder, scratch = plan.output.folder.resolve(), scratch.resolve()
    if plan.is_drop_in:
        yield from tests_pages(plan).values()
    if _needs_users_crate(plan):
        return
    output = plan.output
    crates = {
        name: crate._replace(path=crate.path and str((folder / crate.path).resolve()))
        for name, crate in output.dependencies.items()
    }
    context = manifest.manifest_context(Plan(plan.model, output._replace(dependencies=crates)))
    context["lib_path"] = "lib.rs" if plan.is_drop_in else str(folder / main_file(plan))
    if output.layout == "package":
        context["test_path"] = str(folder / TESTS_FILE) if output.tests else ""
    else:
        # Unlike a module's, a crate's name cannot be a keyword.
        context["name"] = "generated_module"
    yield Page("Cargo.toml", "rust/Cargo.toml.jinja", context)
    if plan.is_drop_in:
        files = {place: place.file or main_file(plan) for place in spellings_of(plan)}
        modules = [
            (module_of(file), literals.string(str(folder / file)), _hook(place, plan, scratch))
            for place, file in files.items()
        ]
        yield Page("lib.rs", "rust/tests/crate.rs.jinja", {"modules": modules})


def test_commands(plan: Plan, scratch: Path) -> Iterator[Command]:
    path = scratch / "Cargo.toml"
    if _needs_users_crate(plan):
        path = _users_manifest(plan.output.folder.resolve())
        path = _view_with_tests(path, plan, scratch) if plan.is_drop_in else path
    places = ("--manifest-path", str(path), "--target-dir", str(scratch / "target"))
    # Of a user's crate, only what can hold a drop-in is built, and only its tests run.
    is_library = plan.is_drop_in and path.with_name("src").joinpath("lib.rs").exists()
    chosen = ["--lib" if is_library else "--tests", *([_TESTS] if plan.is_drop_in else [])]
    argv = ("cargo", "test", "--quiet", *places, *chosen)
    yield Command(argv)
    if switches := manifest.switches(plan):
        yield Command((*argv, "--features", ",".join(switches)))
    # cargo is content when no test matches, as in a crate that leaves the generated file out.
    for place in spellings_of(plan) if plan.is_drop_in else ():
        message = f"no test ran: `{place.file or main_file(plan)}` is not part of the crate"
        yield Command(
            (sys.executable, "-c", _REQUIRE_FILE, str(_proof(place, plan, scratch)), message)
        )


def format_command(path: Path) -> Command | None:
    return Command(("rustfmt", "--edition", "2021")) if path.suffix == ".rs" else None


def _needs_users_crate(plan: Plan) -> bool:
    has_regions = plan.is_drop_in and any(place.region for place in spellings_of(plan))
    return has_regions or any(manifest.paths_without_a_crate(plan))


def _users_manifest(folder: Path) -> Path:
    for parent in (folder, *folder.parents):
        if (parent / "Cargo.toml").is_file():
            return parent / "Cargo.toml"
    message = "the code names items of your crate, and no folder above it has a `Cargo.toml`"
    raise failure(message, "run `cargo test` in the crate that includes it")


def _proof(place: Place, plan: Plan, scratch: Path) -> Path:
    return scratch / f"{tests_module(place, plan)}.ran"


def _hook(place: Place, plan: Plan, scratch: Path) -> str:
    """One line, so that the compiler's line numbers stay those of the user's file."""
    name = tests_module(place, plan)
    tests, proof = (
        literals.string(str(p)) for p in (scratch / f"{name}.rs", _proof(place, plan, scratch))
    )
    ran = f'#[test] fn ran() {{ std::fs::write({proof}, "").unwrap() }}'
    return f"#[cfg(test)] mod {_TESTS}{name} {{ include!({tests}); {ran} }} "


def _view_with_tests(manifest_path: Path, plan: Plan, scratch: Path) -> Path:
    """Links the user's tree into `scratch`, but for copies of the files that get tests.

    The view starts at the root of the disk, so that a workspace and relative paths still work.
    """
    texts: dict[Path, bytes] = {}
    for place in spellings_of(plan):
        file = (plan.output.folder / (place.file or main_file(plan))).resolve()
        content, hook = texts.get(file) or file.read_bytes(), _hook(place, plan, scratch).encode()
        mark = re.search(rb"(?m)^.*enumbridge: end %s(?![\w.-])" % place.region.encode(), content)
        at = mark.start() if mark and place.region else len(content)
        texts[file] = content[:at] + hook + content[at:]

    def viewed(path: Path) -> Path:
        return scratch.joinpath("view", *path.parts[1:])

    folders = {parent for file in (*texts, manifest_path) for parent in file.parents}
    try:
        for folder in sorted(folders):
            viewed(folder).mkdir(parents=True, exist_ok=True)
            for entry in (one for one in folder.iterdir() if one not in folders):
                if entry in texts:
                    viewed(entry).write_bytes(texts[entry])
                elif entry.name == "Cargo.lock":
                    shutil.copyfile(entry, viewed(entry))
                else:
                    viewed(entry).symlink_to(entry, entry.is_dir())
    except OSError as error:
        hint = "say `tests: true`, and run `cargo test` in your crate"
        raise failure(f"cannot link your crate into a temporary folder: {error}", hint) from None
    return viewed(manifest_path)
