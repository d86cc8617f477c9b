"""What registries, shells and other systems' disks make of what enumbridge writes."""

import pytest
from enumbridge.languages.programs import split_command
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
