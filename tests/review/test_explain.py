import json
import re

import pytest
from harness import TINY, write
from review_support import EVERYTHING, MARKUP, command, edited

LINES = EVERYTHING.read_text("utf-8").splitlines()


def explain(*words, status=0):
    argv = ("explain", "--spec", EVERYTHING.name, *words)
    return command(*argv, cwd=EVERYTHING.parent, status=status)


def rows(out):
    """Table rows as lists of cells, with the place put last, as the start of its line."""
    cells = [re.split(" {2,}", line.strip()) for line in out.splitlines() if line[:2] == "  "]
    for row in cells:
        if len(row) > 3 and row[3].startswith("everything.yaml:"):
            line = int(row.pop(3).partition(":")[2])
            row.append(LINES[line - 1].strip().partition(":")[0])
    return cells


def test_without_a_spec_the_catalog_says_what_a_raw_value_is_everywhere(tmp_path):
    out = command("explain", "onnx.DataType", "16", cwd=tmp_path).out
    assert out.startswith("onnx.DataType.BFLOAT16 = 16\n")
    assert ["torch.ScalarType", "BFloat16 = 15", "exact"] in [row[:3] for row in rows(out)]
    assert "nnrt.DataType" in out.partition("Refused, because nothing there means bfloat16")[2]


def test_the_spec_in_the_folder_is_the_default(tmp_path):
    write(tmp_path / "enumbridge.yaml", TINY.read_text())
    out = command("explain", "host.Element.BFLOAT16", cwd=tmp_path).out
    assert rows(out)[-1][:3] == ["element_for_npu", "F32 = 0", "lossy"]


@pytest.mark.parametrize(
    ("words", "title"),
    [
        (["host.Element.FLOAT32"], "host.Element.FLOAT32 = 1"),
        (["host.element", "float32"], "host.Element.FLOAT32 = 1"),
        (["host.Element", "0x10"], "host.Element.BFLOAT16 = 16"),
        (["host.Element", "FLOAT"], "host.Element.FLOAT32 = 1"),
        (["host.Element", "f32"], "host.Element.FLOAT32 = 1"),
        (["host.Element", "HOST_INT4"], "host.Element.INT4 = 22"),
        (["host.Element", "TYPE_INT4"], "host.Element.INT4 = 22"),
        (["wire.Element", "fp16"], 'wire.Element.FLOAT16 = "fp16"'),
        (["pack.Element", "(1, 32)"], "pack.Element.FLOAT32 = (1, 32)"),
        (["host.Options", "3"], "0x3 in host.Options is FAST | CPU_ONLY"),
        (["host.Options", "FAST|NO_CPU"], "0x5 in host.Options is FAST | NO_CPU"),
        (["host.Options.NONE"], "0x0 in host.Options is the empty set"),
        (["npu.Element"], "npu.Element: 4 members, u8, domain element"),
        (["int4"], "element.int4: int, 4 bits"),
        (["tensors_for_npu"], "tensors_for_npu ([host.Tensor] → [npu.Tensor]): 1 via, 1 lossy"),
        (["host.Element.REAL", "wire.Element"], "host.Element → wire.Element: 1 exact"),
    ],
)
def test_a_thing_can_be_named_as_it_appears_in_a_spec_a_header_or_a_log(words, title):
    assert explain(*words).out.startswith(title)


@pytest.mark.parametrize(
    ("enum", "value", "why"),
    [
        ("host.Element", "-1", "no member has it"),
        ("npu.Element", "4", "it is the counter COUNT"),
        ("host.Options", "6", "CPU_ONLY and NO_CPU exclude each other"),
        ("host.Options", "9", "no flag has the bits 0x8"),
    ],
)
def test_a_value_that_is_no_member_is_a_finding(enum, value, why):
    assert explain(enum, value, status=1).out.splitlines()[0].endswith(f"of {enum}: {why}")


