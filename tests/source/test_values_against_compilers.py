"""A value that a reader calls sure is the compiler's, on seeded random constant expressions."""

import os
import random
import re
import sys
from typing import NamedTuple

import pytest
from dotnet_builds import offline, project
from enumbridge.languages.csharp.projects import BUILDING
from enumbridge.source.declarations import read_declarations
from enumbridge.source.files import SourceFile
from harness import run

SEED = int(os.environ.get("VALUE_SEED", "1"))
COUNT = 300
NUMBERS = ["0", "1", "2", "3", "7", "31", "32", "200", "0xFF", "0b101", "2147483647"]
LARGE = ["0x80000000", "0xFFFFFFFF", "2147483648", "4294967296"]
SIGNS = ["+", "-", "*", "/", "%", "&", "|", "^", "<<", "<<", ">>"]


class Language(NamedTuple):
    file: str
    declaration: str
    """Enum number {n} on one line. Its member `B` is {value}, which may name `A`."""
    shown: str
    """A statement that prints {n} and the value of `B`."""
    program: str
    command: str
    operands: list[str]
    unary: tuple[str, ...] = ("-{}", "~{}")
    signs: tuple[str, ...] = tuple(SIGNS)


C = Language(
    "main.c",
    "enum E{n} {{ A{n} = 5u, B{n} = {value} }};",
    'printf(B{n} < 0 ? "{n} %lld\\n" : "{n} %llu\\n", (long long)B{n});',
    "#include <stdint.h>\n#include <stdio.h>\n{declarations}\nint main() {{\n{shown}\n}}",
    "cc -w main.c -o main && ./main",
    [*LARGE, "A{n}", "1u", "1L", "1UL", "1LL", "1ull", "017", "'a'", "'\\n'", "'\\377'"],
    ("-{}", "~{}", "(uint8_t){}", "(int){}", "(unsigned){}", "(long){}", "(int64_t){}"),
)
LANGUAGES = {
    "c": C,
    "c++": C._replace(
        command="c++ -w -xc++ main.c -o main && ./main",
        unary=(*C.unary, "static_cast<int16_t>({})"),
    ),
    "python": Language(
        "main.py",
        "class E{n}(enum.Enum): A = 5; B = {value}",
        "print({n}, E{n}.B.value)",
        "import enum\n{declarations}\n{shown}",
        f"'{sys.executable}' main.py",
        [*LARGE, "A", "0o17", "1_000"],
    ),
    "rust": Language(
        "main.rs",
        "#[repr({type})] enum E{n} {{ B = {value} }}",
        'println!("{n} {{}}", E{n}::B as i128);',
        "#![allow(warnings, overflowing_literals)]\nconst A: i32 = 5;\n{declarations}\n"
        "fn main() {{\n{shown}\n}}",
        "rustc main.rs && ./main",
        [*LARGE, "A as _", "(A as {type})", "{type}::MAX", "(b'a' as {type})", "(1u8 as {type})"],
        ("-{}", "!{}", "({} as u8 as {type})", "({} as i64 as {type})", "({} as {type})"),
    ),
    "java": Language(
        "Main.java",
        "interface E{n} {{ int A = 5; long B = {value}; }}",
        'System.out.println("{n} " + E{n}.B);',
        "public class Main {{ public static void main(String[] all) {{\n{shown}\n}} }}\n"
        "{declarations}",
        "javac -Xmaxerrs 999 Main.java && java Main",
        [*LARGE[:2], "A", "1L", "0xFFFFFFFFL", "017", "'a'", "'\\s'", "Integer.MIN_VALUE"],
        ("-{}", "~{}", "(byte){}", "(char){}", "(long){}", "(int){}"),
        (*SIGNS, ">>>"),
    ),
    "csharp": Language(
        "Main.cs",
        "enum E{n} : long {{ A = 5, B = unchecked({value}) }}",
        'System.Console.WriteLine("{n} " + (long)E{n}.B);',
        "{shown}\nenum Small : byte {{ One = 1 }}\n{declarations}",
        "dotnet build --disable-build-servers -v quiet -o bin && dotnet bin/main.dll",
        [*LARGE, "A", "1u", "1L", "1UL", "010", "'a'", "'\\a'", "-2147483648", "(int)~Small.One"],
        ("-{}", "~{}", "(byte)({})", "(uint)({})", "(long)({})", "(int)({})"),
        (*SIGNS, ">>>"),
    ),
    "typescript": Language(
        "main.mjs",
        "const E{n} = Object.freeze({{ A: 5, B: {value} }});",
        "console.log(`{n} ${{E{n}.B}}`);",
        "{declarations}\n{shown}",
        "node main.mjs",
        [*LARGE, "0o17", "1e3", "1_000", "9007199254740993"],
        signs=(*SIGNS, ">>>", "**"),
    ),
    "go": Language(
        "main.go",
        "const ( A{n} = iota + 5; B{n} = {value}; )",
        "fmt.Println({n}, int64(B{n}))",
        'package main\nimport "fmt"\n{declarations}\nfunc main() {{\n{shown}\n}}',
        "go run -gcflags=-e main.go",
        [*LARGE, "A{n}", "iota", "017", "0o17", "'a'", "2.0"],
        ("-{}", "^{}", "uint8({})", "int64({})"),
        (*SIGNS, "&^"),
    ),
}


