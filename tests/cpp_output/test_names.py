import json
import shutil

import pytest
from cpp_builds import KITCHEN, assert_formatted, build_and_run, check_code, generate
from enumbridge.diagnostics import EnumbridgeError
from enumbridge.loading import load
from harness import cli, run, write, write_spec
from random_specs import AWKWARD_TEXTS

MACRO_NAMES = """
    enums:
      near.Status:
        members:
          OPAQUE: {rename: {cpp: OPAQUE}}
          Status:
          BOOLEAN:
          ERROR:
          NULL:
          min:
          None:
      Window.ERROR: {kind: flags, members: [IN, OUT, Always]}
      Window.Bool: {kind: composite, fields: [far, small], members: {True: [1, 2]}}
    records:
      interface.Complex: {fields: {min: near.Status, max: [i32], interface: string, errno: i32}}
    mappings:
      max: {from: near.Status, to: label}
"""


@pytest.mark.system
@pytest.mark.parametrize("layout", ["package", "module"])
@pytest.mark.parametrize(
    ("header", "compiler", "macro"),
    [
        ("X11/Xlib.h", "g++", "Status"),
        ("X11/Xlib.h", "clang++", "Status"),
        ("windows.h", "x86_64-w64-mingw32-g++", "ERROR"),
        ("windows.h", "clang++", "ERROR"),
    ],
)
def test_names_that_are_platform_macros_compile(tmp_path, layout, header, compiler, macro):
    generate(tmp_path, f"{MACRO_NAMES}    outputs: {{cpp: {{dir: out, layout: {layout}}}}}\n")
    flags = _clang_for_windows() if (header, compiler) == ("windows.h", "clang++") else []
    ours = "demo/demo.hpp" if layout == "package" else "demo.hpp"
    code = f"""
        #include <{header}>
        #include "{ours}"
        #ifndef {macro}
        #error The macro was not put back.
        #endif
        #undef Status
        #undef near
        static_assert(demo::to_string(demo::near::Status::kNull) == "NULL");
        static_assert(demo::parse<demo::near::Status>("min") == demo::near::Status::kMin);
    """
    check_code(tmp_path, code, *flags, compiler=compiler)


@pytest.mark.system
def test_a_library_and_a_drop_in_are_clean_under_clang_cl(kitchen, tmp_path):
    """With MinGW's headers, since Microsoft's are not to be had on Linux."""
    shutil.copytree(KITCHEN.parent / "drop_in", tmp_path, dirs_exist_ok=True)
    cli("generate", cwd=tmp_path)
    options = [
        "/clang:-std=c++17",
        "/EHsc",
        "/W4",
        "/WX",
        "/Zs",
        "/Iout",
        "/Iout/include",
        "/Iupstream",
    ]
    options += [f"/clang:{flag}" for flag in _clang_for_windows()]
    for folder, source in ((kitchen, "answers.cpp"), (tmp_path, "caller.cpp")):
        run("clang++", "--driver-mode=cl", *options, source, cwd=folder)


def _clang_for_windows():
    """Clang does not find Debian's mingw headers by itself."""
    folder = run("x86_64-w64-mingw32-g++", "-print-file-name=include").stdout.strip()
    folders = [f"{folder}/c++", f"{folder}/c++/x86_64-w64-mingw32"]
    return ["--target=x86_64-w64-mingw32", *(f"-isystem{path}" for path in folders)]


@pytest.mark.system
@pytest.mark.parametrize(
    ("header", "compiler"), [("X11/Xlib.h", "g++"), ("windows.h", "x86_64-w64-mingw32-g++")]
)
def test_our_own_names_are_no_platform_macros(kitchen, header, compiler):
    check_code(kitchen, f'#include <{header}>\n#include "answers.cpp"\n', compiler=compiler)


