"""Declarations and their copies."""

import pytest
from adopt_cases import Project, reasons_of, rows_of

HEADER = """
    typedef enum SdkLevel {
      SDK_LEVEL_QUIET,
      SDK_LEVEL_TERSE,
      SDK_LEVEL_VERY_LOUD,
      SDK_LEVEL_COUNT
    } SdkLevel;
"""
# Each with the row that a fourth member, SHRILL, gives.
COPIES = {
    "Level.java": ("enum Level {\n  QUIET,\n  TERSE,\n  VERY_LOUD\n}\n", "SHRILL"),
    "Level.kt": (
        "enum class Level(val code: Int) {\n  QUIET(0),\n  TERSE(1),\n  VERY_LOUD(2),\n}\n",
        "SHRILL(3)",
    ),
    "Level.cs": ("enum Level\n{\n  Quiet = 0,\n  Terse = 1,\n  VeryLoud = 2,\n}\n", "Shrill = 3"),
    "level.go": (
        "package sdk\n\ntype Level int\n\nconst (\n\tLevelQuiet Level = iota\n\tLevelTerse\n"
        "\tLevelVeryLoud\n)\n",
        "\tLevelShrill\n",
    ),
    "Level.swift": (
        "enum Level: Int {\n  case quiet = 0\n  case terse = 1\n  case veryLoud = 2\n}\n",
        "case shrill = 3",
    ),
    "objc.h": (
        "typedef NS_ENUM(NSInteger, SDKLevel) {\n  SDKLevelQuiet,\n  SDKLevelTerse,\n"
        "  SDKLevelVeryLoud,\n};\n",
        "SDKLevelShrill",
    ),
    "level.py": (
        "import enum\n\n\nclass Level(enum.IntEnum):\n    QUIET = 0\n    TERSE = 1\n"
        "    VERY_LOUD = 2\n",
        "    SHRILL = 3\n",
    ),
    "auto.py": (
        "import enum\n\n\nclass Level(enum.Enum):\n    QUIET = enum.auto()\n"
        "    TERSE = enum.auto()\n    VERY_LOUD = enum.auto()\n",
        "    SHRILL = enum.auto()\n",
    ),
    "level.ts": ("export type Level = 'quiet' | 'terse' | 'very-loud';\n", "| 'shrill'"),
    "level.rs": ("pub enum Level {\n    Quiet,\n    Terse,\n    VeryLoud,\n}\n", "Shrill,"),
}


@pytest.fixture
def sdk(tmp_path):
    copies = {file: text for file, (text, _) in COPIES.items()}
    project = Project(tmp_path, {"sdk.h": HEADER, **copies})
    result = project.adopt()
    assert {one["name"] for one in result["adopted"]} == {"sdk.SdkLevel"}
    assert {file for file, _ in rows_of(result)} == {"sdk.h", *COPIES}, result["left"]
    return project


def test_an_enumerator_in_the_header_reaches_every_copy_through_adopt_and_generate(sdk):
    sdk.replace("sdk.h", "  SDK_LEVEL_COUNT", "  SDK_LEVEL_SHRILL,\n  SDK_LEVEL_COUNT")
    assert "`SHRILL` of sdk.SdkLevel" in sdk.run("adopt").out
    sdk.run("generate")
    assert [file for file, (_, row) in COPIES.items() if row not in sdk.text(file)] == []
    sdk.run("generate", "--check")


def test_a_member_can_also_start_in_a_copy_with_another_letter_case(sdk):
    sdk.replace("Level.cs", "  VeryLoud = 2,\n", "  VeryLoud = 2,\n  TooLoud = 3,\n")
    sdk.run("adopt")
    sdk.run("generate")
    assert "  SDK_LEVEL_TOO_LOUD,\n  SDK_LEVEL_COUNT" in sdk.text("sdk.h")


def test_a_copy_that_lags_is_completed_by_deleting_its_without(tmp_path):
    header = "enum Kind { KIND_FLOAT32, KIND_INT8, KIND_STRING, KIND_INT32, KIND_BOOL };\n"
    copy = "enum Kind\n{\n  float32,\n  int8,\n  string_t,\n  int32,\n}\n"
    project = Project(tmp_path, {"kind.h": header, "Kind.cs": copy})
    assert "Kind.cs:1: lacks `BOOL`" in project.run("adopt").out
    project.replace("enumbridge.yaml", " without: [BOOL],", "")
    project.run("generate")
    assert "  string_t,\n  int32,\n  bool,\n" in project.text("Kind.cs")


def test_a_copy_with_one_other_number_is_left_and_says_which(tmp_path):
    rows = "RED = 0, GREEN = 1, BLUE = 2, CYAN = 3, PINK = 4"
    files = {
        "tint.h": f"enum Tint {{ {rows} }};\n",
        "tint.ts": f"enum Tint {{ {rows} }}\n",
        "Tint.cs": f"enum Tint {{ {rows.replace('4', '9')} }}\n",
    }
    result = Project(tmp_path, files).adopt()
    assert reasons_of(result) == {("Tint.cs", 1): "`PINK` is 9 here, and 4 in tint.h:1"}


