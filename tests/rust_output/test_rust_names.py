"""Awkward and long names and text: working code, or an error that says what to rename."""

import os
import re
from pathlib import Path

import pytest
import random_specs
from enumbridge.diagnostics import EnumbridgeError
from enumbridge.loading import load
from enumbridge.render.generation import render
from harness import slow, write, write_spec
from hypothesis import Phase, given, settings
from rust_crates import assert_clean, assert_formatted, cargo, write_crate

KITCHEN = Path(__file__).parent / "kitchen"
# For a longer search, set RANDOM_SPECS=200 or NAME_STEP=1.
RANDOM_SPECS = int(os.environ.get("RANDOM_SPECS", "12"))
NAME_STEP = int(os.environ.get("NAME_STEP", "21"))


def write_output(spec):
    """In this process, since these tests generate many times."""
    model = load(spec)
    output = model.outputs["rust"]
    for path, content in render(model, output).files.items():
        (output.folder / path).parent.mkdir(parents=True, exist_ok=True)
        (output.folder / path).write_bytes(content)


@pytest.mark.slow
def test_awkward_names_and_text_work(tmp_path):
    members = ["4BIT", "Self", "None", "Error", "Err", "Ok", "name", "value", "class", "ALL", "Raw"]
    texts = random_specs.AWKWARD_TEXTS
    types = ["Option", "Result", "Default", "Into", "From", "Copy", "B", "T", "core", "type", "Ok"]
    kinds = ["int", "string", "flags"]
    enums = {
        f"{runtime}.{name}": {
            "kind": kinds[number % 3],
            "members": members,
            "strings": {"fn": None},
        }
        for runtime, names in {"enum": types, "core": ["A"], "std": ["A"]}.items()
        for number, name in enumerate(names)
    }
    enums["Self.Texts"] = {
        "doc": "\n".join(texts),
        "members": {f"M{n}": {"label": text, "doc": text} for n, text in enumerate(texts)},
    }
    enums["alloc.Alike"] = {"members": ["PER_A_X", "PER_B_Y", "PER_C_Z"]}
    enums["alloc.Loud"] = {"members": {"A": {"rename": {"rust": "LOUD"}}}}
    enums["alloc.Byte"] = {"repr": "u8", "members": [f"B{n}" for n in range(256)]}
    refusals = {f"M{n}": {"refuse": text} for n, text in enumerate(texts)}
    spec = {
        "enumbridge": 1,
        "name": "awkward",
        "enums": enums,
        "records": {"enum.Vec": {"fields": {"type": ["string"], "self": "u8", "new": "bool"}}},
        "mappings": {
            "match": {"from": "Self.Texts", "to": "label", "except": refusals},
            "Value": {"from": "enum.Vec", "to": "enum.Vec", "list": True},
        },
        "outputs": {"rust": "out"},
    }
    write_output(write(tmp_path / "enumbridge.yaml", random_specs.dump(spec)))
    output = cargo(tmp_path / "out", "test")
    assert "enum_enum_option ... ok" in output
    assert "Doc-tests awkward" in output and "src/Self_.rs - " not in output
    assert_clean(tmp_path / "out", "--all-features")
    cargo(tmp_path / "out", "rustdoc", "--", "-D", "warnings")


def test_random_awkward_specs_work_or_are_refused(tmp_path):
    built = []

    @settings(max_examples=RANDOM_SPECS, phases=[Phase.generate])
    @given(random_specs.specs(awkward=True, outputs=()))
    def draw(spec):
        name = f"drawn{len(built)}"
        spec["outputs"] = {"rust": {"dir": "src", "layout": "module", "file": f"{name}.rs"}}
        try:
            write_output(write(tmp_path / f"{name}.yaml", random_specs.dump(spec)))
        except EnumbridgeError as error:
            assert "rename" in str(error) or "cannot hold `|`" in str(error)
        else:
            built.append(name)

    draw()
    assert len(built) > RANDOM_SPECS // 4
    write_crate(tmp_path, "drawn", "\n".join(f"pub mod {name};\n" for name in built))
    assert f"{built[-1]}::tests::enum_" in cargo(tmp_path, "test", "--lib")
    assert_clean(tmp_path)


