"""The generated crate as a package, and the strength of its generated tests."""

import json
import shutil

import pytest
from harness import TINY, cli, write, write_spec
from rust_crates import assert_clean, cargo, generate, write_crate


def tiny(folder, name, *changes):
    text = TINY.read_text().replace("name: tiny", f"name: {name}")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    write(folder / "enumbridge.yaml", text)
    generate(folder)
    return folder / "out/rust"


def test_an_ordinary_crate_is_clean_and_documented_with_no_lint_allowed(tmp_path):
    crate = tiny(tmp_path, "clean")
    lib = (crate / "src/lib.rs").read_text()
    assert "#![no_std]" in lib and "#![allow" not in lib
    assert not any("rustfmt::skip" in file.read_text() for file in crate.rglob("*.rs"))
    assert_clean(crate, "--all-features")
    cargo(crate, "rustdoc", "--", "-D", "warnings", "-D", "missing_docs")


def test_the_generated_tests_name_each_wrong_answer_when_two_meanings_are_swapped(tmp_path):
    swap = [("1, means: float16", "1, means: int8"), ("2, means: int8", "2, means: float16")]
    right = tiny(tmp_path / "right", "swapped")
    wrong = tiny(tmp_path / "wrong", "swapped", *swap)
    shutil.copy(right / "tests/generated.rs", wrong / "tests")
    output = cargo(wrong, "test", "--test", "generated", status=101)
    assert "in pair.host.Element.npu.Element: Int8 is Some(F16), not Some(I8)" in output
    assert "wrong answer in mapping.element_for_npu" in output
    assert "test pairs_speed ... ok" in output


@pytest.mark.parametrize("output", ["out/rust", "{dir: out/rust, layout: module}"])
def test_the_test_command_works_inside_a_workspace_and_leaves_nothing(tmp_path, output):
    write(tmp_path / "Cargo.toml", "[workspace]\n")
    tiny(tmp_path, "tiny", ("rust: out/rust", f"rust: {output}"))
    before = sorted(tmp_path.rglob("*"))
    assert "7 passed" in cli("test", "--only", "rust", cwd=tmp_path).stdout
    assert sorted(tmp_path.rglob("*")) == before


def test_the_crate_packages_with_the_specs_metadata(tmp_path):
    package = """package:
      version: 1.2.3
      description: 'Say "größe" \\ `x`'
      license: MIT OR Apache-2.0
      authors: [Tiny maintainers]
      repository: https://example.org/tiny
      header: "SPDX-License-Identifier: MIT"\ndomains:"""
    crate = tiny(tmp_path, "packaged", ("domains:", package))
    assert "warning" not in cargo(crate, "package", "--target-dir", tmp_path / "target")
    [found] = json.loads(cargo(crate, "metadata", "--no-deps", "--format-version=1"))["packages"]
    assert (found["version"], found["license"]) == ("1.2.3", "MIT OR Apache-2.0")
    assert (found["description"], found["authors"]) == ('Say "größe" \\ `x`', ["Tiny maintainers"])
    assert all(dependency["optional"] for dependency in found["dependencies"])


def test_format_follows_the_users_rustfmt_settings(tmp_path):
    write(tmp_path / "rustfmt.toml", "hard_tabs = true\n")
    crate = tiny(tmp_path, "tabs", ("rust: out/rust", "rust: {dir: out/rust, format: true}"))
    assert "\n\tFloat32 = 1,\n" in (crate / "src/host.rs").read_text()
    cargo(crate, "fmt", "--check")


@pytest.mark.slow
def test_a_crate_binds_a_dependency_and_keeps_a_mapping_in_a_file_of_its_own(tmp_path):
    write_crate(tmp_path / "sys", "bound-sys", "pub const ON: u32 = 1;\npub const OFF: u32 = 0;\n")
    body = """
        enums:
          x.Switch:
            native: {rust: {type: u32, crate: bound-sys, prefix: "bound_sys::", style: constants}}
            members: [OFF, ON]
        mappings:
          show: {from: x.Switch, to: label, rust: {file: src/text/show.rs}}
        outputs:
          rust: {dir: out, bind: x, dependencies: {bound-sys: {path: sys}}}
    """
    generate(tmp_path, body, "bound")
    assert "bound::show::show(" in (tmp_path / "out/tests/generated.rs").read_text()
    assert "4 passed" in cli("test", cwd=tmp_path).stdout
    assert_clean(tmp_path / "out")


def test_serde_writes_raw_values_when_asked(tmp_path):
    body = """
        enums:
          x.Number: {members: {ONE: 99}}
          x.Text: {kind: string, members: {ONE: "<f4"}}
          x.Fields: {kind: composite, fields: [code, bits], members: {ONE: [2, 32]}}
          x.Flags: {kind: flags, members: [ONE, TWO], excludes: [ONE, TWO]}
        outputs:
          rust: {dir: tables, serde: value, tests: false}
    """
    generate(tmp_path, body, "by_value")
    source = """
        #[test]
        fn round_trip() {
            use by_value::x::*;
            let all = (Number::One, Text::One, Fields::One, Flags::Two);
            let text = serde_json::to_string(&all).unwrap();
            assert_eq!(text, r#"[99,"<f4",[2,32],2]"#);
            assert_eq!(serde_json::from_str(&text).ok(), Some(all));
            assert!(serde_json::from_str::<Number>("98").is_err());
            assert!(serde_json::from_str::<Flags>("3").is_err());
        }
    """
    dependencies = 'by_value = { path = "tables", features = ["serde"] }\nserde_json = "1"\n'
    write_crate(tmp_path, "by_value_user", source, f"[dependencies]\n{dependencies}")
    assert "1 passed" in cargo(tmp_path, "test", "--lib")


def test_flags_with_excludes_have_no_operator_that_could_join_an_excluded_pair(tmp_path):
    generate(tmp_path, "use: [coreml.ProviderFlags]\noutputs: {rust: out}")
    source = (tmp_path / "out/src/coreml.rs").read_text()
    assert "BitOr" not in source
    assert "@excludes" in source


def test_the_manifest_takes_the_newest_version_that_a_bound_type_needs(tmp_path):
    body = """
        enums:
          x.A: {members: [A], native: {rust: {type: "up::A", version: 2.0.0-rc.15}}}
          x.B: {members: [B], native: {rust: {type: "up::B", version: 2.0.0-rc.9}}}
        outputs: {rust: {dir: out, bind: x}}
    """
    generate(tmp_path, body)
    assert 'up = { version = "2.0.0-rc.15"' in (tmp_path / "out/Cargo.toml").read_text()


@pytest.mark.parametrize(("count", "most_lines"), [(3, 291), (12, 342)])
def test_a_small_enum_gives_a_small_module_with_no_table(tmp_path, count, most_lines):
    members = ", ".join(f"M{number}" for number in range(count))
    output = "{dir: out, layout: module, tests: false}"
    generate(tmp_path, f"enums: {{x.E: {{members: [{members}]}}}}\noutputs: {{rust: {output}}}")
    source = (tmp_path / "out/demo.rs").read_text()
    assert len(source.splitlines()) <= most_lines and "by table" not in source


def test_a_spec_of_records_alone_builds(tmp_path):
    write_spec(tmp_path, "records: {x.Size: {fields: {width: u32}}}\noutputs: {rust: out}", "sizes")
    generate(tmp_path)
    assert_clean(tmp_path / "out")
