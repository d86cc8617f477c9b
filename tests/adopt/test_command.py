"""The command's arguments, output and refusals."""

import re
import shlex

from adopt_cases import Project, reasons_of, rows_of
from harness import code_blocks, files_in, run

SOURCE = """\
enum class Kind { kFloat32, kInt8, kInt32 };
int Width(Kind kind) {
  switch (kind) {
    case Kind::kFloat32: return 4;
    case Kind::kInt8: return 1;
    case Kind::kInt32: return 4;
  }
}
"""


def test_the_json_gives_the_lines_before_the_marks(tmp_path):
    place = {"file": "src/a.cc", "rows": 3}
    assert Project(tmp_path, {"src/a.cc": SOURCE}).adopt() == {
        "format": 1,
        "adopted": [
            {"kind": "enum", "name": "sdk.Kind", "line": 1, "last_line": 1, **place},
            {"kind": "mapping", "name": "width", "line": 3, "last_line": 7, **place},
        ],
        "left": [],
    }


def test_a_dry_run_writes_nothing_and_its_patch_does_what_adopt_does(tmp_path):
    project = Project(tmp_path, {"a.cc": SOURCE.rstrip().replace("\n", "\r\n").encode()})
    before = files_in(project.folder)
    patch = project.run("adopt", "--dry-run").out
    assert files_in(project.folder) == before
    (tmp_path / "patch").write_bytes(patch.encode())
    run("git", "apply", tmp_path / "patch", cwd=project.folder)
    assert project.run("adopt").out == "Nothing new to adopt.\n"
    project.run("generate", "--check")


def test_tests_vendored_generated_and_excluded_code_is_left_unless_it_is_named(tmp_path):
    files = dict.fromkeys(("tests/a.cc", "third_party/a.cc", "old/a.cc"), SOURCE)
    project = Project(tmp_path, {**files, "made.cc": f"// Do not edit.\n{SOURCE}"})
    assert project.adopt("--exclude", "old/")["adopted"] == []
    named = ("tests", "third_party/a.cc", "made.cc")
    assert {file for file, _ in rows_of(project.adopt(*named))} == {"tests/a.cc", *named[1:]}


def test_a_file_that_cannot_be_read_or_parsed_is_named_and_left_alone(tmp_path):
    broken = "SIZES = {\n    'int8': 1,\n    'int32': 4,\n    'float32': 4,\n}\ndef (:\n"
    files = {"a.cc": SOURCE, "b.cc": b"\1\2\3\0\4", "c.py": broken, "d.cc": SOURCE.encode("utf-16")}
    reasons = reasons_of(Project(tmp_path, files).adopt())
    assert reasons.pop(("b.cc", 0)) == "the file was not read: it is not text"
    assert reasons.pop(("c.py", 6)) == "the file does not parse"
    assert set(reasons.values()) == {"the file is saved as UTF-16 or UTF-32, not UTF-8"}


def test_a_spec_with_errors_stops_the_run(tmp_path):
    project = Project(tmp_path, {"a.cc": SOURCE, "enumbridge.yaml": "enumbridge: 1\nnmae: a\n"})
    assert "enumbridge.yaml:2:1: error" in project.run("adopt", status=2).err
    assert project.text("a.cc") == SOURCE


def test_nothing_is_written_if_one_file_cannot_be(tmp_path):
    project = Project(tmp_path, {"a.cc": SOURCE, "b.cc": SOURCE})
    (project.folder / "b.cc").chmod(0o444)
    before = files_in(project.folder)
    assert "b.cc: error: this file is read-only" in project.run("adopt", status=2).err
    assert files_in(project.folder) == before


def test_a_spec_in_another_folder_names_the_files_from_there(tmp_path):
    project = Project(tmp_path, {"src/a.cc": SOURCE, "tools/README": ""})
    assert "generate tools/types.yaml`" in project.run("adopt", "--spec", "tools/types.yaml").out
    assert "../src/a.cc" in project.text("tools/types.yaml")
    project.run("generate", "--check", "tools/types.yaml")


def test_a_line_with_no_table_is_an_error_that_says_where_tables_are(tmp_path):
    project = Project(tmp_path, {"a.cc": f"{SOURCE}\nint x;\n"})
    assert "some begin on the lines 1, 3" in project.run("adopt", "a.cc:10", status=2).err


def test_audits_draft_is_what_adopt_would_write(tmp_path):
    project = Project(tmp_path, {"a.cc": SOURCE})
    draft = project.run("audit", "--draft", "a.cc:4").out
    assert "#   above line 3: // enumbridge: begin width\n#   below line 7:" in draft
    assert list(files_in(project.folder)) == ["a.cc"]
    # A shell makes the file before the command that prints into it has started.
    project.write("enumbridge.yaml", "")
    project.adopt("a.cc:4")
    assert draft.endswith(project.text())


def test_the_pages_example_runs_as_it_is_shown(tmp_path):
    def block(language, index=0):
        return code_blocks("docs/adopt.md", language)[index]

    def follow(session):
        for command, shown in re.findall(r"\$ enumbridge (.*)\n([^$]*)", session):
            assert project.run(*shlex.split(command)).out == shown

    files = {"sdk.h": block("c"), "Kind.java": block("java"), "convert.cc": block("cpp")}
    project = Project(tmp_path, files)
    follow(block("console"))
    assert project.text() == block("yaml")
    project.replace("enumbridge.yaml", "      INT32: 2\n", "      INT32: 2\n      BFLOAT16: 3\n")
    follow(block("console", 1))


def test_a_copy_of_an_upstream_header_is_left_unless_it_is_named(tmp_path):
    names = ("UNDEFINED", "FLOAT", "UINT8", "INT8", "UINT16")
    members = "".join(f"  ONNX_TENSOR_ELEMENT_DATA_TYPE_{name},\n" for name in names)
    header = f"enum ONNXTensorElementDataType {{\n{members}}};\n"
    copy, own = "src/onnxruntime_c_api.h", "own/onnxruntime_c_api.h"
    files = {copy: header, own: "enum Kind { F32, F16, I8 };\n", "vendor/data.h": b"\0\1"}
    project = Project(tmp_path, files)
    result = project.adopt()
    assert list(rows_of(result)) == [(own, 1)]
    assert reasons_of(result) == {
        (copy, 0): "it seems to be copied from onnxruntime; to adopt it, name it"
    }
    assert rows_of(project.adopt(copy)) == {(copy, 1): 5}
    assert project.adopt()["left"] == []
