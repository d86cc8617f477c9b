"""Java's enums and constants."""

import re
import zipfile

import pytest
from harness import run, write
from upstream_cases import command, import_and_verify, values, verify

TENSOR = """
    package com.npu;
    import static com.npu.base.Bits.*;
    public class Tensor {
      public enum Type {
        /** Its size comes first. */
        FLOAT(4, FIRST), @Deprecated HALF(2, FIRST + 1),
        INT8(7) { public String toString() { return ""; } };
        public final int size;
        private final int code;
        Type(int size, int code) { this.size = size; this.code = code; }
        Type(int number) { this(1, number << 1); }
        public int getCode() { return code; }
      }
      public enum Layout { NCHW, NHWC }
      private enum Hidden { A }
    }
"""
BITS = "package com.npu.base; public interface Bits { int FIRST = 0x10; }"
TYPE = "java: {type: com.npu.Tensor.Type, value: getCode()}"
EXPRESSIONS = {
    "0xFFFFFFFF": -1,
    "017 + 0b11 + 1_000": 1018,
    "1L << 33": 2**33,
    "-8 >>> 28": 15,
    "-8 >> 1": -4,
    "(byte) 200": -56,
    "(char) -1 + '\\u0041'": 65600,
    "-7 / 2 * 10 + -7 % 2": -31,
    "Integer.MAX_VALUE + 1": -(2**31),
    "~Values.V0 ^ Long.MIN_VALUE": -(2**63),
}
FIELDS = (f"public static final long V{at} = {text};" for at, text in enumerate(EXPRESSIONS))
VALUES = f"public class Values {{ {' '.join(FIELDS)} }}"


@pytest.fixture
def tensor(tmp_path):
    write(tmp_path / "com/npu/base/Bits.java", BITS)
    return write(tmp_path / "com/npu/Tensor.java", TENSOR)


def test_enums_with_and_without_numbers_from_a_file_a_folder_and_a_jar(tmp_path, tensor):
    jar = tmp_path / "lib/npu-1.0-sources.jar"
    jar.parent.mkdir()
    with zipfile.ZipFile(jar, "w") as archive:
        archive.writestr("com/npu/Tensor.java", "\ufeff" + TENSOR.replace("\n", "\r\n"))
        archive.writestr("com/npu/base/Bits.java", BITS)
    for source in (tensor, tmp_path / "com", jar):
        enums = import_and_verify(jar.parent, source)
        assert list(enums) == ["Type", "Layout"]
        assert values(enums["Type"]) == {"FLOAT": 16, "HALF": 17, "INT8": 14}
        assert enums["Type"]["native"] == {
            "java": {"type": "com.npu.Tensor.Type", "value": "getCode()"}
        }
        assert enums["Layout"]["kind"] == "string"


def test_import_says_when_the_numbers_are_doubtful_or_out_of_reach(tmp_path):
    text = "enum NPUFlags { A(1), B(2); public final int mask; NPUFlags(int n) { mask = n; } }"
    file = write(tmp_path / "NPUFlags.java", text)
    assert "from `mask`, which may be something else" in command("import", file, status=0).err
    write(file, text.replace("public final", "private final").replace("mask", "value"))
    assert "`value`, which is not public" in command("import", file, status=0).err
    enum = import_and_verify(tmp_path, file)["NPUFlags"]
    assert (enum["kind"], values(enum)) == ("flags", {"A": 1, "B": 2})
    assert "value" not in enum["native"]["java"]


def test_drift_in_an_enum(tmp_path, tensor):
    assert verify(tmp_path, TYPE, "FLOAT: 16\nHALF: 18\nINT4: 3", status=1).findings == [
        "8: changed: `npu.Kind.HALF` is 18, but `HALF` is 17",
        "9: gone: `npu.Kind.INT4`: upstream has no `INT4`",
        "4: new: `npu.Kind` lacks `INT8` = 14",
    ]
    for old, new in (("getCode", "getId"), ("Type", "Kind"), ("Tensor.", "Gone."), (".Type", "")):
        assert "gone" in verify(tmp_path, TYPE.replace(old, new), "FLOAT: 16", status=1).out


