import pytest
from enumbridge.spec.catalog import runtime_names
from harness import ROOT, cli, slow


def test_the_committed_output_is_current_and_holds_every_runtime():
    cli("generate", "--check", "--strict", cwd=ROOT)
    headers = {path.stem for path in (ROOT / "generated/cpp/include/mlenums").glob("*.hpp")}
    assert set(runtime_names()) <= headers


@pytest.mark.parametrize("language", ["python", *slow("rust", "cpp", "c")])
def test_the_catalogs_generated_tests_pass(language):
    assert cli("test", "--only", language, cwd=ROOT).stdout.endswith(f"{language}: passed\n")
