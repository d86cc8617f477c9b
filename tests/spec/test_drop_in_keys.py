"""`only`, `repacked`, look-ups, predicates, text ends, `emit`, `requires` and notes."""

import pytest
from enumbridge import __version__
from enumbridge.model.enums import Member
from harness import cli, errors_of, model_of, write_spec

ENUMS = """
use: [dtype]
enums:
  a.Type:
    domain: dtype
    strings: {config: {prefix: TYPE_}}
    members: {FLOAT32: 1, FLOAT16: 2, INT4: 3, UINT8: 4}
  b.Type:
    domain: dtype
    members: {FLOAT32: 0, INT4: {value: 1, stored_bits: 8}, UINT8: 2}
mappings:
"""


def mapping(keys, source="a.Type", rest=""):
    return f"{ENUMS}  m: {{from: {source}, {keys}}}\n{rest}"


def results(folder, keys, source="a.Type"):
    def shown(cell):
        return cell.name if isinstance(cell, Member) else cell

    found = model_of(folder, mapping(keys, source)).mappings["m"]
    cells = (arm.result is not None and [*map(shown, found.cells(arm))] for arm in found.arms)
    return [None if not row else row if found.gives_rows else row[0] for row in cells]


def notes_of(folder, body):
    return [f"{note.location.line}: {note.message}" for note in model_of(folder, body).notes]


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("to: b.Type, only: [uint8], otherwise: refuse", [None, None, None, "UINT8"]),
        (
            "to: b.Type, repacked: refuse, otherwise: {to: UINT8, because: x}",
            ["FLOAT32", "UINT8", None, "UINT8"],
        ),
        (
            "to: b.Type, repacked: refuse, except: {INT4: {to: INT4}}, otherwise: refuse",
            ["FLOAT32", None, "INT4", "UINT8"],
        ),
        ("to: is_float", [True, True, False, False]),
        ("to: is_int", [False, False, True, True]),
        ("to: is_unsigned_int", [False, False, False, True]),
        ("to: u8, values: {FLOAT32: '23', FLOAT16: 0xa}, otherwise: {to: 0}", [23, 10, 0, 0]),
        ("to: string, values: {INT4: NO, UINT8: ''}, otherwise: refuse", [None, None, "NO", ""]),
        (
            "to: symbol, type: T, values: {INT4: 'a::B'}, otherwise: refuse",
            [None, None, "a::B", None],
        ),
        (
            "columns: {t: b.Type, n: {to: u8, default: 7}, w: byte_size}, "
            "values: {UINT8: {n: 1}, INT4: [UINT8, 2, 3]}, otherwise: refuse",
            [["FLOAT32", 7, 4], None, ["UINT8", 2, 3], ["UINT8", 1, 1]],
        ),
    ],
)
def test_the_arms_that_a_key_gives(tmp_path, keys, expected):
    assert results(tmp_path, keys) == expected


