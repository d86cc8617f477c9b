"""Which files are read, however they were saved."""

import os
import signal

import pytest
from audit_support import FAULTY, vocabulary
from enumbridge.audit.auditing import Request, audit
from enumbridge.diagnostics import EnumbridgeError
from enumbridge.output.banner import MARK
from enumbridge.source.files import source_files
from enumbridge.source.workers import on_every_core
from harness import write
from review_support import commit, git

SAVED = {
    "plain.cc": FAULTY.encode(),
    "windows.cc": FAULTY.replace("\n", "\r\n").encode("utf-8-sig"),
    "latin.cc": f"// \xa9 J\xfcrgen{FAULTY}".encode("latin-1"),
    "gbk.cc": f"// 类型{FAULTY}".encode("gbk"),
    "wide.cc": FAULTY.encode("utf-16"),
    "wide_without_a_mark.cc": FAULTY.encode("utf-16-be"),
    "returns.cc": f"// Kinds{FAULTY}".replace("\n", "\r").encode(),
    "region.cc": f"// enumbridge: begin a{FAULTY}// enumbridge: end a".encode(),
    "long_line.cc": f'{FAULTY}auto s = "{"http://a.b/#c " * 9000}"; // enumbridge: x'.encode(),
    **{f"a.{suffix}": FAULTY.encode() for suffix in ("CPP", "inc", "tpp", "hip", "h.in")},
}


def listed(folder, *excluded):
    found = source_files([str(folder)], excluded)
    return sorted(os.path.relpath(file, folder).replace(os.sep, "/") for file in found)


@pytest.mark.parametrize("name", SAVED)
def test_a_file_gives_the_same_finding_however_it_was_saved(tmp_path, name):
    (tmp_path / name).write_bytes(SAVED[name])
    result = audit(Request([str(tmp_path)]), vocabulary())
    assert ([found.place[1:3] for found in result.findings], result.unread) == ([(7, 39)], [])


def test_in_a_repository_git_says_which_files_there_are(tmp_path):
    for name in ("lib/forced.cc", "lib/ignored.cc", "notes/a.cc", "inner/lib/a.cc", "gone.cc"):
        write(tmp_path / name, "")
    commit(tmp_path / "inner")
    write(tmp_path / ".gitignore", "lib/\n")
    git(tmp_path, "init", "-q")
    write(tmp_path / ".git/info/exclude", "notes/\n")
    git(tmp_path, "add", "--force", "lib/forced.cc")
    commit(tmp_path)
    (tmp_path / "gone.cc").unlink()
    for name in ("new.cc", "env/pyvenv.cfg", "env/a.py"):
        write(tmp_path / name, "")
    assert listed(tmp_path) == ["inner/lib/a.cc", "lib/forced.cc", "new.cc"]
    assert listed(tmp_path, "lib") == ["new.cc"]
    assert listed(tmp_path / "notes") == ["a.cc"]


def test_outside_a_repository_gitignore_is_honoured(tmp_path):
    write(tmp_path / ".gitignore", "build/\n*.gen.cc\n")
    write(tmp_path / "src" / ".gitignore", "!kept.gen.cc\n")
    for name in ("a.cc", "b.gen.cc", "kept.gen.cc", "build/c.cc", "vendor/d.cc"):
        write(tmp_path / "src" / name, "")
    assert listed(tmp_path, "vendor") == ["src/a.cc", "src/kept.gen.cc"]


def test_what_cannot_be_read_is_named_and_the_rest_is_read_on_every_core(tmp_path):
    for number in range(100):
        write(tmp_path / f"plain{number}.py", "x = 1\n")
    write(tmp_path / "faulty.cc", FAULTY)
    write(tmp_path / "ours.cc", f"// {MARK}\n{FAULTY}")
    (tmp_path / "huge.cc").write_text("int x;\n" * 400_000)
    (tmp_path / "video.ts").write_bytes(b"G@\x11\x10\0B")
    write(tmp_path / "broken.rs", "fn f() {\n Kind::F32 => 4,\n Kind::I8 => 1,\n Kind::I64 => 8,\n")
    result = audit(Request([str(tmp_path)]), vocabulary())
    assert [os.path.basename(found.place.file) for found in result.findings] == ["faulty.cc"]
    assert [(os.path.basename(unread.file), unread.reason) for unread in result.unread] == [
        ("broken.rs", "what may be a table does not parse"),
        ("huge.cc", "it is larger than 2 MB"),
        ("video.ts", "it is not text"),
    ]


def _end_this_worker(parent):
    assert os.getpid() != parent
    os.kill(os.getpid(), signal.SIGKILL)


def test_a_killed_worker_is_an_error_and_no_finding(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1}, raising=False)
    with pytest.raises(EnumbridgeError, match="was killed"):
        list(on_every_core(_end_this_worker, [os.getpid()] * 100))
