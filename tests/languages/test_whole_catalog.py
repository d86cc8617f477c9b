import pytest
from enumbridge.model.outputs import LANGUAGES
from enumbridge.spec.catalog import runtime_names
from harness import ROOT, cli, files_in, write_spec


def test_the_committed_output_is_current_and_holds_every_runtime():
    cli("generate", "--check", "--strict", cwd=ROOT)
    headers = {path.stem for path in (ROOT / "generated/cpp/include/mlenums").glob("*.hpp")}
    assert set(runtime_names()) <= headers


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_catalogs_generated_tests_pass(language):
    assert cli("test", "--only", language, cwd=ROOT).stdout.endswith(f"{language}: passed\n")


def test_twice_the_enums_give_about_twice_the_library(tmp_path):
    def sizes(count):
        members = ", ".join(f"m{n}" for n in range(20))
        enums = "".join(f"  r{n}.Kind: {{domain: d, members: [{members}]}}\n" for n in range(count))
        outputs = ", ".join(f"{name}: {{dir: {name}, tests: false}}" for name in LANGUAGES)
        body = f"domains: {{d: [{members}]}}\nenums:\n{enums}outputs: {{{outputs}}}"
        cli("generate", write_spec(tmp_path, body))
        return [sum(map(len, files_in(tmp_path / name).values())) for name in LANGUAGES]

    for small, large in zip(sizes(64), sizes(128), strict=True):
        assert 1.7 < large / small < 2.05
