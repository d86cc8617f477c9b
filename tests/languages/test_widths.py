"""Members of every `repr` go from generated C to the other languages through memory."""

import os

import pytest
from dotnet_builds import built_and_run, offline, project
from harness import cli, run, write, write_spec

# Enum: its `repr`, the value of its member B, and its bytes.
WIDTHS = {
    "Tiny": ("u8", 200, 1),
    "Signed": ("i8", -2, 1),
    "Short": ("u16", 513, 2),
    "Usual": ("i32", -70000, 4),
    "Long": ("i64", -3, 8),
    "Huge": ("u64", 2**63 + 1, 8),
    "Bits": ("u16", 256, 2),
}
CC, CXX = os.environ.get("CC", "cc"), os.environ.get("CXX", "c++")


def for_each(pattern):
    return "\n".join(
        pattern.format(name=name, lower=name.lower(), upper=name.upper(), size=size)
        for name, (_, _, size) in WIDTHS.items()
    )


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """It has `native.o`, whose functions each write B to the middle one of three members."""
    folder = tmp_path_factory.mktemp("widths")
    enums = ", ".join(
        f"npu.{name}: {{repr: {repr}, kind: {'flags' if name == 'Bits' else 'int'}, "
        f"members: {{A: 1, B: {value}}}}}"
        for name, (repr, value, _) in WIDTHS.items()
    )
    outputs = ", ".join(
        f"{name}: {{dir: {name}, layout: module, tests: false}}"
        for name in ("c", "cpp", "rust", "csharp")
    )
    cli("generate", write_spec(folder, f"enums: {{{enums}}}\noutputs: {{{outputs}}}"))
    functions = for_each(
        "typedef char size_of_{lower}[sizeof(demo_npu_{lower}) == {size} ? 1 : -1];\n"
        "void fill_{lower}(demo_npu_{lower} *three) {{ three[1] = DEMO_NPU_{upper}_B; }}"
    )
    write(folder / "native.c", f'#include "c/demo.h"\n{functions}\n')
    strict = ("-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Werror")
    run(CC, *strict, "-fPIC", "-c", "native.c", cwd=folder)
    return folder


def test_cpp_reads_what_c_wrote(folder):
    declarations = for_each('extern "C" void fill_{lower}(demo::npu::{name}*);')
    checks = for_each(
        "{{ using E = demo::npu::{name}; E three[] = {{E::kA, E::kA, E::kA}}; fill_{lower}(three);"
        " assert(three[0] == E::kA && three[1] == E::kB && three[2] == E::kA); }}"
    )
    headers = '#include <cassert>\n#include "cpp/demo.hpp"'
    write(folder / "main.cpp", f"{headers}\n{declarations}\nint main() {{ {checks} }}")
    run(CXX, "-std=c++17", "main.cpp", "native.o", "-o", "from_cpp", cwd=folder)
    run(folder / "from_cpp")


def test_rust_reads_what_c_wrote(folder):
    declarations = for_each("fn fill_{lower}(three: *mut {name});")
    checks = for_each(
        "let mut three = [{name}::A; 3]; unsafe {{ fill_{lower}(three.as_mut_ptr()) }};"
        "assert_eq!(three, [{name}::A, {name}::B, {name}::A]);"
    )
    module = '#[path = "rust/demo.rs"] pub mod demo;\nuse demo::npu::*;'
    write(
        folder / "main.rs", f'{module}\nextern "C" {{ {declarations} }}\nfn main() {{ {checks} }}'
    )
    run("rustc", "--edition=2021", "main.rs", "-Clink-arg=native.o", "-o", "from_rust", cwd=folder)
    run(folder / "from_rust")


@pytest.mark.system
def test_csharp_reads_what_c_wrote(folder):
    offline(folder)
    app = project(folder / "csharp/App.csproj")
    declarations = for_each(
        '[DllImport("native")] static extern void fill_{lower}({name}[] three);'
    )
    checks = for_each(
        "{{ var three = new[] {{ {name}.A, {name}.A, {name}.A }}; fill_{lower}(three);"
        ' System.Console.WriteLine(string.Join(" ", three)); }}'
    )
    usings = "using System.Runtime.InteropServices;\nusing Demo.Npu;"
    write(app.parent / "Program.cs", f"{usings}\n{checks}\n{declarations}")
    (app.parent / "bin").mkdir()
    run(CC, "-shared", "native.o", "-o", app.parent / "bin/libnative.so", cwd=folder)
    assert built_and_run(app).splitlines() == ["A B A"] * len(WIDTHS)
