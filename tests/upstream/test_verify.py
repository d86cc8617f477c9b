"""The rules of `verify` that hold for every source."""

import sys

import pytest
from harness import ROOT, TINY, cli, write, write_spec
from upstream_cases import command, import_and_verify, values, verify

CPP = "cpp: {header: npu.h, type: Kind}"
PYTHON = "python: {module: npu_module, type: Kind}"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))  # Maven's repository may hold the catalog's sources.
    write(tmp_path / "npu.h", "enum Kind { A, B };")
    return tmp_path


@pytest.mark.parametrize(
    "native",
    [
        PYTHON,
        "java: {type: npu.Kind}",
        "csharp: {type: Npu.Kind}",
        "typescript: {module: npu, type: Kind}",
    ],
)
def test_every_native_that_the_spec_declares_must_be_read(folder, native):
    done = verify(folder, f"{CPP}, {native}", "A: 0\nB: 1", status=2)
    assert done.out.startswith("ok           npu.Kind  cpp ")
    assert done.out.endswith("Enums: 0 ok, 0 drifted, 1 not checked.\n")
    assert f"could not check the {native.split(':')[0]} native of `npu.Kind`" in done.err
    verify(folder, f"{CPP}, {native}", "A: 0\nB: 1", "--native", "cpp")


def test_a_header_that_no_longer_compiles_does_not_pass_on_another_copy(folder):
    write(folder / "npu.h", '#include "new.h"\nenum Kind { A = BASE, NEW, B };')
    write(folder / "Kind.java", "enum Kind { A, B }")
    done = verify(folder, CPP + ", java: {type: Kind}", "A: 0\nB: 1", status=2)
    assert "'new.h' file not found" in done.out


def test_a_native_of_the_catalog_may_be_absent_unless_it_is_bound_or_asked_for(folder):
    def outcome(*options, status, outputs=""):
        rest = f"use: [onnxruntime_java.OnnxJavaType]\n{outputs}"
        return verify(folder, CPP, "A: 0\nB: 1", *options, rest=rest, status=status)

    summary = "Enums: 1 ok, 0 drifted, 1 not checked; 1 native of the catalog not read.\n"
    assert outcome(status=0).out.endswith(summary)
    outcome(status=0, outputs="outputs: {java: {dir: out}}")
    outcome(status=2, outputs="outputs: {java: {dir: out, bind: onnxruntime_java}}")
    outcome("--native", "cpp", "--native", "java", status=2)
    outcome("--only", "npu", "--only", "onnxruntime_java", status=2)


def test_a_run_that_reads_nothing_does_not_pass(folder):
    spec = write_spec(folder, "use: [onnxruntime_java]")
    assert "no source could be checked" in command("verify", spec, status=2).err


def test_each_enum_needs_a_source_unless_the_run_is_narrowed(folder):
    other = f"  gpu.Kind: {{native: {{{PYTHON}}}, members: [A]}}\n  own.Kind: {{members: [A]}}"
    body = f"enums:\n  npu.Kind: {{native: {{{CPP}}}, members: [A, B]}}\n{other}"
    spec = write_spec(folder, body)
    done = command("verify", spec, status=2)
    assert "1 ok, 0 drifted, 1 not checked, 1 without a native." in done.out
    for narrowing in (["--native", "cpp"], ["--only", "npu"], ["--only", "npu.Kind"]):
        assert "gpu.Kind" not in command("verify", spec, *narrowing, status=0).out
    assert "did you mean `npu`" in command("verify", spec, "--only", "npuu", status=2).err
    done = command("verify", spec, "--only", "npu", "--only", "own", status=2)
    assert "`own` does not have a native" in done.err


def test_a_spec_without_natives_does_not_pass():
    assert "no enum has a native to check" in cli("verify", TINY, status=2).stderr


def test_a_conditional_member_may_be_absent_but_not_different(folder):
    write(folder / "npu.h", "enum Kind { A,\n#ifdef GPU\n B = GPU,\n#endif\n};")
    members = "A: 0\nB: {value: 1, when: GPU}"
    assert "1 value in" in verify(folder, CPP, members).out
    assert "2 values in" in verify(folder, CPP, members, "-DGPU=1").out
    findings = verify(folder, CPP, members, "-D", "GPU=7", status=1).findings
    assert findings == ["8: changed: `npu.Kind.B` is 1, but `B` is 7"]


def test_members_may_have_their_own_symbol_or_none(folder):
    verify(folder, CPP, "A: 0\nSECOND: {value: 1, native: B}\nOURS: {value: 2, native: false}")


def test_a_new_member_does_not_hide_behind_a_counter_with_its_value(folder):
    write(folder / "npu.h", "enum Kind { A, B, LAST = B };")
    findings = verify(folder, CPP, "A: 0\nLAST: {counter: true}", status=1).findings
    assert findings == ["4: new: `npu.Kind` lacks `B` = 1"]