def test_a_mapping_can_take_or_give_another_enums_text(tmp_path):
    taking = model_of(tmp_path, mapping("to: b.Type, otherwise: refuse", "a.Type.config"))
    giving = model_of(tmp_path, mapping("to: a.Type.config", "b.Type"))
    assert taking.mappings["m"].source_name == giving.mappings["m"].target_name == "a.Type.config"
    assert not giving.notes, "text is not data, so nothing is repacked"


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (
            "to: b.Type, only: [FLOAT16], otherwise: refuse",
            "`FLOAT16` is in `only`, but has no exact",
        ),
        ("to: b.Type, only: [INT4], except: {INT4: {refuse: x}}, otherwise: refuse", "in both"),
        ("to: b.Type, only: [INT4]", "has no arm for `FLOAT32`, `FLOAT16`, `UINT8`"),
        ("to: b.Type, values: {INT4: UINT8}", "takes no `values`"),
        ("to: f32, values: {INT4: 1e39}, otherwise: refuse", "does not fit the type `f32`"),
        ("to: f64, values: {INT4: nan}, otherwise: refuse", "does not fit the type `f64`"),
        ("to: u8, values: {INT4: 256}, otherwise: refuse", "does not fit the type `u8`"),
        ("to: u8, values: {INT4: 1}", "has no arm for `FLOAT32`"),
        ("to: symbol, type: T, values: {INT4: 'x()'}, otherwise: refuse", "is not a name"),
        ("to: symbol, values: {INT4: X}, otherwise: refuse", "`to: symbol` and `type` go together"),
        ("columns: {a: u8, b: u8}, values: {INT4: [1]}, otherwise: refuse", "the form [a, b]"),
        ("columns: {a: u8, b: u8}, values: {INT4: {a: 1}}, otherwise: refuse", "no value for `b`"),
        ("columns: {a: u8}, to: u8", "either `to` or `columns`"),
        ("doc: x", "needs the key `to`"),
        ("to: b.Type.config", "there is no string form `config`"),
        ("to: label, cpp: {region: r}", "this `region` needs `file`"),
        ("to: label, cpp: {takes: string}", "cannot be passed as `string`"),
        ("to: label, rust: {impl: FromStr}", "this `impl` needs a mapping from text"),
        ("to: label, cpp: {error: {macro: M, message: 'a {nme}'}}", "no placeholder `{nme}`"),
        ("to: label, cpp: {error: {macro: M, message: 'a {'}}", "this message is no template"),
        ("to: label, cpp: {error: {macro: M, args: 'f()'}}", "is not a name or a number"),
        ("to: label, cpp: {error: {macro: M, raise: E}}", "exactly one way"),
    ],
)
def test_a_wrong_key_is_one_error_on_its_line(tmp_path, keys, cause):
    [error] = errors_of(tmp_path, mapping(keys))
    assert error.startswith("13:") and cause in error


@pytest.mark.parametrize(
    ("keys", "note"),
    [
        ("to: b.Type, otherwise: refuse", "`b.Type` stores `INT4` differently"),
        ("to: label, otherwise: refuse", "nothing reaches `otherwise`"),
        ("to: label, unknown: refuse, python: false, cpp: false", "nothing reaches `unknown`"),
        (
            "to: label, except: {INT4: [{refuse: x, when: A}, {refuse: y, when: A}]}",
            "this arm is never reached",
        ),
    ],
)
def test_a_doubtful_line_is_a_note(tmp_path, keys, note):
    [found] = notes_of(tmp_path, mapping(keys))
    assert found.startswith("13: ") and note in found


@pytest.mark.parametrize(
    "keys",
    [
        "to: b.Type, repacked: {because: x}, otherwise: refuse",
        "to: b.Type, only: UINT8, repacked: refuse, otherwise: refuse",
        "to: b.Type, except: {INT4: {to: INT4}}, otherwise: refuse",
        "to: label, otherwise: refuse, cpp: {takes: raw}",
    ],
)
def test_a_line_that_decides_something_is_no_note(tmp_path, keys):
    assert notes_of(tmp_path, mapping(keys)) == []


def test_another_bit_order_is_repacked_only_where_elements_share_a_byte(tmp_path):
    body = mapping("to: b.Type, otherwise: refuse").replace("stored_bits: 8", "doc: x")
    found = model_of(tmp_path, body.replace("  b.Type:\n", "  b.Type:\n    bit_order: msb\n"))
    assert [arm.repacked for arm in found.mappings["m"].arms if arm.repacked] == [
        "lsb first here, msb first there"
    ]


@pytest.mark.parametrize("command", ["check", "generate"])
def test_a_note_fails_only_with_pedantic(tmp_path, command):
    spec = write_spec(
        tmp_path, mapping("to: b.Type, otherwise: refuse", rest="outputs: {json: out}")
    )
    assert ":13:3: error: `b.Type` stores" in cli(command, "--pedantic", spec, status=2).stderr
    assert not (tmp_path / "out").exists()
    assert ":13:3: note: `b.Type` stores" in cli(command, "--strict", spec).stderr


