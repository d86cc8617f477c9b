"""Rust."""

import pytest
from harness import run, write
from upstream_cases import command, import_and_verify, values, verify

EXPRESSIONS = [
    ("u8", "!0"),
    ("u8", "!0 >> 1"),
    ("i8", "1 << 7"),
    ("u32", "0xFF_u32 | 0b1 << 8 | 0o7 << 12"),
    ("u32", "0x1f32"),
    ("i32", "010"),
    ("i32", "-7 / 2 * 10 + -7 % 2"),
    ("i32", "(BASE + 1) as i32 ^ 3 & 6"),
    ("i32", "inner::NESTED - crate::BASE as i32"),
    ("u32", "-1i32 as u32"),
    ("i32", "0x8000_0000u32 as i32"),
    ("i64", "(1 << 40) + i32::MIN as i64"),
    ("u64", "u64::MAX - u8::BITS as u64"),
    ("u64", "(!0u8) as u64"),
    ("u64", "(1 + BASE << 1) as u64"),
    ("u8", "b'a' + b'\\n'"),
    ("i32", "Plain::C as i32 /* comment */ + { 1 }"),
    ("std::os::raw::c_uint", "Wrapped::ALL.0"),
]
PRELUDE = """
const BASE: u16 = 300;
mod inner { pub const NESTED: i32 = super::BASE as i32 * 2; }
enum Plain { A = -2, B, C }
struct Wrapped(u32);
impl Wrapped { const NONE: Self = Self(0); const ALL: Wrapped = Wrapped(!Self::NONE.0); }
"""
KIND = "rust: {type: npu::Kind}"


def test_constant_expressions_have_the_values_that_rustc_gives(tmp_path):
    text = PRELUDE
    for number, (integer, expression) in enumerate(EXPRESSIONS):
        text += f"pub type T{number} = {integer}; pub const V{number}: T{number} = {expression};\n"
    prints = "".join(f'println!("{{}}", V{number});' for number in range(len(EXPRESSIONS)))
    source = write(tmp_path / "npu.rs", f"{text}fn main() {{ {prints} }}")
    run("rustc", "--edition=2021", "-Awarnings", source, "-o", tmp_path / "npu")
    expected = [int(line) for line in run(tmp_path / "npu").stdout.split()]
    enums = import_and_verify(tmp_path, source)
    assert [value for enum in enums.values() for value in values(enum).values()] == expected


def test_every_form_that_bindgen_writes_is_read(tmp_path):
    text = """
        #[repr(u8)] #[derive(Clone)] pub enum Rustified { R_A = 1, /** Doc. */ R_B }
        impl Rustified { pub const R_ALSO: Rustified = Rustified::R_B; }
        impl Newtype { pub const N_A: Newtype = Newtype(1); }
        impl Newtype { pub const N_B: Newtype = Newtype(2); }
        #[repr(transparent)] pub struct Newtype(pub ::std::os::raw::c_int);
        pub mod Module { pub type Type = u32; pub const M_A: Type = 1; pub const M_B: Type = 2; }
        pub const C_A: Constants = 1; pub const C_B: Constants = 2; pub const C_OTHER: u32 = 3;
        pub type Constants = ::core::ffi::c_uint;
        enum Private { A }
    """
    enums = import_and_verify(tmp_path, write(tmp_path / "npu.rs", text))
    styles = {name: enum["native"]["rust"].get("style") for name, enum in enums.items()}
    assert styles == {name: name.lower() for name in ("Newtype", "Module", "Constants")} | {
        "Rustified": None
    }
    assert all(values(enum) == {"A": 1, "B": 2} for enum in enums.values())
    assert enums["Rustified"]["members"]["B"]["aliases"] == ["ALSO"]


def crate(folder, name, files, more=""):
    manifest = f'[package]\nname = "{name}"\nversion = "0.1.0"\nedition = "2021"\n{more}'
    write(folder / "Cargo.toml", manifest)
    for path, text in files.items():
        write(folder / path, text)
    return folder