def test_a_pair_gives_every_arm_with_its_reason_and_the_line_that_decides_it():
    derived, named = explain("host.Element", "npu.Element").out.split("\n\n")
    assert rows(derived) == [
        ["UNDEFINED = 0", "-", "refused", "nothing means undefined", "npu.Element"],
        ["FLOAT32 = 1", "F32 = 0", "exact", "F32"],
        ["REAL = 2", "F32 = 0", "exact", "F32"],
        ["FLOAT16 = 10", "F16 = 1", "exact", "only if NPU_HALF", "F16"],
        ["BFLOAT16 = 16", "-", "refused", "nothing means bfloat16", "npu.Element"],
        ["INT4 = 22", "I4 = 2", "exact", "storage differs: 8 bits → 4 bits", "I4"],
        ["CUSTOM = 99", "-", "refused", "unmapped: A plug-in decides.", "CUSTOM"],
    ]
    assert named.startswith("element_for_npu ")
    for row in (
        ["UNDEFINED = 0", "F32 = 0", "fallback", "The safe choice.", "otherwise"],
        ["BFLOAT16 = 16", "I4 = 2", "lossy", "if not android; Phones quantize.", "- {to"],
        ["INT4 = 22", "I4 = 2", "exact", "storage differs: 8 bits → 4 bits", "I4"],
        ["unknown value", "-", "refused", "no member has it", "unknown"],
    ):
        assert row in rows(named)


@pytest.mark.parametrize(
    ("words", "hint"),
    [
        (["host.Elemnt"], "did you mean `host.Element`?"),
        (["host.Element", "FLAOT16"], "did you mean `FLOAT16`?"),
        (["host.Element", "npu.Elemnt"], "did you mean `npu.Element`?"),
        (["element_for_gpu"], "did you mean `element_for_npu`?"),
        (["npu.Element", "float32"], "`F32` means float32"),
        (["host"], "it has `host.Element`, `host.Options`"),
        (["host.Element", "010"], "write `10` for decimal"),
        (["pack.Element", "1"], "write it as code,bits"),
        (["host.Element", "npu.Options"], "so they do not convert"),
        (["host.Element", ""], "there are `UNDEFINED`"),
    ],
)
def test_a_near_miss_gets_a_suggestion(words, hint):
    assert hint in explain(*words, status=2).err


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["own.Kind.UINT1"], "1 bit, msb first"),
        (["uint1"], "stored in 1 bit, msb first"),
        (["own.Kind.UINT6"], "3 bytes a block of 4, padded"),
        (["own.Kind.BYTES"], "comes close to  text"),
        (["own.Kind.INT8"], "only if  OWN_VERSION >= 16\n"),
        (["for_wire"], "not listed in `only`"),
        (["for_wire"], "It is stored differently: msb first here, lsb first there."),
        (["own.Kind", "wire.Kind"], "from_config (own.Kind.config → wire.Kind.short)"),
        (["from_config"], '"TYPE_FLOAT32"  "float32"  exact'),
        (["is_float"], "TEXT  false  exact"),
        (
            ["wire.Kind", "wire.Packed"],
            "packed: FLOAT32 = (2, 32), epsilon: 0.5, constant: own.CODE_ANY",
        ),
    ],
)
def test_storage_look_ups_and_texts_are_explained(words, said):
    argv = ("explain", "--spec", "format-1-drop-ins.json", *words)
    assert said in re.sub(" {2,}", "  ", command(*argv, cwd=EVERYTHING.parent).out)


def test_a_reason_stays_on_its_own_line(tmp_path):
    reason = "The NPU has no bfloat16, and float32 holds every bfloat16 value."
    write(tmp_path / "enumbridge.yaml", edited(TINY.read_text(), reason, json.dumps(MARKUP)))
    assert MARKUP.replace("\n", "\\n") in command("explain", "element_for_npu", cwd=tmp_path).out
