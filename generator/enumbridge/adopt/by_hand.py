"""Takes into the spec the rows that someone has added between the marks by hand."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from enumbridge.adopt.enums.catalog import Catalog
from enumbridge.adopt.enums.members import in_style_of
from enumbridge.adopt.marked_rows import MarkedFiles, MarkedRow, NoMemberError, RowNotTakenError
from enumbridge.adopt.patterns.sites import Left
from enumbridge.adopt.patterns.words import number_in
from enumbridge.adopt.spec.amending import After, Items, Removal, states_values
from enumbridge.adopt.spec.in_memory import SpecFile
from enumbridge.diagnostics import EnumbridgeError
from enumbridge.model.enums import Enum
from enumbridge.model.mappings import EnumMapping
from enumbridge.model.rows import Place
from enumbridge.rows.tables import is_listed_in_values
from enumbridge.source.declarations import Declaration


class ByHand:
    """Adds hand-written rows to the spec one at a time. After each, the spec is loaded and the row
    is read again, and the change is undone unless the two agree."""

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
        """The rows that were taken, each with its member's name."""
        self.left: list[Left] = []
        self._declarations = declarations

    def take(self) -> None:
        # Declarations come first, as they have the values that the rows of a table lack.
        for place in sorted(self.spec.model.places, key=lambda place: "." not in place.owner):
            for row in [row for row in self._rows(place) if row.is_new]:
                before = self.spec
                try:
                    self.taken.append((row, self._take(self._again(row))))
                except RowNotTakenError as error:
                    self.spec = before
                    if row.seen.member is None or row.place.includes(row.seen.member):
                        reason = f"this row is not in the spec: {error}"
                        self.left.append(Left(row.file, row.line, reason))

    def _now(self, place: Place) -> Place:
        """The same place in the current spec, which is loaded anew after each change."""
        places = self.spec.model.places
        return places[bisect_left(places, place[1:3], key=lambda one: one[1:3])]

    def _rows(self, place: Place) -> Iterable[MarkedRow]:
        return self.files.rows(self._now(place), self.spec.model)

    def _again(self, row: MarkedRow) -> MarkedRow:
        for one in self._rows(row.place):
            if (one.line, one.seen.caught) == (row.line, row.seen.caught):
                return one
        raise RowNotTakenError("it has a row already")

    def _take(self, row: MarkedRow) -> str:
        if row.seen.member is None:
            self._add_key(row)
            row = self._again(row)
        if (name := row.seen.member) is None:
            raise RowNotTakenError("its key cannot be read as a member's name")
        if row.seen.verdict != "right" and row.table.mapping:
            self._add_result(row, row.table.mapping, name)
        if not row.place.includes(name):
            self._include(self._now(row.place), name)
        if self._again(row).seen.verdict != "right":
            raise RowNotTakenError(f"it says something else of `{name}`")
        return name

    def _change(self, section: str, name: str, change: Mapping[str, Any]) -> None:
        model = self.spec.model
        location = (model.enums[name] if section == "enums" else model.mappings[name]).location
        if location.source.name != str(self.spec.path):
            where = "the catalog" if location.source.in_catalog else f"`{location.source.name}`"
            raise RowNotTakenError(f"`{name}` is declared in {where}")
        try:
            self.spec = SpecFile.of(self.spec.path, self.spec.text_with({section: {name: change}}))
        except EnumbridgeError as error:
            raise RowNotTakenError(error.diagnostics[0].message) from None

    def _add_key(self, row: MarkedRow) -> None:
        forms, caught = row.table.forms, row.seen.caught
        own = {name: text for name, text in caught.items() if forms[name].column is None}
        text = next((own[name] for name in own if forms[name].kind in ("name", "text")), None)
        if text is None:
            raise RowNotTakenError("it names no member")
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
        raise RowNotTakenError(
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
        try:
            cells = row.cells(self.spec.model)
        except NoMemberError as error:
            enum = error.enum
            is_declared = any(place.owner == enum.full_name for place in self.spec.model.places)
            if enum.kind != "string" or error.form or is_declared:
                raise
            # This is another project's enum, which lists only the members seen so far, so add this
            # one.
            self._add_member(enum, error.text, {}, None)
            row = self._again(row)
            cells = row.cells(self.spec.model)
        if row.seen.verdict == "right":
            return
        first = mapping.gives[0]
        if first.name or is_listed_in_values(first, mapping):
            self._change("mappings", mapping.name, {"values": {name: cells.get("", cells)}})
        else:
            arm = {"to": cells[""], **({"because": row.comment} if row.comment else {})}
            self._change("mappings", mapping.name, {"except": {name: arm}})

    def _include(self, place: Place, name: str) -> None:
        model = self.spec.model
        own = sorted(one.location[1:3] for one in model.places if one.owner == place.owner)
        change = {"without": Removal(frozenset([name]))} if place.only is None else {"only": [name]}
        rows = Items({own.index(place.location[1:3]): change}, [])
        self._change("enums" if "." in place.owner else "mappings", place.owner, {"rows": rows})
