"""What a function does when it refuses is decided before any language spells it."""

import pytest
from enumbridge.plan.outline import Plan
from enumbridge.plan.refusals import Argument, Piece
from harness import model_of


def function(
    folder, language, signature, source="a.Type", keys="otherwise: refuse", emit="mappings"
):
    model = model_of(
        folder,
        f"""
        domains: {{d: [one, two, three]}}
        enums:
          a.Type: {{domain: d, members: [ONE, TWO, THREE]}}
          a.Code: {{members: [INT, FLOAT]}}
          a.Packed:
            domain: d
            kind: composite
            fields: {{code: a.Code, bits: u8}}
            members: {{ONE: [INT, 8], TWO: [FLOAT, 16]}}
          b.Type: {{domain: d, members: [ONE, TWO]}}
        mappings:
          m: {{from: {source}, to: b.Type, {keys}, {language}: {signature}}}
        outputs:
          {language}: {{dir: out, emit: [{emit}]}}
        """,
    )
    plan = Plan(model, model.outputs[language])
    return plan.functions["m"], plan


def test_a_variant_carries_the_value_and_needs_no_generated_error(tmp_path):
    error = "{takes: i32, error: {raise: crate::Error, variant: Unknown}}"
    planned, plan = function(tmp_path, "rust", error)
    assert (planned.shape, planned.error_type) == ("result", "crate::Error")
    assert planned.body.default.outcome.arguments == (Argument("value"),)
    assert not plan.needs.unsupported


def test_a_macro_gets_its_leading_arguments_and_then_the_pieces_of_the_message(tmp_path):
    error = "{takes: i32, error: {macro: CHECK, args: false, message: 'bad {{{value}}} for {to}'}}"
    refusal = function(tmp_path, "cpp", error)[0].body.default.outcome
    assert refusal.arguments == (Argument("code", "false"), Argument("pieces"))
    assert refusal.message == (
        Piece("text", "bad {"),
        Piece("value"),
        Piece("text", "} for b.Type"),
    )


def test_each_field_of_a_composite_can_have_its_own_message(tmp_path):
    messages = "{code: 'no code {code}', bits: 'no {code.name} of {bits}', FLOAT.bits: no float}"
    signature = f"{{takes: raw, error: {{macro: FAIL, message: {messages}}}}}"
    switch = function(tmp_path, "cpp", signature, "a.Packed")[0].body
    assert [case.outcome.default.outcome.message for case in switch.cases] == [
        (Piece("text", "no INT of "), Piece("field", "bits")),
        (Piece("text", "no float"),),
    ]
    assert switch.default.outcome.message == (Piece("text", "no code "), Piece("field", "code"))


@pytest.mark.parametrize(
    ("language", "error", "style"),
    [("python", "ValueError", "throw"), ("cpp", "Bad", "throw"), ("rust", "crate::Bad", "result")],
)
def test_raise_means_each_languages_own_way_to_fail(tmp_path, language, error, style):
    planned, _ = function(tmp_path, language, f"{{error: {{raise: {error}}}}}")
    assert {(refusal.style, refusal.symbol) for refusal in planned.refusals()} == {(style, error)}


@pytest.mark.parametrize("language", ["python", "cpp"])
def test_a_non_member_takes_the_fallback_and_the_return_type_stays_plain(tmp_path, language):
    planned, _ = function(tmp_path, language, "{}", keys="otherwise: {to: ONE, because: x}")
    assert (planned.shape, planned.body.default.outcome.member.name) == ("plain", "ONE")


def test_an_exhaustive_switch_names_the_members_that_the_default_would_take(tmp_path):
    switch = function(tmp_path, "rust", "{exhaustive: true}")[0].body
    assert [label.member.name for case in switch.cases for label in case.labels] == [
        "ONE",
        "TWO",
        "THREE",
    ]
    assert switch.default is None


def test_a_drop_in_has_only_the_types_that_its_functions_name(tmp_path):
    _, plan = function(tmp_path, "cpp", "{takes: raw}")
    assert [enum.full_name for enum in plan.enums] == ["b.Type"]
    assert not any(plan.needs)
