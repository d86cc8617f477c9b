"""A drawn spec that `check` accepts gives strict TypeScript that passes its tests."""

import os
from contextlib import suppress

import pytest
from enumbridge.diagnostics import EnumbridgeError
from enumbridge.loading import load
from feature_mixes import Mix
from harness import write
from hypothesis import Phase, given, seed, settings
from random_specs import dump, specs
from typescript_projects import assert_clean_and_passing, write_upstream

pytestmark = pytest.mark.system

# For a long run: TYPESCRIPT_SPECS=100 python3 dev.py test -m system -k drawn_specs
SEEDS = range(int(os.environ.get("TYPESCRIPT_SPECS", "4")))
SHAPES = [
    {},
    {"layout": "module"},
    {"emit": "mappings", "tests": True},
    {"emit": ["text", "bindings", "mappings"]},
]
ERRORS = ["optional", "raise", {"raise": "Error", "message": "`${{x}}` {name} {value} {reason}"}]


class TypeScriptMix(Mix):
    """The mixes of the other languages, with TypeScript's keys beside theirs."""

    def typescript_spec(self):
        spec = self.spec()
        declared = spec["enums"] | spec["records"]
        for name, one in declared.items():
            kind = one.get("kind", "record")
            native = {"module": "up", "type": name.partition(".")[2]}
            if kind in ("int", "string", "flags"):
                styles = ["enum", "object"] if kind == "flags" else ["enum", "object", "union"]
                native["style"] = self.choice(styles)
            one["native"] = {"typescript": native}
        for mapping in spec["mappings"].values():
            mapping["typescript"] = self.typescript_signature(mapping)
        output = {"dir": "out", "bind": [name for name in declared if self.chance(2)]}
        output |= self.choice(SHAPES) | self.some(2, enable=["WITH_A"], host_types=["a.One"])
        return spec | {"outputs": {"typescript": output}}

    def typescript_signature(self, mapping):
        if "python" not in mapping:
            return {}
        signature = {k: v for k, v in mapping["python"].items() if k != "error"}
        signature |= self.some(3, error=ERRORS, parameter=["given"])
        return signature | self.some(6, constant=[True], file=["src/apart.ts"])


def accepted(folder, spec):
    with suppress(EnumbridgeError):
        return load(write(folder / "enumbridge.yaml", dump(spec)))


@pytest.mark.parametrize("number", SEEDS)
def test_a_mix_of_features_is_clean(tmp_path, number):
    mix = TypeScriptMix(number)
    model = next(filter(None, (accepted(tmp_path, mix.typescript_spec()) for _ in range(500))))
    write_upstream(model, tmp_path / "node_modules/up")
    assert_clean_and_passing(tmp_path)


@pytest.mark.parametrize("number", SEEDS)
def test_awkward_names_and_text_are_clean(tmp_path, number):
    drawn = []

    @seed(number)
    @settings(max_examples=8, derandomize=False, phases=[Phase.generate])
    @given(specs(awkward=True))
    def draw(spec):
        drawn.append(spec | {"outputs": {"typescript": {"dir": "out", **SHAPES[number % 2]}}})

    draw()
    drawn.sort(key=lambda spec: -len(dump(spec)))
    assert any(accepted(tmp_path, spec) for spec in drawn)
    assert_clean_and_passing(tmp_path)
