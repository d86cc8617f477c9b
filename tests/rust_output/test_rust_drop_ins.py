"""`emit`, and the maintainer's own signatures and errors, in a hand-written crate."""

import shutil
from pathlib import Path

import pytest
from harness import ROOT, cli, write, write_spec
from rust_crates import assert_clean, cargo, generate, write_crate

WORKSHOP = Path(__file__).parent / "workshop"


@pytest.fixture(scope="module")
def crate(tmp_path_factory):
    folder = shutil.copytree(WORKSHOP, tmp_path_factory.mktemp("rust") / "a workshop")
    generate(folder)
    return folder


@pytest.mark.parametrize("features", [(), ("--all-features",)])
def test_callers_get_their_own_signatures_and_errors_without_a_warning(crate, features):
    assert "test callers::errors_are_the_crates_own ... ok" in cargo(crate, "test", *features)
    assert_clean(crate, *features)


def test_the_test_command_reaches_private_functions_and_leaves_the_crate_alone(crate, tmp_path):
    copy = shutil.copytree(crate, tmp_path / "copy")
    source = copy / "src/kind.rs"
    source.write_text(source.read_text().replace("Self::Half => 2,", "Self::Half => 3,"))
    before = {path: path.read_bytes() for path in copy.rglob("*") if path.is_file()}
    printed = cli("test", cwd=copy, status=1).stdout
    assert "wrong answer in mapping.width: " in printed and "Half is 3, not 2" in printed
    assert printed.count("wrong answer") == 1
    assert {path: path.read_bytes() for path in copy.rglob("*") if path.is_file()} == before


def test_the_test_command_fails_on_a_file_that_the_crate_leaves_out(tmp_path):
    body = """
        enums: {x.E: {members: [A], native: {rust: {type: "crate::E"}}}}
        mappings: {name: {from: x.E, to: label}}
        outputs: {rust: {dir: src, emit: mappings, bind: x}}
    """
    generate(tmp_path, body)
    write_crate(tmp_path, "left_out", "pub enum E { A }")
    assert "`demo.rs` is not part of the crate" in cli("test", cwd=tmp_path, status=1).stderr
    write(tmp_path / "src/lib.rs", "pub enum E { A }\npub mod demo;")
    assert "rust: passed" in cli("test", cwd=tmp_path).stdout


@pytest.mark.slow
def test_each_list_of_parts_builds_and_passes_its_tests(tmp_path):
    spec = (ROOT / "tests/conformance/spec.yaml").read_text().replace("LANGUAGE", "rust")
    lists = ["mappings", "enums", "convert", "text, mappings", "sizes, records, mappings"]
    for number, parts in enumerate(lists):
        options = f"dir: src, file: m{number}.rs, layout: module, tests: true, emit: [{parts}]"
        text = spec.replace("rust: out", f"rust: {{{options}, non_exhaustive: true}}")
        cli("generate", write(tmp_path / f"{number}.yaml", text))
    modules = "".join(f"pub mod m{number};\n" for number in range(len(lists)))
    write_crate(tmp_path, "parts", modules, "[features]\nwith-bf16 = []\n")
    assert "m0::m0_tests::mapping_traits ... ok" in cargo(tmp_path, "test", "--lib")
    assert_clean(tmp_path)
    assert "FromStr" not in (tmp_path / "src/m2.rs").read_text()


def test_a_drop_in_that_needs_no_crate_is_one_file_and_is_tested(tmp_path):
    body = """
        use: [onnx.DataType, torch.ScalarType]
        mappings:
          for_torch: {from: onnx.DataType, to: torch.ScalarType, only: FLOAT, otherwise: refuse}
        outputs:
          rust: {dir: out, emit: mappings, signature: {takes: i32, returns: i8, error: optional}}
    """
    cli("generate", write_spec(tmp_path, body))
    [file] = (tmp_path / "out").glob("*.rs")
    assert "1 => Some(6), // FLOAT to Float\n        _ => None," in file.read_text()
    assert "rust: passed" in cli("test", cwd=tmp_path).stdout