def test_when_since_puts_newer_members_behind_a_version_macro(tmp_path):
    body = """
        enums:
          a.Type:
            when_since: {"1.2": {macro: API, at_least: 2}, "1.4": NEWEST}
            members: {OLD: , ONE: {since: "1.1"}, TWO: {since: "1.2"}, THREE: {since: "1.3"}}
    """
    members = model_of(tmp_path, body).enums["a.Type"].members
    assert [member.when and str(member.when) for member in members] == [
        None,
        None,
        "API >= 2",
        "NEWEST",
    ]
    assert members[2].when.feature == "api-2"
    [error] = errors_of(tmp_path, body.replace('"1.3"', '"1.5"'))
    assert "`THREE` came with version 1.5, which is not listed" in error


@pytest.mark.parametrize("wanted", [__version__, __version__.rpartition(".")[0], ">=0.1, <99"])
def test_a_spec_can_require_this_version(tmp_path, wanted):
    assert model_of(tmp_path, f"requires: '{wanted}'\nuse: [onnx]").enums


@pytest.mark.parametrize(
    ("wanted", "cause"),
    [
        ("99.1", "requires enumbridge 99.1"),
        ("<0.1", "requires enumbridge <0.1"),
        (">>1", "no version"),
    ],
)
def test_another_version_is_the_only_error_even_if_it_has_keys_that_are_new(
    tmp_path, wanted, cause
):
    [error] = errors_of(tmp_path, f"requires: '{wanted}'\nnew_key: 1")
    assert error.startswith("3:") and cause in error


def test_an_extension_can_change_only_a_natives_header(tmp_path):
    body = """
        use: [dlpack.DeviceType]
        enums: {dlpack.DeviceType: {extend: true, native: {cpp: {header: ATen/dlpack.h}}}}
    """
    native = model_of(tmp_path, body).enums["dlpack.DeviceType"].natives["cpp"]
    assert (native.type, native.origin) == ("DLDeviceType", "ATen/dlpack.h")


@pytest.mark.parametrize(
    ("body", "note"),
    [
        ('use: {onnx.DataType: "99.0"}', "the catalog knows `onnx.DataType` only up to version"),
        (
            "use: onnx.DataType\nenums: {onnx.DataType: {extend: true, members: {INT4: 22}}}",
            "`onnx.DataType` already has `INT4` with this value",
        ),
    ],
)
def test_a_line_that_the_catalog_has_overtaken_or_cannot_follow_is_a_note(tmp_path, body, note):
    [found] = notes_of(tmp_path, body)
    assert note in found


@pytest.mark.parametrize(
    ("body", "hint"),
    [
        (
            'use: {onnx.DataType: "1.14"}\n'
            "mappings: {m: {from: onnx.DataType, to: label, except: {INT4: {refuse: x}}}}",
            "it came with version 1.16, and `use` pins 1.14",
        ),
        (
            "use: onnxruntime.TensorElementDataType\n"
            "enums: {onnxruntime.GraphOptimizationLevel: {extend: true}}",
            "add `onnxruntime.GraphOptimizationLevel` to `use`",
        ),
        (
            'use: {torch.ScalarType: "2.8"}\n'
            "enums: {torch.ScalarType: {extend: true, members: {New: {value: 46, unmapped: x}}}}",
            "if upstream has moved `Undefined`, give it its new `value` here too",
        ),
        (
            "use: onnx.DataType\n"
            "enums: {onnx.DataType: {extend: true, members: {NEW: {value: 23, unmapped: x}}}}",
            "if the catalog has gained it as `FLOAT4E2M1`, remove this line",
        ),
        (
            "use: [onnx.DataType, torch.ScalarType]\noutputs: {python: {dir: out, bind: torch}}\n"
            "mappings: {m: {from: onnx.DataType, to: torch.ScalarType, otherwise: refuse}}",
            "under `except`, refuse `UNDEFINED`",
        ),
    ],
)
def test_a_hint_points_at_the_line_that_mends_the_spec(tmp_path, body, hint):
    [error] = errors_of(tmp_path, body)
    assert hint in error
