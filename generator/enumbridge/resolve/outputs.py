"""Outputs, what they bind, and package metadata."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Literal, cast

from enumbridge.diagnostics import Problems, did_you_mean
from enumbridge.model.enums import Domain, Enum
from enumbridge.model.licenses import license_reference, spdx_expression
from enumbridge.model.outputs import BUILT_IN_OUTPUTS, Crate, HostTrait, Output, Package
from enumbridge.model.records import Record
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


def resolve_outputs(
    root: Node, spec_folder: Path, domains: dict[str, Domain], scope: Scope
) -> dict[str, Output]:
    outputs = {}
    for name, node in sorted(root.entries_of("outputs").items()):
        if name not in BUILT_IN_OUTPUTS and not node.get("templates") and not node.damaged:
            hint = did_you_mean(name, BUILT_IN_OUTPUTS) or "an output of your own needs `templates`"
            scope.error(node.name_at, f"there is no built-in output `{name}`", hint)
        elif node.is_blank and not node.damaged:
            hint = f"for instance `{name}: generated/{name}`"
            scope.error(node.name_at, f"output `{name}` needs a folder", hint)
        else:
            outputs[name] = _output(name, node, spec_folder, domains, scope)
    return outputs


def _output(
    name: str, node: Node, spec_folder: Path, domains: dict[str, Domain], scope: Scope
) -> Output:
    def path(text: str) -> Path:
        return spec_folder / text.replace("\\", "/")

    folder = path(node.text_of("dir", node.text))
    bind = _bound(name, node, scope)
    layout = cast(Literal["package", "module"], node.text_of("layout", "package"))
    if node.get("file") and layout == "package" and name != "json":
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
    return Output(
        name=name,
        folder=folder,
        tests=node.flag_of("tests", True),
        layout=layout,
        file=node.text_of("file"),
        bind=bind,
        host_types=_host_traits(name, node, bind, domains, scope),
        format=node.flag_of("format"),
        templates=path(node.text_of("templates")) if node.get("templates") else None,
        comment=node.text_of("comment"),
        enable=frozenset(node.texts_of("enable")),
        serde=cast(Literal["", "label", "identifier", "value"], node.text_of("serde")),
        parse_error=node.text_of("parse_error"),
        dependencies=dependencies,
        include_dirs=tuple(_relative(path(text), folder) for text in node.texts_of("include_dirs")),
        test_sources=tuple(_relative(path(text), folder) for text in node.texts_of("test_sources")),
        location=node.name_at,
    )


def _relative(path: Path, folder: Path) -> str:
    return Path(os.path.relpath(path, folder)).as_posix()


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
    # A native struct holds native types.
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


def _host_traits(
    language: str, output: Node, bind: frozenset[str], domains: dict[str, Domain], scope: Scope
) -> tuple[HostTrait, ...]:
    written = output.get("host_types")
    if written is None:
        return ()
    traits = {}
    entries = written.entries.items() if written.is_map else [(i.text, i) for i in written.items]
    for name, node in entries:
        at = node.name_at if written.is_map else node.at
        enum = scope.find(name, at, scope.enums, "enum")
        if enum is None or enum.full_name in scope.broken:
            continue
        hosted = domains[enum.domain].hosted(enum, language)
        types = [host.type for member, host in hosted if member.preferred]
        is_native = node.text_of("returns") == "native"
        if not types or enum.kind == "flags":
            hint = f"give members of domain `{enum.domain}` the key `host: {{{language}: ...}}`"
            scope.error(at, f"no member of `{enum.full_name}` has a {language} host type", hint)
        elif len(set(types)) < len(types):
            twice = next(name for name in types if types.count(name) > 1)
            scope.error(at, f"`{twice}` is the host type of two members of `{enum.full_name}`")
        elif is_native and enum.full_name not in bind:
            scope.error(node.at_of("returns"), f"`{enum.full_name}` is not in this output's `bind`")
        trait, function, plain_trait = map(node.text_of, ("trait", "function", "plain_trait"))
        traits[enum.full_name] = HostTrait(
            enum, trait, function, plain_trait, "native" if is_native else "mirror", at
        )
    return tuple(traits[name] for name in sorted(traits))


def moved(output: Output, folder: Path) -> Output:
    """The same output in another folder, with its relative paths still right."""

    def rebased(path: str) -> str:
        return _relative(output.folder / path, folder) if path else ""

    return output._replace(
        folder=folder,
        dependencies={n: c._replace(path=rebased(c.path)) for n, c in output.dependencies.items()},
        include_dirs=tuple(map(rebased, output.include_dirs)),
        test_sources=tuple(map(rebased, output.test_sources)),
    )
