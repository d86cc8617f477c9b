"""The generated tests: literal facts for each enum, and one named call for each thing to check."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from enumbridge.languages import Page
from enumbridge.languages.python.enums import Rows
from enumbridge.languages.python.layout import fit
from enumbridge.languages.python.literals import listing, literal, raw_literal, string, strings
from enumbridge.languages.python.names import Names, member_name
from enumbridge.model.enums import Enum, Native, Value
from enumbridge.naming import snake
from enumbridge.plan.cases.non_members import non_members

Test = tuple[str, str, list[str]]
"""What is tested, the function that checks it, and that function's arguments."""


class FactsView(NamedTuple):
    key: str
    arguments: list[str]
    rows: list[str]


def suite_page(names: Names) -> Page:
    model, output = names.model, names.output
    tests = list(_enum_tests(names))
    if names.mappings or model.records:
        from enumbridge.languages.python.cases import mapping_and_record_tests

        tests += mapping_and_record_tests(names)
    context = {
        "package": string(names.package),
        "loaded_file": string(names.file) if names.is_one_file else "",
        "enums": [_facts(enum, names) for enum in model.enums.values()],
        "tests": list(_named(tests)),
        "bindings": bool(output.bind or output.host_types),
        "mappings": bool(names.mappings),
        "records": bool(model.records),
        "fit": fit,
    }
    return Page(names.test_file, "python/tests/suite.py.jinja", context)


def _named(tests: list[Test]) -> Iterator[tuple[str, str, str]]:
    taken = set()
    for subject, check, arguments in tests:
        name = f"test_{subject}"
        while name in taken:
            name += "_again"
        taken.add(name)
        yield name, check, ", ".join(arguments)


def _enum_tests(names: Names) -> Iterator[Test]:
    model, output = names.model, names.output
    for name, enum in model.enums.items():
        yield snake(name), "check_enum", [string(name)]
        if native := output.native(enum):
            yield f"{snake(name)}_binding", "check_binding", [string(name), *_binding(enum, native)]
    for trait in output.host_types:
        name = trait.enum.full_name
        yield f"{snake(name)}_host_types", "check_host_types", [string(name)]
    for domain in model.domains.values():
        ends = [(snake(enum.full_name), string(enum.full_name)) for enum in domain.enums]
        for (one, first), (other, second) in combinations(ends, 2):
            yield f"{one}_and_{other}", "check_pair", [first, second]


def _binding(enum: Enum, native: Native) -> Iterator[str]:
    holder = native.type if native.style == "call" else native.scope
    yield from (string(native.style), string(f"{native.origin}:{holder}"))
    if native.style == "struct":
        yield f"fields={strings(field.name for field in enum.fields)}"
    if native.style == "call" or native.optional_imports:
        yield "every=False"


def _facts(enum: Enum, names: Names) -> FactsView:
    arguments = [f"library.{names.path(enum)}", f"refused={listing(map(literal, _refused(enum)))}"]
    if enum.string_forms:
        arguments.append(f"forms={strings(map(snake, enum.string_forms))}")
    if enum.kind == "flags":
        presets = (f'("{member_name(preset)}", {preset.value})' for preset in enum.presets)
        pairs = (str(one.bits | other.bits) for one, other in enum.excludes)
        arguments += ["flags=True", f"presets={listing(presets)}", f"excludes={listing(pairs)}"]
    elif names.model.domains[enum.domain].has_sizes:
        arguments.append("sized=True")
    keywords = Rows(enum, names).keywords
    rows = [
        [string(member_name(m)), raw_literal(enum, m.value), string(m.label), *keywords(m)]
        for m in enum.members
    ]
    return FactsView(string(enum.full_name), arguments, [", ".join(row) for row in rows])


def _refused(enum: Enum) -> list[Value]:
    """With values that no other language can pass, which truncation would make valid."""
    first, refused = enum.members[0].value, non_members(enum)
    if isinstance(first, tuple):
        refused += [first[:-1], (*first, 0), (*first[:-1], first[-1] + (1 << 64))]
    elif isinstance(first, int):
        refused += [-1, first + (1 << enum.repr.bits)]
    return [value for value in dict.fromkeys(refused) if value not in enum.by_value]
