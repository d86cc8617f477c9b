"""`audit --draft`, one decision and `generate` give a replacement that compiles."""

import os
import re

import pytest
from harness import cli, run, write

KINDS = """
    #include <string>
    enum class Kind { Float32, Int8, Int64, Complex64, Complex128, Int4, Opaque };
    enum Wire { WIRE_UNKNOWN, WIRE_F32, WIRE_I8, WIRE_I64, WIRE_C64, WIRE_C128 };

    std::string name(Kind kind) {
      switch (kind) {
        case Kind::Float32: return "FLOAT32";
        case Kind::Int8: return "INT8";
        case Kind::Int64: return "INT64";
        case Kind::Complex128: return "COMPLEX64";
        default: return "?";
      }
    }

    Wire to_wire(Kind kind) {
      if (kind == Kind::Float32) return WIRE_F32;
      if (kind == Kind::Int8) return WIRE_I8;
      if (kind == Kind::Int64) return WIRE_C64;
      if (kind == Kind::Complex64) return WIRE_C64;
      return WIRE_UNKNOWN;
    }

    int element_size(Kind kind) {
      switch (kind) {
        case Kind::Float32: return 4;
        case Kind::Int8: return 1;
        case Kind::Int64: return 4;
        case Kind::Int4: return 1;
        default: return 0;
      }
    }

    int main() { return !(CHECK); }
"""
ELEMENTS = """
    #[derive(Debug, PartialEq)]
    pub enum Kind { Uint8, Int8, Int64, Float }

    pub trait Element { const KIND: Kind; }

    impl Element for u8 { const KIND: Kind = Kind::Uint8; }
    impl Element for i8 { const KIND: Kind = Kind::Uint8; }
    impl Element for i64 { const KIND: Kind = Kind::Int64; }
    impl Element for f32 { const KIND: Kind = Kind::Float; }

    fn main() { assert_eq!((i8::KIND, f32::KIND), (Kind::Int8, Kind::Float)); }
"""


def replace(folder, name, source, line):
    """Follows the draft's own instructions."""
    file = write(folder / "src" / name, source)
    draft = cli("audit", "--draft", f"src/{name}:{line}", cwd=folder).stdout
    write(folder / "enumbridge.yaml", draft)
    assert "TODO" in cli("check", cwd=folder, status=2).stderr
    decided, decisions = re.subn(r"^( +(?:- )?)TODO ", r"\1", draft, flags=re.M)
    assert decisions == 1
    write(folder / "enumbridge.yaml", decided)
    first, last = map(int, re.search(r"lines (\d+) to (\d+)", draft).groups())
    lines = file.read_text().split("\n")
    lines[first - 1 : last] = [f"// {mark}" for mark in re.findall(r"# +(enumbridge: .*)", draft)]
    file.write_text("\n".join(lines))
    cli("generate", cwd=folder)
    return file


@pytest.mark.parametrize(
    ("line", "check"),
    [
        (10, 'name(Kind::Complex128) == "COMPLEX128" && name(Kind::Complex64) == "?"'),
        (15, "to_wire(Kind::Int64) == WIRE_I64 && to_wire(Kind::Complex128) == WIRE_UNKNOWN"),
        (27, "element_size(Kind::Int64) == 8 && element_size(Kind::Int4) == 1"),
    ],
    ids=["texts", "members", "sizes"],
)
def test_a_cpp_function_is_replaced_under_its_name(tmp_path, line, check):
    file = replace(tmp_path, "kinds.cc", KINDS.replace("CHECK", check), line)
    run(os.environ.get("CXX", "c++"), "-std=c++17", file, "-o", tmp_path / "kinds")
    run(tmp_path / "kinds")


def test_the_implementations_of_a_rust_trait_are_replaced(tmp_path):
    file = replace(tmp_path, "kinds.rs", ELEMENTS, 7)
    run("rustc", "--edition=2021", file, "-o", tmp_path / "kinds")
    run(tmp_path / "kinds")


def test_a_line_without_a_table_is_refused_with_the_lines_that_have_one(tmp_path):
    write(tmp_path / "kinds.cc", KINDS)
    refusal = cli("audit", "--draft=kinds.cc:1", cwd=tmp_path, status=2).stderr
    assert "no table was found here" in refusal
    assert "7, 16, 25" in refusal
