"""The bodies of functions, and the `impl` blocks that hold them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from enumbridge.languages.rust import literals
from enumbridge.languages.rust.names import field_name, is_own
from enumbridge.languages.rust.records import step_value
from enumbridge.languages.rust.refusals import Refusals
from enumbridge.languages.rust.signatures import Signature
from enumbridge.languages.rust.spelling import Spelling, is_rust_enum
from enumbridge.model.enums import Enum, Member
from enumbridge.model.records import OPAQUE, Record
from enumbridge.naming import distinct
from enumbridge.plan.flags import BitTest, BitTests
from enumbridge.plan.functions import Function
from enumbridge.plan.records import Steps
from enumbridge.plan.refusals import Refusal
from enumbridge.plan.switch import Case, Switch, remark_on
from enumbridge.plan.values import Named, Plain, Struct, Type, Value

_TRAIT_METHODS = ("as_ref", "clone", "from_iter", "from_str", "into_iter", "neg", "not")
_LOCALS = ("bits", "result", "item", "error")


class Line(NamedTuple):
    """An arm, a test of bits, a field or a table's row."""

    above: list[str]
    """Comments and attributes."""
    left: list[str]
    """Only a long list of patterns takes more than one line."""
    right: str
    remark: str = ""


class FunctionView:
    def __init__(self, function: Function, spell: Spelling, binding_doc: str = "") -> None:
        self.function = function
        signature = self.signature = Signature(function, spell._replace(spelled=function.spelled))
        self.spell = signature.spell
        self.refusals = Refusals(signature, is_binding=bool(binding_doc))
        self.locals = dict(zip(_LOCALS, distinct(_LOCALS, [signature.given]), strict=True))
        self.lints = ["deprecated"] if any(map(may_be_deprecated, function.types())) else []
        is_in_module = spell.depth and not _is_file(function, spell)
        self.margin = (4 if signature.owner else 0) + (4 if is_in_module else 0)
        """How far it is indented, by an `impl` and by an inline `mod`."""
        self.keeps_lines = False
        """Whether rustfmt might break a line, which is then kept under a skip mark."""
        self.subject = ""
        body, mapping = function.body, function.mapping
        self.kind = function.kind
        if isinstance(body, Steps):
            self.lines = list(self._steps(body))
        elif isinstance(body, BitTests):
            self.lines = list(self._bit_tests(body))
        else:
            self.lines = list(self._rows(body) if self.kind == "constant" else self._arms(body))
        usual = f"Maps `{mapping.source_name}` to `{mapping.target_name}`."
        is_drop_in = spell.plan.is_drop_in
        self.doc = literals.doc(binding_doc or mapping.doc or ("" if is_drop_in else usual))
        own = function.signature.visibility or (spell.plan.output.visibility if is_drop_in else "")
        self.visibility = "" if signature.trait else spell.visibility(own)
        self.head = self._head()
        self._fit(self.head)

    @property
    def attributes(self) -> list[str]:
        signature, lints = self.signature, list(self.lints)
        if signature.owner and not signature.trait and signature.name in _TRAIT_METHODS:
            lints.append("clippy::should_implement_trait")
        if any(type.name in ("f32", "f64") for type in self.function.types()) and self._has_digits:
            lints.append("clippy::approx_constant, clippy::excessive_precision")
        is_inline = self.kind != "constant" and not self.spell.plan.is_drop_in
        attributes = literals.allow(lints) + self.spell.skip(self.keeps_lines)
        return [*attributes, "#[inline]"] if is_inline else attributes

    @property
    def row_fields(self) -> dict[str, str]:
        """Of the row that is generated with it, if there is one."""
        row = self.function.generated_row
        columns = row.columns if row else {}
        return {field_name(name): self.signature.outer.type(t) for name, t in columns.items()}

    @property
    def row_derives(self) -> str:
        """The traits that the row derives: those that every column's type is known to have."""
        types = list(self.function.row.columns.values()) if self.function.row else []
        if any(type.kind == "symbol" for type in types):
            return ""
        copies = all(type.text != "string" for type in types)
        compares = all(type.kind != "native" for type in types)
        return "Clone" + (", Copy" if copies else "") + (", Debug, PartialEq" if compares else "")

    @property
    def _has_digits(self) -> bool:
        """Whether a number is long enough for clippy to take it for a rounded constant."""
        parts = (p for o in self.function.outcomes() for p in _leaves(o) if isinstance(p, Plain))
        return any(isinstance(p.value, float) and float(f"{p.value:.2g}") != p.value for p in parts)

    def _head(self) -> str:
        signature, function = self.signature, self.function
        if self.kind == "constant":
            type = f"&'static [({signature.takes}, {signature.returns})]"
            # Only outside an `impl` does a constant's lifetime go without saying.
            type = type if signature.owner else type.replace("'static ", "")
            return f"{self.visibility}const {signature.name}: {type} = &["
        allocates = any(type.text == "string" for type in function.types())
        is_const = self.refusals.is_const and self.kind != "steps" and not allocates
        is_const &= not (signature.trait or function.takes.is_text or self.spell.plan.is_drop_in)
        start = f"{self.visibility}{'const ' if is_const else ''}fn {signature.name}"
        return f"{start}({signature.parameters}) -> {signature.returns} {{"

    def _fit(self, line: str, *lists: str) -> None:
        is_wide = self.margin + len(line.encode()) > literals.LINE_WIDTH
        self.keeps_lines |= is_wide or any(len(one.encode()) > literals.LIST_WIDTH for one in lists)

    def _above(self, case: Case | BitTest) -> list[str]:
        self._fit("", *literals.cfg(case.when))
        return literals.comment(case.note) + literals.cfg(case.when)

    def _arms(self, switch: Switch) -> Iterator[Line]:
        takes, default = self.function.takes, switch.default
        is_closed = is_rust_enum(takes)
        given = self.signature.given if is_closed else self.signature.input
        self.subject = self.spell.matched(given, takes)
        self._fit(f"    f.pad(match {self.subject} {{", self.subject)
        for case in switch.cases:
            # Only the generated type can tell its own label, so any other needs an arm for each.
            subject = case.outcome.subject if isinstance(case.outcome, Refusal) else None
            is_split = subject and subject.kind == "name" and takes.kind != "mirror"
            for labels in [(one,) for one in case.labels] if is_split else [case.labels]:
                yield self._arm(case._replace(labels=labels))
        is_closed &= not (takes.kind == "native" and takes.enum.natives["rust"].non_exhaustive)
        if default and not (switch.is_exhaustive and is_closed):
            arm = self._arm(default)
            if switch.default_may_be_dead and is_closed:
                arm = arm._replace(above=arm.above + literals.allow(["unreachable_patterns"]))
            yield arm
            if self.function.gives.name == "bool":
                self.lints.append("clippy::match_like_matches_macro")
        if all(case.when for case in switch.cases):
            self.lints.append("clippy::match_single_binding")
        if all(self._gives_its_input(case) for case in switch.cases):
            self.lints.append("clippy::needless_match")

    def _gives_its_input(self, case: Case) -> bool:
        if isinstance(case.outcome, Switch | Refusal):
            return False
        return self.spell.value(case.outcome) == self.spell.value(case.labels[0])

    def _arm(self, case: Case) -> Line:
        labels, outcome = case.labels, case.outcome
        assert not isinstance(outcome, Switch)
        if isinstance(outcome, Refusal):
            member = self._member(labels[0]) if len(labels) == 1 else None
            result = self.refusals.expression(outcome, member)
        else:
            result = self.signature.accepting(self.spell.value(outcome))
        patterns = [self.spell.pattern(label) for label in labels] or ["_"]
        left = [" | ".join(patterns)]
        if (
            len(patterns) > 1
            and self.margin + len(f"        {left[0]} => {{") > literals.LINE_WIDTH
        ):
            left = [patterns[0], *(f"| {pattern}" for pattern in patterns[1:])]
            # rustfmt gives each path a line too, but fills lines with literals and bare names.
            self.keeps_lines |= not all("::" in pattern for pattern in patterns)
        for pattern in left:
            self._fit(f"        {pattern} => {result},", result)
        if len(labels) > 2 and isinstance(labels[0], Plain) and not labels[0].type.is_text:
            self.lints.append("clippy::manual_range_patterns")
        remark = _names_of_numbers(labels, outcome)
        self.keeps_lines |= bool(remark) or any(isinstance(v, Struct) for v in (*labels, outcome))
        return Line(self._above(case), left, result, remark)

    def _member(self, label: Value) -> Member | None:
        if isinstance(label, Plain) and label.type.declared and not isinstance(label.value, float):
            return label.type.enum.by_value.get(label.value)
        return label.member if isinstance(label, Named | Struct) else None

    def _rows(self, switch: Switch) -> Iterator[Line]:
        self.keeps_lines = True
        for case in switch.cases:
            assert not isinstance(case.outcome, Switch | Refusal)
            key, row = self.spell.value(case.labels[0]), self.spell.value(case.outcome)
            yield Line(self._above(case), [key], row, _names_of_numbers(case.labels, case.outcome))

    def _bit_tests(self, body: BitTests) -> Iterator[Line]:
        spell, takes, gives = self.spell, self.function.takes, self.function.gives
        bits, result = self.locals["bits"], self.locals["result"]
        number = spell.number(self.signature.input, takes)
        self.subject, bits = ("", number) if number.isidentifier() else (number, bits)
        self.result = self.signature.accepting(spell.from_number(result, gives))
        self._fit(f"    {self.result}", self.result, number)
        for test in body.tests:
            mask = spell.number(spell.value(test.label), takes) if test.label else hex(test.mask)
            tested = result if test.reads_result else bits
            inverted = f"!{mask}" if test.test == "outside" else mask
            condition = f"{tested} & {inverted} " + (f"== {mask}" if test.needs_all else "!= 0")
            if isinstance(test.outcome, Refusal):
                action = self._refusing_bits(test, test.outcome)
                action = action if test.outcome.style in ("macro", "abort") else f"return {action}"
            else:
                action = f"{result} |= {spell.number(spell.value(test.outcome), gives)}"
            if not test.label and test.mask.bit_length() in (8, 16, 32, 64):
                # Upstream's integer may be signed, and the mask may have every bit of it.
                if "native" in (takes.kind, gives.kind):
                    self.lints.append("overflowing_literals")
                if test.mask.bit_count() == test.mask.bit_length():
                    self.lints.append("clippy::bad_bit_mask, clippy::erasing_op")
            remark = _names_of_numbers((test.label,) if test.label else (), test.outcome)
            self._fit(f"        {action};", condition, action)
            yield Line(self._above(test) + literals.comment(remark), [condition], action)
        if all(test.when or test.refuses for test in body.tests):
            self.lints += ["unused_mut", "unused_variables"]

    def _refusing_bits(self, test: BitTest, refusal: Refusal) -> str:
        enum = (self.function.gives if test.reads_result else self.function.takes).enum
        flags = [flag for flag in enum.members if flag.bits & test.mask]
        error = ""
        if refusal.subject and test.needs_all:
            pair = next(pair for pair in enum.excludes if all(flag in flags for flag in pair))
            refused = self.refusals.refused("Pair", *(literals.string(flag.label) for flag in pair))
            error = f'{refused}.error({literals.string(enum.full_name)}, "")'
        return self.refusals.expression(refusal, flags[0] if test.label else None, error)

    def _steps(self, body: Steps) -> Iterator[Line]:
        self.keeps_lines = True
        is_native = self.function.gives.kind == "native"
        for step in body.steps:
            name = field_name(step.target.name, is_native=is_native)
            yield Line(
                literals.comment(step.note), [name], step_value(step, self.refusals, self.locals)
            )
            # Only the compiler knows whether a native struct is `Copy`.
            if step.source and (step.source.type == OPAQUE or isinstance(step.source.type, Record)):
                self.lints.append("clippy::clone_on_copy")
        if self.function.ignores_source:
            self.lints.append("unused_variables")


