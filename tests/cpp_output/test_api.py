import re
import signal

import pytest
from cpp_builds import SANITIZERS, build_and_run, check_code, compile_in, generate
from harness import run, write


@pytest.mark.parametrize("flags", [["-DWITH_GPU", "-std=c++20"], []])
def test_answers_are_right_and_known_at_compile_time(kitchen, compiler, flags):
    compile_in(kitchen, "-fsyntax-only", "answers.cpp", *flags, compiler=compiler)


def test_no_raw_value_gives_undefined_behaviour_or_an_invented_answer(kitchen, compiler):
    # Debian's clang comes without the sanitizers' libraries, and trapping needs none.
    traps = ("-fsanitize=undefined", "-fsanitize-trap=all")
    flags = SANITIZERS if compiler == "g++" else traps
    done = build_and_run(kitchen, "garbage.cpp", *flags, compiler=compiler)
    accepted = dict(line.split() for line in done.stdout.splitlines())
    # The extremes hold 0 twice more, and as 32 bits, the least 64-bit integer is 0 too.
    assert accepted == {
        **{"Element": "17", "Wide": "2", "Huge": "1", "Byte": "3", "Name": "0", "Packed": "0"},
        **{"Options": "8", "native": "7"},
    }
    run(kitchen / "program", "garbage for a mapping that cannot refuse", status=-signal.SIGABRT)


def test_misuse_does_not_compile(kitchen):
    misuses = {
        "convert<host::Layout>(host::Element::kInt8)": "different domains",
        "byte_size(host::Layout::kNchw, 1)": "has no sizes",
        "from_value<host::Element>(1.5)": "takes an integer",
        "from_value<host::Element>(kitchen::vendor::Type::kF32)": "takes an integer",
        "mappings::for_vendor(kitchen::vendor::Type::kF32)": "cannot convert",
        "from_native<kitchen::vendor::Type>(kCodeInt)": "invalid initialization",
        "member_of<host::Element, char>": "has this host type",
    }
    lines = [f"auto misuse{number} = {code};" for number, code in enumerate(misuses)]
    code = "\n".join(['#include "kitchen/kitchen.hpp"', "using namespace kitchen;", *lines])
    errors = check_code(kitchen, code, status=1).stderr
    for line, message in enumerate(misuses.values(), start=3):
        assert f"caller.cpp:{line}:" in errors
        assert message in errors


def test_the_two_hops_fold_into_one_table(kitchen, compiler):
    code = """
        #include "kitchen/host.hpp"
        #include "kitchen/vendor.hpp"
        auto f(kitchen::host::Element x) { return kitchen::convert<kitchen::vendor::Type>(x); }
    """
    source = write(kitchen / "fold.cpp", code)
    assembly = compile_in(kitchen, "-O2", "-S", "-o-", source, compiler=compiler).stdout
    assert not re.search(r"kArrivals|4rows|\b(call|callq|bl)\b", assembly)
    assert len(re.findall(r"@object", assembly)) + assembly.count("@gnu_unique_object") <= 2


def test_each_header_compiles_by_itself(kitchen):
    headers = [*(kitchen / "out/include/kitchen").glob("*.hpp"), kitchen / "out/devices.h"]
    assert len(headers) == 7
    compile_in(kitchen, "-fsyntax-only", "-Wshadow", "-Wold-style-cast", "-xc++", *headers)


@pytest.mark.system
@pytest.mark.parametrize(
    ("triple", "system"),
    [
        ("aarch64-linux-android", "android"),
        ("arm64-apple-ios", "ios"),
        ("x86_64-linux-gnu", "linux"),
        ("arm64-apple-macos", "macos"),
        ("x86_64-windows-msvc", "windows"),
    ],
)
def test_each_target_has_only_its_own_member(tmp_path, triple, system):
    systems = ["android", "ios", "linux", "macos", "windows"]
    members = ", ".join(f"{name}: {{when: {{target: {name}}}}}" for name in systems)
    out = generate(tmp_path, f"enums: {{os.Kind: {{members: {{{members}}}}}}}")
    header = re.sub(r"#include.*", "", (out / "include/demo/os.hpp").read_text())
    kept = run("clang++", f"--target={triple}", "-E", "-xc++", "-", input=header).stdout
    absent = re.findall(r"x == E::k(\w+)", kept)
    assert [name for name in systems if name.capitalize() not in absent] == [system]


def test_thousands_of_sparse_members_compile(tmp_path):
    members = ", ".join(f"MEMBER_NUMBER_{n}_OF_MANY: {n * 1000}" for n in range(2000))
    generate(tmp_path, f"enums: {{big.Code: {{members: {{{members}}}}}}}")
    code = """
        #include "demo/big.hpp"
        using demo::big::Code;
        static_assert(demo::parse<Code>("MEMBER_NUMBER_1999_OF_MANY") == Code{1999000});
        static_assert(demo::convert<Code>(Code{7000}) && !demo::from_value<Code>(7001));
    """
    check_code(tmp_path, code)
