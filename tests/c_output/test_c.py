"""The C output, built as C99 and as C++."""

import os
import shutil

import pytest
from conformance_suite import conformance_spec, saved
from harness import ROOT, cli, code_blocks, errors_of, run, write, write_spec
from random_specs import accepted_awkward_spec

WARNINGS = ("-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Werror")
SANITIZERS = ("-fsanitize=address,undefined", "-fno-sanitize-recover=all")
COMPILERS = ["gcc", pytest.param("clang", marks=pytest.mark.system)]


def passes_its_tests(folder, compiler="gcc", *flags):
    settings = {"CC": compiler, "CFLAGS": " ".join((*WARNINGS, *flags))}
    assert cli("test", cwd=folder, env=settings).stdout.endswith("c: passed\n")


def build_and_run(folder, code, *flags, status=0):
    source = write(folder / "main.c", code)
    options = ("-std=c99", *WARNINGS, *flags, "-I.", "-Iout", "-Iout/include")
    run("gcc", *options, source, "-o", "main", cwd=folder)
    return run(folder / "main", status=status)


def kitchen(folder, *changes):
    shutil.copytree(ROOT / "tests/c_output/kitchen", folder, dirs_exist_ok=True)
    text = (folder / "enumbridge.yaml").read_text()
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    cli("generate", write(folder / "enumbridge.yaml", text))
    return folder


@pytest.mark.parametrize("compiler", COMPILERS)
def test_the_conformance_spec_is_clean_in_c_and_in_cpp(tmp_path, compiler):
    cli("generate", saved(conformance_spec("c"), tmp_path))
    passes_its_tests(tmp_path, compiler, "-DWITH_BF16")
    caller = write(tmp_path / "caller.cpp", '#include "out/include/conformance/conformance.h"\n')
    run(compiler, "-std=c++17", *WARNINGS, "-fsyntax-only", caller)


@pytest.mark.parametrize("compiler", COMPILERS)
def test_bindings_and_signatures_pass_their_tests(tmp_path, compiler):
    passes_its_tests(kitchen(tmp_path), compiler, "-Wno-deprecated-declarations")
    caller = write(tmp_path / "caller.cpp", '#include "out/names.h"\n')
    run(compiler, "-std=c++17", *WARNINGS, "-fsyntax-only", f"-I{tmp_path}", caller)


def test_a_drop_in_has_no_library_and_is_tested_all_the_same(tmp_path):
    kitchen(tmp_path, ("host_types: app.Type", "emit: mappings"))
    written = {path.name for path in (tmp_path / "out").rglob("*.*") if path.name[0] != "."}
    assert written == {"kitchen.h", "names.h", "convert.c", "by_hand.c"}
    assert "typedef enum" not in (tmp_path / "out/kitchen.h").read_text()
    passes_its_tests(tmp_path, "gcc", "-Wno-deprecated-declarations")


def test_a_message_is_a_format_in_which_the_specs_words_stay_text(tmp_path):
    code = """
        #include "src/convert.c"
        char up_message[80];
        int main(void) {
          enum up_type type;
          const UpPacked odd = {24, UP_CODE_FLOAT};
          if (kitchen_to_up(-7, &type) == UP_BAD) puts(up_message);
          return (int)kitchen_unpack(&odd);
        }
    """
    done = build_and_run(kitchen(tmp_path), code, status=3)
    assert (done.stdout, done.stderr) == ("5% of -7\n", "no FLOAT24")


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("UP_I8 = 5", "UP_I8 = 4", "kitchen_up_type_I8_has_another_value_upstream"),
        ("UP_COUNT", "UP_NEW, UP_COUNT", "UP_NEW.* not handled in switch"),
    ],
)
def test_a_change_upstream_stops_the_build(tmp_path, old, new, complaint):
    header = kitchen(tmp_path) / "up.h"
    header.write_text(header.read_text().replace(old, new))
    with pytest.raises(AssertionError, match=complaint):
        build_and_run(tmp_path, '#include "kitchen/kitchen.h"\nint main(void) { return 0; }\n')


