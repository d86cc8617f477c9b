"""The keys of drop-ins, which mean the same in a library."""

import importlib
import pickle
import shutil
import sys

import pytest
import yaml
from enumbridge import generate
from enumbridge.diagnostics import EnumbridgeError
from harness import cli, imported, run, write, write_spec
from python_packages import FOLDER, generate_data, generate_text

SHAPES = {
    "drop_in": {"signature": {"spell": {"vendor.Wire": "Wire", "own": "mine"}}},
    "package": {"emit": ["enums", "text", "mappings"]},
    "module": {"emit": ["enums", "mappings"], "layout": "module"},
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shapes")
    for file in ("vendor.py", "own.py"):
        shutil.copy(FOLDER / file, folder)
    for name, options in SHAPES.items():
        data = {**yaml.safe_load((FOLDER / "drop_in.yaml").read_text("utf-8")), "name": name}
        data["outputs"]["python"].update(options)
        generate_data(data, folder)
    return folder


@pytest.fixture(scope="module", params=SHAPES)
def shape(request, project):
    with (
        imported(project, "vendor"),
        imported(project, "own"),
        imported(project / "out", request.param) as library,
    ):
        yield library, getattr(library, "mappings", library)


def test_the_generated_tests_black_and_mypy_pass(project):
    for name in SHAPES:
        assert " 0 failed" in run(sys.executable, project / f"out/tests/test_{name}.py").stdout
    run(sys.executable, "-m", "black", "--diff", "--check", "--fast", "-W", "1", project / "out")
    caller = """
        import drop_in, module, package, vendor

        for_chip = [drop_in.for_chip, module.mappings.for_chip, package.mappings.for_chip]
        chip: vendor.ChipType = package.chip.Type.F32.to_native()
        drop_in.for_wire(1)  # type: ignore[arg-type]
        package.mappings.for_wire(1)  # type: ignore[arg-type]
        module.chip.Type.from_native(1)  # type: ignore[arg-type]
    """
    write(project / "out/caller.py", caller)
    mypy = (sys.executable, "-m", "mypy", "--strict", "--cache-dir=/dev/null")
    run(*mypy, "out", "own.py", "vendor.py", cwd=project)


def test_a_drop_in_imports_upstream_as_the_user_spells_it(project):
    text = (project / "out/drop_in.py").read_text("utf-8")
    assert "import own as mine\nimport vendor\nfrom vendor import Wire\n" in text
    assert "    Wire.FP32: vendor.ChipType.CHIP_F32,\n" in text
    assert "def is_float(value: int) -> bool:\n    return value in _IS_FLOAT\n" in text
    assert "Any" not in text


def test_the_generated_error_says_what_was_refused(shape):
    library, mappings = shape
    assert mappings.for_chip(code=99) is sys.modules["vendor"].ChipType.CHIP_F16
    for code, reason in [(8, "It has no narrow types."), (5, "")]:
        with pytest.raises(library.Unsupported) as caught:
            mappings.for_chip(code)
        copy = pickle.loads(pickle.dumps(caught.value))
        found = (copy.value, copy.source, copy.target, copy.reason)
        assert found == (code, "wire.Type", "chip.Type", reason)


def test_the_users_error_gets_its_arguments_or_message(shape):
    mappings, vendor = shape[1], sys.modules["vendor"]
    with pytest.raises(sys.modules["own"].BadType) as caught:
        mappings.for_wire(vendor.ChipType.CHIP_E4M3)
    assert caught.value.args == ("chip", 7, vendor.ChipType.CHIP_E4M3)
    with pytest.raises(ValueError, match=r'^no "type" \{of\} 64 bits: \(2, 64\)$'):
        mappings.unpack(vendor.PackedType(2, 64))
    assert mappings.from_config("TYPE_INT4") is vendor.ChipType.CHIP_HALF


def test_look_ups_give_symbols_rows_and_new_structs(shape):
    mappings, own = shape[1], sys.modules["own"]
    assert [mappings.kernel(code) for code in (1, 99, -1)] == [own.Kernel(n) for n in (1, 2, 2)]
    assert [mappings.is_float(code) for code in (1, 8, -1)] == [True, False, False]
    assert mappings.traits(99) == mappings.TraitsRow(sys.modules["vendor"].ChipType.CHIP_F16, 2)
    assert mappings.LAYOUTS[8] == own.Layout("TYPE_INT4", False)
    mappings.to_packed(1).bits = 0
    assert (mappings.to_packed(1).bits, mappings.to_packed(2)) == (32, None)


def test_a_library_has_only_the_parts_that_emit_lists(project):
    with imported(project, "vendor"), imported(project / "out", "package") as library:
        assert not hasattr(library, "convert")
        assert not hasattr(library.wire.Type.parse_config("TYPE_FP32"), "byte_size")


def test_a_region_uses_the_names_of_its_file_and_the_users_python_tests_it(tmp_path):
    write(tmp_path / "sdk/__init__.py", "")
    write(tmp_path / "sdk/errors.py", "class Bad(Exception): ...\n")
    marks = "# enumbridge: begin sizes\n# enumbridge: end sizes\n"
    kept = write(tmp_path / "sdk/kept.py", f"from .errors import Bad\n\n{marks}")
    python = write(tmp_path / "tools/python", f'#!/bin/sh\necho mine; exec "{sys.executable}" "$@"')
    python.chmod(0o755)
    body = """
        use: onnx.DataType
        mappings:
          size:
            from: onnx.DataType
            to: byte_size
            only: [FLOAT, INT8]
            otherwise: refuse
            python: {takes: raw, file: kept.py, region: sizes, error: {raise: Bad}}
        outputs: {python: {dir: sdk, emit: mappings, test_python: tools/python}}
    """
    spec = write_spec(tmp_path, body)
    cli("generate", spec)
    run(sys.executable, "-m", "black", "--diff", "--check", kept)
    assert cli("test", spec).stdout == "mine\n1 passed, 0 failed\npython: passed\n"
    with imported(tmp_path, "sdk"), pytest.raises(Exception, match=r"9 of onnx\.DataType"):
        importlib.import_module("sdk.kept").size(9)
    kept.write_text(kept.read_text("utf-8").replace("1: 4,", "1: 8,"), "utf-8")
    assert "wrong answer in mapping.size" in cli("test", spec, status=1).stdout


@pytest.mark.parametrize(
    ("signature", "output", "message"),
    [
        ("file: a.py, region: r", "", "need `emit: mappings`"),
        ("parameter: class", "", "cannot be called `class`"),
        ("parameter: numpy", "emit: mappings, bind: numpy", "hides a name"),
        ("name: numpy", "emit: mappings, bind: numpy", "both become `numpy`"),
        ("constant: true, class: C", "", "not a `constant`"),
        ("error: {raise: KeyError, args: CODE}", "", "cannot import `CODE`"),
        ("", "emit: mappings, host_types: numpy.DType", "methods of a generated enum"),
    ],
)
def test_what_python_cannot_do_is_a_spec_error(tmp_path, signature, output, message):
    body = f"""
        use: numpy.DType
        mappings: {{m: {{from: numpy.DType, to: label, python: {{{signature}}}}}}}
        outputs: {{python: {{dir: out, {output}}}}}
    """
    with pytest.raises(EnumbridgeError, match=message):
        generate_text(body, tmp_path)


@pytest.mark.parametrize("message", ["", ", message: 'bad: {reason}'"])
def test_a_record_mapping_names_the_value_that_it_refuses(tmp_path, message):
    body = f"""
        enums: {{a.E: {{members: [A, B, C]}}, b.F: {{domain: a.E, members: [A]}}}}
        records: {{a.R: {{fields: {{x: a.E, y: a.E}}}}, b.S: {{fields: {{x: b.F, y: b.F}}}}}}
        mappings:
          one: {{from: a.E, to: b.F, otherwise: refuse}}
          both:
            from: a.R
            to: b.S
            fields: {{x: {{via: one}}, y: {{via: one}}}}
            python: {{error: {{raise: LookupError{message}}}}}
        outputs: {{python: {{dir: out, emit: mappings}}}}
    """
    with imported(generate_text(body, tmp_path), "demo") as demo:
        start = "^bad: " if message else "^"
        with pytest.raises(LookupError, match=f"{start}cannot convert <E.C: 2> of a.E to b.F$"):
            demo.both(demo.R(x=demo.E.A, y=demo.E.C))


WITHOUT_ML_DTYPES = """
    use: [numpy.DType, triton.DataType]
    mappings:
      to_name:
        from: numpy.DType
        to: triton.DataType.label
        only: [int8, float32]
        except: {bfloat16: {refuse: We do not depend on ml_dtypes.}}
        otherwise: OTHERWISE
        python: {error: ERROR}
      to_class:
        from: triton.DataType.label
        to: symbol
        type: np.generic
        values: {INT8: np.int8, FP32: numpy.float32}
        otherwise: refuse
    outputs:
      python: {dir: out, emit: mappings, bind: numpy, signature: {spell: {numpy: np}}}
"""


@pytest.mark.parametrize(
    ("error", "otherwise"),
    [("optional", "refuse"), ("raise", "refuse"), ("optional", "{to: BYTES, because: It fits.}")],
)
def test_a_refused_member_does_not_import_the_module_that_adds_it(tmp_path, error, otherwise):
    spec = WITHOUT_ML_DTYPES.replace("ERROR", error).replace("OTHERWISE", otherwise)
    generate(write_spec(tmp_path, spec))
    script = """
        import sys, numpy, demo

        def name(dtype):
            try:
                return demo.to_name(numpy.dtype(dtype))
            except ValueError as refusal:
                return refusal.reason or None

        assert (name("int8"), demo.to_class("INT8")) == ("INT8", numpy.int8)
        assert name("uint8") in (None, "BYTES") and "ml_dtypes" not in sys.modules
        import ml_dtypes
        print(name("bfloat16"))
    """
    printed = run(sys.executable, write(tmp_path / "out/main.py", script)).stdout
    assert printed == ("We do not depend on ml_dtypes.\n" if error == "raise" else "None\n")
