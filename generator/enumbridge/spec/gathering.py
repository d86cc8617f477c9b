"""Follows `include` and `use`, and collects every declaration."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import NamedTuple

from enumbridge.diagnostics import Location, Problems, Source, did_you_mean
from enumbridge.spec import catalog
from enumbridge.spec.amending import amended
from enumbridge.spec.files import SUFFIXES, Disk, Files
from enumbridge.spec.migration import migrate_format_1
from enumbridge.spec.nodes import Node
from enumbridge.spec.references import spelled_as, suggestion
from enumbridge.spec.schema_check import check_against_schema
from enumbridge.spec.yaml_reader import MAX_DEPTH, read_yaml

FORMAT_VERSION = 2
_SECTIONS = ("domains", "enums", "records", "mappings")
_FORMAT_KEY = re.compile(
    r"""(?im)(^|[{,]\s*)["']?enumbridge["']?\s*:\s*["']?\d+["']?\s*($|[,}#])"""
)


class Declarations(NamedTuple):
    root: Node
    sections: dict[str, list[tuple[str, Node]]]
    """The name and node of each declaration, under `domains`, `enums`, `records` and `mappings`.
    The catalog's declarations come first."""
    pins: dict[str, Node]
    """The version that `use` pins, by the full name of a catalog enum."""
    files: tuple[Path, ...]
    complete: bool
    """False when some file could not be read. A name that is missing may then be declared there, so
    it is not reported."""


def gather(path: Path, files: Files, problems: Problems) -> Declarations | None:
    gatherer = _Gatherer(files, problems)
    root = gatherer.spec(path, None, ())
    return gatherer.declarations(root) if root else None


def _says_it_is_a_spec(root: Node | None, source: Source) -> bool:
    """Whether the file has the key `enumbridge`. If its YAML is broken, the text is searched."""
    if root is None:
        return bool(_FORMAT_KEY.search(source.text))
    return _format_text(root)[:1].isdecimal()


def _format_text(root: Node) -> str:
    return root.text_of(spelled_as("enumbridge", root.entries) or "enumbridge")


class _Gatherer:
    def __init__(self, files: Files, problems: Problems) -> None:
        self.files = files
        self.problems = problems
        self.read: dict[str, Path] = {}
        self.searched: set[Path] = set()
        self.specs: list[Node] = []
        self.catalog_files: dict[Path, Node | None] = {}
        self.taken: dict[str, dict[str, Node]] = {"domains": {}, "enums": {}}
        self.pins: dict[str, Node] = {}
        self.complete = True

    def declarations(self, root: Node) -> Declarations:
        sections = {
            section: [entry for spec in self.specs for entry in spec.entries_of(section).items()]
            for section in _SECTIONS
        }
        sections["mappings"] = [(name, self._mapping(node)) for name, node in sections["mappings"]]
        for section, taken in self.taken.items():
            sections[section][:0] = sorted(taken.items())
        files = (*self.read.values(), *sorted(self.searched))
        return Declarations(root, sections, self.pins, files, self.complete)

    def _fail(self, location: Location, message: str, hint: str = "") -> None:
        self.problems.error(location, message, hint)
        self.complete = False

    def spec(self, path: Path, asked: Node | None, includers: tuple[str, ...]) -> Node | None:
        source = Source(Path(os.path.normpath(path)).as_posix())
        spec = self._parse(path, source, self.files, asked)
        if spec:
            for used in spec.items_of("use"):
                self._use_item(used)
            for pattern in spec.items_of("include"):
                self._include(path.parent, pattern, (*includers, os.path.realpath(path)))
            self.complete &= not spec.broken("use", "include")
            self.specs.append(spec)
        return spec

    def _parse(self, path: Path, source: Source, files: Files, asked: Node | None) -> Node | None:
        try:
            data = files.read(path)
        except OSError as error:
            if asked:
                self._fail(asked.at, f"cannot read `{source.name}`: {error.strerror}")
            else:
                hint = "name a spec file, or run `enumbridge init` to start one"
                self._fail(Location(source), f"cannot read the spec: {error.strerror}", hint)
            return None
        self.read[os.path.realpath(path)] = path
        reading = Problems()
        spec = read_yaml(data, source, reading)
        # Errors quote a file's lines, often into a CI log. Through an include or a link, a pull
        # request could otherwise have any file of the machine printed there.
        if (asked or path.is_symlink()) and not _says_it_is_a_spec(spec, source):
            hint = f"a spec starts with `enumbridge: {FORMAT_VERSION}`"
            place = asked.at if asked else Location(source)
            self._fail(place, f"`{source.name}` is no enumbridge spec", hint)
            return None
        self.problems.found.extend(reading.found)
        version = _format_text(spec).lstrip("0") if spec else ""
        if spec and version.isdecimal() and version not in ("1", str(FORMAT_VERSION)):
            message = f"this is format {version[:9]}, and this enumbridge reads up to "
            message += str(FORMAT_VERSION)
            self._fail(spec.at_of("enumbridge"), message, "upgrade enumbridge")
            return None
        # A newer spec may have keys that this version lacks, so this comes before the schema.
        if spec and (wanted := spec.get("requires")) and wanted.text:
            from enumbridge.spec.requirement import unmet_requirement

            if unmet := unmet_requirement(wanted):
                self._fail(unmet.location, unmet.message, unmet.hint)
                return None
        if spec:
            if version != str(FORMAT_VERSION):
                migrate_format_1(spec, self.problems)
            check_against_schema(spec, self.problems)
        if spec and spec.is_map:
            return spec
        if spec and not spec.damaged:
            self.problems.error(spec.at, "the spec is empty")
        self.complete = False
        return None

    def _include(self, folder: Path, asked: Node, includers: tuple[str, ...]) -> None:
        pattern = asked.text.replace("\\", "/")
        is_glob = any(sign in pattern for sign in "*?[")
        paths = sorted(self.files.glob(folder, pattern)) if is_glob else [folder / pattern]
        paths = [path for path in paths if path.suffix.lower() in SUFFIXES]
        if not paths:
            self._fail(asked.at, f"`{asked.text}` matches no .yaml, .yml or .json file")
        if is_glob:
            # A build must run again when a new file matches, so it depends on these folders. The
            # spec's own folder is left out, because it changes for other reasons too.
            self.searched.update(path.parent for path in paths if path.parent != folder)
        for path in paths:
            real = os.path.realpath(path)
            if real in includers and not is_glob:
                names = [os.path.basename(p) for p in (*includers[includers.index(real) :], real)]
                self.problems.error(asked.at, f"the includes form a cycle: {' -> '.join(names)}")
            elif len(includers) > MAX_DEPTH:
                self._fail(asked.at, f"includes nest deeper than {MAX_DEPTH} levels")
            elif real not in self.read:
                self.spec(path, asked, includers)

    def _use_item(self, item: Node) -> None:
        if not item.is_map:
            self._use(item.text, item.at, None)
        for name, version in item.entries.items():
            latest = version.is_null or version.text == "latest"
            self._use(name, version.name_at, None if latest else version)

    def _use(self, name: str, at: Location, pin: Node | None) -> None:
        head, _, enum_name = name.partition(".")
        runtimes, domains = catalog.runtime_names(), catalog.domain_names()
        if runtime := spelled_as(head, runtimes):
            enums = self._catalog_file(catalog.runtime_file(runtime), "enums")
            chosen = [spelled_as(name, enums) or ""] if enum_name else list(enums)
            if chosen == [""]:
                message = f"the catalog's `{runtime}` has no enum `{enum_name}`"
                self._fail(at, message, suggestion(name, enums))
            else:
                for full_name in chosen:
                    self._take_enum(full_name, enums, pin)
        elif domain := spelled_as(name, domains):
            self._take_domain(domain)
            if pin:
                self.problems.error(pin.at, f"`{domain}` is a domain, and has no versions")
        else:
            hint = did_you_mean(head, runtimes + domains) or "`enumbridge catalog` lists them"
            self._fail(at, f"the catalog has no runtime or domain `{head}`", hint)

    def _mapping(self, own: Node) -> Node:
        """A mapping that says `like` becomes the catalog's mapping with the spec's keys applied.

        Its `from` and `to` enums are taken from the catalog too, unless the spec replaces them.
        """
        like = own.get("like")
        if like is None:
            return own
        name = spelled_as(like.text, catalog.mapping_names())
        if name is None:
            hint = suggestion(like.text, catalog.mapping_names())
            self._fail(like.at, f"the catalog has no mapping `{like.text}`", hint)
            own.damaged = True
            return own
        base = self._catalog_file(catalog.mapping_file(name), "mappings")[name]
        for end in ("from", "to"):
            if not own.get(end):
                self._use(base.text_of(end), like.at, None)
        return amended(base, own)

    def _take_enum(self, full_name: str, enums: dict[str, Node], pin: Node | None) -> None:
        node = self.taken["enums"][full_name] = enums[full_name]
        if pin and (first := self.pins.setdefault(full_name, pin)).text != pin.text:
            hint = f"{first.at.file_and_line} gives {first.text}"
            self.problems.error(pin.at, f"`{full_name.split('.')[0]}` is given two versions", hint)
        domain = node.text_of("domain")
        if domain and domain not in enums:
            self._take_domain(domain)
        for needed in (domain, *(field.text for field in node.entries_of("fields").values())):
            if needed in enums:
                self._take_enum(needed, enums, pin)

    def _take_domain(self, name: str) -> None:
        self.taken["domains"].update(self._catalog_file(catalog.domain_file(name), "domains"))

    def _catalog_file(self, path: Path, section: str) -> dict[str, Node]:
        if path not in self.catalog_files:
            name = f"<catalog>/{path.relative_to(catalog.FOLDER).as_posix()}"
            source = Source(name, in_catalog=True)
            self.catalog_files[path] = self._parse(path, source, Disk(), None)
        spec = self.catalog_files[path]
        return spec.entries_of(section) if spec else {}
