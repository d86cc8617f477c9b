import os
import time

import pytest
from harness import TINY, cli, code_blocks, files_in, run, write


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "a #1 $project"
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
