"""Names that are no members: counters, and the name for every flag."""

import pytest
from enumbridge.meanings.counters import counter_roles
from harness import write
from upstream_cases import command, import_and_verify, verify


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("OP_A OP_B OP_COUNT", {"OP_COUNT": "likely"}),
        ("OP_A OP_B OP_NB", {"OP_NB": "likely"}),
        ("OP_A OP_B OP_MAX", {"OP_MAX": "likely"}),
        ("OP_A OP_B OP_LASTENTRY", {"OP_LASTENTRY": "likely"}),
        ("A B NumOptions", {"NumOptions": "likely"}),
        ("A B MAX_ID", {"MAX_ID": "likely"}),
        ("A B DataTypeMax", {"DataTypeMax": "likely"}),
        ("A B kNumOps OP_FORCE_32BIT", {"kNumOps": "likely", "OP_FORCE_32BIT": "certain"}),
        ("OP_MIN OP_MAX OP_MAX_ENUM_EXT", {"OP_MAX_ENUM_EXT": "certain"}),
        ("Word Number End", {"End": "open"}),
        ("OP_SUM OP_MEAN OP_COUNT", {"OP_COUNT": "open"}),
        ("Relu Tanh SoftMax", {"SoftMax": "open"}),
        ("Seed NumThreads", {"NumThreads": "open"}),
        ("Contiguous ChannelsLast", {"ChannelsLast": "open"}),
        ("OP_A OP_B OP_END OP_COUNT", {"OP_END": "open", "OP_COUNT": "likely"}),
        ("FromStart FromEnd", {}),
        ("First Middle Last", {}),
        ("SUM MIN MAX", {}),
        ("LOW HIGH MAX", {}),
        ("A COUNT B", {}),
        ("COUNT A B", {}),
        ("A B DISCOUNT", {}),
    ],
)
def test_a_counter_speaks_of_its_enum_and_lies_beyond_the_members(names, expected):
    assert counter_roles({name: at for at, name in enumerate(names.split())}, "Op") == expected


def test_a_name_that_could_be_either_is_a_question_that_fails_check(tmp_path):
    header = write(tmp_path / "npu.h", "enum class Pooling { Mean, Sum, Count };")
    spec = command("import", header, status=0).out
    assert "Count: {value: 2, counter: null}  # TODO: `counter: true` if" in spec
    assert "`counter` must be" in command("check", write(tmp_path / "a.yaml", spec), status=2).err
    for answer, count in (("true", 2), ("false", 3)):
        answered = write(tmp_path / "a.yaml", spec.replace("null", answer))
        assert f"{count} values" in command("verify", answered, status=0).out


def test_import_names_all_that_it_drops_on_a_guess(tmp_path):
    text = """
        enum Fmt { FMT_A, FMT_B, FMT_NB, FMT_MAX_ENUM = 0x7FFFFFFF };
        enum { LOOSE_A, LOOSE_B };
        enum Reserved { RESERVED_MAX_ENUM = 0x7FFFFFFF };
    """
    said = command("import", write(tmp_path / "npu.h", text), status=0).err
    assert "took `FMT_NB` to count members" in said
    assert "`LOOSE_` is left out: the enum has no name" in said
    assert "`Reserved` is left out: it has only counters" in said


def test_verify_mentions_a_counter_that_looks_like_a_member(tmp_path):
    write(tmp_path / "npu.h", "enum class Kind { AtStart, AtEnd };")
    done = verify(
        tmp_path, "cpp: {header: npu.h, type: Kind}", "AtStart: 0\nAtEnd: {counter: true}"
    )
    assert "the counter `AtEnd` may be a real member" in done.out


@pytest.mark.parametrize(
    ("underlying", "every"),
    [("unsigned", "~0u"), ("int", "-1"), ("int", "0x7FFFFFFF"), ("unsigned char", "255")],
)
def test_a_name_for_every_bit_is_verified_but_not_generated(tmp_path, underlying, every):
    text = f"enum IoFlags : {underlying} {{ IO_IN = 1, IO_OUT = 2, IO_EVERY = {every} }};"
    header = write(tmp_path / "npu.h", text)
    assert import_and_verify(tmp_path, header)["IoFlags"]["kind"] == "flags"
    spec = tmp_path / "drafted.yaml"
    command("generate", spec, "--out", tmp_path / "out", "--only", "python", status=0)
    code = "".join(file.read_text() for file in (tmp_path / "out").rglob("*.py"))
    assert ("OUT = " in code, "EVERY" in code) == (True, False)
    write(header, text.replace(every, "3"))
    [finding] = command("verify", spec, status=1).findings
    assert finding.endswith("but `IO_EVERY` is 3")


def test_flags_are_known_by_their_names_and_a_refusal_is_explained(tmp_path):
    text = """
        enum GpuFence { GPU_FENCE_SET_BIT = 1, GPU_FENCE_SET_BIT_KHR = 1, GPU_FENCE_MAX_ENUM = 99 };
        enum OddFlags { ODD_A = 1, ODD_B = 2, ODD_MASK = 0xF0 };
    """
    header = write(tmp_path / "npu.h", text)
    enums = import_and_verify(tmp_path, header)
    assert [enum.get("kind") for enum in enums.values()] == ["flags", None]
    assert list(enums["GpuFence"]["members"]) == ["SET_BIT", "MAX_ENUM"]
    assert "no flag has some bits of `ODD_MASK`" in command("import", header, status=0).out