def test_two_enums_of_one_language_with_the_same_names_stay_two(tmp_path):
    members = "{ FLOAT32, INT8, INT32, INT64, BOOL }"
    source = f"class A {{\n  enum Wire {members}\n  enum Kind {members}\n}}\n"
    project = Project(tmp_path, {"A.java": source})
    project.adopt()
    assert list(project.spec["enums"]) == ["sdk.Wire", "sdk.Kind"]


def test_an_enum_with_no_meanings_and_no_copy_is_taken_only_when_it_is_named(tmp_path):
    project = Project(tmp_path, {"sdk.h": HEADER})
    assert project.run("adopt").out == "Found nothing to adopt.\n"
    assert not (project.folder / "enumbridge.yaml").exists()
    assert rows_of(project.adopt("sdk.h:2")) == {("sdk.h", 1): 3}


def test_a_name_that_does_not_settle_its_meaning_gets_none(tmp_path):
    header = "enum Kind { FP32, HALF, I8, LONG, INT, ComplexI16, RESERVED1 };\n"
    project = Project(tmp_path, {"kind.h": header})
    project.adopt()
    members = project.spec["enums"]["sdk.Kind"]["members"]
    means = [keys.get("means") for keys in members.values()]
    assert means == ["float32", "float16", "int8", None, None, None, None]
    assert members["RESERVED1"] == {"counter": True}


def test_arguments_that_differ_by_member_are_never_copied_to_a_new_row(tmp_path):
    source = """
        enum Kind {
          INT8(1, true),
          INT32(4, true),
          INT64(8, true),
          UINT8(1, false),
          UINT32(4, false);
          Kind(int size, boolean signed) {}
        }
    """
    project = Project(tmp_path, {"Kind.java": source})
    project.adopt()
    project.replace("enumbridge.yaml", "      UINT32:\n", "      UINT32:\n      UINT16:\n")
    project.run("generate")
    assert "UINT16(2, false)" in project.text("Kind.java")


def test_the_marks_keep_a_doc_comment_and_attributes_with_what_they_describe(tmp_path):
    source = "/// Types.\n#[derive(Clone)]\npub enum Elem {\n    I8,\n    I32,\n    F32,\n}\n"
    project = Project(tmp_path, {"lib.rs": source})
    project.adopt()
    assert project.text("lib.rs") == f"// enumbridge: begin Elem\n{source}// enumbridge: end Elem\n"


def test_a_c_file_without_line_comments_gets_none(tmp_path):
    project = Project(tmp_path, {"kind.h": "/* Types. */\nenum Kind { F32, F16, I8 };\n"})
    project.adopt()
    assert project.text("kind.h").startswith("/* enumbridge: begin Kind */\n/* Types. */\n")


def test_a_stated_count_follows_the_members_or_is_listed(tmp_path):
    files = {
        "kind.h": "enum Kind {\n  K_FLOAT32,\n  K_INT8,\n  K_INT32,\n  K_COUNT = 3\n};\n",
        "Kind.cs": "enum Kind {\n  Float32 = 0,\n  Int8 = 1,\n  Int32 = 2,\n  Count = 3\n}\n",
        "kind.ts": "enum Kind {\n  FLOAT32,\n  INT8,\n  INT32,\n  LAST = INT32,\n}\n",
    }
    project = Project(tmp_path, files)
    [(place, reason)] = reasons_of(project.adopt()).items()
    assert place == ("kind.ts", 5)
    assert reason.startswith("`LAST` marks the end of its enum")
    project.replace("enumbridge.yaml", "INT32: 2\n", "INT32: 2\n      INT16: 3\n")
    project.run("generate")
    assert "K_INT16,\n  K_COUNT = 4\n" in project.text("kind.h")
    assert "Int16 = 3,\n  Count = 4\n" in project.text("Kind.cs")


SPLIT_HEAD = """
    #ifdef __cplusplus
    typedef enum : int32_t {
    #else
    typedef enum {
    #endif
      SDK_FLOAT32 = 0,
      SDK_INT8 = 1,
      SDK_INT32 = 2,
      SDK_COUNT = 3,
    } SdkKind;
    static const char opening = '{';
"""


def test_an_enum_with_a_head_in_each_branch_of_an_if_is_taken(tmp_path):
    project = Project(tmp_path, {"a.h": SPLIT_HEAD, "cut.h": SPLIT_HEAD.replace("} Sdk", "Sdk")})
    assert list(reasons_of(project.adopt()).values()) == ["the file does not parse"]
    project.replace("enumbridge.yaml", "INT32: 2\n", "INT32: 2\n      UINT8: 3\n")
    project.run("generate")
    assert "  SDK_UINT8 = 3,\n  SDK_COUNT = 4,\n" in project.text("a.h")


def test_a_member_below_the_counter_is_told_where_to_go(tmp_path):
    project = Project(tmp_path, {"a.h": SPLIT_HEAD})
    project.adopt()
    project.replace("enumbridge.yaml", "{counter: true}\n", "{counter: true}\n      UINT8: 3\n")
    assert "if `COUNT` counts the members, list it last" in project.run("generate", status=2).err
