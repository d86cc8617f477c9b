"""`audit --base`: what a change brought, and what it forgot."""

import pytest
from audit_support import FAULTY, audit_json
from harness import write
from review_support import command, commit, git

PROJECT = {
    "state.h": "enum JobState { JOB_IDLE, JOB_WARM, JOB_BUSY, JOB_DONE, JOB_COUNT };",
    "names.c": """
        const char* name(JobState state) {
          switch (state) {
            case JOB_IDLE: return "idle";
            case JOB_WARM: return "warm";
            case JOB_BUSY: return "busy";
            default: return "done";
          }
        }
        int is_warm(JobState state) {
          switch (state) { case JOB_WARM: return 1; default: return 0; }
        }
    """,
    "labels.py": 'ORDER = {"idle": 3, "warm": 2, "busy": 1, "done": 0}',
    "State.java": "enum State { IDLE, WARM, BUSY, DONE }",
    "faulty.cc": FAULTY,
}


@pytest.fixture
def project(tmp_path):
    for name, text in PROJECT.items():
        write(tmp_path / name, text)
    commit(tmp_path)
    return tmp_path


def since_head(folder, *argv, status=0):
    found = audit_json(folder, "--base", "HEAD", *argv, status=status)["findings"]
    return [(one["file"], one["rule"]) for one in found]


def edit(file, old, new):
    file.write_text(file.read_text().replace(old, new))


def test_an_old_fault_stays_old_when_its_lines_or_its_file_move(project):
    assert since_head(project) == []
    edit(project / "faulty.cc", "const char*", "\n\nconst char*")
    assert since_head(project) == []
    git(project, "mv", "faulty.cc", "moved.cc")
    assert since_head(project) == []


def test_a_second_copy_of_an_old_fault_is_new(project):
    write(project / "another.cc", FAULTY)
    assert since_head(project, status=1) == [("another.cc", "copied-name")]


def test_a_new_member_lists_the_tables_and_copies_that_have_most_of_the_others(project):
    edit(project / "state.h", "JOB_COUNT", "JOB_FAILED, JOB_COUNT")
    everything = [
        ("State.java", "copy-lacks-a-new-member"),
        ("labels.py", "lacks-a-new-member"),
        ("names.c", "lacks-a-new-member"),
    ]
    assert since_head(project) == everything
    # The hook is given only the file that changed.
    assert since_head(project, "--read-all", "state.h") == everything
    edit(
        project / "names.c",
        'default: return "done',
        'case JOB_FAILED: return "x";\ndefault: return "done',
    )
    edit(project / "labels.py", "}", "}  # enumbridge: ignore")
    assert since_head(project) == everything[:1]


def test_a_table_of_another_type_follows_by_meaning_beside_one_that_uses_the_enum(tmp_path):
    write(tmp_path / "kind.rs", "enum Kind { F32, I8, I32, I64 }")
    source = """
        TYPES = {"F32": np.float32, "I8": np.int8, "I32": np.int32, "I64": np.int64}
        SIZES = {np.float32: 4, np.int8: 1, np.int32: 4, np.int64: 8}
    """
    write(tmp_path / "kinds.py", source)
    write(tmp_path / "unrelated.py", source.splitlines()[2].strip())
    commit(tmp_path)
    edit(tmp_path / "kind.rs", "I64", "I64, F16")
    rules = ["lacks-a-new-member", "lacks-a-new-meaning"]
    assert since_head(tmp_path) == [("kinds.py", rule) for rule in rules]


def test_a_base_that_git_does_not_know_is_bad_input(project, tmp_path_factory):
    assert "no such commit" in command("audit", "--base=--all", cwd=project, status=2).err
    outside = tmp_path_factory.mktemp("outside")
    assert "needs git" in command("audit", "--base", "HEAD", cwd=outside, status=2).err
