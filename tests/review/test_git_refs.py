import json
import shutil

import pytest
from enumbridge.review.git_files import GitFiles
from enumbridge.spec import catalog
from enumbridge.spec.files import Disk
from harness import TINY, write
from review_support import command, commit, edited, git

SPEC = "enumbridge: 1\nname: demo\ninclude: %s\n"
PART = "enumbridge: 1\nenums:\n  npu.Mode:\n    members: {SLOW: 1, FAST: %d}\n"
WITH_CATALOG = """\
enumbridge: 1
name: demo
use: [onnx.DataType]
enums:
  npu.Mode: {members: {SLOW: 1}}
outputs: {json: out}
"""


def diff(folder, *argv):
    return json.loads(command("diff", "--format", "json", *argv, cwd=folder).out)


def headlines(folder, *argv):
    return [change["message"] for change in diff(folder, *argv)["changes"]]


def moved(old, new):
    return [f"The value of `npu.Mode.FAST` is now `{new}` (was `{old}`)"]


@pytest.fixture
def repo(tmp_path):
    """FAST is 2 at HEAD~1, 3 at HEAD and 4 in the working tree."""
    folder = tmp_path / "a repo"
    write(folder / "enumbridge.yaml", SPEC % "parts/*.yaml")
    for value in (2, 3):
        write(folder / "parts" / "npü.yaml", PART % value)
        commit(folder)
    write(folder / "parts" / "npü.yaml", PART % 4)
    return folder


def test_one_ref_is_compared_with_the_working_tree_and_brings_its_own_includes(repo):
    before = git(repo, "status", "--porcelain")
    [change] = diff(repo, "main")["changes"]
    assert [change["message"]] == moved(3, 4)
    assert (change["file"], change["line"]) == ("parts/npü.yaml", 4)
    assert git(repo, "status", "--porcelain") == before


def test_two_refs_are_compared_whatever_the_working_tree_holds(repo):
    git(repo, "tag", "-a", "-m", "A tag", "v1.0", "HEAD~1")
    shutil.rmtree(repo / "parts")
    (repo / "enumbridge.yaml").unlink()
    assert headlines(repo, "v1.0", "HEAD") == moved(2, 3)


def test_the_spec_can_be_anywhere_in_the_repository(repo, tmp_path):
    (tmp_path / "link").symlink_to(repo)
    assert headlines(repo / "parts", "HEAD", "--spec", "../enumbridge.yaml") == moved(3, 4)
    assert headlines(tmp_path, "HEAD", "--spec", tmp_path / "link/enumbridge.yaml") == moved(3, 4)


def test_a_ref_beside_a_file_means_that_file_at_the_ref(repo):
    assert headlines(repo / "parts", "HEAD", "../enumbridge.yaml") == moved(3, 4)


def test_a_renamed_spec_is_named_at_its_ref(repo):
    git(repo, "mv", "enumbridge.yaml", "bridge.yaml")
    assert headlines(repo / "parts", "HEAD:enumbridge.yaml", "../bridge.yaml") == moved(3, 4)
    assert (
        "no file `x.yaml`" in command("diff", "HEAD:x.yaml", "bridge.yaml", cwd=repo, status=2).err
    )


def test_a_renamed_spec_is_followed_staged_or_committed(repo, tmp_path):
    git(repo, "mv", "enumbridge.yaml", "brïdge.yaml")
    found = diff(repo, "HEAD", "--spec", "brïdge.yaml")
    assert [change["message"] for change in found["changes"]] == moved(3, 4)
    assert found["notes"] == ["`brïdge.yaml` was `enumbridge.yaml` at `HEAD`."]
    write(repo / "brïdge.yaml", edited(SPEC % "parts/*.yaml", "demo", "demo2"))
    commit(repo)
    (tmp_path / "link").symlink_to(repo)
    expected = ["Package `demo` is now named `demo2`", *moved(3, 4)]
    assert headlines(tmp_path, "HEAD~1", "--spec", "link/brïdge.yaml") == expected
    (repo / "brïdge.yaml").unlink()
    assert headlines(repo / "parts", "HEAD~1", "HEAD", "--spec", "../brïdge.yaml") == expected


def test_a_move_that_git_does_not_see_is_followed_by_the_specs_name(repo):
    (repo / "enumbridge.yaml").unlink()
    write(repo / "sdk" / "all.yaml", "name: demo\n" + PART % 5)
    assert headlines(repo, "HEAD", "--spec", "sdk/all.yaml") == moved(3, 5)
    command("diff", "HEAD", "--spec", "sdk/all.yaml", "--fail-on", "breaking", cwd=repo, status=1)
    write(repo / "sdk" / "all.yaml", "name: another\n" + PART % 5)
    assert headlines(repo, "HEAD", "--spec", "sdk/all.yaml") == ["Enum `npu.Mode` was added"]


