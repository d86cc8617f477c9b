import shutil

import pytest
from cpp_builds import build_and_run, check_code, compile_in, generate, kitchen_sources
from harness import write


def with_upstream_changed(kitchen, folder, *changes):
    shutil.copytree(kitchen, folder, dirs_exist_ok=True)
    header = folder / "upstream/vendor.h"
    text = header.read_text()
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    header.write_text(text)
    return folder


def test_each_changed_upstream_value_fails_the_build_by_name(kitchen, tmp_path):
    changes = {
        "vendor.Type.I8": ("VENDOR_I8 = 2", "VENDOR_I8 = 3"),
        "vendor.Device.NPU": ("NPU = 7", "NPU = 8"),
        "vendor.Options.HALF": ("OPTION_HALF 0x1", "OPTION_HALF 0x2"),
        "vendor.Provider.CPU": ('"CPUExecutionProvider"', '"CPU"'),
        "vendor.Code.Float": ("kCodeFloat = 2", "kCodeFloat = 1"),
    }
    with_upstream_changed(kitchen, tmp_path, *changes.values())
    errors = check_code(tmp_path, '#include "kitchen/vendor.hpp"\n', status=1).stderr
    assert errors.count("error:") == len(changes)
    for member in changes:
        assert f"static assertion failed: {member} has another value upstream" in errors
    errors = compile_in(tmp_path, "-fsyntax-only", "out/src/bridge.cpp", status=1).stderr
    assert "static assertion failed: vendor.Type.I8 has another value upstream" in errors


def test_a_member_that_upstream_appends_is_refused(kitchen, tmp_path):
    appended = ("VENDOR_COUNT = 100", "VENDOR_NEW = 100, VENDOR_COUNT = 101")
    with_upstream_changed(kitchen, tmp_path, appended)
    code = """
        #include "kitchen/kitchen.hpp"
        static_assert(!kitchen::from_native<kitchen::vendor::Type>(VENDOR_NEW));
        static_assert(!kitchen::mappings::tensor_for_host_data_type(VENDOR_NEW));
    """
    check_code(tmp_path, code, "-Wswitch")


def test_a_file_of_native_types_needs_only_the_users_headers(kitchen, tmp_path):
    shutil.copytree(kitchen / "upstream", tmp_path / "upstream")
    compile_in(tmp_path, "-fsyntax-only", shutil.copy(kitchen / "out/src/bridge.cpp", tmp_path))


def test_each_error_style_refuses_in_its_own_way(kitchen):
    code = """
        #include <iostream>
        #include "kitchen/kitchen.hpp"
        namespace sdk { VendorType guessed(int64_t); }

        template <class Call>
        void attempt(Call call) {
          try { std::cout << call() << "\\n"; }
          catch (const std::logic_error& error) { std::cout << error.what() << "\\n"; }
        }

        int main() {
          using kitchen::host::Options;
          attempt([] { return VendorWidth(VENDOR_I4); });
          const Options both = Options::kNoCpu | Options::kOnlyCpu;
          attempt([=] { return kitchen::mappings::options_for_vendor(both); });
          std::cout << kitchen::to_string(both) << "\\n";
          std::cout << sdk::guessed(-5) << sdk::guessed(10) << sdk::guessed((1ll << 32) + 10);
          int8_t untouched = 5;
          std::cout << " " << sdk::Bridge::Narrow(VENDOR_F16, &untouched) << +untouched << "\\n";
        }
    """
    sources = [write(kitchen / "styles.cpp", code), *kitchen_sources(kitchen)]
    assert build_and_run(kitchen, *sources).stdout.splitlines() == [
        "cannot convert vendor.Type.I4 to byte_size",
        "NO_CPU and ONLY_CPU exclude each other in vendor.Options",
        "ONLY_CPU|NO_CPU",
        "210 15",
    ]


@pytest.mark.parametrize(
    "declaration",
    ["enum dev_type { DEV_CPU }; enum dev_type dev_type();", "typedef enum { DEV_CPU } dev_type;"],
)
def test_a_c_enum_can_share_its_name_with_a_function(tmp_path, declaration):
    write(tmp_path / "upstream/dev.h", f"#pragma once\n{declaration}\n")
    spec = """
        enums:
          dev.Type: {native: {cpp: {type: dev_type, header: dev.h, prefix: DEV_}}, members: [CPU]}
        outputs: {cpp: {dir: out, bind: dev}}
    """
    generate(tmp_path, spec)
    code = '#include "demo/dev.hpp"\nstatic_assert(demo::from_native<demo::dev::Type>(DEV_CPU));\n'
    check_code(tmp_path, code)


def test_the_members_under_otherwise_share_one_arm(kitchen):
    mappings = (kitchen / "out/include/kitchen/mappings.hpp").read_text()
    functions = {
        text.partition("(")[0].split()[-1]: text for text in mappings.split("\n\n") if "(" in text
    }
    assert functions["for_vendor"].count("case ") == 7
    assert functions["plain_layout"].count("The vendor repacks.") == 1


def test_an_upstream_header_without_a_guard_is_included_once(tmp_path):
    write(tmp_path / "upstream/bare.h", "enum Bare { BARE_ONE };")
    spec = """
        enums:
          up.Bare: {native: {cpp: {type: Bare, header: bare.h, prefix: BARE_}}, members: [ONE]}
        outputs: {cpp: {dir: out, bind: up}}
    """
    generate(tmp_path, spec)
    check_code(tmp_path, '#include "tests/tests.cpp"')


@pytest.mark.parametrize("layout", ["package", "module"])
def test_deprecated_enumerators_and_those_that_are_macros_too_compile(tmp_path, layout, compiler):
    header = """
        #pragma once
        enum Rounding { ROUND_EVEN, ROUND_UP [[deprecated]], ROUND_DOWN };
        #define ROUND_DOWN 2
    """
    write(tmp_path / "upstream/round.h", header)
    spec = f"""
        enums:
          fpu.Rounding:
            native: {{cpp: {{type: Rounding, header: round.h, prefix: ROUND_}}}}
            members: [EVEN, UP, DOWN]
        mappings: {{name: {{from: fpu.Rounding, to: label, cpp: {{file: name.hpp}}}}}}
        outputs: {{cpp: {{dir: out, bind: fpu, layout: {layout}}}}}
    """
    generate(tmp_path, spec)
    code = f"""
        #include "name.hpp"
        #include "{"tests/tests.cpp" if layout == "package" else "demo_test.cpp"}"
        #if ROUND_DOWN != 2
        #error The macro was not put back.
        #endif
    """
    check_code(tmp_path, code, compiler=compiler)


def test_by_reference_false_takes_upstreams_type_by_value(tmp_path):
    write(tmp_path / "upstream/dev.h", "#pragma once\nenum Dev { CPU };\n")
    spec = """
        enums: {dev.Type: {native: {cpp: {type: Dev, header: dev.h}}, members: [CPU]}}
        mappings: {name: {from: dev.Type, to: label, cpp: {by_reference: false}}}
        outputs: {cpp: {dir: out, bind: dev, emit: [mappings, enums]}}
    """
    generate(tmp_path, spec)
    code = """
        #include "demo/demo.hpp"
        std::optional<std::string_view> (*by_value)(Dev) = demo::mappings::name;
    """
    check_code(tmp_path, code)
