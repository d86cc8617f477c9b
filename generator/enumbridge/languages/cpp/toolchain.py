"""The commands that build and run the generated tests."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

from enumbridge.diagnostics import failure
from enumbridge.languages import Command
from enumbridge.languages.cpp.library import Library
from enumbridge.languages.cpp.names import is_source_file
from enumbridge.languages.programs import command_in, find_program, words_in


def test_commands(library: Library, scratch: Path) -> Iterator[Command]:
    return _for_module(library, scratch) if library.is_module else _for_package(library, scratch)


def _for_package(library: Library, scratch: Path) -> Iterator[Command]:
    # CMake finds Visual Studio, and a toolchain file's compiler, without the PATH.
    if os.name != "nt" and not os.environ.get("CMAKE_TOOLCHAIN_FILE"):
        _compiler()
    build, jobs = str(scratch / "cpp"), str(os.cpu_count() or 1)
    yield Command(("cmake", "-S", str(library.output.folder), "-B", build, *_generator()))
    yield Command(("cmake", "--build", build, "--config", "Debug", "--parallel", jobs))
    options = ("-C", "Debug", "--parallel", jobs, "--output-on-failure", "--no-tests=error")
    # `ctest --test-dir` would need CMake 3.20, and the project itself needs only 3.16.
    yield Command(("ctest", *options), cwd=Path(build))


def _for_module(library: Library, scratch: Path) -> Iterator[Command]:
    output, program = library.output, str(scratch / "tests.exe")
    folder = output.folder.absolute()
    sources = [unit.path for unit in library.mapping_units if is_source_file(unit.path)]
    files = [str(folder / path) for path in (library.module_test, *sources, *output.test_sources)]
    folders = [f"-I{folder / path}" for path in output.include_dirs]
    flags = words_in("CXXFLAGS")
    yield Command((*_compiler(), "-std=c++17", *flags, *folders, *files, "-o", program))
    yield Command((program,))


def _compiler() -> list[str]:
    if given := command_in("CXX"):
        return given
    for name in ("c++", "g++", "clang++"):
        if find_program(name):
            return [name]
    raise failure("no C++ compiler is on the PATH", "install g++ or clang, or set `CXX`")


def _generator() -> tuple[str, ...]:
    """Ninja where pip or the system has it, since Make may be missing."""
    has_ninja = find_program("ninja")
    is_chosen = os.name == "nt" or os.environ.get("CMAKE_GENERATOR")
    return ("-G", "Ninja") if has_ninja and not is_chosen else ()
