"""Awkward names and text give a spec error, or code that passes its tests in every language."""

import os

import pytest
from enumbridge.plan.profiles import DEFAULT_LANGUAGES as LANGUAGES
from harness import cli, slow
from random_specs import accepted_awkward_spec

# For a long run: AWKWARD_SPECS=300 python3 dev.py test -m slow -k awkward
COUNT = int(os.environ.get("AWKWARD_SPECS", "3"))


@pytest.mark.parametrize("number", [0, *slow(*range(1, COUNT))])
def test_an_awkward_spec_that_is_accepted_passes_its_tests(tmp_path, number):
    spec = accepted_awkward_spec(tmp_path, number, LANGUAGES)
    cli("generate", spec)
    assert cli("test", spec).stdout.endswith("cpp: passed\npython: passed\nrust: passed\n")
