"""C#'s enums."""

import pytest
from harness import write
from upstream_cases import command, import_and_verify, values, verify

KIND = "csharp: {type: Npu.Kind}"


def test_enums_in_namespaces_and_classes(tmp_path):
    text = """\ufeff
        using Word = System.UInt16;
        using static Npu.Limits;
        namespace Npu.Tensors {
          /// <summary>enum NotOne { A }</summary>
          public enum Element : byte { Float = 1, [Obsolete("no")] Half, @int = First, Long, }
          public class Session<T> {
            [System.FlagsAttribute] public enum Use : Word {
              #region Bits
              None, Read = 1, Write = Read << 1, Both = Read | Use.Write, All = unchecked((Word)~0)
              #endregion
            }
          }
        }
    """
    file = write(tmp_path / "src/Tensor.cs", text.replace("\n", "\r\n"))
    write(
        file.with_name("a.cs"), "namespace Npu; static class Limits { public const int First = 7; }"
    )
    for source in (file, file.parent):
        element, use = import_and_verify(tmp_path, source).values()
        assert element["native"] == {"csharp": {"type": "Npu.Tensors.Element"}}
        assert (element["repr"], values(element)) == (
            "u8",
            {"Float": 1, "Half": 2, "int": 7, "Long": 8},
        )
        assert (use["kind"], use["repr"]) == ("flags", "u16")
        assert list(values(use).values()) == [0, 1, 2, 3, 65535]


@pytest.mark.parametrize(
    ("underlying", "text", "value"),
    [
        ("long", "0xFFFFFFFF", 2**32 - 1),
        ("long", "1u << 31", 2**31),
        ("long", "~0u", 2**32 - 1),
        ("long", "-2147483648", -(2**31)),
        ("long", "-7 / 2 + 010 + 0b1_0 + 'A'", 74),
        ("long", "-8 >>> 28", 15),
        ("long", "(long)Other.B + int.MaxValue", 2**31 + 1),
        ("ulong", "1UL << 63 | 1", 2**63 + 1),
        ("ulong", "ulong.MaxValue", 2**64 - 1),
    ],
)
def test_constant_expressions(tmp_path, underlying, text, value):
    source = f"namespace Npu; enum Other {{ A = 1, B }} enum Kind : {underlying} {{ A = {text} }}"
    write(tmp_path / "Npu.cs", source)
    verify(tmp_path, KIND, f"A: {value}", keys=f"repr: {'i64' if underlying == 'long' else 'u64'}")


def test_a_narrow_enum_may_mask_its_own_members(tmp_path):
    write(tmp_path / "Npu.cs", "namespace Npu; enum Kind : byte { A = 1, B = 0xFF & ~A }")
    verify(tmp_path, KIND, "A: 1\nB: 254")


def test_conditions_follow_the_defined_symbols(tmp_path):
    lines = ["#define OWN", "namespace Npu { enum Kind {", "#if GPU && OWN // why", "Gpu,"]
    lines += ["#elif !(NPU || false)", "#else", "Npu, Dsp,", "#endif", "Cpu } }"]
    write(tmp_path / "Npu.cs", "\n".join(lines))
    assert "it depends on `#if`" in verify(tmp_path, KIND, "Cpu: 0").out
    verify(tmp_path, KIND, "Gpu: 0\nCpu: 1", "-DGPU", "-DNPU")
    verify(tmp_path, KIND, "Npu: 0\nDsp: 1\nCpu: 2", "-DNPU")


def test_drift_is_told_from_a_source_that_cannot_be_read(tmp_path):
    def outcome(text, status):
        write(tmp_path / "Npu.cs", text)
        return verify(tmp_path, KIND, "A: 0\nB: 1", status=status).out

    assert "`B` is 2" in outcome("namespace Npu { enum Kind { A, New, B } }", 1)
    assert "`Npu` has no type `Kind`" in outcome("namespace Npu { enum Sort { A, B } }", 1)
    assert "cannot find the source" in outcome("namespace Gpu { enum Kind { A, B } }", 2)
    assert "the value of `A`, `B`" in outcome("namespace Npu { enum Kind { A = Far.X, B } }", 2)
    assert "the value of `A`, `B`" in outcome("namespace Npu { enum Kind { A = B, B } }", 2)
    assert "does not parse" in outcome("namespace Npu { enum Kind { A = , B } }", 2)
    write(tmp_path / "old/Npu.cs", "namespace Npu { enum Kind { B, A } }")
    assert "define it differently" in outcome("namespace Npu { enum Kind { A, B } }", 2)
    assert "no such file" in command("import", tmp_path / "gone.cs", status=2).err
