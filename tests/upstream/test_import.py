"""What `import` makes of names."""

import pytest
from enumbridge.loading import load_catalog
from enumbridge.source.prefixes import common_prefix
from harness import write
from upstream_cases import command, draft, import_and_verify, values, verify


@pytest.mark.parametrize(
    ("symbols", "prefix"),
    [
        ("NPU_TYPE_FLOAT16 NPU_TYPE_FLOAT32", "NPU_TYPE_"),
        ("kDLCPU kDLCUDA kDLMetal", "kDL"),
        ("kTfLiteInt8 kTfLiteFloat32", "kTfLite"),
        ("kFLOAT kFP8", "k"),
        ("halide_type_int halide_type_uint", "halide_type_"),
        ("BITS_8 BITS_16", ""),
        ("MODE MODE_FAST", ""),
        ("UInt8 UInt16", ""),
        ("Low Lower", ""),
        ("ONLY_ONE", ""),
    ],
)
def test_the_prefix_ends_between_words(symbols, prefix):
    assert common_prefix(symbols.split()) == prefix


def test_meanings_come_from_the_catalogs_spellings_and_the_rest_fail_check(tmp_path):
    text = "enum Type { NPY_BOOL, NPY_F32, NPY_HALF, NPY_DOUBLE, NPY_LONG, NPY_ODD, TYPE_COUNT };"
    spec = command("import", write(tmp_path / "npu.h", text), status=0).out
    assert spec.splitlines()[-7:] == [
        "      BOOL: 0",
        "      F32: {value: 1, means: float32}",
        "      HALF: {value: 2, means: float16}",
        "      DOUBLE: {value: 3, means: float64}",
        # It has 32 bits on Windows and 64 on Linux, although PyTorch's `Long` always has 64.
        "      LONG: 4  # TODO: `means` or `unmapped`; elsewhere int64 or nothing fixed",
        "      ODD: 5  # TODO: `means` or `unmapped`",
        "      TYPE_COUNT: {value: 6, counter: true, native: TYPE_COUNT}",
    ]
    errors = command("check", write(tmp_path / "npu.yaml", spec), status=2).err
    assert errors.count(": error:") == 2
    assert "`LONG` names no member" in errors
    assert "`ODD` names no member" in errors


def test_import_does_not_choose_between_two_members_with_one_meaning(tmp_path):
    header = write(tmp_path / "npu.h", "enum Type { F32, FLOAT32 };")
    spec = command("import", header, "--domain", "dtype", "--runtime", "chip", status=0).out
    assert "chip.Type:" in spec
    assert spec.count("one needs `preferred: true`") == 2
    assert "none is preferred" in command("check", write(tmp_path / "a.yaml", spec), status=2).err


def test_the_enums_name_decides_between_domains_or_else_none_is_chosen(tmp_path):
    text = "".join(f"enum class {name} {{ NORMAL, HIGH, LOW }};" for name in ("Power", "Level"))
    header = write(tmp_path / "npu.h", text + "enum class Scaling { NONE, LINEAR, YARN };")
    domains = {name: enum.get("domain") for name, enum in draft(header).items()}
    assert domains == {"Power": "power_mode", "Level": None, "Scaling": None}


def test_two_counters_may_share_a_value(tmp_path):
    header = write(tmp_path / "npu.h", "enum Kind { K_A, K_B, K_END, NUM_KINDS = K_END };")
    members = import_and_verify(tmp_path, header)["Kind"]["members"]
    assert members["END"] == {"value": 2, "aliases": ["NUM_KINDS"], "counter": True}


def test_awkward_names_give_a_valid_spec(tmp_path):
    text = """
        enum Unit { U_FIRST, U_Y = U_FIRST, U_M, U_m, U_NO, U_4BIT, U_null, U_1, U_LAST = U_1 };
        enum _Flags { F_NONE = 0, F_A = 1, F_B = 2, F_ALL = 3 };
        enum Bits { ONE = 1, TWO = 2, FOUR = 4 };
    """
    enums = import_and_verify(tmp_path, write(tmp_path / "3d-npu.v2.H", text))
    assert list(enums["Unit"]["members"]) == ["Y", "M", "m_2", "NO", "4BIT", "null", "1"]
    assert enums["Unit"]["members"]["Y"]["aliases"] == ["FIRST"]
    assert [enum.get("kind") for enum in enums.values()] == [None, "flags", None]


