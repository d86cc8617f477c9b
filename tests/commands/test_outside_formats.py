"""What registries, shells and other systems' disks make of what enumbridge writes."""

import json
from xml.etree import ElementTree

import pytest
from enumbridge.diagnostics import NOWHERE
from enumbridge.languages.programs import split_command
from enumbridge.output.banner import is_generated, with_banner, with_mark_as_key
from enumbridge.output.portability import path_notes
from harness import cli, write_spec
from packaging.licenses import canonicalize_license_expression

ENUM = "enums: {a.Mode: {members: [X]}}\n"


@pytest.mark.parametrize(
    ("given", "written", "is_noted"),
    [
        ("mit or apache-2.0", "MIT OR Apache-2.0", False),
        ("LicenseRef-Ours", "LicenseRef-Ours", False),
        ("Apache 2.0", "LicenseRef-Apache-2.0", True),
        ("Proprietary (internal)", "LicenseRef-Proprietary-internal", True),
    ],
)
def test_packages_state_their_licence_as_an_spdx_expression(tmp_path, given, written, is_noted):
    write_spec(tmp_path, f"package: {{license: {given}}}\n{ENUM}")
    said = cli("generate", "--strict", "--out", ".", cwd=tmp_path).stderr
    assert ("enumbridge.yaml:3:20: note:" in said) == is_noted
    assert canonicalize_license_expression(written) == written
    for manifest in ("rust/Cargo.toml", "python/pyproject.toml"):
        assert f'license = "{written}"\n' in (tmp_path / manifest).read_text()


def test_a_command_is_split_as_the_systems_own_shell_would():
    windows = r'''C:\LLVM\clang++.exe -I"C:\Program Files\x" -IC:\O'Neil\#1 "-DA=b c"'''
    assert split_command(windows, on_windows=True) == [
        r"C:\LLVM\clang++.exe",
        r"-IC:\Program Files\x",
        r"-IC:\O'Neil\#1",
        "-DA=b c",
    ]
    assert split_command(r"ccache g++ -Ia\ b '-DC=#'", on_windows=False)[2:] == ["-Ia b", "-DC=#"]


@pytest.mark.parametrize("command", [["check"], ["generate"], ["generate", "--list"]])
def test_a_file_that_windows_cannot_hold_gets_a_note(tmp_path, command):
    write_spec(tmp_path, "enums: {aux.Mode: {members: [X]}}\noutputs: {python: out}")
    error = cli(*command, "--pedantic", cwd=tmp_path, status=2).stderr
    assert "yaml:4:11: error: Windows cannot hold `demo/aux.py`, since `aux` names a" in error
    assert not (tmp_path / "out").exists()
    assert error.replace("error", "note") == cli(*command, "--strict", cwd=tmp_path).stderr


@pytest.mark.parametrize(
    ("paths", "count"),
    [
        ("con/a.h con/b.h", 1),
        ("NUL Com1.tar.gz a/lpt9.rs", 3),
        ("a./b what?.txt", 2),
        ("Npu.hpp npu.hpp A/x a/y", 2),
        ("console.h com10.h my_aux.py a/x a/y .clang-format", 0),
    ],
)
def test_each_unportable_name_is_noted_once(paths, count):
    assert len(list(path_notes(paths.split(), NOWHERE))) == count


@pytest.mark.parametrize("declaration", ["", '<?xml version="1.0" encoding="UTF-8"?>\n'])
@pytest.mark.parametrize("path", ["pom.xml", "Sdk.csproj"])
def test_xml_stays_well_formed_under_any_header(path, declaration):
    content = with_banner(path, f"{declaration}<a/>\n", "-----\n--> <b> &\nends-").encode()
    assert ElementTree.fromstring(content).tag == "a"
    assert is_generated(content)


@pytest.mark.parametrize("text", ['{\n  "name": "sdk"\n}\n', "{}\n"])
def test_json_carries_the_mark_as_its_first_key(text):
    marked = with_mark_as_key(text)
    assert list(json.loads(marked).items())[1:] == list(json.loads(text).items())
    assert is_generated(marked.encode())
    assert is_generated(b"\xef\xbb\xbf" + marked.replace("\n", "\r\n").encode())
    assert not is_generated(f"Files say this:\n{marked.splitlines()[1]}".encode())


def test_a_header_holds_no_escape_that_java_would_read():
    assert "\\u" not in with_banner("A.java", "", r"C:\users \u000a class B {}")
