"""The four Rust examples, each built as its README says."""

import re
import shutil

import pytest
from harness import ROOT, cli
from rust_crates import assert_clean, cargo

OPTIONS = {
    "mnn": ["--all-features"],
    "mnn-sys": [],
    "nnapi": ["-p", "nnapi-example", "-p", "providers"],
    "ort": ["--all-features"],
}


@pytest.mark.parametrize("name", OPTIONS)
def test_the_committed_output_is_current_and_the_spec_is_the_shorter_file(name):
    folder = ROOT / "examples" / name
    cli("generate", "--check", "--strict", cwd=folder)
    readme = " ".join((folder / "README.md").read_text().split())
    spec, upstream = map(int, re.findall(r"\((\d+) lines\)", readme))
    assert spec == len((folder / "enumbridge.yaml").read_text().splitlines()) < upstream


@pytest.mark.parametrize("name", OPTIONS)
def test_the_example_passes_its_tests_without_a_warning(tmp_path, name):
    ignored = shutil.ignore_patterns("target", "Cargo.lock")
    folder = shutil.copytree(ROOT / "examples" / name, tmp_path / name, ignore=ignored)
    output = cargo(folder, "test", "--tests", *OPTIONS[name])
    assert re.search(r"Running tests/.*\n", output) and "warning" not in output
    # Clippy would check the real `ort` and its dependencies over again.
    if name != "ort":
        assert_clean(folder)
