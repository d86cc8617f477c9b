"""The command: which files it reads, what it prints, and how it ends."""

import json
import os
import re
import textwrap

import jsonschema
import pytest
from audit_support import FAULTY, audit_json
from enumbridge.output.banner import MARK
from harness import ROOT, cli, write, write_spec

# Microsoft's matchers for SARIF ship the standard's schema.
SARIF_SCHEMA = ROOT / "build/tools/sarif/package/lib/schemas/sarif-2.1.0-rtm.5.json"


def places(document):
    return [(found["file"].replace(os.sep, "/"), found["line"]) for found in document["findings"]]


def test_the_manuals_example_prints_what_the_manual_shows(tmp_path):
    manual = (ROOT / "docs" / "audit.md").read_text(encoding="utf-8")
    write(tmp_path / "src" / "kinds.cc", re.search(r"```cpp\n(.*?)```", manual, re.S)[1])
    shown = re.search(r"\$ enumbridge audit src\n(.*?)```", manual, re.S)[1]
    assert cli("audit", "src", cwd=tmp_path, status=1).stdout.replace(os.sep, "/") == shown


def test_a_warning_fails_only_when_asked_to(tmp_path):
    write(tmp_path / "a.cc", FAULTY.replace('"complex64";', '"complex64"; // no wider type'))
    assert audit_json(tmp_path, status=0)["findings"][0]["severity"] == "warning"
    cli("audit", "--fail-on=warning", cwd=tmp_path, status=1)


def test_ignored_excluded_and_generated_files_are_left_out(tmp_path):
    (tmp_path / ".git").mkdir()
    write(tmp_path / ".gitignore", "build/\n*.gen.cc\n")
    write(tmp_path / "src" / ".gitignore", "!kept.gen.cc\n")
    for name in ("a.cc", "b.gen.cc", "kept.gen.cc", "build/c.cc", "vendor/d.cc"):
        write(tmp_path / "src" / name, FAULTY)
    write(tmp_path / "src" / "ours.cc", f"// {MARK}\n{FAULTY}")
    write(tmp_path / "src" / "mixed.cc", f"// enumbridge: begin a{FAULTY}// enumbridge: end a")
    found = audit_json(tmp_path, "src", "src/a.cc", "--exclude", "vendor")
    assert places(found) == [("src/a.cc", 6), ("src/kept.gen.cc", 6)]


def test_what_cannot_be_read_is_named_and_the_rest_is_read_on_every_core(tmp_path):
    source = textwrap.dedent(FAULTY).lstrip("\n")
    for number in range(100):
        write(tmp_path / f"plain{number}.py", "x = 1\n")
    (tmp_path / "saved.cc").write_bytes(source.replace("\n", "\r\n").encode("utf-8-sig"))
    (tmp_path / "latin.cc").write_bytes(f"// caf\xe9\n{source}".encode("latin-1"))
    (tmp_path / "wide.cc").write_bytes(source.encode("utf-16-le"))
    (tmp_path / "huge.cc").write_text("int x;\n" * 400_000)
    (tmp_path / "broken.rs").write_text(
        "fn f() {\n  Kind::F32 => 4,\n  Kind::I8 => 1,\n  Kind::I64 => 8,\n"
    )
    found = audit_json(tmp_path)
    assert places(found) == [("saved.cc", 6)]
    assert [(unread["file"], unread["reason"]) for unread in found["unread"]] == [
        ("broken.rs", "what may be a table does not parse"),
        ("huge.cc", "it is larger than 2 MB"),
        ("latin.cc", "it is not UTF-8"),
        ("wide.cc", "it is not UTF-8 text"),
    ]


def test_a_missing_path_is_bad_input(tmp_path):
    assert "nowhere: error:" in cli("audit", "nowhere", cwd=tmp_path, status=2).stderr


def test_a_spec_teaches_it_names(tmp_path):
    write_spec(
        tmp_path,
        """
        use: [dtype]
        enums:
          npu.Element:
            domain: dtype
            members:
              WORD: {value: 0, means: int32}
              OCTET: {value: 1, means: uint8}
              REAL: {value: 2, means: float32}
              QUAD: {value: 3, means: int64}
        """,
    )
    write(tmp_path / "a.py", "SIZES = {Npu.WORD: 4, Npu.OCTET: 1, Npu.REAL: 4, Npu.QUAD: 4}\n")
    assert audit_json(tmp_path, status=0)["tables"] == 0
    assert places(audit_json(tmp_path, "--spec", "enumbridge.yaml")) == [("a.py", 1)]


def test_annotations_name_files_from_the_top_of_the_repository(tmp_path):
    (tmp_path / ".git").mkdir()
    write(tmp_path / "src" / "a,b.cc", FAULTY)
    printed = cli("audit", "--format=github", cwd=tmp_path / "src", status=1).stdout
    assert printed.startswith("::error file=src/a%2Cb.cc,line=6,title=WRONG_ARM::")


@pytest.mark.system
def test_sarif_is_valid_against_its_schema(tmp_path):
    assert SARIF_SCHEMA.exists(), "the schema is missing; .ci/run installs it"
    schema = SARIF_SCHEMA.read_text(encoding="utf-8")
    write(tmp_path / "a b.cc", FAULTY)
    (tmp_path / "latin.cc").write_bytes(b"\xe9")
    log = json.loads(cli("audit", "--format=sarif", cwd=tmp_path, status=1).stdout)
    jsonschema.validate(log, json.loads(schema))
    (result,) = log["runs"][0]["results"]
    assert result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] == "a%20b.cc"
    result["level"] = "fatal"
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(log, json.loads(schema))
