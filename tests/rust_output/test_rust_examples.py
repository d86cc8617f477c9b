"""The Rust examples, each built as its README says."""

import re
import shutil

import pytest
from harness import ROOT, cli
from rust_crates import assert_clean, cargo

OPTIONS = {
    "candle": [],
    "mnn": [],
    "mnn-sys": [],
    "nnapi": ["-p", "nnapi-example", "-p", "providers"],
    "ort": ["--all-features"],
    "tch": [],
}
# These build real crates from the registry, with their dependencies.
SLOW = ("candle", "ort", "tch")
DELETED_LINES = {"candle": 137, "tch": 128}


@pytest.mark.parametrize("name", OPTIONS)
def test_the_committed_output_is_current(name):
    cli("generate", "--check", "--pedantic", cwd=ROOT / "examples" / name)


@pytest.mark.parametrize(("name", "deleted"), DELETED_LINES.items())
def test_a_drop_in_is_about_as_long_as_what_it_replaces_and_its_spec_half(name, deleted):
    folder = ROOT / "examples" / name
    source = "".join(file.read_text() for file in folder.glob("src/**/*.rs"))
    regions = re.findall(r"// enumbridge: begin.*?// enumbridge: end.*?\n", source, re.DOTALL)
    generated = "".join(regions).splitlines()
    spec = (folder / "enumbridge.yaml").read_text().splitlines()
    assert deleted / 2 < len(generated) <= 1.2 * deleted and len(spec) <= deleted / 2
    assert max(map(len, generated + spec)) <= 100


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=[pytest.mark.slow] if name in SLOW else []) for name in OPTIONS],
)
def test_the_example_passes_its_tests_without_a_warning(tmp_path, name):
    ignored = shutil.ignore_patterns("target", "Cargo.lock")
    folder = shutil.copytree(ROOT / "examples" / name, tmp_path / name, ignore=ignored)
    output = cargo(folder, "test", "--tests", *OPTIONS[name])
    assert re.search(r"Running tests/.*\n", output) and "warning" not in output
    # Clippy would check the real `ort` and its dependencies over again.
    if name != "ort":
        assert_clean(folder)
