import runpy
import sys

import enumbridge
import pytest
from enumbridge.plan.profiles import DEFAULT_LANGUAGES as LANGUAGES
from enumbridge.plan.profiles import PROFILES
from harness import cli, files_in, imported, write_spec


def lines_run(function):
    """A measure of work that does not depend on the machine."""
    lines = 0

    def count_line(frame, event, argument):
        nonlocal lines
        lines += 1
        return count_line

    sys.settrace(count_line)
    try:
        function()
    finally:
        sys.settrace(None)
    return lines


def test_twice_the_enums_give_about_twice_the_library(tmp_path):
    def sizes(count):
        members = ", ".join(f"m{n}" for n in range(20))
        enums = "".join(f"  r{n}.Kind: {{domain: d, members: [{members}]}}\n" for n in range(count))
        outputs = ", ".join(f"{name}: {{dir: {name}, tests: false}}" for name in LANGUAGES)
        body = f"domains: {{d: [{members}]}}\nenums:\n{enums}outputs: {{{outputs}}}"
        cli("generate", write_spec(tmp_path, body))
        return [sum(map(len, files_in(tmp_path / name).values())) for name in LANGUAGES]

    for small, large in zip(sizes(64), sizes(128), strict=True):
        assert 1.7 < large / small < 2.05


@pytest.mark.parametrize(
    "body",
    [
        "enums: {a.A: {members: {ROWS}}}\nmappings: {m: {from: a.A, to: a.A}}",
        "records: {a.R: {fields: {ROWS}}}\nmappings: {m: {from: a.R, to: a.R}}",
    ],
    ids=["members", "fields"],
)
@pytest.mark.slow
def test_work_grows_no_faster_than_the_spec(tmp_path, body):
    def work(count):
        rows = ", ".join(f"x{n}: {n if 'enums' in body else 'u8'}" for n in range(count))
        spec = write_spec(tmp_path, body.replace("ROWS", rows))
        return lines_run(lambda: enumbridge.generate(spec, out=tmp_path / "out", check=True))

    work(1)  # Imports, and compiles the templates.
    assert work(1200) < 4.2 * work(300)


@pytest.mark.slow
@pytest.mark.parametrize("language", PROFILES)
def test_work_grows_no_faster_than_a_bound_enum_in_any_language(tmp_path, language):
    natives = (
        "python: {module: up, type: A}, rust: {type: 'crate::A'}, cpp: {type: A}, "
        "typescript: {module: ./up.js, type: A}, java: {type: up.A}, csharp: {type: Up.A}"
    )

    def work(count):
        members = ", ".join(f"x{n}" for n in range(count))
        body = f"""
            enums: {{a.A: {{members: [{members}], native: {{{natives}}}}}}}
            records: {{a.R: {{fields: {{kind: a.A}}}}}}
            mappings:
              m: {{from: a.A, to: a.A, otherwise: refuse}}
              r: {{from: a.R, to: a.R}}
            outputs: {{{language}: {{dir: out, layout: module, bind: a.A}}}}
        """
        spec = write_spec(tmp_path, body)
        return lines_run(lambda: enumbridge.generate(spec, check=True))

    work(1)  # Imports, and compiles the templates.
    assert work(400) < 4.1 * work(100)


def test_the_generated_python_tests_grow_no_faster_than_the_spec(tmp_path):
    def work(count):
        members = ", ".join(f"x{n}" for n in range(count))
        body = f"enums: {{a.A: {{members: [{members}]}}}}\noutputs: {{python: {count}}}"
        cli("generate", write_spec(tmp_path, body))
        with imported(tmp_path / str(count), "demo"):
            tests = runpy.run_path(tmp_path / f"{count}/tests/test_demo.py")
            return lines_run(tests["test_enum_a_a"])

    assert work(400) < 4.2 * work(100)