def test_by_name_compares_only_names(tmp_path, tensor):
    native = TYPE.replace("}", ", by_name: true}")
    assert "3 names" in verify(tmp_path, native, "FLOAT: 1\nHALF: 10\nINT8: 3").out
    done = verify(tmp_path, native, "FLOAT: 14\nHALF: 10", status=1)
    assert done.findings == ["4: new: `npu.Kind` lacks `INT8`"]


@pytest.mark.parametrize(
    "change",
    [
        ("this.code = code;", "this.code = Math.abs(code);"),
        ("this.code = code;", "code++; this.code = code;"),
        ("this.code = code;", "if (size > 1) this.code = code; else this.code = 0;"),
        ("Type(int number)", "Type(int a, String b) { this(a); } Type(int number)"),
        ("return code;", "if (size > 1) return 0; return code;"),
        ("return code;", "if (code < 0) throw new Error(); return code;"),
        ("private final int code;", "private int code; static { HALF.code = 3; }"),
        ("HALF(2,", "HALF(2, ,"),
    ],
)
def test_a_value_that_is_not_plain_is_never_guessed(tmp_path, tensor, change):
    write(tensor, TENSOR.replace(*change))
    assert "not checked" in verify(tmp_path, TYPE, "FLOAT: 16\nHALF: 17\nINT8: 14", status=2).out


def test_constant_expressions(tmp_path):
    write(tmp_path / "Values.java", VALUES)
    members = "\n".join(f"V{at}: {value}" for at, value in enumerate(EXPRESSIONS.values()))
    verify(tmp_path, "java: {type: Values, style: constants}", members, keys="repr: i64")


@pytest.mark.system
def test_javac_agrees_on_the_constant_expressions(tmp_path):
    run("javac", write(tmp_path / "Values.java", VALUES))
    listing = run("javap", "-constants", tmp_path / "Values.class").stdout
    assert list(map(int, re.findall(r"= (-?\d+)", listing))) == list(EXPRESSIONS.values())


def test_constants_by_prefix_with_unsigned_and_inherited_ones(tmp_path):
    text = """
        package npu;
        interface Base { int USE_LOW = 1; }
        public final class Api implements Base {
          public static final int USE_MID = USE_LOW << 1, USE_TOP = 1 << 31;
          public static final String NAME_A = "a" + "\\tb", NAME_B = "c";
          private static final int USE_SECRET = 4;
          public static int USE_COUNTER = 8;
          public void run() {}
        }
    """
    file = write(tmp_path / "npu/Api.java", text)
    native = "java: {type: npu.Api, style: constants, prefix: USE_}"
    verify(tmp_path, native, "LOW: 1\nMID: 2\nTOP: 0x80000000", keys="kind: flags")
    [new] = verify(
        tmp_path, native, "LOW: 1\nTOP: 0x80000000", keys="kind: flags", status=1
    ).findings
    assert new.endswith("lacks `USE_MID` = 2")
    names = import_and_verify(tmp_path, file, "--constants", "Api.NAME_")["Name"]
    assert values(names) == {"A": "a\tb", "B": "c"}


def test_a_missing_or_bad_source_says_what_to_do(tmp_path):
    native = "java: {type: com.npu.Kind, artifact: 'com.npu:npu', version: '1.0'}"
    assert (
        "-Dartifact=com.npu:npu:1.0:jar:sources" in verify(tmp_path, native, "A: 0", status=2).out
    )
    jar = write(tmp_path / "npu.jar", "not a jar")
    assert "not a zip file" in command("import", jar, status=2).err
    with zipfile.ZipFile(jar, "w") as archive:
        archive.writestr("com/npu/Kind.class", "")
    assert "give the sources jar" in command("import", jar, status=2).err