def test_paths_lead_through_files_includes_and_reexports(tmp_path):
    files = {
        "lib.rs": "mod a; pub use a::*; pub use a::b::{self as renamed, Inner as Kind};",
        "a.rs": 'pub use crate::*; pub mod b; #[path = "x/y.rs"] mod c; pub use self::c::*;',
        "a/b/mod.rs": 'include!("bindings.rs"); pub type Alias = super::Other;',
        "a/b/bindings.rs": "pub enum Inner { A = 5 }",
        "x/y.rs": "pub enum Other { A = 5 }",
    }
    folder = crate(tmp_path / "sys", "npu-sys", files, '[lib]\npath = "lib.rs"')
    for path in ("Kind", "renamed::Inner", "Other", "b::Alias"):
        verify(tmp_path, f"rust: {{type: npu_sys::{path}}}", "A: 5", f"--crate=npu-sys={folder}")
    enums = import_and_verify(tmp_path, folder)
    assert [e["native"]["rust"]["type"] for e in enums.values()] == [
        "npu_sys::Kind",
        "npu_sys::Other",
    ]
    assert not (folder / "Cargo.lock").exists()


def test_a_glob_takes_only_public_names_however_many_globs_there_are(tmp_path):
    text = "".join(f"use absent{number}::*;" for number in range(20))
    text += "mod a { enum Kind { A = 1 } } mod b { pub enum Kind { A = 2 } } pub use {a::*, b::*};"
    write(tmp_path / "npu.rs", text)
    verify(tmp_path, KIND, "A: 2")


def test_cargo_finds_dependencies_and_the_users_own_crate(tmp_path):
    crate(tmp_path / "deep", "deep", {"src/lib.rs": "pub enum Kind { A = 5 }"})
    needs = '[dependencies]\ndeep = { path = "../deep" }'
    crate(tmp_path / "sys", "real-name", {"src/lib.rs": "pub use deep::Kind;"}, needs)
    needs = '[dependencies]\nnpu = { path = "../sys", package = "real-name", optional = true }'
    own = crate(tmp_path / "own", "own", {"src/main.rs": "enum Kind { A = 6 }"}, needs)
    verify(own / "spec", KIND, "A: 5")
    verify(own / "spec", "rust: {type: crate::Kind}", "A: 6")
    output = "outputs: {rust: {dir: out, dependencies: {npu: {path: deep}}}}"
    verify(tmp_path, KIND, "A: 5", rest=output)


def test_cfg_follows_the_host_with_every_feature_on(tmp_path):
    text = """
        #[cfg(any(unix, windows))]
        pub enum Kind { A, #[cfg(feature = "b")] B, #[cfg(test)] T, #[cfg(not(target_os = "x"))] C }
        #[cfg(all(unix, target_os = "x"))]
        pub enum Kind { Z }
    """
    write(tmp_path / "npu.rs", text)
    assert "read with every feature on" in verify(tmp_path, KIND, "A: 0\nB: 1\nC: 2").out


def test_an_enum_with_data_has_names_but_no_numbers(tmp_path):
    write(tmp_path / "npu.rs", "pub enum Kind { A, B(u8), C { x: u8 } }")
    findings = verify(tmp_path, KIND, "A: 7\nB: 3", status=1).findings
    assert findings == ["4: new: `npu.Kind` lacks `C`"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("pub enum Kind { A = f(), B }", "cannot work out the value of `A`, `B`"),
        ("const X: isize = X; pub enum Kind { A = X, B }", "cannot work out the value"),
        ("pub enum Kind { A = 1 / 0, B = 1 << 999999999 }", "cannot work out the value"),
        ("make_enums! { Kind }", "`make_enums!` at"),
        ('include!(concat!(env!("OUT_DIR"), "/b.rs"));', "a file that the build writes"),
        ("pub use elsewhere::*;", "--crate elsewhere=DIR"),
        ("mod gone; pub use gone::Kind;", "gone.rs"),
        ("pub type Kind = Kind;", "never ends"),
        ('include!("npu.rs");', "never ends"),
    ],
)
def test_what_cannot_be_worked_out_is_not_checked(tmp_path, text, reason):
    source = write(tmp_path / "npu.rs", text)
    assert reason in verify(tmp_path, KIND, "A: 0\nB: 1", status=2).out
    command("import", source, status=2)
