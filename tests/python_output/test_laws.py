"""Laws of the generated Python, on random valid specs. Expectations come from the spec's text."""

import copy
import tempfile
from itertools import product
from pathlib import Path

from harness import imported
from hypothesis import given
from hypothesis import strategies as st
from python_packages import generate_data
from random_specs import specs


def raw(member):
    return tuple(member["value"]) if isinstance(member["value"], list) else member["value"]


def pairs(spec):
    enums = spec["enums"]
    return [(a, b) for a, b in product(enums, repeat=2) if enums[a]["domain"] == enums[b]["domain"]]


def answers(spec):
    """(enum, raw value, target enum or mapping) to a raw value, or None for a refusal."""
    with (
        tempfile.TemporaryDirectory() as folder,
        imported(generate_data(spec, Path(folder)), spec["name"]) as library,
    ):

        def enum(name):
            runtime, type_name = name.split(".")
            return getattr(getattr(library, runtime), type_name)

        def answer(function, *arguments):
            try:
                return function(*arguments).value
            except library.Unsupported:
                return None

        found = {}
        for source, target in pairs(spec):
            fast = library.converter(enum(source), enum(target))
            for value in map(raw, spec["enums"][source]["members"].values()):
                result = answer(library.convert, enum(source)(value), enum(target))
                assert answer(fast, value) == result
                found[source, value, target] = result
        for name, mapping in spec["mappings"].items():
            for member in enum(mapping["from"]):
                result = answer(getattr(library.mappings, name), member)
                found[mapping["from"], member.value, name] = result
        return found


@given(specs())
def test_a_conversion_keeps_the_meaning_and_a_round_trip_gives_the_preferred_member(spec):
    found = answers(spec)
    members = {name: list(enum["members"].values()) for name, enum in spec["enums"].items()}

    def preferred(enum, meaning):
        sharing = [m for m in members[enum] if meaning and m.get("means") == meaning]
        return next((raw(m) for m in sharing if len(sharing) == 1 or m.get("preferred")), None)

    for source, target in pairs(spec):
        for member in members[source]:
            there = found[source, raw(member), target]
            assert there == preferred(target, member.get("means"))
            if there is not None:
                assert found[target, there, source] == preferred(source, member["means"])


@given(specs(), st.data())
def test_reordering_the_members_changes_no_answer(spec, data):
    def shuffled(table):
        return dict(data.draw(st.permutations(list(table.items()))))

    other = copy.deepcopy(spec)
    other["domains"] = {name: shuffled(domain) for name, domain in other["domains"].items()}
    for enum in other["enums"].values():
        enum["members"] = shuffled(enum["members"])
    assert answers(other) == answers(spec)
