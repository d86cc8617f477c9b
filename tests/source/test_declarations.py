"""The enums of one file, in every language."""

import textwrap

import pytest
from enumbridge.source.declarations import read_declarations
from enumbridge.source.files import SourceFile
from hypothesis import given, settings
from hypothesis import strategies as st


def read(file, text):
    return read_declarations(SourceFile(file, textwrap.dedent(text).encode()))


def values(enum):
    return {member.name: member.value for member in enum.members}


SAMPLES = {
    "a.h": """
        namespace sdk { struct SDK_API Tensor : Base {
        enum class SDK_API Kind : std::uint8_t {
          /** Half
           *  the size. */
          Half = 1 << 2,
          Byte [[deprecated("}, no")]],  ///< Small.
        };
        }; }
    """,
    "a.m": """
        typedef NS_ENUM(uint8_t, Kind) {
          /// Half
          /// the size.
          Half = 1 << 2,
          Byte API_AVAILABLE(ios(13.0)),  // Small.
        };
    """,
    "a.rs": """
        mod sdk {
            #[repr(u8)]
            pub enum Kind {
                /// Half
                /// the size.
                #[default]
                Half = 1 << 2,
                r#Byte, // Small.
            }
        }
    """,
    "a.py": """
        class Kind(enum.IntEnum):
            # Half
            # the size.
            Half = 1 << 2
            Byte = enum.auto()
            '''Small.'''

            def size(self): ...
    """,
    "A.java": """
        package sdk;
        enum Kind {
          /** Half
           * the size. */
          @Deprecated
          Half(2, 1 << 2),
          Byte(1, 5); // Small.
          final int size, code;
          Kind(int size, int code) { this.size = size; this.code = code; }
        }
    """,
    "a.kt": """
        package sdk
        enum class Kind(val size: Int, @JvmField val code: Int) {
          // Half
          // the size.
          Half(2, 1 shl 2),
          Byte(code = 5, size = 1), // Small.
        }
    """,
    "a.swift": """
        extension sdk {
          public enum Kind: UInt8, CaseIterable {
            /// Half
            /// the size.
            case Half = 0x4
            case `Byte` // Small.
          }
        }
    """,
    "a.cs": """
        namespace sdk;
        enum Kind : byte {
          // Half
          // the size.
          [Obsolete]
          Half = 1 << 2,
          @Byte, // Small.
        }
    """,
    "a.go": """
        package sdk
        type Kind uint8
        const (
            _ Kind = iota + 3
            // Half
            // the size.
            Half
            Byte // Small.
        )
    """,
    "a.ts": """
        namespace sdk {
          const enum Kind {
            // Half
            // the size.
            Half = 1 << 2,
            "Byte", // Small.
          }
        }
    """,
}


@pytest.mark.parametrize("file", SAMPLES)
def test_every_language_gives_names_values_docs_and_places(file):
    source = SourceFile(file, textwrap.dedent(SAMPLES[file]).encode())
    [enum] = read_declarations(source)
    assert (enum.name, values(enum), enum.gap) == ("Kind", {"Half": 4, "Byte": 5}, "")
    assert enum.scope[:1] == (() if file in ("a.m", "a.py") else ("sdk",))
    assert [member.doc for member in enum.members] == ["Half\nthe size.", "Small."]
    assert enum.numbering == ("written" if file in ("A.java", "a.kt") else "implicit")
    half, byte = (member.span for member in enum.members)
    assert source.text(half.start, half.end) in (
        "Half",
        "Half = 0x4",
        "Half = 1 << 2",
        "Half(2, 1 << 2)",
        "Half(2, 1 shl 2)",
    )
    offsets = [enum.span.start, enum.body.start, *half[:2], *byte[:2], enum.body.end, enum.span.end]
    assert offsets == sorted(offsets)


@pytest.mark.parametrize("file", SAMPLES)
@pytest.mark.parametrize(("encoding", "line_end"), [("utf-16", "\r\n"), ("utf-8-sig", "\r")])
def test_how_a_file_was_saved_changes_nothing(file, encoding, line_end):
    saved = textwrap.dedent(SAMPLES[file]).replace("\n", line_end).encode(encoding)
    assert read_declarations(SourceFile(file, saved)) == read(file, SAMPLES[file])