class Block(NamedTuple):
    """An `impl`, or with no heading the free functions."""

    heading: str
    attributes: list[str]
    functions: list[FunctionView]


def blocks_of(views: Iterable[FunctionView]) -> list[Block]:
    blocks: dict[str, Block] = {}
    for view in views:
        signature, spell = view.signature, view.spell
        lines = [signature.heading, signature.error if signature.trait else ""]
        is_wide = view.margin + len("impl  {") + max(map(len, lines)) > literals.LINE_WIDTH - 8
        is_deprecated = signature.heading and "deprecated" in view.lints and signature.trait
        attributes = literals.allow(["deprecated"] if is_deprecated else []) + spell.skip(is_wide)
        view.lints = [lint for lint in view.lints if not (is_deprecated and lint == "deprecated")]
        block = blocks.setdefault(signature.heading, Block(signature.heading, attributes, []))
        block.functions.append(view)
    return list(blocks.values())


def may_be_deprecated(type: Type) -> bool:
    """Whether upstream may have deprecated one of its names, which a spec does not say. An enum in
    the user's own crate is taken to have none."""
    native = type.declared.natives["rust"] if type.kind == "native" and type.declared else None
    return bool(native and not (native.by_name and is_own(native.type)))


def binding_views(enum: Enum, spell: Spelling) -> list[FunctionView]:
    docs = "The same value in upstream's type.", "Refuses a value that the spec does not have."
    return [
        FunctionView(f._replace(signature=f.signature._replace(owner=enum.full_name)), spell, doc)
        for f, doc in zip(spell.plan.binding(enum), docs, strict=True)
    ]


def _is_file(function: Function, spell: Spelling) -> bool:
    return spell.plan.output.layout == "package" or bool(function.signature.file)


def _leaves(value: Value | Refusal) -> Iterator[Value | Refusal]:
    if isinstance(value, Struct):
        yield from (leaf for part in value.parts for leaf in _leaves(part.value))
    else:
        yield value


def _names_of_numbers(labels: tuple[Value, ...], outcome: Value | Refusal) -> str:
    """For a comment, where a line would otherwise hold no member's name."""
    has_a_name = any(isinstance(value, Named) for value in (*labels, outcome))
    return "" if has_a_name else remark_on(labels, outcome)
