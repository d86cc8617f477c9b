"""What a placeholder such as `${to.value}` stands for, and how each member fills it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import Literal, NamedTuple

from enumbridge.model import Model
from enumbridge.model.enums import LABEL, Enum, Member
from enumbridge.model.mappings import Cell, Column, EnumMapping
from enumbridge.naming import CASES

Kind = Literal["name", "text", "number", "truth", "code"]


class Form(NamedTuple):
    kind: Kind
    spell: Callable[[Cell], tuple[str, ...]]
    """Gives the spellings of a member or a result. The first is written, and the others are
    accepted too. It gives none where the placeholder cannot be filled."""
    column: int | None = None
    """Which column of a mapping's result it spells. None if it spells the row's own member."""
    is_value: bool = False


def enum_forms(enum: Enum, model: Model) -> dict[str, Form]:
    forms = _member_forms(enum, model)
    return _prefixed("name", forms) | ({} if enum.fields else {"value": forms["value"]})


def mapping_forms(mapping: EnumMapping, model: Model) -> dict[str, Form]:
    source = _member_forms(mapping.source, model)
    forms = _prefixed("from", {**source, "": source[mapping.source_form]})
    for index, column in enumerate(mapping.gives):
        root = f"to.{column.name}" if column.name else "to"
        for name, form in _prefixed(root, _column_forms(column, model)).items():
            forms[name] = form._replace(column=index)
    return forms


def _prefixed(root: str, forms: Mapping[str, Form]) -> dict[str, Form]:
    return {f"{root}.{name}" if name else root: form for name, form in forms.items()}


def _column_forms(column: Column, model: Model) -> dict[str, Form]:
    if isinstance(column.type, Enum):
        forms = _member_forms(column.type, model)
        return {**forms, "": forms[column.form]}
    if column.kind == "symbol":
        return {"": Form("code", partial(_plain, str))}
    if column.kind == "text" or column.type == "string":
        cased = {name: Form("text", partial(_plain, case)) for name, case in CASES.items()}
        return {"": Form("text", partial(_plain, str)), **cased}
    if column.kind == "predicate" or column.type == "bool":
        return {"": Form("truth", partial(_plain, str.lower))}
    return {"": Form("number", partial(_plain, str))}


def _plain(case: Callable[[str], str], cell: Cell) -> tuple[str, ...]:
    return (case(str(cell)),)


def _member_forms(enum: Enum, model: Model) -> dict[str, Form]:
    def form(kind: Kind, read: Callable[..., object], *arguments: object) -> Form:
        def spell(member: Cell) -> tuple[str, ...]:
            found = read(member, *arguments)
            return () if found is None else (str(found),)

        return Form(kind, spell)

    def names(case: Callable[[str], str], member: Cell) -> tuple[str, ...]:
        assert isinstance(member, Member)
        return tuple(map(case, (member.name, *member.aliases)))

    def host(member: Member, language: str) -> str | None:
        found = domain.host_type(enum, member, language)
        return found.type if found else None

    domain = model.domains[enum.domain]
    forms = {name: Form("name", partial(names, case)) for name, case in CASES.items()}
    forms[""] = forms["name"] = Form("name", partial(names, str))
    forms["meaning"] = form("text", lambda member: member.meaning)
    forms["bits"] = form("number", Member.size_in, 1)
    forms["bytes"] = form("number", Member.size_in, 8)
    for language in {name for meaning in domain.used_meanings for name in meaning.host}:
        forms[f"host.{language}"] = form("code", host, language)
    for language in enum.natives:
        forms[language] = form("name", _symbol, language)
    for index, field in enumerate(enum.fields):
        forms[field.name] = form("name" if field.enum else "number", _field, index, field.enum)
        forms[f"{field.name}.value"] = form("number", _field, index, None)
    for text_form in (LABEL, *enum.string_forms):
        forms[text_form] = form("text", Member.text, text_form)
    if not enum.fields:
        value = form("text" if enum.kind == "string" else "number", lambda member: member.value)
        forms["value"] = value._replace(is_value=True)
    return forms


def _symbol(member: Member, language: str) -> str | None:
    """Upstream's name for the member, without its scope. The pattern supplies the scope, because
    each file writes it in its own way."""
    return member.symbols.get(language, "").rpartition("::")[2] or None


def _field(member: Member, index: int, names: Enum | None) -> int | str:
    assert isinstance(member.value, tuple)
    return names.by_value[member.value[index]].name if names else member.value[index]
