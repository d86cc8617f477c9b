"""Outputs, what they bind, and package metadata."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Literal, cast

from enumbridge.diagnostics import Problems, did_you_mean
from enumbridge.model.enums import Enum
from enumbridge.model.licenses import license_reference, spdx_expression
from enumbridge.model.outputs import JSON, Crate, Output, Package
from enumbridge.model.profiles import Profile
from enumbridge.model.records import Record
from enumbridge.resolve.host_types import resolve_host_traits
from enumbridge.resolve.scope import Scope
from enumbridge.spec.nodes import Node


def resolve_package(root: Node, problems: Problems) -> Package:
    node = root.get("package")
    if node is None:
        return Package()

    def one_line(text: str) -> str:
        return " ".join(text.split())

    if (license_ := node.text_of("license")) and not spdx_expression(license_):
        message = f"`{license_}` is no SPDX expression, so packages say "
        hint = "use identifiers from https://spdx.org/licenses, such as `MIT OR Apache-2.0`"
        problems.note(node.at_of("license"), f"{message}`{license_reference(license_)}`", hint)
    return Package(
        node.text_of("version", Package().version),
        one_line(node.text_of("description")),
        license_,
        tuple(map(one_line, node.texts_of("authors"))),
        one_line(node.text_of("repository")),
        node.text_of("header").strip("\n"),
    )


def default_output(language: str, folder: Path) -> Output:
    return Output(language, folder, language=language)


def visibility_of(node: Node) -> str:
    """`pub(crate)` is `crate`, and public is the default."""
    written = node.text_of("visibility").removeprefix("pub(").removesuffix(")")
    return "" if written in ("pub", "public") else written


def resolve_outputs(root: Node, spec_folder: Path, scope: Scope) -> dict[str, Output]:
    outputs = {}
    built_in = (*scope.profiles, JSON)
    for name, node in sorted(root.entries_of("outputs").items()):
        if name not in built_in and not node.get("templates") and not node.damaged:
            hint = did_you_mean(name, built_in) or "an output of your own needs `templates`"
            scope.error(node.name_at, f"there is no built-in output `{name}`", hint)
        elif node.is_blank and not node.damaged:
            hint = f"for instance `{name}: generated/{name}`"
            scope.error(node.name_at, f"output `{name}` needs a folder", hint)
        else:
            outputs[name] = _output(name, node, spec_folder, scope)
    return outputs


def _profile(name: str, node: Node, scope: Scope) -> Profile | None:
    """None for the JSON model and for an output of the user's own."""
    profile = scope.profiles.get(name)
    if profile is None:
        return None
    is_own = node.get("templates")
    for key, given in node.entries.items():
        if is_own and key not in ("dir", "templates", "comment"):
            message = f"`{key}` is for the built-in {profile.title}, and this output is your own"
            hint = "to change the built-in templates, write `overrides` in place of `templates`"
            scope.error(given.name_at, message, hint)
        elif key == "comment" and not is_own:
            scope.error(given.name_at, "`comment` is for an output of your own")
    return None if is_own else profile


