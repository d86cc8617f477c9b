import shutil

import pytest
from cpp_builds import STRICT, build_and_run, check_code, compile_in
from harness import ROOT, cli, errors_of

SOURCE = ROOT / "tests/cpp_output/drop_in"


@pytest.fixture(scope="module")
def drop_in(tmp_path_factory):
    folder = shutil.copytree(SOURCE, tmp_path_factory.mktemp("drop_in"), dirs_exist_ok=True)
    cli("generate", "--strict", cwd=folder)
    return folder


def test_it_writes_one_file_and_the_region(drop_in):
    own = {path.name for path in SOURCE.iterdir()}
    assert {path.name for path in drop_in.glob("[!.]*")} - own == {"drop_in.hpp"}
    assert "static std::uint32_t width(npu_type value) {" in (drop_in / "app.cpp").read_text()
    header = (drop_in / "drop_in.hpp").read_text()
    assert "    case Type::Float32: return NpuPacked{kNpuFloat, 32, 1};\n" in header
    assert "detail" not in header


def test_signatures_and_messages_are_the_users_own(drop_in, compiler, tmp_path):
    folder = shutil.copytree(drop_in, tmp_path, dirs_exist_ok=True)
    dead_code = "-Wunreachable-code" if compiler == "clang++" else "-Wimplicit-fallthrough"
    # Only APP_DIE, which is not declared `noreturn` in the spec, is followed by an abort.
    flags = (dead_code, "-Wshadow", "-Wold-style-cast", "-DAPP_VERSION=2")
    header = folder / "app.h"
    header.write_text(header.read_text().replace("std::exit(0)", "(void)(message)"))
    done = build_and_run(folder, "caller.cpp", "app.cpp", *flags, compiler=compiler)
    assert done.stdout.splitlines() == [
        *("16", "no packing for 77"),
        *("1", "Float has no 64 bits", "(2, 32, 4)", "code 5"),
        *("7: type 1", "3"),
        *("2", "cannot convert  of npu.Type to app.Type", "1", "TYPE_FLOAT32!"),
        *("2", "half", "6"),
    ]


def test_its_tests_run_without_being_kept_and_notice_a_macro_that_is_not_called(drop_in, tmp_path):
    folder = shutil.copytree(drop_in, tmp_path, dirs_exist_ok=True)
    assert "cpp: passed" in cli("test", cwd=folder, env={"CXXFLAGS": " ".join(STRICT)}).stdout
    header = folder / "drop_in.hpp"
    before, after = header.read_text().split("default: APP_DIE(")
    header.write_text(before + 'default: return "TYPE_INT8"; APP_DIE(' + after)
    assert "wrong answer in mapping.config_text" in cli("test", cwd=folder, status=1).stdout


def test_only_an_exhaustive_mapping_reports_a_member_that_upstream_adds(drop_in):
    arguments = ("-fsyntax-only", "-xc++", "drop_in.hpp", "-DAPP_VERSION=3")
    errors = compile_in(drop_in, *arguments, status=1).stderr
    assert errors.count("error:") == 1
    assert "Int2" in errors and "app::pack" in errors and "-Werror=switch" in errors


def test_a_struct_with_its_fields_in_another_order_does_not_compile(drop_in, tmp_path):
    folder = shutil.copytree(drop_in, tmp_path, dirs_exist_ok=True)
    bits, lanes = "  unsigned char bits;\n", "  unsigned short lanes;\n"
    header = folder / "app.h"
    header.write_text(header.read_text().replace(bits + lanes, lanes + bits))
    errors = check_code(folder, '#include "drop_in.hpp"\n', status=1).stderr
    assert "static assertion failed" in errors


@pytest.mark.parametrize(
    ("signature", "output", "message"),
    [
        ("parameter: class", "emit: mappings", "reserves `class`"),
        ("parameter: number", "layout: module", "uses `number`"),
        ("file: a.cpp, region: r", "layout: module", "a `region` is for a drop-in"),
        ("file: a.hpp", "emit: mappings, file: b.cpp", "`b.cpp`, which is no header"),
    ],
)
def test_what_cpp_cannot_write_is_a_spec_error(tmp_path, signature, output, message):
    body = f"""
        enums: {{a.E: {{members: [X]}}}}
        mappings: {{f: {{from: a.E, to: label, cpp: {{{signature}}}}}}}
        outputs: {{cpp: {{dir: out, {output}}}}}
    """
    (error,) = errors_of(tmp_path, body)
    assert message in error
