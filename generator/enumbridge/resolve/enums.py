"""Enums, and the domains that they form."""

from __future__ import annotations

from dataclasses import replace

from enumbridge.model.enums import Domain, Enum, Member
from enumbridge.resolve import flags, uniqueness
from enumbridge.resolve.domains import Vocabulary, resolve_domains
from enumbridge.resolve.enum_shell import enum_shell
from enumbridge.resolve.extension import merged_enums
from enumbridge.resolve.members import MemberReader
from enumbridge.resolve.pins import pinned_version, record_absences
from enumbridge.resolve.scope import Scope
from enumbridge.resolve.values import exists_at, member_values
from enumbridge.spec.gathering import Declarations
from enumbridge.spec.nodes import Node
from enumbridge.spec.references import spelled_as
from enumbridge.spec.scalars import Version

MAX_MEMBERS = 65_535
MAX_ENUMS_IN_DOMAIN = 256


def resolve_enums(declared: Declarations, scope: Scope) -> dict[str, Domain]:
    """Fills `scope.enums`, and returns the domains that have an enum."""
    vocabularies = resolve_domains(declared.sections["domains"], scope)
    nodes = merged_enums(declared.sections["enums"], scope)
    _add_own_domains(nodes, vocabularies, scope)
    # Composites come last, because their fields name other enums.
    for name in sorted(nodes, key=lambda name: nodes[name].text_of("kind") == "composite"):
        node = nodes[name]
        pin = pinned_version(name, node, declared.pins.get(name), scope)
        if node.source.in_catalog:
            record_absences(name, node, declared.pins.get(name), scope)
        if pin is not None and not exists_at(node, pin):
            continue
        vocabulary = _vocabulary_of(name, nodes, vocabularies, scope)
        if vocabulary and (enum := _enum(name, node, vocabulary, pin, scope)):
            scope.enums[name] = enum
        else:
            scope.broken.add(name)
    scope.enums = dict(sorted(scope.enums.items()))
    return _domains(vocabularies, scope)


def _add_own_domains(
    nodes: dict[str, Node], vocabularies: dict[str, Vocabulary], scope: Scope
) -> None:
    for name, vocabulary in vocabularies.items():
        if "." in name and (name not in nodes or nodes[name].get("domain")) and scope.complete:
            message = f"`{name}` is not an enum that is its own domain"
            scope.error(vocabulary.location, message, "a domain's name has no dot")
    for name, node in nodes.items():
        if not node.get("domain"):
            vocabulary = vocabularies.setdefault(name, Vocabulary(name, node.name_at))
            for member_name, member in node.entries_of("members").items():
                if not member.get("unmapped") and not member.flag_of("counter"):
                    vocabulary.add_own(member.text_of("means", member_name), member.name_at)


def _vocabulary_of(
    name: str, nodes: dict[str, Node], vocabularies: dict[str, Vocabulary], scope: Scope
) -> Vocabulary | None:
    domain = nodes[name].get("domain")
    if domain is None:
        return None if nodes[name].broken("domain") else vocabularies[name]
    other = spelled_as(domain.text, nodes) if domain.text not in vocabularies else None
    if other and other not in vocabularies:
        its_domain = nodes[other].text_of("domain")
        hint = "leave `domain` out" if other == name else f"its domain is `{its_domain}`"
        scope.error(domain.at, f"`{other}` is an enum that is not its own domain", hint)
        return None
    return scope.find(domain.text, domain.at, vocabularies, "domain")


def _enum(
    name: str, node: Node, vocabulary: Vocabulary, pin: Version | None, scope: Scope
) -> Enum | None:
    written = node.entries_of("members")
    if len(written) > MAX_MEMBERS:
        scope.error(node.name_at, f"`{name}` has more than {MAX_MEMBERS:,} members")
        return None
    shell = enum_shell(name, node, vocabulary.name, pin, scope)
    if shell is None:
        return None
    members: list[Member] = []
    counters: list[Member] = []
    presets: list[Member] = []
    with_values = []
    reader = MemberReader(node, pin, scope)
    for member_name, member_node, value in member_values(shell, written, pin, scope):
        group = members
        if member_node.flag_of("counter"):
            group = counters
        elif shell.kind == "flags" and isinstance(value, int) and not _is_one_bit(value):
            group = presets
        domain = vocabulary if group is members else None
        stand_in = 0 if value is None else value
        group.append(reader.member(member_name, member_node, stand_in, domain))
        if value is None:
            scope.broken.add(name)
        else:
            with_values.append(group[-1])
    if node.damaged or any(m.meaning is None and not m.unmapped for m in members):
        scope.broken.add(name)
    if not members:
        if name not in scope.broken:
            scope.error(node.name_at, f"`{name}` has no members", "list them under `members`")
        return None
    uniqueness.check_values(with_values, counters, scope)
    uniqueness.check_names(members + presets, shell.string_forms, scope)
    if shell.kind == "flags":
        # A set of flags is printed in this order, which must not change when the spec is reordered.
        members.sort(key=lambda member: member.bits)
    chosen = uniqueness.with_preferred(members, node, scope)
    enum = replace(shell, members=chosen, counters=tuple(counters), presets=tuple(presets))
    if enum.kind == "flags" and name not in scope.broken:
        enum = flags.without_all_bits(enum)
        if excludes := node.get("excludes"):
            enum = replace(enum, excludes=flags.resolve_excludes(enum, excludes, scope))
        flags.check_flags(enum, scope)
    return enum


def _is_one_bit(value: int) -> bool:
    return value > 0 and value.bit_count() == 1


def _domains(vocabularies: dict[str, Vocabulary], scope: Scope) -> dict[str, Domain]:
    grouped: dict[str, list[Enum]] = {}
    for enum in scope.enums.values():
        grouped.setdefault(enum.domain, []).append(enum)
    domains = {}
    for name, enums in sorted(grouped.items()):
        vocabulary = vocabularies[name]
        vocabulary.check_names(scope)
        if len(enums) > MAX_ENUMS_IN_DOMAIN:
            message = f"domain `{name}` has more than {MAX_ENUMS_IN_DOMAIN} enums"
            scope.error(enums[MAX_ENUMS_IN_DOMAIN].location, message)
        sets = [enum for enum in enums if enum.kind == "flags"]
        singles = [enum for enum in enums if enum.kind != "flags"]
        if sets and singles:
            message = f"`{sets[0].full_name}` is flags and `{singles[0].full_name}` is not"
            scope.error(sets[0].location, f"{message}, so they cannot share domain `{name}`")
        domains[name] = Domain(name, vocabulary.meanings, tuple(enums), vocabulary.location)
    return domains