def expression(language, rng, depth):
    if not depth or rng.random() < 0.2:
        return rng.choice(rng.choice([NUMBERS, language.operands]))
    left, right = (expression(language, rng, depth - 1) for _ in range(2))
    if rng.random() < 0.3:
        return rng.choice(language.unary).replace("{}", f"({left})")
    written = f"{left} {rng.choice(language.signs)} {right}"
    return f"({written})" if rng.random() < 0.7 else written


def program(language, declarations):
    shown = "\n".join(language.shown.format(n=n) for n in declarations)
    return language.program.format(declarations="\n".join(declarations.values()), shown=shown)


def read(language, declarations):
    source = SourceFile(language.file, program(language, declarations).encode())
    return {
        int(member.name[1:] or enum.name[1:]): member.value
        for enum in read_declarations(source)
        for member in enum.members
        if member.name.startswith("B") and member.value is not None
    }


def compiled(language, declarations, folder):
    """Random code is not always valid, so each line that the compiler names is dropped."""
    while True:
        text = program(language, declarations)
        (folder / language.file).write_text(text)
        done = run("sh", "-c", language.command, cwd=folder, env=BUILDING, status=None)
        if not done.returncode:
            return {int(n): int(v) for n, v in re.findall(r"(?m)^(\d+) (-?\d+)$", done.stdout)}
        said, lines = done.stdout + done.stderr, text.splitlines()
        named = re.findall(rf'{language.file}(?:[:(]|", line )(\d+)', said)
        refused = {lines[int(line) - 1] for line in named}
        kept = {
            n: line
            for n, line in declarations.items()
            if refused.isdisjoint((line, language.shown.format(n=n)))
        }
        assert kept != declarations, said
        declarations = kept


def marked(name):
    needs_more = name in ("java", "csharp", "typescript", "go")
    return pytest.param(name, marks=[pytest.mark.system] if needs_more else [])


@pytest.mark.parametrize("name", [marked(name) for name in LANGUAGES])
def test_a_sure_value_is_the_compilers(tmp_path, name):
    language, rng = LANGUAGES[name], random.Random(SEED)
    declarations = {}
    for n in range(COUNT):
        names = {"n": n, "type": rng.choice(["u8", "i32", "u32", "i64", "u64"])}
        value = expression(language, rng, rng.choice([1, 2, 3])).format(**names)
        declarations[n] = language.declaration.format(value=value, **names)
    if name == "csharp":
        offline(tmp_path)
        project(tmp_path / "main.csproj")
    ours = read(language, declarations)
    theirs = compiled(language, {n: declarations[n] for n in ours}, tmp_path)
    assert len(theirs) > COUNT // 4, "too few values are known for the test to mean much"
    assert [(declarations[n], ours[n], v) for n, v in theirs.items() if ours[n] != v] == []