def test_a_spec_that_is_new_at_the_ref_is_all_added(repo):
    write(repo / "new" / "tiny.yaml", TINY.read_text())
    found = diff(repo, "HEAD", "--spec", "new/tiny.yaml")
    assert {change["kind"] for change in found["changes"]} == {
        "ENUM_ADDED",
        "MAPPING_ADDED",
        "OUTPUT_ADDED",
    }
    assert found["notes"] == ["There is no `new/tiny.yaml` at `HEAD`."]


def test_a_spec_that_neither_ref_has_is_an_error(repo):
    done = command("diff", "HEAD~1", "HEAD", "--spec", "typo.yaml", cwd=repo, status=2)
    assert "neither ref has this spec" in done.err


@pytest.mark.parametrize(
    ("ref", "message"),
    [
        ("mian", "`mian` is neither a file nor a commit"),
        ("main...HEAD", "git merge-base"),
        ("old.yaml", "old.yaml: error: cannot read the spec"),
        ("^HEAD", "is neither a file nor a commit"),
        ("", "is neither a file nor a commit"),
        ("--all", "`--all` is neither a file nor a commit"),
    ],
)
def test_an_unknown_ref_gets_a_clear_message(repo, ref, message):
    assert message in command("diff", "--", ref, cwd=repo, status=2).err


def test_a_folder_that_is_no_repository_gets_a_clear_message(tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))
    monkeypatch.setenv("LC_ALL", "C")
    write(tmp_path / "enumbridge.yaml", TINY.read_text())
    assert "not a git repository" in command("diff", "main", cwd=tmp_path, status=2).err


def test_a_shallow_clone_gets_a_clear_message(repo, tmp_path):
    git(tmp_path, "clone", "-q", "--depth", "1", repo.as_uri(), "shallow")
    error = command("diff", "HEAD~1", cwd=tmp_path / "shallow", status=2).err
    assert "a shallow clone" in error
    assert "fetch-depth: 0" in error


