"""From a declaration and its copies to one enum of the spec."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping

from enumbridge.adopt.enums.catalog import Catalog
from enumbridge.adopt.enums.copies import Declared, Family
from enumbridge.adopt.enums.definitions import draft_enum
from enumbridge.adopt.spec.entries import EnumEntry
from enumbridge.model.enums import Enum, Native
from enumbridge.naming import CASES, folded
from enumbridge.source.natives import Definition, Found, Opaque, UnreadableError

Names = dict[str, str]
"""The spec's name of each symbol of one declaration."""

# In these, the numbers that an enum gets from its order are part of a binary interface.
_NUMBERS_MATTER = ("cpp", "objc", "csharp", "go")
# A member such as `RESERVED_3` only keeps a number free.
_RESERVED = re.compile(r"(?i)(?:unknown|reserved|unused|placeholder)_?\d+")
_EVERY_CASE: dict[str, Callable[[str], str]] = {"": str, **CASES}


def domain_of(declared: Declared, catalog: Catalog) -> str:
    """The enum's domain, or "" unless its names clearly have meanings."""
    names = [symbol.removeprefix(declared.prefix) for symbol in declared.symbols]
    names = [name for name in names if not _RESERVED.fullmatch(name)]
    return catalog.sure_domain(declared.name, names, is_flags=declared.declaration.is_flags)


def entry_of(name: str, family: Family, catalog: Catalog) -> tuple[EnumEntry, Names]:
    """Drafts an enum from a family's original. Raises UnreadableError."""
    original, declaration = family.original, family.original.declaration
    values: Mapping[str, Found] = original.values
    if None in values.values():
        values = {symbol: Opaque(symbol) for symbol in values}
    native = Native(original.name, "union" if declaration.form == "union" else "enum")
    definition = Definition(native, "", values, {}, declaration.repr, declaration.is_flags)
    draft = draft_enum(original.name, "cpp", definition, catalog, domain_of(original, catalog))
    entry = draft.as_entry(name)
    for member in filter(_RESERVED.fullmatch, entry.members):
        entry.members[member].pop("unmapped", None)
        entry.members[member]["counter"] = True
    is_by_order = not any(member.value_text for member in declaration.members)
    entry.may_drop_values = (
        is_by_order and not family.copies and original.language not in _NUMBERS_MATTER
    )
    if None in original.values.values():
        entry.keys.pop("kind", None)
    return entry, {member.symbol: member.name for member in draft.members}


def has_own_numbers(copy: Declared, original: Declared) -> bool:
    """Whether the copy is numbered independently of the original, or not numbered at all."""
    shared, same = copy.agreement(original)
    return same <= 0.75 * shared


def names_in(copy: Declared, enum: Enum) -> Names:
    """Matches a copy's symbols to the members of an enum that the spec has already.

    A symbol that matches none is left out, since a copy cannot change such an enum.
    """
    members = (*enum.members, *enum.presets)
    known = {folded(text): m.name for m in members for text in (m.name, *m.strings.values())}
    found = {symbol: known.get(folded(symbol.removeprefix(copy.prefix))) for symbol in copy.symbols}
    return {symbol: name for symbol, name in found.items() if name}


def is_declared_by(enum: Enum, declared: Declared) -> bool:
    """Whether a declaration has most of this enum's members, and no others."""
    return len(names_in(declared, enum)) == len(declared.symbols) >= 0.7 * len(enum.members)


def join(entry: EnumEntry, copy: Declared, original: Declared, catalog: Catalog) -> Names:
    """Adds a copy's extra members and spellings to the enum.

    Raises UnreadableError if the copy contradicts the original.
    """
    is_numbered = not has_own_numbers(copy, original)
    known = {folded(name): name for name in entry.members}
    by_value = {keys.get("value"): name for name, keys in entry.members.items()}
    aliases = {folded(a) for keys in entry.members.values() for a in _aliases(keys)}
    names: Names = {}
    further: dict[str, dict[str, object]] = {}
    for symbol in copy.symbols:
        text, value = symbol.removeprefix(copy.prefix), copy.values[symbol]
        name, holder = known.get(folded(text)), by_value.get(value) if is_numbered else None
        if name and holder != name and is_numbered and value is not None:
            ours = entry.members[name].get("value")
            raise UnreadableError(
                f"`{symbol}` is {value!r} here, and {ours!r} in {_place(original)}"
            )
        is_counter = not name and holder and entry.members[holder].get("counter")
        is_alias = folded(text) in aliases or (holder and folded(holder) in copy.by_name)
        if is_counter or (not name and is_alias):
            continue
        if not name and holder:
            if not _is_respelled(text, holder, entry, catalog):
                raise UnreadableError(
                    f"`{symbol}` has the value of `{holder}` in {_place(original)}"
                )
            name = holder
        if not name:
            name = in_style_of(list(entry.members), text)
            numbers = [value for value in by_value if isinstance(value, int)]
            if numbers and not (is_numbered and value is not None):
                raise UnreadableError(
                    f"{_place(original)} lacks `{symbol}`, and so a number for it"
                )
            further[name] = {"value": value} if is_numbered and value is not None else {}
            further[name] |= meaning_keys(name, str(entry.keys.get("domain", "")), entry, catalog)
        names[symbol] = name
    entry.members |= further
    _add_spellings(entry, copy, names)
    return names


def in_style_of(names: list[str], text: str) -> str:
    """A new member's name, in the letter case that the others have."""
    fitting = [case for case in _EVERY_CASE.values() if all(case(n) == n for n in names)]
    return (fitting[1] if len(fitting) > 1 else str)(text)


def meaning_keys(name: str, domain: str, entry: EnumEntry, catalog: Catalog) -> dict[str, object]:
    if domain not in catalog.domains:
        return {}
    taken = {
        keys.get("means") or catalog.meanings.inferred(other, domain)
        for other, keys in entry.members.items()
    }
    return catalog.keys_for(name, domain, list(entry.members), taken)


def _aliases(keys: Mapping[str, object]) -> list[str]:
    aliases = keys.get("aliases")
    return aliases if isinstance(aliases, list) else []


def _is_respelled(text: str, name: str, entry: EnumEntry, catalog: Catalog) -> bool:
    """Whether a copy's name is another spelling of a member's, as `string_t` is of `string`, and
    `Double` of `FLOAT64`."""
    short, long = sorted((folded(text), folded(name)), key=len)
    domain = str(entry.keys.get("domain", ""))
    if domain in catalog.domains:
        ours, theirs = (catalog.meanings.possible(one, domain) - {None} for one in (name, text))
        if ours and theirs:
            return not ours.isdisjoint(theirs)
    return short in long


def _add_spellings(entry: EnumEntry, copy: Declared, names: Names) -> None:
    """Adds a string form for the copy's names, unless a change of letter case gives them all."""
    texts = {name: symbol.removeprefix(copy.prefix) for symbol, name in names.items()}
    odd = {
        case: {name: text for name, text in texts.items() if spell(name) != text}
        for case, spell in _EVERY_CASE.items()
    }
    if not all(odd.values()):
        return
    case = min(("", *CASES), key=lambda case: len(odd[case]))
    forms = entry.keys.setdefault("strings", {})
    assert isinstance(forms, dict)
    form = f"{copy.language}_{len(forms) + 1}" if copy.language in forms else copy.language
    forms[form] = {"case": case} if case else {}
    for name, text in odd[case].items():
        strings = entry.members[name].setdefault("strings", {})
        assert isinstance(strings, dict)
        strings[form] = text


def _place(declared: Declared) -> str:
    return f"{declared.declaration.file}:{declared.declaration.span.line}"
