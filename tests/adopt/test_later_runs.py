"""A run on a project that has a spec already."""

import pytest
from adopt_cases import Project, reasons_of, rows_of

HEADER = "enum Kind {\n  FLOAT32 = 1,\n  INT8 = 2,\n  INT32 = 3,\n  INT64 = 4,\n  INT16 = 5,\n};\n"


def table(*results):
    names = ("FLOAT32", "INT8", "INT32", "INT64")
    arms = "".join(f"    case {n}: return {r};\n" for n, r in zip(names, results, strict=True))
    return f"auto Table(Kind kind) {{\n  switch (kind) {{\n{arms}    default: throw 1;\n  }}\n}}\n"


SIZES = table(4, 1, 4, 8)
NPU = table("NPU_F32", "NPU_I8", "NPU_I32", "NPU_I64")


def adopted(tmp_path, source):
    project = Project(tmp_path, {"kind.h": HEADER, "table.cc": source})
    project.adopt()
    return project


def add_arm(project, arm):
    project.replace("table.cc", "    default", f"    {arm}\n    default")


@pytest.mark.parametrize(
    ("source", "result", "in_spec"),
    [
        (SIZES, "2;", "to: byte_size\n    rows: {file: table.cc, row:"),
        (table('"f4"', '"i1"', '"i4"', '"i8"'), '"i2";', "INT64: i8, INT16: i2}"),
        (NPU, "NPU_I16;", "I16: {means: int16}"),
        (NPU, "NPU_I32;  // Widened.", "except: {INT16: {to: I32, because: Widened.}}"),
    ],
)
def test_an_arm_that_was_added_by_hand_is_added_to_the_spec(tmp_path, source, result, in_spec):
    project = adopted(tmp_path, source)
    add_arm(project, f"case INT16: return {result}")
    assert rows_of(project.adopt()) == {("table.cc", 8): 1}
    assert in_spec in project.text()
    assert "without" not in project.text()


def test_an_arm_that_the_user_has_set_aside_stays_so(tmp_path):
    project = adopted(tmp_path, SIZES)
    add_arm(project, "case INT16: return 4;")
    assert project.adopt() == {"format": 1, "adopted": [], "left": []}


def test_a_member_that_was_deleted_from_the_spec_does_not_come_back(tmp_path):
    project = adopted(tmp_path, SIZES)
    project.replace("enumbridge.yaml", "      INT32: 3\n", "")
    assert project.run("adopt").out == "Nothing new to adopt.\n"
    project.run("generate")
    assert "INT32" not in project.text("kind.h") + project.text("table.cc")


def test_a_row_that_the_spec_cannot_take_is_listed(tmp_path):
    project = adopted(tmp_path, SIZES)
    project.replace("kind.h", "};", "  BOOL = 2,\n};")
    assert "`BOOL` has the value 2" in reasons_of(project.adopt())["kind.h", 8]


def test_a_member_goes_where_it_was_put_among_those_with_no_numbers(tmp_path):
    project = Project(tmp_path, {"lib.rs": "pub enum Elem {\n    I8,\n    I32,\n    F32,\n}\n"})
    project.adopt()
    project.replace("lib.rs", "    I32,", "    I16,\n    I32,")
    project.adopt()
    assert list(project.spec["enums"]["sdk.Elem"]["members"]) == ["I8", "I16", "I32", "F32"]


def test_new_tables_and_copies_use_the_specs_enum_and_its_comments_stay(tmp_path):
    project = adopted(tmp_path, SIZES)
    project.replace("enumbridge.yaml", "      INT8: 2\n", "      INT8: 2  # Quantised.\n")
    project.write("npu.cc", NPU)
    project.write("Kind.cs", HEADER)
    assert rows_of(project.adopt()) == {("Kind.cs", 1): 5, ("npu.cc", 2): 4}
    assert list(project.spec["enums"]) == ["sdk.Kind", "npu.Dtype"]
    assert "INT8: 2  # Quantised.\n" in project.text()


def test_one_table_can_be_adopted_first_and_its_enum_later(tmp_path):
    project = Project(tmp_path, {"kind.h": HEADER, "table.cc": SIZES * 2})
    assert rows_of(project.adopt("table.cc:12")) == {("table.cc", 11): 4}
    assert len(project.spec["enums"]["sdk.Kind"]["members"]) == 5
    assert rows_of(project.adopt()) == {("kind.h", 1): 5, ("table.cc", 2): 4}
    assert list(project.spec["enums"]) == ["sdk.Kind"]


def test_a_library_that_was_up_to_date_stays_so(tmp_path):
    spec = "enumbridge: 1\nname: sdk\nuse: [onnx.DataType]\noutputs: {python: out}\n"
    project = Project(tmp_path, {"kind.h": HEADER, "enumbridge.yaml": spec})
    project.run("generate")
    assert "`python` have gained the new enums" in project.run("adopt").out
    project.run("generate", "--check")


def test_marks_that_the_spec_does_not_know_are_listed(tmp_path):
    project = adopted(tmp_path, SIZES)
    reasons = reasons_of(project.adopt("--spec", "other.yaml"))
    assert reasons["kind.h", 1] == "the marks of `Kind` are not this spec's"
