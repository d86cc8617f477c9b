"""C and C++."""

import pytest
from harness import write
from upstream_cases import command, draft, import_and_verify, values, verify

KIND = "cpp: {header: npu.h, type: Kind}"
FORMS = """
    #include <cstdint>
    #define EACH(F) F(First) F(Second)
    #define MEMBER(name) k##name,
    namespace outer { inline namespace v1 {
    enum class Made : std::uint8_t { EACH(MEMBER) kBig = 200 };
    class Tensor { public: enum Order { ROWS = sizeof(std::int16_t), COLUMNS = ROWS << 2 }; };
    } }
    namespace other { using outer::Made; enum Order { X = -1, Y = 'a', Z = 010 }; }
    extern "C" {
    typedef enum tag_ { T_ONE = 1, T_HIGH = 0x80000000u } Tagged;
    enum __attribute__((flag_enum)) Wide : unsigned long long { W_NONE, W_ALL = ~0ull };
    }
    enum class Declared : int;
"""


def test_enums_are_read_in_every_form(tmp_path):
    enums = import_and_verify(tmp_path, write(tmp_path / "npu.h", FORMS))
    assert {name: (values(enum), enum.get("repr")) for name, enum in enums.items()} == {
        "Made": ({"First": 0, "Second": 1, "Big": 200}, "u8"),
        "outer_v1_Tensor_Order": ({"ROWS": 2, "COLUMNS": 8}, None),
        "other_Order": ({"X": -1, "Y": 97, "Z": 8}, None),
        "Tagged": ({"ONE": 1, "HIGH": 1 << 31}, "u32"),
        "Wide": ({"NONE": 0, "ALL": (1 << 64) - 1}, "u64"),
    }
    native = "cpp: {header: npu.h, type: other::Made, prefix: k}"
    verify(tmp_path, native, "First: 0\nSecond: 1\nBig: 200")


def test_a_type_that_a_function_hides_is_found(tmp_path):
    header = write(tmp_path / "npu.h", "enum Kind { A }; enum Kind Kind(void);")
    assert list(import_and_verify(tmp_path, header)) == ["Kind"]


def test_a_header_is_parsed_once_for_all_its_enums(tmp_path, monkeypatch):
    from clang.cindex import Index

    parses, parse = [], Index.parse
    monkeypatch.setattr(Index, "parse", lambda *args: parses.append(1) or parse(*args))
    write(tmp_path / "npu.h", "enum Kind { A }; enum Other { B };")
    other = "\n  npu.Other: {members: [B], native: {cpp: {header: npu.h, type: Other}}}"
    assert "2 ok" in verify(tmp_path, KIND, "A: 0", keys="doc: Two.", rest="#" + other).out
    assert parses == [1]


def test_a_missing_include_does_not_stop_an_enum_that_stands_alone(tmp_path):
    text = (
        '#include "cuda.h"\nenum Kind { A = 1 << 0, /* gone */ B DEPRECATED = (A + 1) };\nStream s;'
    )
    write(
        tmp_path / "npu.h", "#ifndef GUARD\n#define DEPRECATED [[deprecated]]\n" + text + "\n#endif"
    )
    assert "'cuda.h' file not found" in verify(tmp_path, KIND, "A: 1\nB: 2").out


@pytest.mark.parametrize(
    "text",
    [
        "enum Kind { A = FROM_CONFIG, B };",
        "enum Base { START = FROM_CONFIG };\nenum Kind { A = START, B };",
        "constexpr int start = FROM_CONFIG;\nenum Kind { A = start, B };",
        "#ifndef START\n#define START 0\n#endif\nenum Kind { A = START, B };",
        "enum Kind { A,\n#ifdef FROM_CONFIG\n X,\n#endif\n B };",
        "#ifndef MORE\n#define MORE\n#endif\nenum Kind { A, MORE B };",
        "#ifdef FROM_CONFIG\nenum Kind { B, A };\n#else\nenum Kind { A, B };\n#endif",
        "enum Kind { A,\n#include <stddef.h>\n B };",
        "enum Kind { A, EACH(MEMBER) B };",
        "",
    ],
)
def test_an_enum_that_a_missing_include_could_change_is_not_checked(tmp_path, text):
    write(tmp_path / "npu.h", f'#include "config.h"\n{text}\n')
    assert "'config.h' file not found" in verify(tmp_path, KIND, "A: 0\nB: 1", status=2).out


def test_errors_in_the_compilers_own_headers_are_no_obstacle(tmp_path):
    text = "#ifdef __SSE__\n#include <xmmintrin.h>\n#endif\n#include <stddef.h>\n"
    write(tmp_path / "npu.h", text + "#define START 0\nenum Kind { A = START };")
    verify(tmp_path, KIND, "A: 0")


def test_headers_are_found_through_options_the_output_and_cxxflags(tmp_path, monkeypatch):
    write(tmp_path / "vendor/npu.h", "enum Kind { A = __cplusplus / 100 };")
    verify(tmp_path, KIND, "A: 2017", "-I", tmp_path / "vendor")
    verify(tmp_path, KIND, "A: 2017", rest="outputs: {cpp: {dir: a/b, include_dirs: vendor}}")
    monkeypatch.setenv("CXXFLAGS", f"-std=c++20 -I{tmp_path}/vendor")
    verify(tmp_path, KIND, "A: 2020")