def test_awkward_names_and_text_work(tmp_path, compiler):
    names = ["4BIT", "Self", "None", "Error", "Ok", "name", "value", "class", "ALL", "NULL"]
    runtimes = ["core", "std", "enum", "mappings", "detail", "demo", "convert", "linux", "records"]
    types = ["Option", "class", "std", "E", "Traits", "demo", "From", "a", "errno"]
    long = "Long" * 49
    texts = {f"T{n}": {"label": text, "doc": text} for n, text in enumerate(AWKWARD_TEXTS)}
    arms = {f"T{n}": {"refuse": text} for n, text in enumerate(AWKWARD_TEXTS)}
    enums = {f"{r}.{t}": {"members": names} for r, t in zip(runtimes, types, strict=True)}
    enums[f"{long}.{long}"] = {"kind": "flags", "members": [long], "doc": long}
    enums["text.Text"] = {"members": texts}
    fields = {"class": "std.class", "std": "string", "value": ["f32"], "new_value": "enum.std"}
    throws = {"includes": "stdexcept", "error": {"raise": "std::runtime_error"}}
    spec = {
        "enums": enums,
        "records": {"enum.record": {"fields": fields}},
        "mappings": {
            "new": {"from": "text.Text", "to": "label", "except": arms, "cpp": throws},
            "value": {"from": "enum.record", "to": "enum.record"},
            long: {"from": f"{long}.{long}", "to": f"{long}.{long}"},
        },
    }
    out = generate(tmp_path, "\n".join(f"{key}: {_yaml(value)}" for key, value in spec.items()))
    build_and_run(tmp_path, "out/tests/tests.cpp", "-std=gnu++17", compiler=compiler)
    assert_formatted(out)
    labels = ", ".join(f'R"raw({text})raw"' for text in AWKWARD_TEXTS)
    code = f"""#include "demo/demo.hpp"
constexpr std::string_view labels[] = {{{labels}}};
static_assert([] {{
  for (auto x : demo::values<demo::text::Text>) {{
    if (demo::to_string(x) != labels[demo::to_value(x)]) return false;
  }}
  return true;
}}());
static_assert(demo::to_value(demo::std_::class_::k4bit) == 0);
static_assert(demo::to_value(demo::enum_::std_::kClass) == 7);
"""
    (tmp_path / "labels.cpp").write_text(code, encoding="utf-8")
    check_code(tmp_path, '#include "labels.cpp"\n', compiler=compiler)


def _yaml(value):
    return json.dumps(value, ensure_ascii=False).replace("\u2028", "\\L")


ONE = "enums: {a.E: {members: [X]}}\n"
LABEL = "from: a.E, to: label"


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("enums: {a.E: {members: [X]}, A.E: {members: [X]}}", "`a` and `A`"),
        ("enums: {new.E: {members: [X]}, new_.E: {members: [X]}}", "both become `new_`"),
        ("enums: {a.F: {kind: flags, members: [X]}, a.FBuilder: {members: [X]}}", "`FBuilder`"),
        ("enums: {a.E: {members: {X: {rename: {cpp: class}}}}}", "reserves `class`"),
        ("enums: {a.E: {members: {X: {rename: {cpp: kY}}, Y: 1}}}", "both become `kY`"),
        ("enums: {a.GPU: {members: {X: {when: GPU}}}}", "`GPU` is both"),
        ("records: {a.R: {fields: {x: i32, with_x: i32}}}", "both become `with_x`"),
        ("records: {a.size: {fields: {size: i32}}}", "both become `size`"),
        (f"{ONE}mappings: {{f: {{{LABEL}, cpp: {{name: new}}}}}}", "reserves `new`"),
        (f"{ONE}mappings: {{f: {{{LABEL}, cpp: {{class: C}}}}}}", "ends in `.cpp`"),
        (f"{ONE}mappings: {{f: {{{LABEL}, cpp: {{name: g}}}}, g: {{{LABEL}}}}}", "another `name`"),
        (f"{ONE}mappings: {{parse: {{{LABEL}, cpp: {{namespace: demo}}}}}}", "already has"),
        (f"{ONE}mappings: {{f: {{{LABEL}, cpp: {{file: include/demo/A.hpp}}}}}}", "change `file`"),
        (f"{ONE}mappings: {{f: {{{LABEL}, cpp: {{file: tests/f.hpp}}}}}}", "change `file`"),
        (
            f"""{ONE}records: {{a.R: {{fields: {{x: a.E}}}}}}
mappings:
  one: {{from: a.E, to: a.E, cpp: {{file: one.h}}}}
  two: {{from: a.E, to: a.E, cpp: {{file: two.h}}}}
  p: {{from: a.R, to: a.R, fields: {{x: {{via: one}}}}, cpp: {{file: two.h}}}}
  q: {{from: a.R, to: a.R, fields: {{x: {{via: two}}}}, cpp: {{file: one.h}}}}""",
            "would include each other",
        ),
    ],
)
def test_a_name_that_cannot_work_is_a_spec_error(tmp_path, body, message):
    with pytest.raises(EnumbridgeError) as raised:
        load(write_spec(tmp_path, f"{body}\noutputs: {{cpp: out}}\n"))
    assert message in str(raised.value)
    assert raised.value.diagnostics[0].location.line


def test_a_package_cannot_have_the_name_of_a_c_function(tmp_path):
    with pytest.raises(EnumbridgeError, match="the C library has that name"):
        load(write_spec(tmp_path, f"{ONE}outputs: {{cpp: out}}\n", name="time"))


def test_two_packages_share_a_program(tmp_path):
    for name in ("one", "two"):
        generate(tmp_path / name, ONE, name)
    code = """
        #include "one/one.hpp"
        #include "two/two.hpp"
        int main() { return one::to_value(one::a::E::kX) + two::to_value(two::a::E::kX); }
    """
    sources = [write(tmp_path / "main.cpp", code)]
    sources.append(write(tmp_path / "other.cpp", '#include "one/one.hpp"\n'))
    build_and_run(tmp_path, "-Ione/out/include", "-Itwo/out/include", *sources)
