"""`diff` and the JSON model, on specs that mix conditions, bindings, records and signatures."""

import copy
import random

import pytest
from enumbridge import json_model
from enumbridge.diagnostics import EnumbridgeError
from enumbridge.loading import load
from enumbridge.render.generation import render
from enumbridge.review import compare
from feature_mixes import accepted_mix
from harness import write
from random_specs import dump


def key_paths(data, above=()):
    for key, value in data.items():
        yield (*above, key)
        if isinstance(value, dict):
            yield from key_paths(value, (*above, key))


def without(data, path):
    changed = holder = copy.deepcopy(data)
    for key in path[:-1]:
        holder = holder[key]
    del holder[path[-1]]
    return changed


def library(model):
    return [render(model, output._replace(tests=False)).files for output in model.outputs.values()]


@pytest.mark.parametrize("seed", range(4))
def test_the_json_model_holds_all_of_it(tmp_path, seed):
    _, model = accepted_mix(seed, tmp_path / "spec.yaml")
    stored = json_model.dumps(model)
    read = json_model.loads(stored.encode(), "model.json")
    assert (compare(model, read), json_model.dumps(read)) == ([], stored)


@pytest.mark.parametrize("seed", range(4))
def test_a_deleted_key_that_changes_the_library_is_reported(tmp_path, seed):
    spec, old = accepted_mix(seed, tmp_path / "spec.yaml")
    paths = list(key_paths(spec))
    before, compared = library(old), 0
    for path in random.Random(seed).sample(paths, 25):
        try:
            new = load(write(tmp_path / "spec.yaml", dump(without(spec, path))))
        except EnumbridgeError:
            continue
        compared += 1
        assert compare(old, new) or library(new) == before, path
    assert compared > 5
