"""Native types and host types. A change breaks code only in an output that uses it."""

from __future__ import annotations

from enumbridge.model import Model
from enumbridge.model.enums import Enum, HostType, Native
from enumbridge.model.outputs import HostTrait
from enumbridge.model.records import Record
from enumbridge.review import phrases
from enumbridge.review.phrases import code, member_name
from enumbridge.review.rules.findings import Findings, Topic, now
from enumbridge.review.rules.matching import Versions

# The keys of a host trait that need special treatment. A change to any other key changes the API.
# `only` is reported through the members that it adds or removes.
_TRAIT_KINDS = {"region": "REGION_CHANGED", "enum": "", "location": "", "only": ""}


def compare_natives(versions: Versions, found: Findings) -> None:
    for enum in versions.enums.values():
        for language in _natives(versions, enum.old, enum.new, found):
            for old, new in enum.kept:
                before, after = old.symbols.get(language), new.symbols.get(language)
                if before != after:
                    subject = member_name(enum.new, new)
                    breaks = before and _is_bound(versions, enum.name, language)
                    found.add(
                        "BINDING_CHANGED" if breaks else "NATIVE_CHANGED",
                        subject,
                        now(subject, f"native {code(language)} name", before, after),
                        new.location,
                        because=[("name", subject), ("native", enum.name, language)],
                        explains=[("range", enum.name)],
                        alike=f"members of {code(enum.name)} have another native name",
                    )
    for name, record in versions.new.records.items():
        if name in versions.old.records:
            _natives(versions, versions.old.records[name], record, found)


def _is_bound(versions: Versions, name: str, language: str) -> bool:
    return any(
        all(plan.output.native_key == language and name in plan.output.bind for plan in plans)
        for plans in versions.plans.values()
    )


def _natives(
    versions: Versions, old: Enum | Record, new: Enum | Record, found: Findings
) -> list[str]:
    """Reports how the native types differ, and returns the languages in which both versions have
    one."""
    name = new.full_name
    for language in sorted({*old.natives, *new.natives}):
        before, after = (_described(each.natives.get(language)) for each in (old, new))
        topic = ("native", name, language)
        # `tag` matters only to C, which binds the native that is declared for C++.
        is_borrowed = any(plans[1].output.binds_to == language for plans in versions.plans.values())
        for what in [key for key in before if key in after and (is_borrowed or key != "is tagged")]:
            if before[what] != after[what]:
                kind = "DEPENDENCY_CHANGED" if what == "version" else "BINDING_CHANGED"
                found.add(
                    kind if _is_bound(versions, name, language) else "NATIVE_CHANGED",
                    name,
                    now(name, f"native {code(language)} {what}", before[what], after[what]),
                    new.natives.get(language, new).location,
                    because=[topic],
                    explains=[topic, ("natives", name), ("range", name)],
                )
    return sorted(language for language in new.natives if language in old.natives)


def _described(native: Native | None) -> dict[str, str]:
    if native is None:
        return {"type": ""}
    described = {
        key.replace("_", " "): phrases.setting(value)
        for key, value in native._asdict().items()
        if key != "location"
    }
    return described | {"type": native.type or "plain values"}


def compare_host_types(versions: Versions, found: Findings) -> None:
    for language, output in sorted(versions.new.outputs.items()):
        if language not in versions.old.outputs:
            continue
        old, new = (
            {trait.enum.full_name: trait for trait in each.host_types}
            for each in (versions.old.outputs[language], output)
        )
        for name in sorted({*old, *new}):
            if name in old and name in new:
                _trait(versions, language, old[name], new[name], found)
                continue
            found.add(
                "HOST_TYPE_ADDED" if name in new else "HOST_TYPE_CHANGED",
                name,
                f"{code(name)} {'now' if name in new else 'no longer'} has host types "
                f"in {code(language)}",
                new.get(name, output).location,
                because=[("enum", name)],
            )


def _trait(
    versions: Versions, language: str, old: HostTrait, new: HostTrait, found: Findings
) -> None:
    enum = versions.enums[new.enum.full_name]
    own: Topic = ("trait", language, enum.name)
    for key in HostTrait._fields:
        kind = _TRAIT_KINDS.get(key, "HOST_TYPE_CHANGED")
        before, after = (phrases.setting(getattr(trait, key)) for trait in (old, new))
        if kind and before != after:
            written = {"existing": "impl", "is_unsafe": "unsafe"}.get(key, key)
            found.add(
                "HOST_TYPE_ADDED" if key == "plain_trait" and not before else kind,
                enum.name,
                now(enum.name, f"host types' {code(written)}", before, after),
                new.location,
                because=[("binding", language, enum.name), own],
                explains=[own],
            )
    were, are = _host_types(versions.old, old, language), _host_types(versions.new, new, language)
    for old_member, member in enum.kept:
        was, host = were.get(old_member.name), are.get(member.name)
        if was == host:
            continue
        kind = "HOST_TYPE_CHANGED" if was else "HOST_TYPE_ADDED"
        if was and host and was._replace(version=host.version) == host:
            kind = "DEPENDENCY_CHANGED"
        subject = member_name(enum.new, member)
        shown = (each and phrases.host_type(each) for each in (was, host))
        found.add(
            kind,
            subject,
            now(subject, f"{code(language)} host type", *shown),
            member.location,
            because=[
                *((what, subject) for what in ("meaning", "size", "near")),
                ("properties", enum.new.domain, member.meaning),
            ],
            explains=[("hosts", enum.name)],
        )


def _host_types(model: Model, trait: HostTrait, language: str) -> dict[str, HostType]:
    hosted = trait.hosted(model.domains[trait.enum.domain], language)
    return {member.name: host for member, host in hosted}
