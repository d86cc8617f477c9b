"""Takes into the spec the rows that someone has added between the marks by hand."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from enumbridge.adopt.catalog import Catalog
from enumbridge.adopt.marked_rows import MarkedFiles, MarkedRow
from enumbridge.adopt.own_enums import in_style_of
from enumbridge.adopt.shapes import REFUSAL
from enumbridge.adopt.sites import Left
from enumbridge.adopt.spec_file import SpecFile
from enumbridge.adopt.spec_text import After, Items, Removal, states_values
from enumbridge.adopt.spelling import Forms
from enumbridge.adopt.words import number_in
from enumbridge.diagnostics import EnumbridgeError
from enumbridge.model.enums import Enum
from enumbridge.model.mappings import Column, EnumMapping
from enumbridge.model.rows import Place
from enumbridge.source.declarations import Declaration


class _UnsaidError(Exception):
    """Says why the spec cannot take a row."""


class ByHand:
    """Each row is one change of the spec, which is loaded and tried before it is kept."""

    def __init__(
        self,
        spec: SpecFile,
        files: MarkedFiles,
        declarations: Sequence[Declaration],
        catalog: Catalog,
    ) -> None:
        self.spec = spec
        self.files = files
        self.catalog = catalog
        self.taken: list[tuple[MarkedRow, str]] = []
        """Each with its member's name."""
        self.left: list[Left] = []
        self._declarations = declarations

    def take(self, places: Iterable[Place], *, may_lag: bool) -> None:
        """With `may_lag`, a row is taken even if other places then lack it."""
        # Declarations come first, as they have the values that the rows of a table lack.
        for place in sorted(places, key=lambda place: "." not in place.owner):
            tried: set[tuple[object, ...]] = set()
            while row := self._next(place, tried):
                before = self.spec
                try:
                    name = self._take(row)
                    if not (may_lag or self._is_clean(place.owner)):
                        raise _UnsaidError("other rows would lag")
                    self.taken.append((row, name))
                except (_UnsaidError, EnumbridgeError) as error:
                    self.spec = before
                    cause = (
                        error.diagnostics[0].message
                        if isinstance(error, EnumbridgeError)
                        else error
                    )
                    if row.seen.member is None or row.place.includes(row.seen.member):
                        self.left.append(
                            Left(row.file, row.line, f"this row is not in the spec: {cause}")
                        )

    def _rows(self, place: Place) -> Iterable[MarkedRow]:
        model = self.spec.model
        now = next(one for one in model.places if one[:3] == place[:3])
        return self.files.rows(now, model)

    def _next(self, place: Place, tried: set[tuple[object, ...]]) -> MarkedRow | None:
        for row in self._rows(place):
            if _is_new(row) and _identity(row) not in tried:
                tried.add(_identity(row))
                return row
        return None

    def _again(self, row: MarkedRow) -> MarkedRow:
        found = next(
            (one for one in self._rows(row.place) if _identity(one) == _identity(row)), None
        )
        if found is None or found.seen.member is None:
            raise _UnsaidError("its key cannot be read as a member's name")
        return found

    def _take(self, row: MarkedRow) -> str:
        if row.seen.member is None:
            self._add_key(row)
            row = self._again(row)
        name = row.seen.member or ""
        if row.seen.verdict != "right" and row.table.mapping:
            self._add_result(row, row.table.mapping, name)
        if not row.place.includes(name):
            self._include(row.place, name)
        if self._again(row).seen.verdict != "right":
            raise _UnsaidError(f"it says something else of `{name}`")
        return name

    def _is_clean(self, owner: str) -> bool:
        model = self.spec.model
        return all(self.files.is_clean(one, model) for one in model.places if one.owner == owner)

    def _change(self, section: str, name: str, change: Mapping[str, Any]) -> None:
        model = self.spec.model
        location = (model.enums[name] if section == "enums" else model.mappings[name]).location
        if location.source.name != str(self.spec.path):
            where = "the catalog" if location.source.in_catalog else f"`{location.source.name}`"
            raise _UnsaidError(f"`{name}` is declared in {where}")
        self.spec = SpecFile.of(self.spec.path, self.spec.text_with({section: {name: change}}))

    def _add_key(self, row: MarkedRow) -> None:
        forms, caught = row.table.forms, row.seen.caught
        own = {name: text for name, text in caught.items() if forms[name].column is None}
        text = next((own[name] for name in own if forms[name].kind in ("name", "text")), None)
        if text is None:
            raise _UnsaidError("it names no member")
        value = next((own[name] for name in own if forms[name].is_value), None)
        enum = row.table.enum
        keys: dict[str, object] = {}
        if enum.kind == "string":
            keys = {"value": value} if value not in (None, text) else {}
        elif value is not None:
            keys["value"] = number_in(value)
        elif row.table.mapping or states_values(self.spec.text, enum.full_name):
            keys["value"] = self._declared_value(row, text)
        is_spelled = any(name.partition(".")[2] for name in own if own[name] == text)
        name = in_style_of(list(enum.by_name), text) if is_spelled else text
        self._add_member(enum, name, keys, None if row.table.mapping else row.after)

    def _declared_value(self, row: MarkedRow, text: str) -> int:
        for declaration in (one for one in self._declarations if one.file == row.file):
            for member in declaration.members:
                is_here = member.span.line == row.line and text in member.name
                if (
                    is_here
                    and isinstance(member.value, int)
                    and (member.value_text or not row.place.by_name)
                ):
                    return member.value
        raise _UnsaidError(
            f"it does not give the value of `{text}` in `{row.table.enum.full_name}`"
        )

    def _add_member(
        self, enum: Enum, name: str, keys: dict[str, object], after: str | None
    ) -> None:
        if enum.domain in self.catalog.domains:
            keys |= self.catalog.keys_for(name, enum.domain, list(enum.by_name), enum.by_meaning)
        written = keys["value"] if list(keys) == ["value"] else keys or None
        self._change("enums", enum.full_name, {"members": {name: After(after, written)}})

    def _add_result(self, row: MarkedRow, mapping: EnumMapping, name: str) -> None:
        cells = {}
        for placeholder, text in row.seen.caught.items():
            if (index := row.table.forms[placeholder].column) is not None:
                column = mapping.gives[index]
                form = placeholder.removeprefix(f"to.{column.name}" if column.name else "to")
                cells[column.name] = self._cell(column, form.lstrip("."), text)
        if not cells or self._again(row).seen.verdict == "right":
            return
        first = mapping.gives[0]
        is_foreign = isinstance(first.type, Enum) and first.type.domain != mapping.source.domain
        if first.name or is_foreign or first.kind in ("value", "symbol"):
            self._change("mappings", mapping.name, {"values": {name: cells.get("", cells)}})
        else:
            arm = {"to": cells[""], **({"because": row.comment} if row.comment else {})}
            self._change("mappings", mapping.name, {"except": {name: arm}})

    def _cell(self, column: Column, form: str, text: str) -> object:
        if column.kind == "symbol" and REFUSAL.search(text):
            raise _UnsaidError("it refuses its member, which `without` says")
        if not isinstance(column.type, Enum):
            is_text = column.kind in ("symbol", "text") or column.type == "string"
            return text if is_text else {"true": True, "false": False}.get(text) or number_in(text)
        model = self.spec.model
        enum = model.enums[column.type.full_name]
        if member := Forms(enum, model).members(form or column.form).get(text):
            return member.name
        if enum.kind != "string" or form or any(p.owner == enum.full_name for p in model.places):
            raise _UnsaidError(f"`{enum.full_name}` has no `{text}`")
        self._add_member(enum, text, {}, None)
        return text

    def _include(self, place: Place, name: str) -> None:
        model = self.spec.model
        place = next(one for one in model.places if one[:3] == place[:3])
        own = sorted(one.location[1:3] for one in model.places if one.owner == place.owner)
        change = {"without": Removal(frozenset([name]))} if place.only is None else {"only": [name]}
        rows = Items({own.index(place.location[1:3]): change}, [])
        self._change("enums" if "." in place.owner else "mappings", place.owner, {"rows": rows})


def _identity(row: MarkedRow) -> tuple[object, ...]:
    return row.seen.line, *row.seen.caught.values()


def _is_new(row: MarkedRow) -> bool:
    """The spec says nothing of it. One that contradicts the spec is for `generate` to show."""
    name, verdict, mapping = row.seen.member, row.seen.verdict, row.table.mapping
    if name is None:
        return True
    if verdict == "right":
        return not row.place.includes(name)
    return mapping is not None and (name in mapping.undecided or verdict == "surplus")
