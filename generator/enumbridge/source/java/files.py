"""Where Java sources are: below folders, in sources jars and in Maven's local repository."""

from __future__ import annotations

import os
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from enumbridge.model.enums import Native
from enumbridge.source import trees
from enumbridge.source.files import SourceFile
from enumbridge.source.natives import Search, UnreadableError

ARCHIVES = (".jar", ".zip")
MAVEN_SOURCES = "src/main/java"
_BAD_ARCHIVE = (OSError, RuntimeError, zipfile.BadZipFile, zlib.error)
_LARGEST_FILE = 64 << 20


class _Folder(NamedTuple):
    path: Path

    def names(self, folder: str, *, below: bool = False) -> list[str]:
        files = (self.path / folder).glob("**/*.java" if below else "*.java")
        return sorted(file.relative_to(self.path).as_posix() for file in files)

    def file(self, name: str) -> SourceFile | None:
        path = self.path / name
        return trees.source_at(path) if path.is_file() else None


class _Jar:
    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._archive = zipfile.ZipFile(path)
        except _BAD_ARCHIVE as error:
            raise UnreadableError(f"cannot read {path}: {error}") from None
        self._entries = {e.filename: e for e in self._archive.infolist() if ".java" in e.filename}
        if not self._entries:
            raise UnreadableError(f"{path} holds no .java file; give the sources jar")

    def names(self, folder: str, *, below: bool = False) -> list[str]:
        return sorted(name for name in self._entries if below or name.rpartition("/")[0] == folder)

    def file(self, name: str) -> SourceFile | None:
        if name not in self._entries:
            return None
        place = f"{self._path}!/{name}"
        if self._entries[name].file_size > _LARGEST_FILE:
            raise UnreadableError(f"{place} is larger than {_LARGEST_FILE >> 20} MiB")
        try:
            return SourceFile(place, self._archive.read(name))
        except _BAD_ARCHIVE as error:
            raise UnreadableError(f"cannot read {place}: {error}") from None


class SourcePath:
    def __init__(self, search: Search, natives: Sequence[Native]) -> None:
        self._surveyed = search.surveyed
        paths = [path for folder in search.folders for path in _roots(folder)]
        paths += [jar for native in natives if (jar := _local_jar(native))]
        self._roots = [_root(path) for path in dict.fromkeys(paths)]

    def candidates(self, name: Sequence[str]) -> Iterator[SourceFile]:
        """The files that may declare a type. For `a.b.C` they include `a/b/C.java`, and also
        `C.java` in case the user gave the package's own folder."""
        for root in self._roots:
            for length in range(1, len(name) + 1):
                for path in dict.fromkeys(("/".join(name[:length]), name[length - 1])):
                    if file := root.file(f"{path}.java"):
                        yield file

    def package(self, name: Sequence[str]) -> Iterator[SourceFile]:
        for root in self._roots:
            yield from filter(None, map(root.file, root.names("/".join(name))))

    def surveyed(self) -> Iterator[SourceFile]:
        assert self._surveyed
        if self._surveyed.suffix == ".java":
            root, names = _root(self._surveyed.parent), [self._surveyed.name]
        else:
            root = _root(self._surveyed)
            names = root.names("", below=True)
        return filter(None, map(root.file, names))


def source_root(file: Path) -> Path:
    """The folder at which a file's package starts. A jar is its own root."""
    if file.suffix in ARCHIVES:
        return file
    found = _Folder(file.parent).file(file.name)
    package = re.search(rb"(?m)^\W*package\s+([\w.]+)\s*;", found.code if found else b"")
    parts = tuple(package[1].decode().split(".")) if package else ()
    depth = len(parts) if file.absolute().parent.parts[-len(parts) :] == parts else 0
    return Path(os.path.normpath(file.parent.joinpath(*[os.pardir] * depth)))


def _root(path: Path) -> _Folder | _Jar:
    return _Jar(path) if path.is_file() else _Folder(path)


def _roots(path: Path) -> list[Path]:
    if path.is_file():
        return [path]
    return [path, path / MAVEN_SOURCES, *sorted(path.glob("*-sources.jar"))]


def _local_jar(native: Native) -> Path | None:
    group, _, artifact = native.origin.partition(":")
    folder = Path.home().joinpath(".m2/repository", *group.split("."), artifact, native.version)
    jar = folder / f"{artifact}-{native.version}-sources.jar"
    return jar if artifact and jar.is_file() else None


def not_found(native: Native) -> UnreadableError:
    advice = "give its folder or sources jar with -I"
    if native.origin and native.version:
        artifact = f"{native.origin}:{native.version}:jar:sources"
        advice += f", or run `mvn dependency:get -Dtransitive=false -Dartifact={artifact}`"
    return UnreadableError(f"cannot find the source of `{native.type}`; {advice}")
