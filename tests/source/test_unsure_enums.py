"""Valid declarations that mislead a reader. Each value is right or unknown, and a list of members
that may be short has a gap."""

import pytest
from enumbridge.source.declarations import read_declarations
from enumbridge.source.files import SourceFile
from enumbridge.source.tables.reading import read_tables


def read(file, text):
    return read_declarations(SourceFile(file, text.encode()))


def last(file, text):
    """The values of the file's last enum, and its gap."""
    enum = read(file, text)[-1]
    return {member.name: member.value for member in enum.members}, enum.gap


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("#define COMMON A, B\nenum K { COMMON, C, D = 7 };", {"C": None, "D": 7}),
        ("enum K { A,\n#define ROW(name) name,\nLIST\n#undef ROW\n};", {"A": 0}),
        ("#define ROW(name) name,\nenum K { LIST };", {}),
        ("enum K { A,\n#if X\nB = 1\n#else\nC = 2\n#endif\n};", {"A": 0, "B": None}),
        ('enum K {\n#define ROW(name) name,\n#include "rows.def"\nEND };', {"END": None}),
    ],
)
def test_c_members_behind_a_macro_or_an_else_are_a_gap(text, found):
    values, gap = last("a.h", text)
    assert values == found
    assert gap


@pytest.mark.parametrize(
    "text",
    [
        "#define A A\nenum K { A,\n#define B B\nB };",
        "#define A other\n#undef A\nenum K { A, B };",
        "#define ROW(name) name,\nint all[] = { LIST };\nenum K { A, B };",
        "#if X\ntypedef enum : int {\n#else\ntypedef enum {\n#endif\nA, B } K;",
        "#if X\nenum J : int {\n#else\nenum J {\n#endif\nN };\nenum K { A = N, B };",
        "enum K { A, B };\nenum Far far{FAR_B};",
        "#ifndef H\nenum { N };\n#if X\nenum K { A = N, B };\n#endif\n#endif",
        "namespace n { enum { N }; } namespace n { enum K { A = N, B }; }",
    ],
)
def test_what_stands_around_a_c_enum_leaves_it_sure(text):
    assert last("a.h", text) == ({"A": 0, "B": 1}, "")


@pytest.mark.parametrize(
    "text",
    [
        "#if X\nenum { N = 1 };\n#else\n#define N 2\n#endif\nenum K { A = N, B = 2 };",
        "template <> struct T<int> { enum { N = 1 }; };"
        "template <class U> struct T { static const int N = 5; enum K { A = N, B = 2 }; };",
        "typedef NS_OPTIONS(NSUInteger, K) { A = ~0, B = 2 };",
    ],
)
def test_a_c_value_from_another_branch_or_class_or_that_wraps_is_unknown(text):
    assert last("a.h", text) == ({"A": None, "B": 2}, "")


@pytest.mark.parametrize("head", ["enum : unsigned", "enum K: int", "enum PACKED kind"])
def test_a_c_enum_with_one_member_is_no_variable(head):
    assert last("a.h", head + " { A };") == ({"A": 0}, "")


@pytest.mark.parametrize(
    ("rest", "is_short"),
    [
        (")\nconst KindOff Kind = -1", True),
        ("KindC = 9\n)", True),
        (")\nconst Usual Kind = KindB", False),
        ("count = int(KindB) + 1\nmask = 1 << KindB\n)", False),
    ],
)
def test_a_go_block_has_a_gap_if_its_type_has_other_values(rest, is_short):
    enum = read("a.go", f"package p\nconst (\nKindA Kind = iota\nKindB\n{rest}\n")[0]
    assert [(member.name, member.value) for member in enum.members] == [("KindA", 0), ("KindB", 1)]
    assert bool(enum.gap) == is_short


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("a.go", "package p\nconst ( A K = 1; B K = 2 )\n"),
        ("a.kt", "enum class K(val code: Int) {\nA(1) { override fun toString() = x },\nB(2)\n}\n"),
    ],
)
def test_a_closing_bracket_needs_no_line_of_its_own(file, text):
    assert last(file, text) == ({"A": 1, "B": 2}, "")
    assert not read_tables(SourceFile(file, text.encode())).malformed_line
    assert read_tables(SourceFile(file, text.replace("2", "(2").encode())).malformed_line


