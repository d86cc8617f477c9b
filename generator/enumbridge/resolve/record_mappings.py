"""Field-by-field mappings between records."""

from __future__ import annotations

from enumbridge.diagnostics import Location, listed
from enumbridge.model.enums import Enum, Repr
from enumbridge.model.mappings import (
    Column,
    EnumMapping,
    FieldRule,
    RecordMapping,
    Signature,
    form_within,
)
from enumbridge.model.outputs import Output
from enumbridge.model.records import INTEGERS, OPAQUE, Record, RecordField
from enumbridge.naming import folded, snake
from enumbridge.resolve.arms import resolve_arms
from enumbridge.resolve.doubts import note_repacked
from enumbridge.resolve.refusals import checked, completed
from enumbridge.resolve.scope import Scope
from enumbridge.resolve.signatures import Setting, written_signatures
from enumbridge.spec.nodes import Node
from enumbridge.spec.references import by_folded, spelled_as

Mappings = dict[str, EnumMapping | RecordMapping]

_WHOLE_NUMBERS = (*INTEGERS, "usize")
# The bits of an integer that each float type holds exactly.
_FLOAT_PRECISION = {"f32": 24, "f64": 53}


class RecordMapper:
    def __init__(
        self,
        name: str,
        node: Node,
        source: Record,
        target: Record,
        settings: list[Setting],
        scope: Scope,
    ) -> None:
        self.name = name
        self.node = node
        self.source = source
        self.target = target
        self.scope = scope
        self.signatures = list(written_signatures(node, source, target, settings, scope))
        self.source_fields = {field.name: field for field in source.fields}
        self.source_names = by_folded(self.source_fields)

    def resolve(self, mappings: Mappings, taken_names: set[str]) -> RecordMapping | None:
        """An enum field that needs converting and has no `via` gets an exact mapping of its own,
        which is added to `mappings`."""
        if self.node.damaged:
            return None
        targets = {field.name: field for field in self.target.fields}
        written = {}
        for name, node in self.node.entries_of("fields").items():
            if field := self.scope.find(name, node.name_at, targets, "target field"):
                written[field.name] = node
        blank = self.node.replaced({})
        found = [
            self._rule(field, written.get(field.name, blank), mappings, taken_names)
            for field in self.target.fields
        ]
        rules = tuple(rule for rule in found if rule)
        if len(rules) < len(found):
            return None
        self._check_dropped(rules)
        signatures = {
            output.name: self._completed(output, signature, rules)
            for output, signature in self.signatures
        }
        doc, over_list = self.node.text_of("doc").strip(), self.node.flag_of("list")
        return RecordMapping(
            self.name,
            self.source,
            self.target,
            rules,
            over_list,
            signatures,
            doc,
            self.node.name_at,
        )

    def _rule(
        self, field: RecordField, node: Node, mappings: Mappings, taken_names: set[str]
    ) -> FieldRule | None:
        rule = FieldRule(
            field, "copy", reason=node.text_of("because").strip(), location=node.name_at
        )
        if node.text == "default":
            if not field.required:
                return rule._replace(kind="default")
            self.scope.error(node.at, f"`{field.name}` has no default")
            return None
        if node.get("call"):
            calls = {language: call.text for language, call in node.entries_of("call").items()}
            return rule._replace(kind="call", call=dict(sorted(calls.items())))
        source = self._source_field(field, node)
        if source is None:
            return None
        rule = rule._replace(source=source)
        if source.is_list != field.is_list:
            return self._unconvertible(rule, "`call`")
        if via := node.get("via"):
            return self._via(rule, self.scope.find(via.text, via.at, mappings, "mapping"), via.at)
        if _same(source.type, field.type) and self._forms_agree(field):
            return rule
        if isinstance(source.type, str) and isinstance(field.type, str):
            return self._cast(rule, node, source.type, field.type)
        if isinstance(source.type, Enum) and isinstance(field.type, Enum):
            if source.type.domain != field.type.domain:
                return self._unconvertible(rule, "`call`")
            name = f"{self.name}_{snake(field.name)}"
            while snake(name) in taken_names:
                name += "_field"
            taken_names.add(snake(name))
            mappings[name] = self._exact_mapping(name, source.type, field.type)
            return rule._replace(kind="via", via=mappings[name])
        return self._unconvertible(rule, "`via` or `call`")

    def _source_field(self, field: RecordField, node: Node) -> RecordField | None:
        if named := node.get("from"):
            return self.scope.find(named.text, named.at, self.source_fields, "source field")
        if name := spelled_as(field.name, self.source_names.get(folded(field.name), ())):
            return self.source_fields[name]
        self.scope.error(
            node.name_at,
            f"`{self.source.full_name}` has no field to fill `{field.name}` from",
            f"under `fields`, give `{field.name}` one of `{{from: X}}`, `{{call: ...}}`, `default`",
        )
        return None

    def _forms_agree(self, field: RecordField) -> bool:
        return all(
            form_within(signature.takes, field.type, output.native_key)
            == form_within(signature.returns, field.type, output.native_key)
            for output, signature in self.signatures
        )

    def _unconvertible(self, rule: FieldRule, ways: str) -> FieldRule | None:
        assert rule.source
        message = f"`{rule.source.name}` does not convert to `{rule.target.name}` by itself"
        self.scope.error(rule.location, message, f"under `fields`, give it {ways}")
        return None

    def _via(
        self, rule: FieldRule, via: EnumMapping | RecordMapping | None, at: Location
    ) -> FieldRule | None:
        assert rule.source
        if via is None:
            return None
        joins = _same(via.source, rule.source.type) and _same(via.target, rule.target.type)
        if isinstance(via, EnumMapping):
            joins &= not via.source_form and not via.columns
        if joins and not (isinstance(via, RecordMapping) and via.over_list):
            return rule._replace(kind="via", via=via)
        message = f"`{via.name}` does not map one `{rule.source.name}` to one `{rule.target.name}`"
        self.scope.error(at, message, "check its `from` and `to`")
        return None

    def _cast(self, rule: FieldRule, node: Node, source: str, target: str) -> FieldRule | None:
        # Languages disagree on a float that is out of an integer's range, so there is no such cast.
        to_float = target in _FLOAT_PRECISION and source in (*_WHOLE_NUMBERS, *_FLOAT_PRECISION)
        if not to_float and not (source in _WHOLE_NUMBERS and target in _WHOLE_NUMBERS):
            return self._unconvertible(rule, "`call`")
        lossy = not _holds_every(source, target)
        if lossy and not rule.reason:
            assert rule.source
            name = rule.target.name
            origin = f"from: {rule.source.name}, " if node.get("from") else ""
            line = f"{name}: {{{origin}because: ...}}"
            where = (
                f"`{line}` under `fields`" if self.node.get("fields") else f"`fields: {{{line}}}`"
            )
            self.scope.problems.undeclared_loss(
                rule.location,
                f"`{name}` casts {source} to {target}, which can change the number",
                f"if it may, give the reason: write {where} in mapping `{self.name}`",
            )
        return rule._replace(kind="cast", lossy=lossy)

    def _exact_mapping(self, name: str, source: Enum, target: Enum) -> EnumMapping:
        partial = any(
            result is None or result.when
            for result in (m if source is target else target.counterpart(m) for m in source.members)
        )
        node = self.node.replaced({"otherwise": self.node.replaced("refuse")} if partial else {})
        arms, unknown, _ = resolve_arms(name, node, source, (Column("member", target),), self.scope)
        doc = f"The exact conversion of one field, for `{self.name}`."
        mapping = EnumMapping(name, source, target, arms, unknown, doc=doc, location=node.name_at)
        signatures = {}
        for output, outer in self.signatures:
            signature = Signature(
                takes=form_within(outer.takes, source, output.native_key),
                returns=form_within(outer.returns, target, output.native_key),
                open_input=False,
                can_refuse=False,
                namespace=outer.namespace,
                file=outer.file,
                region=outer.region,
                spellings=outer.spellings,
                imports=outer.imports,
                location=outer.location,
            )
            signatures[output.name] = completed(signature, mapping, node, output, self.scope)
        hint = "give the field a `via` mapping that says `repacked`"
        note_repacked(mapping, node, self.scope, hint)
        return mapping._replace(signatures=signatures)

    def _check_dropped(self, rules: tuple[FieldRule, ...]) -> None:
        used = {rule.source.name for rule in rules if rule.source}
        for item in self.node.items_of("drop"):
            if field := self.scope.find(item.text, item.at, self.source_fields, "source field"):
                used.add(field.name)
        lost = [name for name in self.source_fields if name not in used]
        # A `call` is given the whole record, and nothing says which fields it reads. So a mapping
        # that has one cannot be checked.
        if lost and not any(rule.kind == "call" for rule in rules):
            dropped = ", ".join([*self.node.texts_of("drop"), *lost])
            self.scope.problems.undeclared_loss(
                self.node.name_at,
                f"mapping `{self.name}` loses {listed(lost)}",
                f"if it should, write `drop: [{dropped}]` in the mapping",
            )

    def _completed(
        self, output: Output, signature: Signature, rules: tuple[FieldRule, ...]
    ) -> Signature:
        language = output.name
        for rule in rules:
            if problem := _problem_in(output, signature, rule):
                hint = f"`{language}: false` leaves the mapping out of that language"
                self.scope.error(rule.location, f"in {language}, {problem}", hint)
        inner = [rule.via.signatures.get(language) for rule in rules if rule.via]
        can_refuse = any(via.can_refuse for via in inner if via)
        return checked(signature._replace(can_refuse=can_refuse), self.scope)