def test_an_enum_without_numbers_is_compared_by_ordinal_unless_by_name(tmp_path):
    write(tmp_path / "Kind.java", 'enum Kind { A("a"), C("c"), B("b"); Kind(String text) {} }')
    native, members = "java: {type: Kind}", "A: 0\nB: 1\nC: 2"
    done = verify(tmp_path, native, members, status=1)
    assert done.findings[0] == "8: changed: `npu.Kind.B` is 1, but `B` is 2"
    assert "compared by `ordinal()`" in done.out
    assert "3 names" in verify(tmp_path, "java: {type: Kind, by_name: true}", members).out
    assert "3 names" in verify(tmp_path, native, "A: 1\nB: 2\nC: 4", keys="kind: flags").out


def test_numbers_that_the_spec_does_not_point_to_are_compared_too(tmp_path):
    text = "enum Kind { A(1), B(3); private final int id; Kind(int id) { this.id = id; } }"
    write(tmp_path / "Kind.java", text)
    assert "compared by `id`" in verify(tmp_path, "java: {type: Kind}", "A: 1\nB: 3").out
    verify(tmp_path, "java: {type: Kind}", "A: 0\nB: 1", status=1)
    file = write(tmp_path / "Kind.java", text.replace("= id", "= checked(id)"))
    verify(tmp_path, "java: {type: Kind}", "A: 0\nB: 1", status=2)
    assert import_and_verify(tmp_path, file)["Kind"]["kind"] == "string"
    assert "only its names are drafted" in command("import", file, status=0).err


def test_a_constant_that_is_not_sure_is_not_dropped_from_a_draft(tmp_path):
    text = """
        class Outer {
          static class Base { private static final int X = 5; }
          static final int X = 6;
          static class Kind extends Base { static final int A = 0, B = 1, C = X; }
        }
    """
    file = write(tmp_path / "Outer.java", text)
    assert "cannot work out the value of `C`" in command("import", file, status=2).err


def test_a_constant_whose_getter_throws_is_no_member(tmp_path):
    text = """
        public enum Kind {
          A(0), B(1), UNRECOGNIZED(-1);
          public static final int A_VALUE = 0;
          private final int value;
          private Kind(int value) { this.value = value; }
          public final int getNumber() {
            if (this == UNRECOGNIZED) { throw new java.lang.IllegalArgumentException("none"); }
            return value;
          }
        }
    """
    write(tmp_path / "Kind.java", text)
    native = "java: {type: Kind, value: getNumber()}"
    [finding] = verify(tmp_path, native, "A: 0\nB: 1\nUNRECOGNIZED: -1", status=1).findings
    assert "`npu.Kind.UNRECOGNIZED` needs `counter: true`" in finding
    verify(tmp_path, native, "A: 0\nB: 1\nUNRECOGNIZED: {value: -1, counter: true}")
    verify(tmp_path, native, "A: 0\nB: 1")
    members = import_and_verify(tmp_path, tmp_path / "Kind.java")["Kind"]["members"]
    assert members["UNRECOGNIZED"] == {"value": -1, "counter": True}


def test_a_class_of_constants_may_have_a_way_to_name_them(tmp_path):
    text = """
        public final class Fb {
          private Fb() {}
          public static final byte F32 = 0;
          public static final byte I8 = 9;
          public static final String[] names = {"F32", "I8"};
          public static String name(int e) { return names[e]; }
        }
    """
    enum = import_and_verify(tmp_path, write(tmp_path / "Fb.java", text))["Fb"]
    assert values(enum) == {"F32": 0, "I8": 9}


def test_a_constant_that_a_missing_base_may_have_is_not_checked(tmp_path):
    write(tmp_path / "Kind.java", "class Kind extends Base { static final int A = 0; }")
    done = verify(tmp_path, "java: {type: Kind, style: constants}", "A: 0\nB: 1", status=2)
    assert "`B` may be in `Base`, which is not at hand" in done.out
