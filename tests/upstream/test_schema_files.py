"""`.proto` and `.fbs` files."""

import pytest
from harness import write
from upstream_cases import draft, import_and_verify, values, verify


def test_a_proto_file_sees_its_imports(tmp_path):
    write(tmp_path / "src/base/kind.proto", 'syntax = "proto2"; enum Kind { A = -1; }')
    text = """
        syntax = "proto2";
        package a.b;
        import "base/kind.proto";
        import "google/protobuf/any.proto";
        message M { message N { enum Mode { MODE_ON = 0x10; MODE_OFF = 010; } } }
    """
    source = write(tmp_path / "src/npu/model.proto", text)
    [mode] = import_and_verify(tmp_path, source, "-I", tmp_path / "src").values()
    assert mode["native"]["proto"] == {
        "file": "npu/model.proto",
        "type": "a.b.M.N.Mode",
        "prefix": "MODE_",
    }
    assert values(mode) == {"ON": 16, "OFF": 8}
    verify(tmp_path / "src", "proto: {file: npu/model.proto, type: Kind}", "A: -1")


@pytest.mark.system
def test_a_flatbuffers_schema_has_flags_widths_and_includes(tmp_path):
    write(tmp_path / "base/kind.fbs", "enum Kind : short { A = -3, B }")
    text = """
        include "kind.fbs";
        namespace a.b;
        enum Use : ulong (bit_flags) { READ, WRITE, TOP = 63 }
        table T { kind: Kind = A; }
        union Any { T }
    """
    source = write(tmp_path / "npu.fbs", text)
    [use] = import_and_verify(tmp_path, source, "-I", tmp_path / "base").values()
    assert (use["kind"], use["repr"]) == ("flags", "u64")
    assert values(use) == {"READ": 1, "WRITE": 2, "TOP": 1 << 63}
    kind = draft(source, "-I", tmp_path / "base", "--enum", "Kind")["Kind"]
    assert (kind["repr"], values(kind)) == ("i16", {"A": -3, "B": -2})


def test_without_flatc_a_schema_is_not_checked(tmp_path, monkeypatch):
    write(tmp_path / "npu.fbs", "enum Kind : byte { A }")
    monkeypatch.setenv("PATH", str(tmp_path))
    done = verify(tmp_path, "fbs: {file: npu.fbs, type: Kind}", "A: 0", status=2)
    assert "flatc is not installed" in done.out
