"""A mix of features that `check` accepts gives clean code that passes its tests."""

import os
import sys

import pytest
from cpp_builds import STRICT, assert_formatted
from enumbridge.loading import load
from feature_mixes import accepted_mix
from harness import ROOT, cli, run, slow, write
from rust_crates import assert_clean, write_crate
from stand_in_upstream import write_upstream

# For a long run: FEATURE_MIXES=300 python3 dev.py test -m slow -k feature_mixes
COUNT = int(os.environ.get("FEATURE_MIXES", "3"))
SPARSE = ROOT / "tests/languages/sparse.yaml"


@pytest.fixture(scope="module", params=["sparse", *slow(*range(COUNT))])
def project(request, tmp_path_factory):
    spec = tmp_path_factory.mktemp(f"mix_{request.param}_") / "enumbridge.yaml"
    if request.param == "sparse":
        model = load(write(spec, SPARSE.read_text()))
    else:
        _, model = accepted_mix(request.param, spec)
    write_upstream(model, spec.parent / "up")
    cli("generate", spec)
    return spec.parent


def test_python(project):
    cli("test", "--only", "python", cwd=project, env={"PYTHONPATH": str(project / "up")})
    run(sys.executable, "-m", "black", "--diff", "--check", "--fast", "-W", "1", project / "python")
    [library] = (project / "python").glob("mixed*")
    cache = f"--cache-dir={project.parent / 'mypy'}"
    run(sys.executable, "-m", "mypy", "--strict", cache, library, cwd=project)


@pytest.mark.parametrize(
    ("compiler", "switch"),
    [("g++", "-UWITH_A"), pytest.param("clang++", "-DWITH_A", marks=pytest.mark.system)],
)
def test_cpp(project, compiler, switch):
    settings = {"CXX": compiler, "CXXFLAGS": " ".join([*STRICT, switch])}
    cli("test", "--only", "cpp", cwd=project, env=settings)
    if (project / "cpp/.clang-format").exists():
        assert_formatted(project / "cpp")


def test_rust(project):
    cli("test", "--only", "rust", cwd=project)
    crate = project / "rust"
    if not (crate / "Cargo.toml").exists():
        manifest = """
            [features]
            with-a = []
            serde = ["dep:serde"]
            [dependencies]
            up = { path = "../up" }
            serde = { version = "1", features = ["derive"], optional = true }
        """
        write_crate(crate, "mixed_module", '#[path = "../mixed.rs"]\npub mod mixed;\n', manifest)
    assert_clean(crate)
    assert_clean(crate, "--all-features")
