"""Changes to meanings. What they do to members is found in `members.py`, and listed as their
effects."""

from __future__ import annotations

from enumbridge.model.enums import Domain, HostType, Meaning
from enumbridge.review import phrases
from enumbridge.review.phrases import code
from enumbridge.review.rules.findings import Findings, now
from enumbridge.review.rules.matching import Versions


def compare_domains(versions: Versions, found: Findings) -> None:
    for name, new in versions.new.domains.items():
        old = versions.old.domains.get(name)
        if old is None:
            continue
        is_own_domain = name in versions.new.enums
        for before in old.meanings.values():
            new_name = versions.renamed_meanings.get((name, before.name), before.name)
            after = new.meanings.get(new_name)
            if after and new_name != before.name and not is_own_domain:
                message = f"Meaning {code(f'{name}.{before.name}')} is now named {code(new_name)}"
                found.add(
                    "MEANING_RENAMED",
                    f"{name}.{new_name}",
                    message,
                    after.location,
                    explains=[("vocabulary", name, new_name)],
                )
            if after:
                _properties(versions, name, before, after, found)
        _unused(old, new, "removed", new, found)
        _unused(new, old, "added", new, found)


def _unused(has: Domain, lacks: Domain, verb: str, new: Domain, found: Findings) -> None:
    """Reports the meanings that only one version has and that no member uses. One that comes or
    goes with a member is covered by that member's change."""
    used = {meaning.name for meaning in has.used_meanings}
    for name in has.meanings:
        if name not in lacks.meanings and name not in used:
            found.add(
                f"MEANING_{verb.upper()}",
                f"{new.name}.{name}",
                f"Meaning {code(f'{new.name}.{name}')}, which no enum has, was {verb}",
                new.meanings.get(name, new).location,
                explains=[("sizes", new.name)],
                alike=f"meanings of {code(new.name)} that no enum has were {verb}",
            )


def _properties(
    versions: Versions, domain: str, old: Meaning, new: Meaning, found: Findings
) -> None:
    subject = f"{domain}.{new.name}"
    topic = ("properties", domain, new.name)
    _unused_host_types(versions, domain, old, new, found)
    before, after = _described(old), _described(new._replace(host=_compared(versions, old, new)))
    for what in dict.fromkeys([*before, *after]):
        if before.get(what) != after.get(what):
            message = now(subject, what, before.get(what), after.get(what))
            explains = [topic, ("sizes", domain)] if what == "size" else [topic]
            found.add(
                "MEANING_CHANGED",
                subject,
                message,
                new.location,
                because=[topic],
                explains=explains,
            )
    found.doc(subject, old.doc, new.doc, new.location)


def _compared(versions: Versions, old: Meaning, new: Meaning) -> dict[str, HostType]:
    """The new host types, without those that are added for a language that is not generated."""
    return {key: host for key, host in new.host.items() if key in old.host or key in versions.plans}


def _unused_host_types(
    versions: Versions, domain: str, old: Meaning, new: Meaning, found: Findings
) -> None:
    """Host types for a language that the spec does not generate. A catalog that gains a language
    brings many of these, so they share a headline."""
    if added := sorted(new.host.keys() - _compared(versions, old, new).keys()):
        subject = f"{domain}.{new.name}"
        types = (f"{code(phrases.host_type(new.host[key]))} in {code(key)}" for key in added)
        message = f"{code(subject)} now has the host type {', '.join(types)}"
        alike = f"meanings of {code(domain)} have host types in more languages"
        found.add("HOST_TYPE_ADDED", subject, message, new.location, alike=alike)


def _described(meaning: Meaning) -> dict[str, object]:
    return {
        "size": meaning.size and phrases.size(meaning.size),
        "kind": meaning.kind,
        "exponent": meaning.exponent,
        "mantissa": meaning.mantissa,
        **{
            f"{code(language)} type": phrases.host_type(host)
            for language, host in sorted(meaning.host.items())
        },
    }