def _output(name: str, node: Node, spec_folder: Path, scope: Scope) -> Output:
    def path(text: str) -> Path:
        return spec_folder / text.replace("\\", "/")

    folder = path(node.text_of("dir", node.text))

    def paths(key: str) -> tuple[str, ...]:
        return tuple(_relative(path(text), folder) for text in node.texts_of(key))

    def names_or_paths(key: str) -> tuple[str, ...]:
        return tuple(
            _marked(_relative(path(text), folder)) if _is_path(text) else text
            for text in node.texts_of(key)
        )

    profile = _profile(name, node, scope)
    templates = node.text_of("overrides" if profile else "templates")
    start = Output(
        name,
        folder,
        language=name if profile else "",
        binds_to=profile.binds_to if profile else "",
        emit=frozenset(node.texts_of("emit")),
    )
    bind = _bound(start.native_key, node, scope)
    layout = node.text_of("layout", "module" if start.is_drop_in else "package")
    if node.get("emit") and not start.emit and not node.damaged:
        scope.error(node.at_of("emit"), "`emit` lists no part", "for all, leave it out")
    if layout == "package" and start.is_drop_in:
        scope.error(node.at_of("layout"), "this `emit` writes no package", "leave `layout` out")
    elif node.get("file") and layout == "package" and name != JSON:
        scope.error(node.entries["file"].name_at, "`file` needs `layout: module`")
    dependencies = {
        crate: Crate(
            given.text_of("version", given.text),
            _relative(path(given.text_of("path")), folder) if given.get("path") else "",
            given.texts_of("features"),
            given.flag_of("default_features"),
        )
        for crate, given in sorted(node.entries_of("dependencies").items())
    }
    return start._replace(
        tests=node.flag_of("tests", not start.is_drop_in),
        layout=cast(Literal["package", "module"], layout),
        file=node.text_of("file"),
        bind=bind,
        host_types=resolve_host_traits(name, node, bind, scope),
        format=node.flag_of("format"),
        templates=path(templates) if templates else None,
        comment=node.text_of("comment"),
        enable=frozenset(node.texts_of("enable")),
        serde=cast(Literal["", "label", "identifier", "value"], node.text_of("serde")),
        parse_error=node.text_of("parse_error"),
        dependencies=dependencies,
        include_dirs=paths("include_dirs"),
        test_sources=paths("test_sources"),
        test_paths=paths("test_paths"),
        test_libraries=names_or_paths("test_libraries"),
        test_python="".join(names_or_paths("test_python")),
        namespace=node.text_of("namespace"),
        visibility=visibility_of(node),
        non_exhaustive=node.flag_of("non_exhaustive"),
        annotations=node.flag_of("annotations", bool(start.emit)),
        location=node.name_at,
    )


def _relative(path: Path, folder: Path) -> str:
    return Path(os.path.relpath(path, folder)).as_posix()


def _is_path(text: str) -> bool:
    """`libx.so` and `./python` are paths. `pthread` and `python3.12` are names."""
    return "/" in text or "\\" in text or Path(text).suffix[1:].isalpha()


def _marked(path: str) -> str:
    """Writes a path with a slash in it, which is how later code tells it from a bare name."""
    return path if "/" in path else f"./{path}"


def _bound(language: str, node: Node, scope: Scope) -> frozenset[str]:
    choices: dict[str, list[Enum | Record]] = {}
    every: list[Enum | Record] = [*scope.enums.values(), *scope.records.values()]
    for declared in every:
        choices[declared.full_name] = [declared]
        choices.setdefault(declared.runtime, []).append(declared)
    pending: list[Enum | Record] = []
    for item in node.items_of("bind"):
        chosen = scope.find(item.text, item.at, choices, "runtime, enum or record") or []
        with_native = [declared for declared in chosen if language in declared.natives]
        if chosen and not with_native:
            hint = f"give it `native: {{{language}: ...}}`; a catalog enum needs `extend: true` too"
            scope.error(item.at, f"`{item.text}` has no native {language} type to bind", hint)
        pending += with_native
    # A native struct holds native types, so binding it binds those too.
    bound: set[str] = set()
    while pending:
        declared = pending.pop()
        if declared.full_name in bound:
            continue
        bound.add(declared.full_name)
        if isinstance(declared, Enum) and not any(language in m.symbols for m in declared.members):
            message = f"`{declared.full_name}` is bound, but no member has a native {language} name"
            scope.error(node.at_of("bind"), message, "bind only the enums that upstream has")
        for held in declared.held:
            if language in held.natives:
                pending.append(held)
            elif isinstance(held, Record):
                message = f"`{declared.full_name}` is bound, so `{held.full_name}` in it needs "
                scope.error(held.location, f"{message}a native {language} type")
    return frozenset(bound)


def moved(output: Output, folder: Path) -> Output:
    """The same output in another folder, with its relative paths still right."""

    def rebased(path: str) -> str:
        return _relative(output.folder / path, folder) if path else ""

    def name_or_rebased(text: str) -> str:
        return _marked(rebased(text)) if "/" in text else text

    return output._replace(
        folder=folder,
        dependencies={n: c._replace(path=rebased(c.path)) for n, c in output.dependencies.items()},
        include_dirs=tuple(map(rebased, output.include_dirs)),
        test_sources=tuple(map(rebased, output.test_sources)),
        test_paths=tuple(map(rebased, output.test_paths)),
        test_libraries=tuple(map(name_or_rebased, output.test_libraries)),
        test_python=name_or_rebased(output.test_python),
    )
