"""Works out what the words given to `explain` name."""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.diagnostics import EnumbridgeError, did_you_mean, failure, listed
from enumbridge.model import Model
from enumbridge.model.enums import Domain, Enum, Meaning, Member, Value
from enumbridge.model.mappings import EnumMapping, RecordMapping
from enumbridge.spec.references import choices, safe_to_suggest, spelled_as, suggestion
from enumbridge.spec.scalars import BadNumber, parse_number


class AboutValue(NamedTuple):
    """A value that may or may not be a member."""

    enum: Enum
    value: Value


class AboutPair(NamedTuple):
    source: Enum
    target: Enum
    members: tuple[Member, ...]


class AboutMeaning(NamedTuple):
    places: list[tuple[Domain, Meaning]]


Question = AboutValue | AboutPair | AboutMeaning | Enum | EnumMapping | RecordMapping


def question_of(model: Model, first: str, second: str | None) -> Question:
    runtime, _, rest = first.partition(".")
    name, _, member_name = rest.partition(".")
    if second is None and (found := _mapping_or_meaning(model, first)):
        return found
    enum = _enum(model, f"{runtime}.{name}" if name else runtime)
    if second is None:
        return AboutValue(enum, _value(enum, member_name)) if member_name else enum
    if not member_name and not _names_an_enum(model, enum, second):
        return AboutValue(enum, _value(enum, second))
    target = _enum(model, second)
    if target.domain != enum.domain:
        raise failure(
            f"`{enum.full_name}` is in domain `{enum.domain}` and `{target.full_name}` in "
            f"`{target.domain}`, so they do not convert",
        )
    if not member_name:
        return AboutPair(enum, target, enum.members)
    members = members_of(enum, _value(enum, member_name))
    if not members:
        raise _no_member(enum, member_name)
    return AboutPair(enum, target, members)


def members_of(enum: Enum, value: Value) -> tuple[Member, ...]:
    """The member that has this value or, for flags, each known bit of it."""
    if enum.kind == "flags" and isinstance(value, int):
        return tuple(member for member in enum.members if member.bits & value)
    return (enum.by_value[value],) if value in enum.by_value else ()


def _mapping_or_meaning(model: Model, word: str) -> Question | None:
    if mapping := spelled_as(word, model.mappings):
        return model.mappings[mapping]
    if spelled_as(word, model.enums):
        return None
    domain_name, _, name = word.rpartition(".")
    places = [
        (domain, domain.meanings[meaning])
        for domain in model.domains.values()
        if domain_name in ("", domain.name) and domain.name not in model.enums
        if (meaning := spelled_as(name, domain.meanings))
    ]
    return AboutMeaning(places) if places else None


def _enum(model: Model, word: str) -> Enum:
    if name := spelled_as(word, model.enums):
        return model.enums[name]
    runtime = word.partition(".")[0].lower()
    own = [name for name, enum in model.enums.items() if enum.runtime.lower() == runtime]
    if "." in word:
        hint = did_you_mean(word, own or model.enums) or suggestion(word, own or model.enums)
        raise failure(f"there is no enum `{word}`", hint)
    if own:
        raise failure(f"`{word}` is a runtime; name one of its enums", f"it has {listed(own)}")
    meanings = [n for d in model.domains.values() for n in safe_to_suggest(word, d.meanings)]
    hint = suggestion(word, [*model.enums, *model.mappings, *meanings])
    raise failure(f"there is no enum, mapping or meaning `{word}`", hint)


def _names_an_enum(model: Model, enum: Enum, word: str) -> bool:
    """Whether the word names another enum. Having a dot does not settle it, because a member's name
    can have one too."""
    if spelled_as(word, _spellings(enum)):
        return False
    is_runtime = any(other.runtime == word for other in model.enums.values())
    return is_runtime or ("." in word and word[:1].isalpha())


def _spellings(enum: Enum) -> dict[str, Member]:
    """The members by every name that a user may have copied from the spec, a header or a log."""
    every = (*enum.counters, *enum.presets, *enum.members)
    # Later entries win, so a name beats another member's native symbol.
    texts = {text: m for m in every for text in (*m.symbols.values(), *m.strings.values())}
    texts |= {text: member for member in every for text in member.spellings}
    return texts | {m.value: m for m in every if isinstance(m.value, str)}


def _value(enum: Enum, word: str) -> Value:
    spellings = _spellings(enum)
    if enum.kind != "string" and word.strip("([ ")[:1] in tuple("+-0123456789"):
        try:
            return _number(enum, word)
        except BadNumber as error:
            if not spelled_as(word, spellings):
                raise failure(str(error), error.hint) from None
    if name := spelled_as(word, spellings):
        return spellings[name].value
    if enum.kind == "flags" and "|" in word:
        bits = 0
        for part in word.split("|"):
            value = _value(enum, part.strip())
            assert isinstance(value, int)
            bits |= value
        return bits
    raise _no_member(enum, word)


def _number(enum: Enum, word: str) -> Value:
    if enum.kind != "composite":
        return parse_number(word)
    parts = word.strip("()[] ").split(",")
    if len(parts) != len(enum.fields):
        shape = ",".join(field.name for field in enum.fields)
        raise BadNumber(f"`{word}` is not a value of `{enum.full_name}`", f"write it as {shape}")
    return tuple(map(parse_number, parts))


def _no_member(enum: Enum, word: str) -> EnumbridgeError:
    if meant := spelled_as(word, enum.by_meaning):
        hint = f"`{enum.by_meaning[meant].name}` means {meant}"
    else:
        hint = did_you_mean(word, safe_to_suggest(word, _spellings(enum))) or choices(enum.by_name)
    return failure(f"`{enum.full_name}` has no member `{word}`", hint)
