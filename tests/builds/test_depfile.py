import os
import time
from pathlib import Path

import pytest
from enumbridge.output.depfile import depfile_text
from harness import TINY, cli, code_blocks, files_in, run, write


@pytest.fixture
def project(tmp_path, request):
    folder = tmp_path / getattr(request, "param", "a #1 $project")
    opening, _, enums = TINY.read_text().partition("enums:")
    enums, _, rest = enums.partition("mappings:")
    write(
        folder / "enumbridge.yaml", f"{opening}use: [dtype]\ninclude: my parts/*\nmappings:{rest}"
    )
    write(folder / "my parts/enums.yaml", f"enumbridge: 1\nenums:{enums}")
    return folder


@pytest.mark.parametrize(
    ("tool", "file"),
    [("ninja", "build.ninja"), pytest.param("make", "Makefile", marks=pytest.mark.system)],
)
@pytest.mark.parametrize("project", ["a #1 $project", "os=linux;a:b|100%&"], indirect=True)
def test_the_documented_rule_runs_only_after_a_change(project, tool, file):
    def regenerates():
        done = run(tool, cwd=project)
        time.sleep(0.05)
        return "written" in done.stdout

    (project / file).write_text(code_blocks("docs/builds.md", tool)[0])
    assert [regenerates(), regenerates()] == [True, False]
    os.utime(project / "my parts/enums.yaml")
    assert [regenerates(), regenerates()] == [True, False]
    write(project / "my parts/new.yaml", "enumbridge: 1\nenums: {dsp.Mode: {members: [A]}}")
    assert [regenerates(), regenerates()] == [True, False]
    assert (project / "out/python/tiny/dsp.py").exists()
    (project / "my parts/new.yaml").unlink()
    assert regenerates()
    assert not (project / "out/python/tiny/dsp.py").exists()


BUILD_FILES = {
    "make": ("Makefile", "stamp:\n\t{command}\n-include stamp.d\n"),
    "ninja": ("build.ninja", "rule r\n command = {command}\n depfile = stamp.d\nbuild stamp: r\n"),
    "cmake": (
        "CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.20)\nproject(p NONE)\n"
        "add_custom_command(OUTPUT stamp COMMAND {command} DEPFILE stamp.d)\n"
        "add_custom_target(enums ALL DEPENDS stamp)\n",
    ),
}


@pytest.mark.parametrize("tool", [pytest.param("make", marks=pytest.mark.system), "ninja", "cmake"])
def test_build_tools_follow_inputs_whose_names_hold_their_syntax(tmp_path, tool):
    def reruns():
        argv = ("cmake", "--build", ".") if tool == "cmake" else (tool,)
        return "RERUN" in run(*argv, cwd=tmp_path).stdout

    inputs = [write(tmp_path / f"a{sign}b", "") for sign in "=:% #$[(~é"]
    for path in inputs:
        os.utime(path, (1, 1))
    (tmp_path / "rule").write_text(depfile_text([Path("stamp")], inputs), "utf-8")
    write(tmp_path / "step.sh", "cp rule stamp.d && touch stamp && echo RERUN")
    file, text = BUILD_FILES[tool]
    (tmp_path / file).write_text(text.format(command="sh step.sh"))
    if tool == "cmake":
        run("cmake", ".", cwd=tmp_path)
    assert reruns()
    for path in inputs:
        assert not reruns()
        os.utime(path, (time.time() + 100,) * 2)
        assert reruns(), path
        os.utime(path, (1, 1))


def test_a_path_that_no_depfile_can_hold_stops_the_run(project):
    (project / "my parts/enums.yaml").rename(project / "my parts/a;b.yaml")
    error = cli("generate", "--depfile", "deps.d", cwd=project, status=2).stderr
    assert "a;b.yaml: error: a depfile cannot hold a path with ';'" in error
    assert not (project / "out").exists()


def test_a_target_that_only_make_misreads_gets_a_warning(project):
    done = cli("generate", "--depfile", "deps.d", "--depfile-target", "a=b", cwd=project)
    assert done.stderr.startswith("a=b: warning: Make ignores")


def test_a_depfile_lists_includes_the_catalog_and_templates(project):
    cli("generate", "--depfile", "build/deps.d", "--only", "cpp", cwd=project)
    targets, _, inputs = (project / "build/deps.d").read_text().partition(":")
    assert targets.count("out/cpp/include/tiny/host.hpp") == 1
    assert r"a\ \#1\ $$project/my\ parts/enums.yaml" in inputs
    assert "catalog/domains/dtype.yaml" in inputs
    assert "cpp/CMakeLists.txt.jinja" in inputs


def test_a_depfile_goes_through_a_link_or_into_a_pipe_without_replacing_it(project):
    (project / "link.d").symlink_to("real.d")
    cli("generate", "--depfile", "link.d", cwd=project)
    assert (project / "link.d").is_symlink()
    os.mkfifo(project / "pipe")
    reader = os.open(project / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    cli("generate", "--depfile", "pipe", cwd=project)
    assert os.read(reader, 1 << 16) == (project / "real.d").read_bytes()
    os.close(reader)


def test_listing_names_the_files_without_writing_them(project):
    listed = cli("generate", "--list", "--out", "gen", cwd=project).stdout.splitlines()
    assert not (project / "gen").exists()
    cli("generate", "--out", "gen", cwd=project)
    written = [f"gen/{name}" for name in files_in(project / "gen") if ".enumbridge" not in name]
    assert sorted(listed) == sorted(written)
