import re

import pytest
from enumbridge.naming import camel, folded, kebab, snake, upper_snake
from enumbridge.spec.scalars import parse_number
from hypothesis import given
from hypothesis import strategies as st

NAMES = st.from_regex(r"_{0,2}[A-Za-z0-9][A-Za-z0-9_. -]{0,12}", fullmatch=True)


@pytest.mark.parametrize(
    ("name", "python", "rust"),
    [
        ("BFLOAT16", "BFLOAT16", "Bfloat16"),
        ("BFloat16", "BFLOAT16", "Bfloat16"),
        ("LowBf16", "LOW_BF16", "LowBf16"),
        ("OpenCL", "OPEN_CL", "OpenCl"),
        ("Float8_e4m3fn", "FLOAT8_E4M3FN", "Float8E4m3fn"),
        ("Q4_0", "Q4_0", "Q4_0"),
        ("low-power", "LOW_POWER", "LowPower"),
    ],
)
def test_an_underscore_is_added_only_between_lower_and_upper_case(name, python, rust):
    assert (upper_snake(name), camel(name)) == (python, rust)


@given(NAMES)
def test_every_case_keeps_the_letters_and_adds_nothing_but_underscores(name):
    for case in (snake, upper_snake, camel):
        assert re.fullmatch("[A-Za-z0-9]+(_[A-Za-z0-9]+)*", case(name))
        assert folded(case(name)) == re.sub("[^a-z0-9]", "", name.lower())


@given(NAMES)
def test_separated_cases_convert_into_each_other_without_loss(name):
    assert upper_snake(snake(name)) == upper_snake(kebab(name)) == upper_snake(name)
    assert camel(upper_snake(name)) == camel(name)


@given(st.integers(-(2**64), 2**64), st.sampled_from(["{}", "{:#x}", "{:#b}", "{:#o}", "({:_}u)"]))
def test_every_spelling_of_a_number_reads_back(number, spelling):
    assert parse_number(spelling.format(number)) == number
