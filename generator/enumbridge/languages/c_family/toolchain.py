"""The commands that build and run generated tests, with CMake or with the compiler alone."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from enumbridge.diagnostics import failure
from enumbridge.languages import Command
from enumbridge.languages.programs import command_in, find_program, words_in
from enumbridge.model.outputs import Output


class Toolchain(NamedTuple):
    title: str
    variable: str
    """The environment variable that names the compiler."""
    flags_variable: str
    usual_compilers: tuple[str, ...]
    standard: str

    def compiler(self) -> list[str]:
        if given := command_in(self.variable):
            return given
        for name in self.usual_compilers:
            if find_program(name):
                return [name]
        hint = f"install {' or '.join(self.usual_compilers[1:])}, or set `{self.variable}`"
        raise failure(f"no {self.title} compiler is on the PATH", hint)

    def with_cmake(self, output: Output, scratch: Path) -> Iterator[Command]:
        # CMake finds Visual Studio, and a toolchain file's compiler, without the PATH.
        if os.name != "nt" and not os.environ.get("CMAKE_TOOLCHAIN_FILE"):
            self.compiler()
        # A CMake that is too old says so itself, when it reads `cmake_minimum_required`.
        if not find_program("cmake"):
            raise failure("these tests need CMake 3.16 or later", "run `pip install cmake`")
        build, jobs = scratch / output.name, str(os.cpu_count() or 1)
        yield Command(("cmake", "-S", str(output.folder), "-B", str(build), *_generator()))
        yield Command(("cmake", "--build", str(build), "--config", "Debug", "--parallel", jobs))
        options = ("-C", "Debug", "--parallel", jobs, "--output-on-failure", "--no-tests=error")
        # `ctest --test-dir` would need CMake 3.20.
        yield Command(("ctest", *options), cwd=build)

    def directly(self, sources: Iterable[Path], output: Output, scratch: Path) -> Iterator[Command]:
        """Builds one program from these sources and the output's own, and runs it."""
        folder, program = output.folder.absolute(), str(scratch / "tests.exe")
        files = [*sources, *(folder / path for path in output.test_sources)]
        argv = [*self.compiler(), f"-std={self.standard}", *words_in(self.flags_variable)]
        argv += [f"-iquote{folder}", *(f"-I{folder / path}" for path in output.include_dirs)]
        argv += [*map(str, files), "-o", program]
        for library in output.test_libraries:
            if "/" in library:
                path = folder / library
                argv += [str(path), "-Xlinker", "-rpath", "-Xlinker", str(path.parent)]
            else:
                argv.append(f"-l{library}")
        yield Command(tuple(argv))
        yield Command((program,))


def _generator() -> tuple[str, ...]:
    """Ninja where pip or the system has it, since Make may be missing."""
    is_chosen = os.name == "nt" or os.environ.get("CMAKE_GENERATOR")
    return ("-G", "Ninja") if find_program("ninja") and not is_chosen else ()


def clang_format(path: Path, suffixes: tuple[str, ...]) -> Command | None:
    """`suffixes` are the language's own, and the first is that of a header."""
    if path.name == "CMakeLists.txt":
        return None
    # clang-format guesses the language from the name, and a user's file can have any.
    name = path if path.suffix in suffixes else path.with_suffix(suffixes[0])
    return Command(("clang-format", "--style=file", f"--assume-filename={name}"))