def test_only_refs_need_git(repo, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "`git` is not on the PATH" in command("diff", "HEAD", cwd=repo, status=2).err
    command("diff", "enumbridge.yaml", "--format", "github", cwd=repo)


def test_an_error_at_a_ref_names_the_ref(repo):
    write(repo / "parts" / "npü.yaml", PART % 1)
    commit(repo)
    write(repo / "parts" / "npü.yaml", PART % 4)
    assert command("diff", "HEAD", cwd=repo, status=2).err.startswith("HEAD:parts/npü.yaml:4:")
    assert "HEAD:parts/npü.yaml:4:" in command("diff", "HEAD", "--allow-invalid-old", cwd=repo).out
    assert list(diff(repo, "HEAD", "--allow-invalid-old")) == ["format", "notes"]


def test_an_include_is_followed_through_a_link_and_into_a_submodule(repo, tmp_path):
    sdk = tmp_path / "sdk"
    write(sdk / "enumbridge.yaml", SPEC % "parts/*.yaml")
    commit(sdk)
    git(sdk, "submodule", "-q", "add", repo.as_uri(), "vendor")
    (sdk / "parts").symlink_to("vendor/parts")
    commit(sdk)
    git(sdk / "vendor", "checkout", "-q", "HEAD~1")
    assert headlines(sdk, "HEAD") == moved(3, 2)


def test_an_include_outside_the_repository_cannot_be_read_at_a_ref(repo):
    write(repo.parent / "shared.yaml", PART % 2)
    write(repo / "enumbridge.yaml", SPEC % "../shared.yaml")
    commit(repo)
    # That spec is not invalid, so allowing an invalid one must not turn the comparison off.
    for options in ((), ("--allow-invalid-old",)):
        done = command("diff", "HEAD", *options, cwd=repo, status=2)
        assert "outside the git repository" in done.err


def test_a_glob_finds_at_a_ref_what_it_finds_on_disk(tmp_path):
    for name in ("a", ".h", "d/b", "d/e/c", "d/.i/j", "[x]/k", "f.yaml/g"):
        write(tmp_path / f"{name}.yaml", "")
    commit(tmp_path)
    files = GitFiles("HEAD", tmp_path)
    for folder in (tmp_path, tmp_path / "d", tmp_path / "[x]"):
        for pattern in ("*", "**", "**/*.yaml", "*/*.yaml", "./.*.yaml", "../d/[bc].y?ml", "d/**"):
            if folder != tmp_path or not pattern.startswith("../"):
                assert sorted(files.glob(folder, pattern)) == sorted(Disk().glob(folder, pattern))


class TestCatalogUpgrade:
    @pytest.fixture
    def repo(self, tmp_path):
        write(tmp_path / "repo" / "enumbridge.yaml", WITH_CATALOG)
        command("generate", cwd=tmp_path / "repo")
        commit(tmp_path / "repo")
        return tmp_path / "repo"

    @pytest.fixture
    def upgrade(self, tmp_path, monkeypatch):
        """Installs a catalog in which onnx.DataType has one more member."""

        def install():
            newer = shutil.copytree(catalog.FOLDER, tmp_path / "catalog")
            onnx = (newer / "onnx.yaml").read_text("utf-8")
            more = "      NEWEST: {value: 900, unmapped: Too new.}\n      FLOAT:"
            write(newer / "onnx.yaml", edited(onnx, "      FLOAT:", more))
            monkeypatch.setattr(catalog, "FOLDER", newer)

        return install

    def test_the_committed_json_model_shows_it(self, repo, upgrade):
        assert diff(repo, "HEAD")["notes"] == []
        upgrade()
        found = diff(repo, "HEAD")
        assert [change["subject"] for change in found["changes"]] == ["onnx.DataType.NEWEST"]
        assert "The old side is `out/demo.json` at `HEAD`" in found["notes"][0]

    def test_two_committed_json_models_can_be_named(self, repo, upgrade):
        upgrade()
        command("generate", cwd=repo)
        commit(repo)
        named = headlines(repo, "HEAD~1:out/demo.json", "HEAD:out/demo.json")
        assert named == ["`onnx.DataType.NEWEST` was added with the value `900`"]
        assert headlines(repo, "HEAD~1", "out/demo.json") == named

    def test_its_annotation_is_on_the_users_own_spec(self, repo, upgrade):
        upgrade()
        out = command("diff", "HEAD", "--format", "github", cwd=repo).out
        assert out.startswith("::warning file=enumbridge.yaml,line=2,")

    def test_without_a_json_model_a_note_says_that_it_would_not_show(self, repo, upgrade):
        git(repo, "rm", "-q", "-r", "out")
        commit(repo)
        upgrade()
        found = diff(repo, "HEAD")
        assert found["changes"] == []
        assert "No `json` output is committed" in found["notes"][0]

    def test_it_shows_when_the_old_spec_no_longer_loads(self, repo, upgrade):
        same = "mappings: {m: {from: onnx.DataType, to: copy.Type}}\n"
        names = json.loads((repo / "out/demo.json").read_text())["enums"][1]["members"]
        members = {member["name"]: {"means": member["meaning"]} for member in names}
        copy = f"enums:\n  copy.Type: {{domain: dtype, members: {json.dumps(members)}}}\n"
        spec = edited(WITH_CATALOG, "enums:\n", same + copy)
        write(repo / "enumbridge.yaml", spec)
        command("generate", cwd=repo)
        commit(repo)
        upgrade()
        write(repo / "enumbridge.yaml", edited(spec, "copy.Type}", "copy.Type, otherwise: refuse}"))
        found = diff(repo, "HEAD")
        assert [change["subject"] for change in found["changes"]] == ["onnx.DataType.NEWEST"]
        assert "does not load with this release" in found["notes"][0]

    def test_a_stale_json_model_hides_no_edit_on_the_new_side(self, repo):
        write(repo / "enumbridge.yaml", edited(WITH_CATALOG, "SLOW: 1", "SLOW: 2"))
        commit(repo)
        expected = ["The value of `npu.Mode.SLOW` is now `2` (was `1`)"]
        assert headlines(repo, "HEAD~1", "HEAD") == expected
        # On the old side it stands for the code that was generated with it, and a note says so.
        assert headlines(repo, "HEAD") == expected
        assert "or that file was stale" in diff(repo, "HEAD")["notes"][0]
        assert headlines(repo, "HEAD:enumbridge.yaml") == []

    def test_a_json_model_that_stands_in_for_a_spec_hides_no_change_of_a_path(self, repo):
        spec = edited(WITH_CATALOG, "json: out", "json: out, cpp: {dir: cpp, include_dirs: v1}")
        write(repo / "enumbridge.yaml", spec)
        command("generate", "--only", "json", cwd=repo)
        write(repo / "enumbridge.yaml", edited(spec, "SLOW: 1", "SLOW: 2"))
        commit(repo)
        write(repo / "enumbridge.yaml", edited(spec, "v1", "v2"))
        expected = ["The option `include_dirs` of `outputs.cpp` is now `v2` (was `v1`)"]
        assert headlines(repo, "HEAD") == expected

    def test_a_stale_json_model_is_ignored_when_the_spec_needs_no_catalog(self, repo):
        write(repo / "enumbridge.yaml", edited(WITH_CATALOG, "use: [onnx.DataType]\n", ""))
        commit(repo)
        assert diff(repo, "HEAD")["changes"] == []

    def test_a_damaged_json_model_at_the_ref_does_not_stop_the_review(self, repo):
        write(repo / "out" / "demo.json", "<<<<<<< HEAD\n")
        commit(repo)
        assert "The JSON model cannot be read" in diff(repo, "HEAD")["notes"][0]