@pytest.mark.parametrize(
    ("file", "text", "condition"),
    [
        ("a.h", "#ifndef H\nenum K { A,\n#if GPU\nB,\n#endif\nC, D = 7, E };\n#endif", "#if GPU"),
        ("a.cs", "enum K { A,\n#if GPU // why\nB,\n#endif\nC, D = 7, E }", "#if GPU"),
        ("a.rs", "enum K { A, #[cfg(gpu)] B, C, D = 7, E }", "#[cfg(gpu)]"),
        (
            "a.swift",
            "enum K: Int {\ncase A\n#if GPU\ncase B\n#endif\ncase C, D = 7, E\n}",
            "#if GPU",
        ),
    ],
)
def test_a_number_that_depends_on_the_build_is_unknown(file, text, condition):
    [enum] = read(file, text)
    assert values(enum) == {"A": 0, "B": 1, "C": None, "D": 7, "E": 8}
    assert [member.condition for member in enum.members] == ["", condition, "", "", ""]


@pytest.mark.parametrize("file", ["a.h", "a.cs"])
def test_the_branches_of_an_if_do_not_count_on_from_each_other(file):
    [enum] = read(file, "enum K {\n#if X\nA = 1, B,\n#else\nC,\n#endif\n/*\n#if Y\n*/\nD = 5 };")
    assert values(enum) == {"A": 1, "B": 2, "C": None, "D": 5}
    assert [member.condition for member in enum.members][2:] == ["#if X\n#else", ""]


@pytest.mark.parametrize("hidden", ["EACH(MEMBER)", '\n#include "more.inc"\n', "MORE_MEMBERS X,"])
def test_members_that_a_macro_may_hide_are_a_gap(hidden):
    [enum] = read("a.h", f"enum K {{ A, {hidden} B, C = 7 }};")
    assert values(enum) == {"A": 0, "B": None, "C": 7}
    assert enum.gap


def test_c_names_an_enum_by_its_typedef_and_takes_no_function_for_one():
    text = """
        // enum InComment { A };
        #define IN_MACRO enum InMacro { A };
        const char* text = "enum InText { A };";
        enum Kind kind_of(enum Other other) { return A; }
        typedef enum __attribute__((packed)) tag { A = 'a', B = A + 1 } Kind, *KindPointer;
        enum { C = B, D = ~0UL, E = sizeof(int) } variable;
    """
    named, unnamed = read("a.c", text)
    assert (named.name, values(named)) == ("Kind", {"A": 97, "B": 98})
    assert (unnamed.name, values(unnamed)) == ("", {"C": 98, "D": None, "E": None})


@pytest.mark.parametrize(
    ("file", "text", "numbering", "found"),
    [
        ("A.java", 'enum K { A("a"), B("b"); K(String s) {} }', "ordinals", [0, 1]),
        ("A.java", "enum K { A(Far.A), B(2); int id; K(int i) { id = i; } }", "written", [None, 2]),
        ("a.kt", "enum class K(val byteSize: Int) { A(4), B(2) }", "ordinals", [0, 1]),
        ("a.rs", "enum K { A, B(u8) }", "none", [None, None]),
        ("a.swift", "enum K { case A, B(Int) }", "none", [None, None]),
        ("a.swift", 'enum K: String { case A, B = "b" }', "implicit", ["A", "b"]),
        ("a.py", "class K(Flag):\n  A = 4\n  B = auto()", "implicit", [4, 8]),
        ("a.py", "class K(StrEnum):\n  A = auto()\n  B = 'x'", "implicit", ["a", "x"]),
        ("a.py", "class K(OwnEnum):\n  A = auto()\n  B = 1, 2", "implicit", [None, None]),
        ("a.py", "class K:\n  A = 1\n  B = 2\n  _C = 3", "written", [1, 2]),
        ("A.java", "interface K { int A = 1, B = A << 1; }", "written", [1, 2]),
        ("a.go", "package p\nconst (\nA = K(1 << iota)\nB\n)", "implicit", [1, 2]),
        ("a.ts", "type K = 'A' | 'B' | undefined;", "written", ["A", "B"]),
        ("a.ts", "const K = { A: 1, B: far } as const;", "written", [1, None]),
        ("a.js", "const K = Object.freeze({ A: 'a', B: 'b' });", "written", ["a", "b"]),
    ],
)
def test_where_the_numbers_come_from(file, text, numbering, found):
    [enum] = read(file, text)
    assert (enum.name, enum.numbering) == ("K", numbering)
    assert values(enum) == dict(zip("AB", found, strict=True))


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("a.py", "class Settings:\n  LIMIT = 1\n  rate = 2"),
        ("A.java", "class A { static final int B = 1, C = 2; void run() {} }"),
        ("a.ts", "const A = { b: 1, c: 2 }; const D = { e: 1, f: {} } as const;"),
        ("a.go", "package p\nconst (\nepochs int = 1\nbatchSize int = 2\n)"),
        ("a.swift", "enum Namespace { static let a = 1 }"),
    ],
)
def test_other_constants_are_no_enum(file, text):
    assert read(file, text) == []


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("class K(IntEnum):\n  A = '1'\n  B = 2", {"A": None, "B": 2}),
        ("class K:\n  A = 1\n  A |= 2\n  B = A + 1\n  C = 9", {"A": None, "B": None, "C": 9}),
        ("class K(Enum):\n  _ignore_ = ['T']\n  T = 10\n  A = auto()\n  B = T", {"A": 1, "B": 10}),
    ],
)
def test_python_does_not_always_keep_what_is_assigned(text, found):
    [enum] = read("a.py", text)
    assert values(enum) == found