def test_a_declared_alias_that_is_another_member_upstream_is_drift(folder):
    write(folder / "npu.h", "enum Kind { A, B, DEFAULT = B };")
    [finding] = verify(folder, CPP, "A: {aliases: DEFAULT}\nB: 1", status=1).findings
    assert finding.startswith("7: changed: `npu.Kind.A` has an alias that is another value")


def test_a_name_for_known_flags_is_not_new_but_a_new_bit_is(folder):
    write(folder / "npu.h", "enum Kind { NONE, A = 1, B = 2, BOTH = A | B, C = 8 };")
    findings = verify(folder, CPP, "A: 1\nB: 2", keys="kind: flags", status=1).findings
    assert findings == ["4: new: `npu.Kind` lacks `C` = 8"]


def test_a_string_enum_over_a_numbered_type_compares_names(folder):
    assert "2 names" in verify(folder, CPP, "B: b\nA: a", keys="kind: string").out
    write(folder / "npu.h", "enum Kind { A, B = A };")
    [finding] = verify(folder, CPP, "A: a\nB: b", keys="kind: string", status=1).findings
    assert finding.endswith("is a member of its own, but `B` is `A`")


@pytest.mark.parametrize(
    ("file", "text", "native"),
    [
        ("npu.h", "struct Kind { unsigned char code; int lanes; };", CPP),
        ("npu.rs", "pub struct Kind { pub code: u8, pub lanes: i32 }", "rust: {type: npu::Kind}"),
    ],
)
def test_a_composite_is_checked_by_its_fields(tmp_path, file, text, native):
    write(tmp_path / file, text)
    verify(tmp_path, native, "A: [255, 1]", keys="kind: composite\nfields: [code, lanes]")
    keys = "kind: composite\nfields: [code, bits]"
    assert verify(tmp_path, native, "A: [256, 1]", keys=keys, status=1).findings == [
        "5: gone: `npu.Kind`: upstream has no field `bits`",
        "7: changed: `npu.Kind.A` does not fit `code`, now u8",
        "5: new: `npu.Kind` lacks the field `lanes`",
    ]


@pytest.mark.parametrize(
    ("file", "module", "extra"),
    [
        ("a.h", "clang", "c"),
        ("a.proto", "grpc_tools", "proto"),
    ],
)
def test_a_missing_parser_names_its_extra(tmp_path, monkeypatch, file, module, extra):
    monkeypatch.setitem(sys.modules, module, None)
    error = command("import", write(tmp_path / file, ""), status=2).err
    assert f"needs enumbridge's extra `{extra}`" in error
    assert f"-m pip install '{ROOT}[{extra}]'" in error


@pytest.mark.parametrize("option", ["-Inowhere", "--crate=npu", "--crate=npu=nowhere"])
def test_a_path_that_does_not_exist_is_a_usage_error(option):
    assert "error: argument" in cli("verify", TINY, option, status=2).stderr


COPIES = [
    ("npu.h", "enum Kind { A = 1, TOP = 1 << 31 };", CPP),
    ("Kind.cs", "[System.Flags] enum Kind { A = 1, TOP = 1 << 31 }", "csharp: {type: Kind}"),
    (
        "npu.ts",
        "export enum Kind { A = 1, TOP = 1 << 31 }",
        "typescript: {module: ./npu.js, type: Kind}",
    ),
    (
        "Kind.java",
        "interface Kind { int A = 1, TOP = 1 << 31; }",
        "java: {type: Kind, style: constants}",
    ),
]


@pytest.mark.parametrize(("file", "text", "native"), COPIES)
def test_bit_31_of_a_signed_type_is_the_same_flag(tmp_path, file, text, native):
    write(tmp_path / file, text)
    verify(tmp_path, native, "A: 1\nTOP: 1 << 31", keys="kind: flags")
    verify(tmp_path, native, "A: 1\nTOP: 1 << 31", keys="kind: flags\nrepr: u64", status=1)
    flags = write(tmp_path / "flags" / file.replace("Kind", "Flags"), text.replace("Kind", "Flags"))
    enum = import_and_verify(tmp_path, flags)["Flags"]
    assert (enum["kind"], values(enum)) == ("flags", {"A": 1, "TOP": 1 << 31})


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "latin-1"])
@pytest.mark.parametrize(("file", "text", "native"), COPIES[1:])
def test_a_source_is_read_however_it_was_saved(tmp_path, file, text, native, encoding):
    (tmp_path / file).write_bytes(f"// Größe\r\n{text}\r\n".encode(encoding))
    verify(tmp_path, native, "A: 1\nTOP: -2147483648")
