"""A planned switch gives what the model's arms say, in every build."""

from itertools import product

import pytest
from conformance_suite import conformance_spec, saved
from enumbridge.loading import load
from enumbridge.plan.cases.mappings import mapping_table
from enumbridge.plan.outline import Plan
from enumbridge.plan.profiles import DEFAULT_LANGUAGES
from enumbridge.plan.refusals import Refusal
from enumbridge.plan.switch import Switch
from enumbridge.plan.values import Cast, Named, Struct
from feature_mixes import accepted_mix


def key(value):
    if isinstance(value, Struct):
        return tuple(key(part.value) for part in value.parts)
    if isinstance(value, Named):
        return value.member.value
    return value.number if isinstance(value, Cast) else value.value


def holds(when, build):
    return all(build[condition._replace(negated=False)] != condition.negated for condition in when)


def outcome(switch, given, build):
    subject = given
    if switch.field:
        subject = next(part.value for part in given.parts if part.name == switch.field.name)
    live = [case for case in switch.cases if holds(case.when, build)]
    labels = [key(label) for case in live for label in case.labels]
    assert len(labels) == len(set(labels)), "a label stands twice in one build"
    case = next((c for c in live if key(subject) in map(key, c.labels)), switch.default)
    return outcome(case.outcome, given, build) if isinstance(case.outcome, Switch) else case.outcome


def check(model, language):
    """Returns how many answers were compared."""
    plan, compared = Plan(model, model.outputs[language]), 0
    for function in plan.functions.values():
        vectors = mapping_table(function, plan).vectors if isinstance(function.body, Switch) else []
        switches = list({c._replace(negated=False) for vector in vectors for c in vector.when})
        every = {c._replace(negated=False): False for c in conditions_of(model)}
        for truths, vector in product(product((False, True), repeat=len(switches)), vectors):
            build = every | dict(zip(switches, truths, strict=True))
            if holds(vector.when, build):
                found = outcome(function.body, vector.given[0], build)
                if isinstance(vector.expected, Refusal):
                    assert isinstance(found, Refusal) and found.style == vector.expected.style
                else:
                    assert found == vector.expected
                compared += 1
    return compared


def conditions_of(model):
    return [member.when for enum in model.enums.values() for member in enum.members if member.when]


@pytest.mark.parametrize("language", DEFAULT_LANGUAGES)
def test_on_the_conformance_spec(tmp_path, language):
    assert check(load(saved(conformance_spec(language), tmp_path)), language) > 120


def test_on_seeded_mixes_of_conditions_bindings_and_signatures(tmp_path):
    models = [accepted_mix(seed, tmp_path / "enumbridge.yaml")[1] for seed in range(12)]
    assert sum(check(model, language) for model in models for language in model.outputs) > 200