@pytest.mark.parametrize("layout", ["package", *slow("module")])
def test_names_of_any_length_are_formatted(tmp_path, layout):
    text = (KITCHEN / "enumbridge.yaml").read_text().replace("layout: module", f"layout: {layout}")
    if layout == "package":
        text = re.sub(r"\b(crate|super)::", "up::", text).replace('class: "up::sys::code_t", ', "")
        text += "    dependencies: {up: '1'}\n"
    groups = [
        r"\b(host|pack|wire|tables)\b(?!:)",
        r"\b(Element|Type|Options|Tensor|Quant|Layout|Device|Native|Plain)\b",
        r"(?i)\b(FP32|FP16|CAFFE|GPU|NCHW|USE_GPU|option|element|config)\b",
        r"\b(to_npu|flatten|place|\w+_for_npu|scale|shape|code|sys|Error|Half|type_of)\b",
    ]
    for length in [*range(1, 96, NAME_STEP), 160]:
        for number, names in enumerate(groups):
            longer = re.sub(names, rf"\g<0>{'9' * length}", text)
            write_output(write(tmp_path / f"{length}-{number}/enumbridge.yaml", longer))
    assert_formatted(*tmp_path.rglob("*.rs"))


def test_very_long_names_compile(tmp_path):
    long = "x" * 190
    body = f"""
        enums:
          r{long}.E{long}: {{members: {{A{long}: {{aliases: B{long}}}, C: 5}}}}
          r{long}.F{long}: {{kind: flags, members: [A{long}, B]}}
        records:
          r{long}.R{long}: {{fields: {{f{long}: r{long}.E{long}}}}}
        mappings:
          m{long}: {{from: r{long}.E{long}, to: label}}
        outputs: {{rust: out}}
    """
    write_output(write_spec(tmp_path, body, f"n{long}"))
    assert "6 passed" in cargo(tmp_path / "out", "test", "--tests")
    assert_clean(tmp_path / "out")


ENUM = "enums: {x.E: {members: [A]}}\n"
BOUND = "enums: {x.E: {members: [A], native: {rust: {type: %s}}}}\n"


def mapping(signature, to="x.E"):
    return f"mappings: {{m: {{from: x.E, to: {to}, rust: {{{signature}}}}}}}\n"


@pytest.mark.parametrize(
    ("body", "options", "expected"),
    [
        ("enums: {support.E: {members: [A]}}\n", "", "`support` becomes `support`"),
        ("enums: {Lib.E: {members: [A]}}\n", "", "`Lib` becomes `lib.rs`"),
        ("enums: {x.E: {members: [A]}, X.E: {members: [A]}}\n", "", "both become"),
        ("enums: {mappings.E: {members: [A]}, x.E: {members: [A]}}\n" + mapping(""), "", "both"),
        ("enums: {x.u8: {members: [A]}}\n", "", "`u8` becomes `u8`"),
        ("enums: {x.E: {members: [A_L_L]}}\n", "", "`A_L_L` becomes `ALL`"),
        ("enums: {x.E: {members: {A: {rename: {rust: B}}, B: 1}}}\n", "", "`B` and `A`"),
        ("enums: {x.F: {kind: flags, members: [A]}, x.FBuilder: {members: [A]}}\n", "", "FBuilder"),
        (ENUM + mapping("class: E, name: value"), "", "`m` becomes `value`"),
        (ENUM + mapping("class: Other"), "", "cannot add a function to `Other`"),
        (ENUM + mapping("impl: From"), "", "already converts"),
        (ENUM + mapping("impl: TryFrom, takes: u8", "label"), "", "orphan rule"),
        (ENUM + mapping("name: Ok"), "", "cannot be called `Ok`"),
        (ENUM + mapping("file: src/lib.rs"), "", "cannot hold a Rust mapping"),
        (ENUM + mapping("error: {call: 'other::f'}"), "", "add `other` to the output's"),
        (ENUM + mapping("file: a.rs, region: a"), "", "needs `emit: mappings`"),
        (ENUM + mapping("visibility: crate"), "", "nobody could call"),
        (ENUM + mapping("impl: Display", "label"), "", "already has `Display`"),
        (ENUM + mapping("constant: true, returns: string", "label"), "", "cannot hold a `String`"),
        (ENUM, "emit: enums, serde: label", "needs the part `text`"),
        (ENUM, "parse_error: MyError", "such as `crate::MyError`"),
        (BOUND % "'crate::E'", "bind: x", "use `layout: module`"),
    ],
)
def test_what_cannot_compile_is_a_spec_error(tmp_path, body, options, expected):
    spec = write_spec(tmp_path, f"{body}outputs: {{rust: {{dir: out, {options}}}}}\n")
    with pytest.raises(EnumbridgeError, match=r"enumbridge\.yaml:\d+:\d+: error") as raised:
        load(spec)
    assert expected in str(raised.value)


@pytest.mark.parametrize("name", ["match", "core", "serde"])
def test_a_crate_cannot_have_a_reserved_name(tmp_path, name):
    with pytest.raises(EnumbridgeError, match="change `name`"):
        load(write_spec(tmp_path, ENUM + "outputs: {rust: out}\n", name))