@pytest.mark.parametrize("target", ["A, B", "(A, B)", "[A, B]"])
def test_python_members_that_are_unpacked_are_a_gap(target):
    [enum] = read("a.py", f"class K(Enum):\n  {target} = 1, 2\n  C = auto()\n  D = 7")
    assert values(enum) == {"C": None, "D": 7}
    assert enum.gap == "line 2 assigns several names at once"


@pytest.mark.parametrize(
    ("parameter", "body", "found"),
    [
        ("code", "val code: Int = code * 10", [None, None]),
        ("var code", "init {\ncode += 1\n}", [None, None]),
        ("var code", "init {\nthis.code++\n}", [None, None]),
        ("code", "val code: Int = code", [1, 2]),
        ("val code", "fun other(): Int {\nval code = 3\nreturn -code\n}", [1, 2]),
    ],
)
def test_a_kotlin_argument_is_the_value_only_if_it_is_kept(parameter, body, found):
    [enum] = read("a.kt", f"enum class K({parameter}: Int) {{\nA(1), B(2);\n{body}\n}}\n")
    assert list(values(enum).values()) == found


def test_an_enumerator_within_a_function_is_not_seen_outside_it():
    text = """
        void run() { enum { N = 1 }; enum Local { A = N }; }
        const int N = 5;
        extern "C" { enum { M = 3 }; }
        enum K { B = N, C = M };
    """
    found = {enum.name: values(enum) for enum in read("a.cc", text)}
    assert (found["Local"], found["K"]) == ({"A": 1}, {"B": None, "C": 3})


def test_no_other_file_is_read_and_no_program_is_run(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    (tmp_path / "b.ts").write_text("export const FAR = 1;")
    (tmp_path / "b.rs").write_text("pub const FAR: isize = 1;")
    for file, text in (
        ("a.ts", "import { FAR } from './b'; enum K { A = FAR }"),
        ("a.rs", "mod b; #[cfg(unix)] use b::*; enum K { A = b::FAR }"),
    ):
        assert values(read(str(tmp_path / file), text)[0]) == {"A": None}


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(list(SAMPLES)), st.randoms(use_true_random=False))
def test_a_damaged_file_gives_spans_within_it_and_no_crash(file, rng):
    text = textwrap.dedent(SAMPLES[file])
    for _ in range(rng.randint(1, 3)):
        at = rng.randint(0, len(text))
        added = rng.choice(["", *"{}(),;=\"'#@\n", "/*", "enum ", "\n#else\n"])
        text = text[:at] + added + text[at + rng.choice([0, 1, 5, 40]) :]
    for enum in read_declarations(SourceFile(file, text.encode())):
        for span in (enum.span, enum.body, *(member.span for member in enum.members)):
            assert 0 <= span.start <= span.end <= len(text)