def test_a_header_without_includes_needs_no_compiler(tmp_path, monkeypatch):
    monkeypatch.setenv("CXX", "no-such-compiler")
    write(tmp_path / "npu.h", "enum Kind { A };")
    verify(tmp_path, KIND, "A: 0")


MACROS = """
    #define NPU_H
    #define NPU_API __attribute__((visibility("default")))
    #define NPU_CALL(x) x
    #define NPU_OPEN {
    #define NPU_NAME "npu"
    #define NPU_SCALE 1.5
    #define NPU_A (-1)
    #define NPU_B (1u << 31)
    static const long long NPU_C = NPU_A * 5;
    #define NPU_SPEED_LOW 9
"""


def test_macros_with_the_prefix_are_members_unless_another_enum_has_them(tmp_path):
    write(tmp_path / "npu.h", MACROS)
    native = "cpp: {header: npu.h, type: int, style: constants, prefix: NPU_}"
    speed = (
        f"#\n  npu.Speed: {{members: {{LOW: 9}}, native: {{{native.replace('U_', 'U_SPEED_')}}}}}"
    )
    done = verify(
        tmp_path, native, "A: -1\nB: 1 << 31\nD: 4", keys="repr: i64", rest=speed, status=1
    )
    assert done.findings == [
        "9: gone: `npu.Kind.D`: upstream has no `NPU_D`",
        "4: new: `npu.Kind` lacks `NPU_C` = -5",
    ]
    assert "1 ok, 1 drifted" in done.out


def test_a_macro_that_hides_the_others_is_not_passed_over(tmp_path):
    write(tmp_path / "npu.h", "#define OPEN {\n#define NPU_OPEN OPEN\n#define NPU_A 0")
    native = "cpp: {header: npu.h, type: int, style: constants, prefix: NPU_}"
    assert "stops the others" in verify(tmp_path, native, "A: 0", status=2).out


def test_macros_are_imported_by_their_prefix(tmp_path):
    enums = import_and_verify(tmp_path, write(tmp_path / "npu.h", MACROS), "--constants", "NPU_")
    assert values(enums["Npu"]) == {"A": -1, "B": 1 << 31, "C": -5, "SPEED_LOW": 9}


def test_string_constants_are_compared_as_text(tmp_path):
    text = """
        namespace npu {
        constexpr const char* kA = "c" "pu\\n\\xc3\\xa9";
        constexpr char kB[] = "gpu";
        constexpr const char* kC = kB;
        constexpr const char* kD = "dsp";
        constexpr int kCount = 3;
        }
    """
    write(tmp_path / "npu.h", text)
    native = "cpp: {header: npu.h, type: char, style: constants, prefix: 'npu::k'}"
    assert verify(
        tmp_path, native, 'A: "cpu\\né"\nB: GPU', keys="kind: string", status=1
    ).findings == [
        '8: changed: `npu.Kind.B` is "GPU", but `npu::kB` is "gpu"',
        '4: new: `npu.Kind` lacks `npu::kD` = "dsp"',
    ]


def test_constants_of_an_unnamed_enum_are_listed_without_a_prefix(tmp_path):
    write(tmp_path / "npu.h", "enum { A, B, C }; enum { OTHER };")
    native = "cpp: {header: npu.h, type: int, style: constants}"
    findings = verify(tmp_path, native, "A: 0\nB: 1", status=1).findings
    assert findings == ["4: new: `npu.Kind` lacks `C` = 2"]


def test_a_constant_that_is_not_constant_is_not_checked(tmp_path):
    write(tmp_path / "npu.h", "extern const int A;")
    native = "cpp: {header: npu.h, type: int, style: constants}"
    assert "cannot work out the value of `A`" in verify(tmp_path, native, "A: 0", status=2).out


def test_import_takes_an_included_enum_only_by_name(tmp_path):
    write(tmp_path / "types.h", "enum Kind { A };")
    header = write(tmp_path / "npu.h", '#include "types.h"')
    assert "found no enum to import" in command("import", header, status=2).err
    assert list(draft(header, "--enum", "Kind")) == ["Kind"]


def test_objective_c_enums_need_no_framework(tmp_path):
    text = """
        #import <Foundation/Foundation.h>
        NS_ASSUME_NONNULL_BEGIN
        typedef NS_ENUM(NSInteger, AppKind) { AppKindFloat32, AppKindInt8 NS_SWIFT_NAME(i8) = 3 };
        typedef NS_OPTIONS(uint8_t, AppUse) { AppUseRead = 1 << 0, AppUseWrite = 1 << 1 };
        @interface AppTensor : NSObject
        @end
    """
    kind, use = import_and_verify(tmp_path, write(tmp_path / "app.h", text)).values()
    assert values(kind) == {"Float32": 0, "Int8": 3}
    assert (use["kind"], use["repr"], values(use)) == ("flags", "u8", {"Read": 1, "Write": 2})
