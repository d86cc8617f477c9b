import os
import sys

import enumbridge
import pytest
from enumbridge.cli import COMMANDS
from harness import TINY, cli, code_blocks, files_in, run, write, write_spec


@pytest.fixture
def project(tmp_path):
    return write(tmp_path / "any where/enumbridge.yaml", TINY.read_text()).parent


def test_the_script_and_the_module_print_the_version():
    expected = f"enumbridge {enumbridge.__version__}\n"
    assert run("enumbridge", "--version").stdout == cli("--version").stdout == expected


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command):
    assert cli(command, "--help").stdout.startswith(f"usage: enumbridge {command}")


def test_a_missing_spec_suggests_init_and_init_never_overwrites(tmp_path):
    assert "enumbridge init" in cli("generate", cwd=tmp_path, status=2).stderr
    cli("init", cwd=tmp_path)
    cli("check", "--strict", cwd=tmp_path)
    write(tmp_path / "enumbridge.yaml", "mine")
    assert "exists already" in cli("init", cwd=tmp_path, status=2).stderr
    assert files_in(tmp_path) == {"enumbridge.yaml": b"mine"}


def test_only_and_out_choose_what_is_written_and_where(project, tmp_path):
    cli("generate", project / "enumbridge.yaml", "--only", "C++", "--out", "gen", cwd=tmp_path)
    assert [path.name for path in (tmp_path / "gen").iterdir()] == ["cpp"]
    assert not (project / "out").exists()
    assert "did you mean `rust`?" in cli("generate", "--only", "rsut", cwd=project, status=2).stderr


def test_a_spec_without_outputs_needs_out_and_then_gets_every_language(tmp_path):
    write_spec(tmp_path, "enums: {a.Mode: {members: [X]}}")
    assert "has no `outputs`" in cli("generate", cwd=tmp_path, status=2).stderr
    cli("generate", "--out", "gen", cwd=tmp_path)
    assert sorted(path.name for path in (tmp_path / "gen").iterdir()) == ["cpp", "python", "rust"]


def test_the_tiny_spec_passes_its_tests_and_leaves_its_output_as_it_was(project):
    cli("generate", cwd=project)
    before = files_in(project)
    assert cli("test", cwd=project).stdout.endswith("cpp: passed\npython: passed\nrust: passed\n")
    assert {n: c for n, c in files_in(project).items() if not n.endswith("Cargo.lock")} == before


def test_test_never_passes_what_is_missing_stale_or_wrong(project):
    def verdict(status):
        return cli("test", "--only", "python", cwd=project, status=status).stdout.splitlines()[-1]

    assert verdict(2) == "python: not run: files are missing; run `enumbridge generate` first"
    cli("generate", cwd=project)
    write(project / "enumbridge.yaml", TINY.read_text().replace("INT4: 22", "INT4: 23"))
    assert "the output is stale" in verdict(1)
    host = project / "out/python/tiny/host.py"
    host.write_text(host.read_text().replace("22", "24"))
    assert verdict(1) == "python: FAILED"


@pytest.mark.parametrize(("language", "missing"), [("rust", "cargo"), ("cpp", "compiler")])
def test_a_missing_toolchain_is_reported_in_one_line(project, language, missing):
    cli("generate", cwd=project)
    done = cli("test", "--only", language, cwd=project, env={"PATH": os.devnull}, status=2)
    [line] = (done.stdout + done.stderr).splitlines()
    assert line.startswith(f"{language}: not run: ")
    assert missing in line


def test_check_imports_no_template_engine(project):
    script = "import sys; from enumbridge.cli import run; run(['check']); print(*sys.modules)"
    modules = run(sys.executable, "-c", script, cwd=project).stdout.split()
    assert "yaml" in modules
    assert not {"jinja2", "black", "jsonschema", "pytest"} & set(modules)


def test_the_documented_python_api_runs(project):
    run(sys.executable, "-c", code_blocks("docs/builds.md", "python")[0], cwd=project)
    assert (project / "build/python/tiny/host.py").exists()


def test_the_api_reports_changes_and_errors(project):
    changed = write(project / "new.yaml", TINY.read_text().replace("INT4: 22", "INT4: 23"))
    [change] = enumbridge.diff(project / "enumbridge.yaml", changed)
    assert (change.kind, change.subject) == ("MEMBER_VALUE_CHANGED", "host.Element.INT4")
    with pytest.raises(enumbridge.EnumbridgeError, match="cannot read the spec"):
        enumbridge.generate(project / "missing.yaml")
