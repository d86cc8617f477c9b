"""One spec with one of everything, as a module of a hand-written `no_std` crate."""

import shutil
from pathlib import Path

import pytest
from harness import cli, slow, write
from rust_crates import assert_clean, assert_formatted, cargo, generate

KITCHEN = Path(__file__).parent / "kitchen"


@pytest.fixture(scope="module")
def crate(tmp_path_factory):
    folder = shutil.copytree(KITCHEN, tmp_path_factory.mktemp("rust") / "a kitchen")
    generate(folder)
    return folder


@pytest.fixture
def copy(crate, tmp_path):
    return shutil.copytree(crate, tmp_path / "copy", copy_function=shutil.copy)


# With all features: the other side of each condition, serde, and C enums that are `i32`.
@pytest.mark.parametrize("features", [(), *slow(("--all-features",))])
def test_generated_and_written_out_expectations_hold_without_a_warning(crate, features):
    output = cargo(crate, "test", "--tests", *features)
    for name in ("pairs_", "mapping_tensor_for_npu", "binding_", "record_", "host_types_"):
        assert f"test tables::tests::{name}" in output
    assert "test each_build_gives_its_own_answer ... ok" in output
    assert_clean(crate, *features)


@pytest.mark.parametrize("edition", ["2021", "2024"])
def test_a_module_is_formatted_for_either_edition(crate, edition):
    assert_formatted(crate / "src/generated/tables.rs", edition=edition)


def test_otherwise_is_one_arm_and_a_written_refusal_keeps_its_own(crate):
    text = (crate / "src/generated/by_hand/element.rs").read_text()
    assert "// Refused: The NPU has no text.\n        crate::sys::element_t::ELEMENT_STRING" in text
    assert "INT4" not in text


def test_a_changed_upstream_value_fails_the_build_and_names_the_member(copy):
    sys = copy / "src/sys.rs"
    changes = {
        "ELEMENT_E4M3FNUZ,": "ELEMENT_INSERTED, ELEMENT_E4M3FNUZ,",
        "NPU_BOOL: npu_element = 4": "NPU_BOOL: npu_element = 260",
        "CAFFE: Self = Self(1)": "CAFFE: Self = Self(7)",
        "CPU: Type = 0": "CPU: Type = 9",
        "OPTION_TRACE: options = 1 << 31": "OPTION_TRACE: options = 1 << 30",
        "code_float = 2": "code_float = 3",
    }
    text = sys.read_text()
    for old, new in changes.items():
        text = text.replace(old, new)
    sys.write_text(text)
    output = cargo(copy, "check", status=101)
    for member, value in [
        ("host.Element.E4M3FNUZ", 100),
        ("host.Element.FLOAT16", 106),
        ("npu.Element.BOOL", 4),
        ("host.Layout.CAFFE", 1),
        ("host.Device.CPU", 0),
        ("host.Options.TRACE", 1 << 31),
        ("pack.Code.float", 2),
    ]:
        assert f"upstream's value of {member} is not {value}" in output
    assert "upstream's value of host.Element.BFLOAT16" not in output


def test_mixing_enums_or_domains_or_implementing_a_host_trait_does_not_compile(copy):
    misuses = {
        "E0308": "let _: host::Element = npu::Element::Float32;",
        "E0277": "let _ = convert::<_, npu::Layout>(host::Element::Fp32);",
        "E0369": "let _ = host::Options::NoCpu | host::Options::OnlyCpu;",
    }
    source = f"""
        use kitchen::tables::{{convert, host, npu}};
        struct Mine;
        impl host::Native for Mine {{ fn element() -> host::Element {{ host::Element::Fp32 }} }}
        fn main() {{ {" ".join(misuses.values())} }}
    """
    write(copy / "examples/misuse.rs", source)
    output = cargo(copy, "check", "--example", "misuse", status=101)
    assert all(code in output for code in misuses)
    assert "`npu::Layout: " in output.replace("kitchen::tables::", "")
    assert "Sealed` is not satisfied" in output


@pytest.mark.slow
def test_the_test_command_runs_a_module_in_the_crate_that_it_names(copy):
    # Without dependencies, the command's cold build is quick.
    manifest = copy / "Cargo.toml"
    manifest.write_text(manifest.read_text().partition("[dev-dependencies]")[0])
    shutil.rmtree(copy / "tests")
    done = cli("test", cwd=copy)
    assert done.stdout.count("test result: ok.") == 2
    assert sorted(p.name for p in (copy / "src/generated").rglob("*.rs")) == [
        "element.rs",
        "tables.rs",
    ]
