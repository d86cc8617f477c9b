"""The vectors that every language's generated tests print."""

import pytest
from conformance_suite import REFUSED, answers, changed_tests, conformance_spec, mutations, saved
from enumbridge.plan.profiles import PROFILES

HUGE = 2**63 + 2**39 + 1
# Worked out from the spec by reading it, so that the plan is not its own witness.
EXPECTED = [
    ("enum.host.Element", ("value", "", "Q8"), 99),
    ("enum.host.Element", ("value", "", "F32"), 1),
    ("enum.host.Element", ("from_value", "", 100), REFUSED),
    ("enum.host.Element", ("text", "label", "FLOAT"), "float"),
    ("enum.host.Element", ("parse", "config", "TYPE_TEXT"), "STRING"),
    ("enum.host.Element", ("parse", "label", "q8"), REFUSED),
    ("enum.host.Element", ("byte_size", "", "INT4", 3), 2),
    ("enum.host.Element", ("byte_size", "", "FLOAT6", 8), 6),
    ("enum.host.Element", ("byte_size", "", "UINT6", 3), 3),
    ("enum.host.Element", ("byte_size", "", "Q8", 3), REFUSED),
    ("enum.host.Element", ("byte_size", "", "Q8", 256), 288),
    ("enum.host.Element", ("byte_size", "", "STRING", 3), REFUSED),
    ("enum.host.Token", ("from_value", "", 2**53), REFUSED),
    ("enum.host.Token", ("value", "", "LARGEST"), 2**64 - 1),
    ("enum.npu.Element", ("is_available", "", "BFLOAT16"), False),
    ("enum.npu.Options", ("build", "", "NO_CPU", "CPU_ONLY"), REFUSED),
    ("enum.npu.Options", ("text", "label", 2**31 + 1), "NO_CPU|HALF"),
    ("enum.wire.Packed", ("from_value", "", (2, 32, 2)), "pair"),
    ("pair.host.Element.npu.Element", "FLOAT16", "F16"),
    ("pair.host.Element.npu.Element", "BFLOAT16", REFUSED),
    ("pair.npu.Element.host.Element", "HALF_V1", "FLOAT16"),
    ("pair.npu.Element.npu.Element", "VENDOR", REFUSED),
    ("mapping.for_npu", ("call", "", "BFLOAT16"), "F32"),
    ("mapping.for_npu", ("call", "", "BOOL"), REFUSED),
    ("mapping.or_float", ("call", "", "FLOAT16"), "F16"),
    ("mapping.or_float", ("call", "", "INT4"), REFUSED),
    ("mapping.or_text", ("call", "", 100), "STRING"),
    ("mapping.members_or_text", ("call", "", 100), REFUSED),
    ("mapping.from_code", ("call", "", 2**63 - 1), 0),
    ("mapping.from_code", ("call", "", 127), REFUSED),
    ("mapping.unpack", ("call", "", (0, 9, 1)), REFUSED),
    ("mapping.from_config", ("call", "", "TYPE_TEXT"), "STRING"),
    ("mapping.is_float", ("call", "", "FLOAT6"), True),
    ("mapping.traits", ("call", "", "INT8"), ("INT8", "signed char", 0, True)),
    ("mapping.options_from_bits", ("call", "", 4), 0),
    ("mapping.options_from_bits", ("call", "", 3), REFUSED),
    ("mapping.options_for_npu", ("call", "", 13), REFUSED),
    ("mapping.scale", ("call", "", "INT8"), 16777216.0),
    ("mapping.scale", ("call", "", "FLOAT32"), 3.4028235e38),
    ("mapping.scale", ("call", "", "STRING"), 0.0),
    # As gcc casts them. Through a double, the first two would be 1.1529215e18 and 9.223372e18.
    (
        "mapping.counts_for_npu",
        ("call", "", (2**60 + 2**36 + 1, HUGE, -(2**24) - 3, 2**60 + 2**36 + 1, 0.1, HUGE)),
        (1.1529216e18, 9.223373e18, -16777220.0, 1, 0.1, 2.0**63 + 2**39),
    ),
    ("enum.host.Options", ("text", "label", 0), "NONE"),
    ("enum.npu.Options", ("text", "label", 0), ""),
    ("enum.npu.Options", ("parse", "label", ""), 0),
    ("enum.npu.Options", ("parse", "label", " NO_CPU |  HALF "), 2**31 + 1),
    ("enum.npu.Options", ("parse", "label", "NO_CPU\t"), REFUSED),
    ("enum.npu.Options", ("parse", "label", "NO_CPU|"), REFUSED),
    ("record.host.Limits", ("new", ""), (0, 9, False, False)),
]


@pytest.fixture(scope="module")
def by_language(tmp_path_factory):
    folder = tmp_path_factory.mktemp("vectors")
    return {name: answers(saved(conformance_spec(name), folder), name) for name in PROFILES}


def test_the_vectors_say_what_the_spec_says(by_language):
    found = by_language["cpp"]
    assert [(test, given, found[test].get(given)) for test, given, _ in EXPECTED] == EXPECTED


@pytest.mark.parametrize("language", PROFILES)
def test_every_language_has_the_same_vectors_but_for_inputs_that_its_types_cannot_hold(
    by_language, language
):
    most, own = by_language["cpp"], by_language[language]
    assert own.keys() == most.keys()
    for name, vectors in own.items():
        assert vectors.items() <= most[name].items()
        for probe, _, *given in (key for key in most[name] if key not in vectors):
            assert not PROFILES[language].casts_to_enums
            assert probe == "call" and isinstance(given[0], int)


@pytest.mark.parametrize("seed", range(2))
def test_every_mutation_changes_a_vector(by_language, tmp_path, seed):
    for mutate in mutations(seed):
        after = answers(saved(mutate(conformance_spec("rust")), tmp_path), "rust")
        assert changed_tests(by_language["rust"], after), mutate.__name__