def test_a_kotlin_enum_that_the_grammar_loses_is_a_gap():
    body = "{ override fun f() = 1 }"
    text = f"// enum class Old\nenum class K {{\nA {body},\nB {body}\n}}"
    [enum] = read("a.kt", text)
    assert enum.name == "K"
    assert enum.gap or [member.name for member in enum.members] == ["A", "B"]


@pytest.mark.parametrize(
    ("head", "body", "found"),
    [
        ("(shift: Int)", "val mask = 1 shl shift", [None, None]),
        ("(val size: Int)", "val code: Int get() = ordinal + 1", [None, None]),
        ("", "val code: Int\nconstructor(given: Int) {\ncode = given\n}", [None, None]),
        ("(given: Int)", "val code = given", [5, 7]),
        ("(val code: Int?)", "", [5, 7]),
        ("(val code: kotlin.Int)", "", [5, 7]),
        ("(val size: Int)", "val id: String get() = name", [0, 1]),
        ("(val size: Int)", "val code: Int get() = ordinal", [0, 1]),
        ("(vararg val ids: Int)", "", [0, 1]),
    ],
)
def test_which_kotlin_property_gives_the_numbers(head, body, found):
    values, gap = last("a.kt", f"enum class K{head} {{\nA(5), B(7);\n{body}\n}}\n")
    assert (list(values.values()), gap) == (found, "")


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("enum K { A, B; int getValue() { return this == A ? 5 : 7; } }", [None, None]),
        ("@AllArgsConstructor enum K { A(5), B(7); int code = 0; }", [None, None]),
        ("enum K { A, B; int cost() { return far(); } }", [0, 1]),
    ],
)
def test_java_numbers_that_are_out_of_reach_are_not_replaced(text, found):
    assert list(last("K.java", text)[0].values()) == found


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("a.cs", "enum K { A = 1\n#if X\n| 4\n#endif\n, B = 2 }"),
        (
            "a.cs",
            "#if X\nenum J { N = 1 }\n#else\nenum J { N = 4 }\n#endif\nenum K { A = J.N, B = 2 }",
        ),
        ("a.rs", "#[cfg_attr(unix, repr(u32))] enum K { A = !0, B = 2 }"),
    ],
)
def test_a_value_that_the_build_chooses_is_unknown(file, text):
    assert last(file, text) == ({"A": None, "B": 2}, "")


def test_each_block_of_a_merged_typescript_enum_has_a_gap():
    first, second = read("a.ts", "enum K { A, B }\nenum K { C = 5, D }")
    assert (first.gap, second.gap) == ("line 2 declares more of it", "line 1 declares more of it")
    assert [member.value for member in second.members] == [5, 6]


def test_a_typescript_enum_does_not_take_the_values_of_another_modules():
    text = 'declare module "x" { enum K { A = 1 } }\ndeclare module "y" { enum K { A = 2 } }'
    assert [enum.members[0].value for enum in read("a.d.ts", text)] == [None, None]


@pytest.mark.parametrize(
    ("method", "found"),
    [
        ("def __init__(self, bit): self._value_ = 1 << bit", [None, None]),
        ("def _generate_next_value_(name, *rest): return name", [5, None]),
        ("def label(self): ...", [5, 6]),
    ],
)
def test_a_python_enum_inherits_how_its_base_chooses_values(method, found):
    text = f"class Base(Enum):\n  {method}\nclass K(Base):\n  A = 5\n  B = auto()"
    assert list(last("a.py", text)[0].values()) == found


def test_python_members_that_code_adds_are_a_gap():
    text = "class K(Enum):\n  A = 1\n  vars().update(MORE)\n  B = auto()"
    assert last("a.py", text) == ({"A": 1, "B": None}, "line 3 may add members as it runs")


def test_a_swift_raw_type_may_name_its_module():
    assert last("a.swift", "enum K: Swift.String { case a, b }") == ({"a": "a", "b": "b"}, "")