def _same(one: object, other: object) -> bool:
    return one is other or (isinstance(one, str) and one == other)


def _holds_every(source: str, target: str) -> bool:
    if source in _FLOAT_PRECISION:
        return target == "f64"
    # A usize has 32 or 64 bits.
    start = Repr.named("u64" if source == "usize" else source)
    if target in _FLOAT_PRECISION:
        return start.bits <= _FLOAT_PRECISION[target]
    end = Repr.named("u32" if target == "usize" else target)
    return end.holds(start.minimum) and end.holds(start.maximum)


def _problem_in(output: Output, signature: Signature, rule: FieldRule) -> str:
    name, language = rule.target.name, output.name
    if rule.target.type == OPAQUE and signature.returns == "mirror":
        return ""
    if rule.kind == "call" and language not in rule.call:
        return f"`{name}` has no function to `call`"
    if rule.source and rule.source.type == OPAQUE and signature.takes == "mirror":
        return f"`{name}` is copied from an opaque field, which only the native record has"
    if not (rule.via and rule.source):
        return ""
    via = rule.via.signatures.get(language)
    takes = form_within(signature.takes, rule.source.type, output.native_key)
    returns = form_within(signature.returns, rule.target.type, output.native_key)
    if via is None or (via.takes, via.returns) != (takes, returns):
        return f"`{name}` needs a `{rule.via.name}` that takes {takes} and returns {returns}"
    is_plain = not via.can_refuse and via.error.kind not in ("status", "result")
    if via.trait or via.constant or not (is_plain or via.error.kind == "default"):
        return f"`{name}` needs a `{rule.via.name}` with no `impl` or `error` of its own"
    return ""
