"""A named mapping as the statements of its function."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.languages.python.imports import seen_from
from enumbridge.languages.python.layout import bracketed, call, comprehension
from enumbridge.languages.python.literals import comment, docstring, string
from enumbridge.languages.python.names import function_name, function_path, module_of
from enumbridge.languages.python.records import each
from enumbridge.languages.python.refusals import Action, Subject, refusing, with_cause
from enumbridge.languages.python.spelling import Spelling
from enumbridge.languages.python.tables import (
    Table,
    is_mutable,
    remark,
    with_optional_members_apart,
)
from enumbridge.model.enums import Enum
from enumbridge.plan.flags import BitTests
from enumbridge.plan.functions import Function
from enumbridge.plan.records import Step, Steps
from enumbridge.plan.refusals import Argument, Refusal, Refuser
from enumbridge.plan.switch import Case, Switch
from enumbridge.plan.values import Value, type_of


class FunctionView:
    """With `constant`, it has only its table."""

    def __init__(self, function: Function, spell: Spelling) -> None:
        self.function = spell.function = function
        self.spell = spell
        self.names = names = spell.names
        self.is_library = not names.is_drop_in
        body, signature, mapping = function.body, function.signature, function.mapping
        if isinstance(body, Switch) and not self.is_library:
            body = with_optional_members_apart(body, spell)
        usual = (
            "sources"
            if function.takes.is_list
            else "source"
            if function.kind == "steps"
            else "value"
        )
        self.parameter, takes = signature.parameter or names.local(usual), self._takes()
        self.table = Table(function, body, takes, spell) if isinstance(body, Switch) else None
        if self.table and signature.constant:
            return
        self.decorators = ["staticmethod"] if names.has_namespaces or signature.owner else []
        if self.is_library and self._is_repeatable():
            self.decorators.append(spell.need("_mapping"))
        self.header = call(function_name(function), [f"{self.parameter}: {takes}"])
        gives = spell.type(function.gives)
        self.returns = f"{gives} | None" if function.shape == "optional" else gives
        usual_doc = f"`{mapping.source_name}` to `{mapping.target_name}`."
        doc = mapping.doc or (usual_doc if self.is_library else "")
        self.doc = doc and docstring(doc)
        if isinstance(body, Switch):
            self.body = [*self._look_up(body)]
        else:
            self.body = (
                [*self._steps(body)] if isinstance(body, Steps) else [*self._bit_tests(body)]
            )

    def _takes(self) -> str:
        takes, spell = self.function.takes, self.spell
        is_open = takes.kind == "mirror" and self.function.signature.open_input
        if is_open and (self.is_library or takes.enum.has_numbers):
            return f"{spell.type(takes)} | {spell.type(type_of(takes.enum, 'raw'))}"
        return spell.type(takes)

    def _is_repeatable(self) -> bool:
        """Whether its results may be cached: it calls none of the user's code, and gives nothing
        that a caller could change."""
        function = self.function
        if function.kind == "steps" or function.signature.row:
            return False
        calls_user = any(refusal.style == "call" for refusal in function.refusals())
        return not calls_user and not any(is_mutable(t, self.spell) for t in function.types())

    def _local(self, name: str) -> str:
        return self.names.local(name, self.parameter)

    def _subject(self) -> tuple[Subject, str, list[Action]]:
        """The input, the key that it has in a table, and the statement that finds that."""
        spell, given, takes = self.spell, self.parameter, self.function.takes
        source = self.function.mapping.source
        assert isinstance(source, Enum)
        if self.is_library and takes.declared is None:
            text, name = self._local("text"), string(self.function.mapping.source_name)
            found = Action(f"{text} = ", call(spell.need("_text"), [name, given]))
            return Subject(given, given, given, member=text), given, [found]
        if self.is_library:
            member, arguments = self._local("member"), [spell.declared(source), given]
            if takes.kind == "native":
                arguments.append("native=True")
            found = Action(f"{member} = ", call(spell.need("_member"), arguments))
            fields = {f.name: f"{member}.value[{n}]" for n, f in enumerate(source.fields)}
            value = f"{member}.value" if spell.has_raw_value(takes) else given
            return Subject(given, value, f"{member}.label", fields, member), member, [found]
        keys = spell.keys(takes) if takes.kind in ("native", "fields") else {}
        fields = {name: spell.read(given, key) for name, key in keys.items()}
        if is_mutable(takes, spell):
            key = self._local("fields")
            found = Action(f"{key} = ", bracketed("(", fields.values(), ")"))
            return Subject(given, key, key, fields), key, [found]
        value = name = given
        if takes.kind == "mirror":
            value = name = f"int({given})" if source.has_numbers else f"{given}.value"
        elif takes.kind == "native" and spell.native_of(source).style == "enum":
            value = f"{given}.value" if spell.has_raw_value(takes) else given
            name = f"{given}.name"
        return Subject(given, value, name, fields), given, []

    def _look_up(self, switch: Switch) -> Iterator[Action]:
        table, default = self.table, switch.default
        assert table and default and not isinstance(default.outcome, Switch)
        subject, key, preamble = self._subject()
        yield from preamble
        rest, note = default.outcome, comment(default.note)
        guards = [self._guard(case, key, subject) for case in switch.cases if not table.holds(case)]
        found = Action("return ", f"{table.name}[{key}]{table.finish}")
        is_own_key_error = rest == Refusal("throw", "KeyError", arguments=(Argument("value"),))
        if table.is_set:
            yield Action("return ", f"{key} in {table.name}", comment=note)
        elif not guards and not table.finish and table.holds(default):
            arguments = [key] if isinstance(rest, Refusal) else [key, table.stored(rest)]
            value = call(f"{table.name}.get", arguments)
            yield Action("return ", value, "", note, self._remark(rest))
        elif not guards and is_own_key_error and key == subject.given:
            yield found._replace(comment=note)
        else:
            caught = "KeyError"
            if not isinstance(rest, Refusal):
                value = table.stored(rest) + table.finish if table.gives_members else ""
                last = Action("return ", value or self.spell.value(rest))
            else:
                last = refusing(rest, subject, self.spell)
                is_users_way = rest.symbol or rest.style == "optional"
                if is_users_way and table.finish == ".to_native()":
                    # The installed upstream may lack the result.
                    caught = f"(KeyError, {self.spell.need('Unsupported')})"
            last = last._replace(comment=note, remark=self._remark(rest))
            # A test whose statement is the same as the default's is left out. That happens when
            # only the refused text differs, since Python prints that from the input.
            differing = [
                g for g in guards if g.value != last.value or g.comment or switch.is_exhaustive
            ]
            yield found._replace(caught=caught, handlers=[*differing, last])

    def _remark(self, *values: object) -> str:
        return "" if self.is_library else remark(*values)

    def _guard(self, case: Case, key: str, subject: Subject) -> Action:
        assert self.table and isinstance(case.outcome, Refusal)
        test = self.table.test(key, case.labels)
        if case.when:
            test = f"{self.spell.condition(case.when)} and {test}"
        action = refusing(case.outcome, subject, self.spell)
        # A reason that the error itself gives needs no comment.
        note = "" if case.outcome.reason else case.note
        return action._replace(condition=test, comment=comment(note))

    def _bit_tests(self, tests: BitTests) -> Iterator[Action]:
        spell, gives = self.spell, self.function.gives
        subject, _, preamble = self._subject()
        yield from preamble
        bits, result = self._local("bits"), self._local("result")
        yield Action(f"{bits}, {result} = ", f"{subject.value}, 0")
        for test in tests.tests:
            mask = self._flag(test.label) if test.label else f"0x{test.mask:X}"
            inverted = f"~{mask}" if test.test == "outside" else mask
            condition = f"{result if test.reads_result else bits} & {inverted}"
            condition += f" == {mask}" if test.needs_all else ""
            if not isinstance(test.outcome, Refusal):
                action = Action(f"{result} |= ", self._flag(test.outcome))
            else:
                flag = spell.member_for(test.label) if test.label and self.is_library else ""
                named = subject._replace(member=flag or subject.member)
                action = refusing(test.outcome, named, spell)
            condition = " and ".join(filter(None, (spell.condition(test.when), condition)))
            remarked = self._remark(test.label, test.outcome)
            yield Action(action.lead, action.value, condition, comment(test.note), remarked)
        if self.is_library and gives.kind == "native":
            yield Action("return ", f"{spell.declared(gives.enum)}({result}).to_native()")
        else:
            yield Action("return ", spell.from_number(gives, result))

    def _flag(self, value: Value) -> str:
        if self.is_library:
            return f"{self.spell.member_for(value)}.value"
        return self.spell.number(value)

    def _steps(self, steps: Steps) -> Iterator[Action]:
        function, spell, given = self.function, self.spell, self.parameter
        one = self._local("source") if function.takes.is_list else given
        keys = self.spell.keys(self.function.takes.item)
        values = {step.target.name: self._field(step, one, keys) for step in steps.steps}
        built = spell.built(function.gives.item, {k: v for k, v in values.items() if v})
        if function.takes.is_list:
            built = comprehension(built, f"for {one} in {given}")
        notes = [
            line for s in steps.steps if s.note for line in comment(f"`{s.target.name}`: {s.note}")
        ]
        action, refusal = Action("return ", built, comment=notes), next(function.refusals(), None)
        if refusal is None or not (refusal.symbol or refusal.style == "optional"):
            yield action
            return
        names_cause = len({one.message for one in function.refusals()}) > 1
        if names_cause:
            # One handler serves every field, so the caught error has to say which it was.
            refusal = with_cause(Refuser(function.mapping, self.names.output), "refusal")
        subject = Subject(given, given, given, {"refusal": "refusal"}, error="refusal")
        handler = refusing(refusal, subject, spell)
        is_used = refusal.passes("error") or names_cause
        caught = spell.need("Unsupported") + (" as refusal" if is_used else "")
        yield action._replace(caught=caught, handlers=[handler])

    def _field(self, step: Step, source: str, keys: dict[str, str | int]) -> str:
        """Empty where the target's constructor supplies the value."""
        spell, function = self.spell, self.function
        if step.kind == "call":
            return call(spell.users(step.via), [source])
        if step.source is None:
            is_needed = step.default and function.gives.kind == "native"
            return spell.value(step.default) if step.default and is_needed else ""
        pattern = "{}"
        if step.kind == "convert":
            pattern = f"{self._callee(self.names.plan.functions[step.via])}({{}})"
        elif step.kind == "cast" and (step.is_lossy or step.target.type in ("f32", "f64")):
            pattern = f'{spell.need("_cast")}({{}}, "{step.target.type}")'
        value = spell.read(source, keys[step.source.name])
        return each(step.target, value, pattern, spell)

    def _callee(self, via: Function) -> str:
        names, path = self.names, function_path(via)
        ours, theirs = (module_of(names.file_of(one)) for one in (self.function, via))
        if ours == theirs or self.function.signature.region:
            return f"mappings.{path}" if names.has_namespaces else path
        # Imported late, because two files may each use a function of the other.
        module = call(
            self.spell.need("import_module"), [string(seen_from(ours, theirs)), "__package__"]
        )
        return f"{module}.{path}"
