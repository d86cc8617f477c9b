"""Generates Python in this process, for the tests of the Python back end."""

import contextlib
import sys

import yaml
from enumbridge.loading import load
from enumbridge.render.generation import render
from harness import ROOT, imported, write_spec

FOLDER = ROOT / "tests" / "python_output"
FEATURES = FOLDER / "features.yaml"


def generate(spec, folder):
    model = load(spec)
    for path, content in render(model, model.outputs["python"]).files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return folder


def generate_text(body, folder, name="demo"):
    """The body of a spec, which gets a plain Python output unless it has `outputs`."""
    spec = write_spec(folder, body, name)
    if "outputs:" not in body:
        spec.write_text(spec.read_text("utf-8") + "\noutputs: {python: out}\n", "utf-8")
    return generate(spec, folder / "out")


def generate_data(data, folder):
    folder.mkdir(parents=True, exist_ok=True)
    spec = folder / "enumbridge.yaml"
    spec.write_text(yaml.safe_dump(data, sort_keys=False), "utf-8")
    return generate(spec, folder / "out")


def features_data(**options):
    """The spec with every feature, with more options on its output."""
    data = yaml.safe_load(FEATURES.read_text("utf-8"))
    data["outputs"]["python"].update(options)
    if options.get("layout") == "module":
        for mapping in data["mappings"].values():
            mapping.get("python", {}).pop("file", None)
    return data


@contextlib.contextmanager
def with_vendor(folder, package="features"):
    with imported(FOLDER, "vendor"), imported(folder, package) as library:
        yield library
        sys.modules.pop("loose", None)