@pytest.mark.parametrize(
    ("argv", "message"),
    [
        (["npu.h", "--enum", "Knid"], "did you mean `Kind`"),
        (["npu.h", "--enum", "Kind"], "could be `a::Kind`, `b::Kind`"),
        (["npu.h", "--domain", "dtyp"], "did you mean `dtype`"),
        (["npu.h", "--runtime", "a.b"], "a runtime's name"),
        (["npu.h", "--constants", "Z_"], "`Z_`: it has no members"),
        (["npu.h", "--constants", "A; B"], "the start of an identifier"),
        (["gone.h"], "cannot find gone.h"),
        (["gone.rs"], "no such file"),
        (["gone.java"], "no such file"),
        (["dir/gone.proto"], "cannot find dir/gone.proto"),
        (["no_such_module"], "cannot import no_such_module"),
        (["."], "cannot tell what kind of source"),
    ],
)
def test_bad_input_gets_a_clear_error_and_no_spec(tmp_path, monkeypatch, argv, message):
    write(tmp_path / "npu.h", "namespace a { enum Kind { A }; } namespace b { enum Kind { B }; }")
    monkeypatch.chdir(tmp_path)
    done = command("import", *argv, status=2)
    assert (message in done.err, done.out) == (True, ""), done.err


def test_sizes_that_the_catalog_knows_are_kept(tmp_path):
    known = load_catalog().enums["nnapi.OperandCode"]
    rows = ", ".join(f"{member.symbols['cpp']} = {member.value}" for member in known.members)
    header = write(tmp_path / "npu.h", f"enum OperandCode {{ {rows} }};")
    members = draft(header)["OperandCode"]["members"]
    assert members["TENSOR_QUANT16_SYMM"]["stored_bits"] == 16
    assert "stored_bits" not in members["TENSOR_FLOAT32"]


def test_each_underlying_type_keeps_its_sign_and_width(tmp_path, monkeypatch):
    monkeypatch.setenv("CXXFLAGS", "-std=c++20")
    cases = {"bool": 1, "Truth": 1, "char8_t": 200, "Byte": 200, "signed char": -56}
    cases |= {"char16_t": 2**16 - 1, "char32_t": 2**32 - 1, "unsigned long long": 2**64 - 1}
    text = "using Truth = bool; using Byte = unsigned char;"
    for at, (name, value) in enumerate(cases.items()):
        text += f"enum class E{at} : {name} {{ Off, On = ({name}){value}ull }};"
    header = write(
        tmp_path / "npu.h", text + "enum class Wide : __int128 { On = (__int128)1 << 70 };"
    )
    found = [values(enum)["On"] for enum in import_and_verify(tmp_path, header).values()]
    assert found == list(cases.values())
    assert "an enum of `__int128`" in command("import", header, "--enum", "Wide", status=2).err


def test_a_rust_constant_of_an_unseen_type_has_no_value_that_depends_on_the_type(tmp_path):
    text = "pub type Kind = other::Word; pub const A: Kind = 1 << 2; pub const B: Kind = !0;"
    write(tmp_path / "npu.rs", text + "pub const C: Kind = 1 << 31;")
    native = "rust: {type: npu::Kind, style: constants}"
    done = verify(tmp_path, native, "A: 4\nB: -1\nC: -2147483648", status=2)
    assert "cannot work out the value of `B`, `C`" in done.out


def test_constants_of_a_cpp_class(tmp_path):
    text = """
        namespace npu {
        using Code = unsigned short;
        struct Mode { static constexpr Code kFast = 1, kSlow = 2; };
        class Tensor {
          static const int kHidden = 9;
         public:
          enum { ROWS, COLUMNS };
          static constexpr double kScale = 0.5;
          int rank() const;
        };
        }
    """
    header = write(tmp_path / "npu.h", text)
    [(name, mode)] = import_and_verify(tmp_path, header).items()
    assert (name, values(mode)) == ("Mode", {"Fast": 1, "Slow": 2})
    assert mode["native"]["cpp"].items() >= {"type": "npu::Code", "prefix": "npu::Mode::k"}.items()
    for options in (["--enum", "Tensor"], ["--constants", "npu::Tensor::"]):
        tensor = import_and_verify(tmp_path, header, *options)["Tensor"]
        assert values(tensor) == {"ROWS": 0, "COLUMNS": 1}
        assert "left out `npu::Tensor::kScale`" in command("import", header, *options, status=0).err


def test_constants_of_a_python_class(tmp_path):
    text = "class Mode:\n FAST = 1\n SLOW = 2\n SCALE = 0.5\n def run(self): pass\n"
    module = write(tmp_path / "npu.py", text + "class Wire:\n T_F32 = 'f32'\n T_I8 = 'i8'\n")
    for options in (["--enum", "Mode"], ["--constants", "Mode."]):
        mode = import_and_verify(tmp_path, module, *options)["Mode"]
        assert values(mode) == {"FAST": 1, "SLOW": 2}
        assert "left out `SCALE`" in command("import", module, *options, status=0).err
    wire = import_and_verify(tmp_path, module, "--constants", "Wire.T_")["WireT"]
    assert values(wire) == {"F32": "f32", "I8": "i8"}


def test_a_bare_int_has_no_sure_width_so_import_asks(tmp_path):
    header = write(tmp_path / "npu.h", "enum Type { FLOAT32, INT8, BOOL, INT, UINT };")
    lines = command("import", header, status=0).out.splitlines()
    assert [line.split(":")[0].strip() for line in lines if "TODO" in line] == ["INT", "UINT"]
