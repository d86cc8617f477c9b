"""Compiling and running the generated tests, with nothing but a JDK."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

from enumbridge.diagnostics import failure
from enumbridge.languages import Command, Page
from enumbridge.languages.java.files import dependencies, library_pages, test_page
from enumbridge.languages.java.names import Names
from enumbridge.plan.outline import Plan

_ARGUMENTS = "javac-arguments.txt"


def test_pages(plan: Plan, scratch: Path) -> Iterator[Page]:
    names = Names(plan)
    if not plan.output.tests:
        yield test_page(names)
    yield _arguments_page(names, scratch)


def test_commands(plan: Plan, scratch: Path) -> list[Command]:
    names = Names(plan)
    class_path = os.pathsep.join(map(str, (scratch / "classes", *_libraries(names))))
    # Java 8's compiler does not make its output folder.
    (scratch / "classes").mkdir(exist_ok=True)
    options = ("-encoding", "UTF-8", "-proc:none", "-d", str(scratch / "classes"))
    # Both programs finish before the optimising compiler would pay for itself.
    quick = "-XX:TieredStopAtLevel=1"
    return [
        Command(("javac", f"-J{quick}", *options, "-cp", class_path, f"@{scratch / _ARGUMENTS}")),
        Command(("java", quick, "-cp", class_path, names.test.path)),
    ]


def format_command(path: Path) -> Command | None:
    return Command(("google-java-format", "-")) if path.suffix == ".java" else None


def _arguments_page(names: Names, scratch: Path) -> Page:
    """The sources go in a file, since a command line is short on Windows."""
    output = names.plan.output
    sources = [output.folder / page.path for page in library_pages(names)]
    sources.append((output.folder if output.tests else scratch) / names.file(names.test, "test"))
    for given in (output.folder / path for path in output.test_sources):
        sources += sorted(given.rglob("*.java")) if given.is_dir() else [given]
    paths = dict.fromkeys(source.resolve().as_posix() for source in sources)
    return Page(_ARGUMENTS, "java/arguments.txt.jinja", {"paths": paths})


def _libraries(names: Names) -> Iterator[Path]:
    """`test_libraries` if there are any, else the natives' artifacts in Maven's repository."""
    output = names.plan.output
    for path in (output.folder / given for given in output.test_libraries):
        if not path.exists():
            raise failure(f"there is no library `{os.path.normpath(path)}`")
        yield path.resolve()
    for group, artifact, version in () if output.test_libraries else dependencies(names):
        folder = Path.home().joinpath(".m2/repository", *group.split("."), artifact, version)
        if not (jar := folder / f"{artifact}-{version}.jar").is_file():
            name = f"{group}:{artifact}:{version or 'VERSION'}"
            hint = f"run `mvn dependency:get -Dartifact={name}`, or list it in `test_libraries`"
            raise failure(f"`{name}` is not in Maven's local repository", hint)
        yield jar
