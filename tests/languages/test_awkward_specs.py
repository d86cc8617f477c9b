"""Awkward names and text give a spec error, or code that passes its tests in every language."""

import os

import pytest
from enumbridge.diagnostics import EnumbridgeError
from enumbridge.loading import load
from enumbridge.plan.profiles import DEFAULT_LANGUAGES as LANGUAGES
from harness import cli, write
from hypothesis import Phase, assume, given, seed, settings
from random_specs import dump, specs

# For a long run: AWKWARD_SPECS=300 python3 dev.py test -k awkward
COUNT = int(os.environ.get("AWKWARD_SPECS", "3"))


def accepted_spec(folder, number):
    """The largest of a few seeded draws that `check` accepts."""
    accepted = []

    @seed(number)
    @settings(max_examples=4, derandomize=False, phases=[Phase.generate])
    @given(specs(awkward=True, outputs=LANGUAGES))
    def draw(spec):
        try:
            load(write(folder / "enumbridge.yaml", dump(spec)))
        except EnumbridgeError:
            assume(False)
        accepted.append(dump(spec))

    draw()
    return write(folder / "enumbridge.yaml", max(accepted, key=len))


@pytest.mark.parametrize("number", range(COUNT))
def test_an_awkward_spec_that_is_accepted_passes_its_tests(tmp_path, number):
    spec = accepted_spec(tmp_path, number)
    cli("generate", spec)
    assert cli("test", spec).stdout.endswith("cpp: passed\npython: passed\nrust: passed\n")
