"""Native types and host types. A change breaks code only in an output that uses it."""

from __future__ import annotations

from enumbridge.model import Model
from enumbridge.model.enums import Enum, Member, Native
from enumbridge.model.outputs import HostTrait
from enumbridge.model.records import Record
from enumbridge.review.phrases import code, member_name
from enumbridge.review.rules.findings import Findings, now
from enumbridge.review.rules.matching import Versions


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
    return all(
        language in model.outputs and name in model.outputs[language].bind
        for model in (versions.old, versions.new)
    )


def _natives(
    versions: Versions, old: Enum | Record, new: Enum | Record, found: Findings
) -> list[str]:
    """Gives the languages in which both have a native type."""
    name = new.full_name
    for language in sorted({*old.natives, *new.natives}):
        before, after = (_described(each.natives.get(language)) for each in (old, new))
        topic = ("native", name, language)
        for what in [key for key in before if key in after]:
            if before[what] != after[what]:
                kind = "DEPENDENCY_CHANGED" if what == "version" else "BINDING_CHANGED"
                found.add(
                    kind if _is_bound(versions, name, language) else "NATIVE_CHANGED",
                    name,
                    now(name, f"native {code(language)} {what}", before[what], after[what]),
                    new.natives.get(language, new).location,
                    because=[topic],
                    explains=[topic],
                )
    return sorted(language for language in new.natives if language in old.natives)


def _described(native: Native | None) -> dict[str, str]:
    if native is None:
        return {"type": ""}
    return {
        key.replace("_", " "): ", ".join(sorted(value)) if isinstance(value, tuple) else value
        for key, value in native._asdict().items()
        if key != "location"
    }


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
    for key in ("trait", "function", "plain_trait", "returns"):
        before, after = getattr(old, key), getattr(new, key)
        if before != after:
            is_addition = key == "plain_trait" and not before
            found.add(
                "HOST_TYPE_ADDED" if is_addition else "HOST_TYPE_CHANGED",
                enum.name,
                now(enum.name, f"host types' {code(key)}", before, after),
                new.location,
                because=[("binding", language, enum.name)],
            )
    for old_member, member in enum.kept:
        before = _host_type(versions.old, enum.old, old_member, language)
        after = _host_type(versions.new, enum.new, member, language)
        if before != after:
            subject = member_name(enum.new, member)
            found.add(
                "HOST_TYPE_CHANGED" if before else "HOST_TYPE_ADDED",
                subject,
                now(subject, f"{code(language)} host type", before, after),
                member.location,
                because=[
                    ("meaning", subject),
                    ("size", subject),
                    ("properties", enum.new.domain, member.meaning),
                ],
            )


def _host_type(model: Model, enum: Enum, member: Member, language: str) -> str:
    host = model.domains[enum.domain].host_type(enum, member, language)
    return host.type if host else ""
