"""An output's `host_types`."""

from __future__ import annotations

from enumbridge.model.enums import Enum
from enumbridge.model.outputs import HostTrait
from enumbridge.resolve.scope import Scope
from enumbridge.spec.nodes import Node

_FOR_EXISTING_TRAITS = ("constant", "zero", "unsafe", "file", "region")


def resolve_host_traits(
    language: str, output: Node, bind: frozenset[str], scope: Scope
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
        # A trait that the user already has is written in terms of their own enum, not the generated
        # one.
        usual = "native" if node.get("impl") and enum.full_name in bind else "mirror"
        trait = traits[enum.full_name] = HostTrait(
            enum,
            trait=node.text_of("trait"),
            function=node.text_of("function"),
            plain_trait=node.text_of("plain_trait"),
            returns="native" if node.text_of("returns", usual) == "native" else "mirror",
            location=at,
            existing=node.text_of("impl"),
            constant=node.text_of("constant"),
            zero=node.text_of("zero"),
            is_unsafe=node.flag_of("unsafe"),
            only=_only(node, enum, language, scope),
            file=node.text_of("file"),
            region=node.text_of("region"),
        )
        _check_types(trait, language, scope)
        _check_keys(trait, node, scope)
        if trait.returns == "native" and enum.full_name not in bind:
            scope.error(node.at_of("returns"), f"`{enum.full_name}` is not in this output's `bind`")
    return tuple(traits[name] for name in sorted(traits))


def _only(node: Node, enum: Enum, language: str, scope: Scope) -> tuple[str, ...]:
    names = []
    for item in node.items_of("only"):
        if member := scope.member(enum, item.text, item.at):
            names.append(member.name)
            if not scope.domains[enum.domain].host_type(enum, member, language):
                scope.error(item.at, f"`{member.name}` has no {language} host type")
    return tuple(names)


def _check_types(trait: HostTrait, language: str, scope: Scope) -> None:
    enum, at = trait.enum, trait.location
    hosted = trait.hosted(scope.domains[enum.domain], language)
    types = [host.type for member, host in hosted if member.preferred]
    if not types or enum.kind == "flags":
        hint = f"give members of domain `{enum.domain}` the key `host: {{{language}: ...}}`"
        scope.error(at, f"no member of `{enum.full_name}` has a {language} host type", hint)
    elif len(set(types)) < len(types):
        twice = next(name for name in types if types.count(name) > 1)
        scope.error(at, f"`{twice}` is the host type of two members of `{enum.full_name}`")


def _check_keys(trait: HostTrait, node: Node, scope: Scope) -> None:
    if not trait.existing:
        for key in filter(node.get, _FOR_EXISTING_TRAITS):
            scope.error(node.entries[key].name_at, f"`{key}` needs `impl`, a trait of your own")
    elif trait.trait or trait.plain_trait:
        scope.error(node.at_of("impl"), "give `impl` for your own trait, or `trait` for a new one")
    elif bool(trait.constant) == bool(trait.function):
        scope.error(node.at_of("impl"), "`impl` needs either `constant` or `function`")
    elif trait.region and not trait.file:
        scope.error(node.at_of("region"), "`region` needs `file`, the file that has the marks")