def test_the_pages_examples_work_and_hostile_input_is_refused(tmp_path):
    (spec,) = code_blocks("docs/c.md", "yaml")
    cli("generate", "--strict", write(tmp_path / "enumbridge.yaml", spec))
    hostile = """
        size_t size;
        char small[4];
        sdk_npu_type type;
        assert(!sdk_npu_type_from_value(5 + (1LL << 32), &type));
        assert(!sdk_npu_type_parse(NULL, &type));
        assert(!sdk_onnx_data_type_byte_size(SDK_ONNX_DATA_TYPE_DOUBLE, 1LL << 62, &size));
        assert(!sdk_onnx_data_type_byte_size(SDK_ONNX_DATA_TYPE_INT8, -1, &size));
        assert(sdk_onnx_data_type_byte_size(SDK_ONNX_DATA_TYPE_INT4, INT64_MAX, &size));
        assert(size == 1ULL << 62);
        assert(!sdk_npu_type_to_string((sdk_npu_type)999));
        assert(!SDK_CONVERT(sdk_onnx_data_type, sdk_npu_type, (sdk_onnx_data_type)999, &type));
        assert(!sdk_nnapi_flags_to_string(SDK_NNAPI_FLAGS_USE_FP16, small, sizeof small));
        sdk_nnapi_flags flags;
        assert(!sdk_nnapi_flags_parse("USE_FP16|", &flags) && !sdk_nnapi_flags_parse("|", &flags));
    """
    blocks = "".join(f"{{\n{block}}}\n" for block in (*code_blocks("docs/c.md", "c"), hostile))
    start = '#include <assert.h>\n#include "sdk/sdk.h"\nint main(void) {\n'
    build_and_run(tmp_path, f"{start}{blocks}return 0;\n}}\n", *SANITIZERS)
    across = "sdk_npu_type type; return SDK_CONVERT(sdk_nnapi_flags, sdk_npu_type, 0, &type); }"
    with pytest.raises(AssertionError, match="incompatible type"):
        build_and_run(tmp_path, start + across)


def test_the_installed_package_is_found_by_another_project(tmp_path):
    body = """
        enums: {app.Speed: {members: [LOW, HIGH]}}
        mappings: {name_of: {from: app.Speed, to: label, c: {file: src/names.c}}}
        outputs: {c: out}
    """
    cli("generate", write_spec(tmp_path, body))
    prefix, app = tmp_path / "prefix", tmp_path / "app"
    run("cmake", "-S", "out", "-B", "build", f"-DCMAKE_INSTALL_PREFIX={prefix}", cwd=tmp_path)
    run("cmake", "--build", "build", "--target", "install", cwd=tmp_path)
    assert "100% tests passed" in run("ctest", cwd=tmp_path / "build").stdout
    shutil.rmtree(tmp_path / "out")
    project = """
        cmake_minimum_required(VERSION 3.16)
        project(app LANGUAGES C)
        find_package(demo 0.1 REQUIRED)
        add_executable(app main.c)
        target_link_libraries(app PRIVATE demo::demo)
    """
    write(app / "CMakeLists.txt", project)
    main = "int main(void) { return puts(demo_name_of(DEMO_APP_SPEED_HIGH)) < 0; }"
    write(app / "main.c", f"#include <demo/demo.h>\n#include <stdio.h>\n{main}\n")
    run("cmake", "-S", ".", "-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}", cwd=app)
    run("cmake", "--build", "build", cwd=app)
    assert run(app / "build/app").stdout == "HIGH\n"


@pytest.mark.parametrize("number", range(int(os.environ.get("AWKWARD_SPECS", "4"))))
def test_an_awkward_spec_that_is_accepted_is_clean(tmp_path, number):
    cli("generate", accepted_awkward_spec(tmp_path, number, ["c"]))
    passes_its_tests(tmp_path)


@pytest.mark.parametrize(
    ("mapping", "bind", "cause"),
    [
        ("to: label, c: {returns: string}", "", "text is always a `c_string`"),
        ("to: label, c: {name: printf}", "", "which C code already uses"),
        ("to: label, c: {name: demo_a_type_parse}", "", "both become `demo_a_type_parse`"),
        ("to: label, c: {takes: raw, error: {call: f, message: '{value}'}}", "", "as `pieces`"),
        ("to: label, c: {error: {macro: 'a::M'}}", "", "`a::M` is not a name"),
        ("to: label", "a", "`ns::Type` is C++"),
    ],
)
def test_what_c_cannot_do_is_a_spec_error(tmp_path, mapping, bind, cause):
    body = f"""
        enums: {{a.Type: {{members: [X], native: {{cpp: {{type: "ns::Type"}}}}}}}}
        mappings: {{m: {{from: a.Type, {mapping}}}}}
        outputs: {{c: {{dir: out, bind: [{bind}]}}}}
    """
    [error] = errors_of(tmp_path, body)
    assert cause in error
