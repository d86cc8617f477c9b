"""A file that is no spec may hold secrets, so no error shows its text."""

import pytest
from harness import write, write_spec
from review_support import command

SECRET = "not-for-the-log"
OTHER_FILES = {
    "token.json": f'{{"token": "{SECRET}"}}',
    "key.yaml": f"{SECRET}: 1",
    "list.yaml": f"- {SECRET}",
    "text.yml": SECRET,
    "broken.yaml": f"token: {SECRET}: x",
    "broken.json": f'{{"token": "{SECRET}" "more": 1}}',
    "tab.yaml": f"a:\n\t{SECRET}: 1",
    "twice.yaml": f"{SECRET}: 1\n{SECRET}: 2",
    "alias.yaml": f"a: *{SECRET}",
    "two_documents.yaml": f"a: 1\n---\nb: {SECRET}",
    "requires.yaml": f"requires: {SECRET}",
    "section_of_that_name.yaml": f"enumbridge:\n  token: {SECRET}",
    "nested_key.yaml": f"pins:\n  enumbridge: 1\ntoken: {SECRET}: x",
}


@pytest.mark.parametrize("name", OTHER_FILES)
@pytest.mark.parametrize("is_glob", [False, True])
def test_an_included_file_that_is_no_spec_is_named_and_not_quoted(tmp_path, name, is_glob):
    write(tmp_path / name, OTHER_FILES[name])
    write_spec(tmp_path / "project", f"include: ['../{'*.*' if is_glob else name}']")
    errors = command("check", cwd=tmp_path / "project", status=2).err
    assert f"enumbridge.yaml:3:11: error: `../{name}` is no enumbridge spec" in errors
    assert SECRET not in errors


def test_a_spec_that_is_a_link_to_another_sort_of_file_is_not_quoted(tmp_path):
    (tmp_path / "enumbridge.yaml").symlink_to(write(tmp_path / "netrc", f"password {SECRET}: a: b"))
    errors = command("check", cwd=tmp_path, status=2).err
    assert "is no enumbridge spec" in errors
    assert SECRET not in errors


@pytest.mark.parametrize(
    "text",
    [
        "# A part.\r\nenumbridge: 1  # format\r\nenums: a: b\r\n",
        '\ufeff{\n  "enumbridge": 1,\n  "enums" {}\n}',
    ],
)
def test_a_syntax_error_in_an_included_spec_is_shown_with_its_line(tmp_path, text):
    write(tmp_path / "part.yaml", text)
    write_spec(tmp_path, "include: part.yaml")
    errors = command("check", cwd=tmp_path, status=2).err
    assert "part.yaml:3:" in errors
    assert "enums" in errors
