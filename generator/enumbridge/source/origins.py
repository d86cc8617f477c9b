"""What kind of source `import` was given, and how a spec names it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from enumbridge.diagnostics import failure
from enumbridge.source.csharp.natives import files_below
from enumbridge.source.java.files import ARCHIVES, MAVEN_SOURCES, source_root
from enumbridge.source.natives import Search
from enumbridge.source.rust.cargo import crate_in
from enumbridge.source.typescript.files import manifest, module_file

_KINDS = {
    **dict.fromkeys((".h", ".hh", ".hpp", ".hxx", ".h++", ".cuh", ".inc"), "cpp"),
    ".rs": "rust",
    ".py": "python",
    **dict.fromkeys((".java", *ARCHIVES), "java"),
    **dict.fromkeys((".cs", ".csproj"), "csharp"),
    **dict.fromkeys((".ts", ".mts", ".cts", ".tsx"), "typescript"),
    ".proto": "proto",
    ".fbs": "fbs",
}
SOURCES = (
    "a header, a Python module, a crate, an npm package, a sources jar, a folder of Java or C#, "
    "or a .rs, .py, .java, .cs, .ts, .proto or .fbs file"
)
_NAMELESS_FILES = ("lib", "mod", "main", "src")


class Source(NamedTuple):
    kind: str
    origin: str
    search: Search
    """The caller's search, plus the folders or crates that it takes to find this source."""

    @property
    def runtime(self) -> str:
        """A guess at the runtime's name, taken from the name of the module or file."""
        if self.kind == "python":
            return as_name(self.origin.split(".")[0])
        if self.search.surveyed:
            return as_name(re.split(r"\.|-\d", self.search.surveyed.resolve().name)[0]).lower()
        return as_name(Path(self.origin).stem.split(".")[0]).lower()


def as_name(text: str) -> str:
    """The nearest thing that a spec takes as the name of a runtime or an enum."""
    name = re.sub("[^A-Za-z0-9]+", "_", text).strip("_")
    return name if name[:1].isalpha() else f"upstream_{name}".rstrip("_")


def identify(given: str, search: Search) -> Source:
    path = Path(given)
    kind = _KINDS.get(path.suffix.lower())
    if path.name == "Cargo.toml" or (path / "Cargo.toml").is_file():
        folder = path if path.is_dir() else path.parent
        return _crate(crate_in(folder)[0], folder, search)
    if (path / "__init__.py").is_file():
        return _python_file(path / "__init__.py", search)
    if kind == "rust" and path.is_file():
        names = (part.stem for part in (path, *path.resolve().parents))
        return _crate(as_name(next(n for n in names if n not in _NAMELESS_FILES)), path, search)
    if kind == "python" and path.is_file():
        return _python_file(path, search)
    if kind in ("rust", "python"):
        raise failure("no such file", file=given)
    if source := _by_types(given, kind, search):
        return source
    kind = kind if kind in ("cpp", "proto", "fbs") else None
    if kind and path.is_file():
        return _included_file(kind, path, search)
    # `coremltools.proto` is a module unless there is such a file.
    is_module = all(map(str.isidentifier, given.split("."))) and not path.is_file()
    is_elsewhere = any((folder / path).is_file() for folder in search.folders)
    if kind and (is_elsewhere or not is_module or kind != "proto"):
        return Source(kind, path.as_posix(), search)
    if is_module:
        return Source("python", given, _also(search, Path()))
    hint = f"give {SOURCES}"
    problem = "cannot tell what kind of source this is" if path.exists() else "no such file"
    raise failure(problem, hint, file=given)


def _by_types(given: str, kind: str | None, search: Search) -> Source | None:
    """A Java, C# or TypeScript source, or None."""
    path = Path(given)
    if path.name == "package.json" or path.suffix == ".csproj":
        path = path.parent if path.is_file() else path
    if path.is_dir():
        # A folder may happen to have the name of an installed Python module.
        module = find_spec(given) if given.isidentifier() else None
        return None if module and module.origin else _folder(path, search)
    if not path.is_file():
        is_python = all(map(str.isidentifier, given.split(".")))
        is_file = kind in ("java", "csharp", "typescript")
        if is_file and not (is_python and find_spec(given.partition(".")[0])):
            raise failure("no such file", file=given)
        folders = (*search.folders, Path())
        if (
            not kind
            and not (is_python and _imports(given, folders))
            and module_file(given, folders)
        ):
            return Source("typescript", given, _also(search, Path()))
    elif kind == "typescript":
        file = _included_file(kind, path, search)
        return file._replace(origin="./" + re.sub(r"(\.d)?\.([cm]?)tsx?$", r".\2js", file.origin))
    elif kind in ("java", "csharp"):
        root = source_root(path) if kind == "java" else path.parent
        return Source(kind, "", _also(search, root, first=True)._replace(surveyed=path))
    return None


def _imports(module: str, folders: Sequence[Path]) -> bool:
    """Whether Python can import this module. A bare folder does not count, although Python would
    take it for a namespace package."""
    package = module.partition(".")[0]
    installed = find_spec(package)
    files = (folder / f"{package}{end}" for folder in folders for end in (".py", "/__init__.py"))
    return bool(installed and installed.origin) or any(map(Path.is_file, files))


def _folder(path: Path, search: Search) -> Source | None:
    if name := manifest(path).get("name"):
        folder = Path() if path == Path("node_modules", str(name)) else path
        return Source("typescript", str(name), _also(search, folder, first=True))
    path = path / MAVEN_SOURCES if (path / MAVEN_SOURCES).is_dir() else path
    if java := min(path.rglob("*.java"), default=None):
        search = _also(search, source_root(java), first=True)
        return Source("java", "", search._replace(surveyed=path))
    if files_below(path):
        return Source("csharp", "", _also(search, path, first=True)._replace(surveyed=path))
    return None


def _crate(name: str, path: Path, search: Search) -> Source:
    return Source("rust", name, search._replace(crates={**search.crates, name: path}))


def _python_file(path: Path, search: Search) -> Source:
    parts = [] if path.stem == "__init__" else [path.stem]
    folder = path.resolve().parent
    while (folder / "__init__.py").is_file():
        parts.insert(0, folder.name)
        folder = folder.parent
    if not all(map(str.isidentifier, parts)):
        raise failure("Python cannot import a module with this name", file=path)
    return Source("python", ".".join(parts), _also(search, folder, first=True))


def _included_file(kind: str, path: Path, search: Search) -> Source:
    """Names a file as an `#include` would: relative to a `-I` folder that holds it, or else to the
    current folder, or else by its bare name."""
    roots = [*search.folders, *([] if path.is_absolute() else [Path()])]
    for root in (*roots, path.parent):
        if path.absolute().is_relative_to(root.absolute()):
            name = path.absolute().relative_to(root.absolute()).as_posix()
            if re.fullmatch(r"[\w.+/-]+", name, re.ASCII) and ".." not in name.split("/"):
                return Source(kind, name, _also(search, root, first=True))
    raise failure("a spec cannot name this file", "use letters, digits and `_.+-`", file=path)


def _also(search: Search, folder: Path, *, first: bool = False) -> Search:
    others = [other for other in search.folders if other != folder]
    return search._replace(folders=(folder, *others) if first else (*others, folder))
