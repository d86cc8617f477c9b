"""Damaged specs give a model or a spec error, never another exception."""

import copy
import os
import random
import re

import pytest
import yaml
from enumbridge.diagnostics import EnumbridgeError
from enumbridge.json_model import dumps
from enumbridge.loading import load
from harness import ROOT, TINY
from hypothesis import given
from random_specs import dump, specs

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "150"))
EVERYTHING = ROOT / "tests/specs/everything.yaml"
ODD_VALUES = [
    None,
    "",
    [],
    {},
    [[]],
    [None],
    {"x": None},
    False,
    True,
    -1,
    0,
    2**70,
    "a.b",
    "é",
    1.5,
]
PUNCTUATION = [*":-,[]{}&*!|>'\"#%@`?\t\n \\", "<<: ", "&a ", "*a", "---\n", "\ufeff", "\x85"]


class OneFile:
    def __init__(self, text):
        self.text = text

    def read(self, path):
        return self.text.encode()

    def glob(self, folder, pattern):
        return []


def loads_or_explains(text):
    try:
        return bool(dumps(load("fuzzed.yaml", files=OneFile(text))))
    except EnumbridgeError as error:
        assert re.match(r"(fuzzed\.yaml|<catalog>\S+|\S+\.yaml):\d+:\d+: ", str(error)), text
        return False
    except Exception as error:
        raise AssertionError(text) from error


def slots(value):
    keys = (
        range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ()
    )
    for key in keys:
        yield value, key
        yield from slots(value[key])


def with_moved_parts(spec, chance):
    spec = copy.deepcopy(spec)
    for _ in range(chance.randint(1, 3)):
        every = list(slots(spec))
        (holder, key), (donor, donor_key) = chance.choice(every), chance.choice(every)
        action = chance.randrange(4)
        if action == 0:
            del holder[key]
        elif action == 1:
            holder[key] = copy.deepcopy(chance.choice(ODD_VALUES))
        else:
            place = donor_key if action == 2 and isinstance(holder, dict) else key
            holder[place] = copy.deepcopy(donor[donor_key])
    return dump(spec)


def with_typos(text, chance):
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice(["", *PUNCTUATION]) + text[at + chance.randrange(4) :]
    return text


@pytest.mark.parametrize("seed", [TINY, EVERYTHING], ids=lambda path: path.stem)
def test_a_damaged_spec_loads_or_is_explained(seed):
    chance, text = random.Random(7), seed.read_text()
    spec = yaml.safe_load(text)
    results = [loads_or_explains(with_moved_parts(spec, chance)) for _ in range(ROUNDS)]
    results += [loads_or_explains(with_typos(text, chance)) for _ in range(ROUNDS)]
    assert set(results) == {True, False}


@given(specs(outputs=()))
def test_a_valid_spec_loads_with_its_own_values_in_block_and_flow_style(spec):
    model = load("drawn.yaml", files=OneFile(dump(spec)))
    for name, enum in spec["enums"].items():
        found = {m.name: (m.value, m.meaning) for m in model.enums[name].members}
        assert found == {
            member: (tuple(v) if isinstance(v := keys["value"], list) else v, keys.get("means"))
            for member, keys in enum["members"].items()
        }
    flow = yaml.safe_dump(spec, default_flow_style=True, default_style='"', sort_keys=False)
    assert dumps(load("drawn.yaml", files=OneFile(flow))) == dumps(model)
