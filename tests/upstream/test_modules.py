"""Python."""

import pytest
from harness import write
from upstream_cases import draft, import_and_verify, values, verify

MODULE = """
    import collections, enum
    from signal import Signals
    print("Loading...")

    class Mode(enum.Flag):
        READ = enum.auto()
        WRITE = enum.auto()
        BOTH = READ | WRITE

    class Wire(str, enum.Enum):
        NO = "no: #1\\n"
        YES = "010"

    class Outer:
        class Table:
            A, B = 0, 5

    class Shape(enum.Enum):
        ROW, COLUMN = (1, 0), (0, 1)

    class dtype:
        def __init__(self, code=0):
            self.code = code

    a, b, c = dtype(), dtype(), dtype()
    also_a = a
    K_A, K_B, K_NAME, OTHER = 0, 1, "text", 7
    Pair = collections.namedtuple("Pair", "bits code")

    def parse(name):
        return {"a": a, "b": b, "also_a": a}[name]
"""


@pytest.fixture
def folder(tmp_path):
    write(tmp_path / "npu.py", MODULE)
    return tmp_path


def test_each_kind_of_enum_is_imported(folder):
    enums = import_and_verify(folder, folder / "npu.py")
    assert list(enums) == ["Mode", "Wire", "Table", "Shape"]
    assert (enums["Mode"]["kind"], values(enums["Mode"])["BOTH"]) == ("flags", 3)
    assert values(enums["Wire"]) == {"NO": "no: #1\n", "YES": "010"}
    assert values(enums["Table"]) == {"A": 0, "B": 5}
    assert list(enums["Shape"]["members"]) == ["ROW", "COLUMN"]


def test_a_class_with_named_instances_is_imported_without_made_up_numbers(folder):
    enum = import_and_verify(folder, folder / "npu.py", "--enum", "dtype")["dtype"]
    assert enum["kind"] == "string"
    assert enum["members"] == {"a": {"aliases": ["also_a"]}, "b": {}, "c": {}}


def test_a_file_in_a_package_is_imported_by_its_full_name(tmp_path):
    write(tmp_path / "sdk/__init__.py", "START = 4")
    file = write(tmp_path / "sdk/kinds.py", "from . import START\nclass Kind:\n A = START")
    assert draft(file)["Kind"]["native"]["python"]["module"] == "sdk.kinds"


def test_loose_integers_are_listed_by_their_prefix(folder):
    native = "python: {module: npu, style: int, prefix: K_}"
    assert verify(folder, native, "A: 0", status=1).findings == [
        "4: new: `npu.Kind` lacks `K_B` = 1"
    ]
    enums = import_and_verify(folder, folder / "npu.py", "--constants", "K_")
    assert values(enums["K"]) == {"A": 0, "B": 1}


def test_objects_are_listed_by_their_type_and_compared_by_identity(folder):
    native = "python: {module: npu, type: dtype, style: object}"
    findings = verify(folder, native, "a: 4\nb: 9", status=1).findings
    assert findings == ["4: new: `npu.Kind` lacks `c`"]


def test_a_called_type_must_take_each_value_and_tell_them_apart(folder):
    native = "python: {module: npu, type: parse, style: call}"
    done = verify(folder, native, "a:\nalso_a:\nz:", keys="kind: string", status=1)
    assert [finding[:20] for finding in done.findings] == [
        "8: changed: `npu.Kin",
        "9: gone: `npu.Kind.z",
    ]
    assert "new members cannot be listed" in done.out


def test_members_of_a_missing_optional_import_are_not_gone(folder):
    native = "python: {module: npu, type: parse, style: call, optional_imports: extra_types}"
    done = verify(folder, native, "a:\nz:", keys="kind: string")
    assert "extra_types is not installed, so `z` could not be checked" in done.out


def test_composites_compare_attributes_and_a_tuples_order(folder):
    keys = "kind: composite\nfields: [code, bits]"
    findings = verify(
        folder, "python: {module: npu, type: dtype}", "A: [0, 8]", keys=keys, status=1
    ).findings
    assert findings == ["5: gone: `npu.Kind`: upstream has no field `bits`"]
    native = "python: {module: npu, type: Pair, style: tuple}"
    findings = verify(folder, native, "A: [0, 8]", keys=keys, status=1).findings
    assert findings == ["5: changed: `npu.Kind`: upstream's order is `bits`, `code`"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("raise RuntimeError('no driver')", "RuntimeError: no driver"),
        ("raise SystemExit(0)", "SystemExit"),
        ("import os; os._exit(0)", "it ended the process"),
        ("import os; os._exit(9)", "exit status 9"),
    ],
)
def test_a_module_that_fails_to_load_is_not_checked(tmp_path, text, reason):
    write(tmp_path / "npu.py", text)
    assert reason in verify(tmp_path, "python: {module: npu, type: Kind}", "A: 0", status=2).out


def test_a_folder_of_headers_is_not_taken_for_the_module(tmp_path):
    write(tmp_path / "npu/npu.h", "")
    done = verify(tmp_path, "python: {module: npu, type: Kind}", "A: 0", status=2)
    assert "it is not installed" in done.out
