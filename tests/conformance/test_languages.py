"""The conformance suite in each language, and the same tests against a changed library."""

import os
import re

import pytest
from conformance_suite import LANGUAGES, answers, changed_tests, conformance_spec, mutations, saved
from harness import cli, files_in

# For a long run: MUTATION_SEEDS=20 python3 dev.py test -m slow -k changed_library
SEEDS = range(int(os.environ.get("MUTATION_SEEDS", "1")))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_suite_passes(tmp_path, language):
    spec = saved(conformance_spec(language), tmp_path)
    cli("generate", "--strict", spec)
    assert f"{language}: passed" in cli("test", spec).stdout


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_tests_name_every_part_of_a_changed_library(tmp_path, language, seed):
    """One build holds many mutations. No two touch one test, so each must be found by itself."""
    spec = mutated = conformance_spec(language)
    original = saved(spec, tmp_path / "original")
    before, touched, count = answers(original, language), set(), 0
    for mutate in mutations(seed):
        own = changed_tests(before, answers(saved(mutate(spec), tmp_path / "one"), language))
        if not own & touched:
            mutated, touched, count = mutate(mutated), touched | own, count + 1
    assert count >= 18
    cli("generate", original)
    cli("generate", saved(mutated, tmp_path / "mutated"))
    for name, content in files_in(tmp_path / "mutated/out").items():
        if "test" not in name.lower() and not name.startswith("."):
            (tmp_path / "original/out" / name).write_bytes(content)

    done = cli("test", original, status=1)
    assert set(re.findall(r"wrong answer in (\w[\w.]*\w)", done.stdout + done.stderr)) == touched
