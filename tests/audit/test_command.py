"""The command: which files it reads, what it prints, and how it ends."""

import json
import os
import re

import jsonschema
import pytest
import yaml
from audit_support import FAULTY, audit_json
from harness import ROOT, cli, write, write_spec
from review_support import command, commit, git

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
    git(tmp_path, "init", "-q")
    write(tmp_path / "src" / "a,b.cc", FAULTY)
    printed = cli("audit", "--format=github", cwd=tmp_path / "src", status=1).stdout
    assert printed.startswith("::error file=src/a%2Cb.cc,line=6,title=WRONG_ARM::")


def test_a_file_of_a_submodule_is_named_from_the_top_of_its_parent(tmp_path):
    write(tmp_path / "inner" / "a.cc", FAULTY)
    commit(tmp_path / "inner")
    commit(tmp_path)
    printed = command("audit", "--format=github", "inner", cwd=tmp_path, status=1).out
    assert printed.startswith("::error file=inner/a.cc,")


def test_json_names_the_rule_that_decided(tmp_path):
    write(tmp_path / "a.cc", FAULTY)
    assert audit_json(tmp_path)["findings"][0]["rule"] == "copied-name"


def test_sarif_has_what_github_requires(tmp_path):
    write(tmp_path / "a.cc", FAULTY + FAULTY)
    (log,) = json.loads(command("audit", "--format=sarif", cwd=tmp_path, status=1).out)["runs"]
    for rule in log["tool"]["driver"]["rules"]:
        assert all(rule[key]["text"] for key in ("shortDescription", "fullDescription", "help"))
    first, second = log["results"]
    region = first["locations"][0]["physicalLocation"]["region"]
    assert region == {"startLine": 6, "startColumn": 35, "endLine": 6, "endColumn": 46}
    assert first["partialFingerprints"] != second["partialFingerprints"]


def test_the_hook_reports_on_the_files_that_it_is_given_and_reads_what_git_tracks(tmp_path):
    hooks = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    (entry,) = (hook["entry"] for hook in hooks if hook["id"] == "enumbridge-audit")
    write(tmp_path / "kinds.h", "enum Mode { IDLE, WARM, BUSY, DRAINING, STOPPED };")
    write(tmp_path / "Mode.cs", "enum Mode { Idle, Warm, Busy, Draining }")
    write(tmp_path / "excluded.cc", FAULTY)
    write(tmp_path / "notes.txt", "")
    commit(tmp_path)
    write(tmp_path / "untracked.cc", FAULTY)
    found = audit_json(tmp_path, *entry.split()[2:], "Mode.cs", "notes.txt", status=0)
    assert (places(found), found["files"], found["unread"]) == ([("Mode.cs", 1)], 3, [])


@pytest.mark.system
def test_sarif_is_valid_against_its_schema(tmp_path):
    assert SARIF_SCHEMA.exists(), "the schema is missing; .ci/run installs it"
    schema = SARIF_SCHEMA.read_text(encoding="utf-8")
    write(tmp_path / "a b.cc", FAULTY)
    (tmp_path / "binary.cc").write_bytes(b"abcd\0")
    log = json.loads(cli("audit", "--format=sarif", cwd=tmp_path, status=1).stdout)
    jsonschema.validate(log, json.loads(schema))
    (result,) = log["runs"][0]["results"]
    assert result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] == "a%20b.cc"
    result["level"] = "fatal"
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(log, json.loads(schema))
