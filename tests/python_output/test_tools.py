"""Formatters, linters, type checkers and packaging tools accept the output."""

import email
import re
import shutil
import sys
import zipfile

import pytest
import yaml
from harness import ROOT, cli, run, write, write_spec
from python_packages import FOLDER, features_data, generate_data

# The spec's own names that have no counterpart in `vendor.py`.
STRETCHED = r"""\b(wire|chip|pack|Type|Options|Quant|Tensor|Device|for_chip|quant_for_chip|Compat
    |BF16|NCHW|nchw|NPU|npu|dims|config|element)\b"""


def stretched(data, length):
    text = yaml.safe_dump(data, sort_keys=False)
    padded = re.sub(STRETCHED, lambda name: name[0].ljust(length, "x"), text, flags=re.VERBOSE)
    return yaml.safe_load(padded)


@pytest.fixture(scope="module")
def outputs(tmp_path_factory):
    """In one folder, so that each tool runs once: both layouts, with names of several lengths."""
    folder = tmp_path_factory.mktemp("outputs")
    shutil.copy(FOLDER / "vendor.py", folder)
    for layout, length in [("package", 0), ("module", 0), ("package", 37), ("module", 199)]:
        name = f"{layout}_{length}"
        data = stretched({**features_data(layout=layout), "name": name}, length)
        for mapping in data["mappings"].values():
            if file := mapping.get("python", {}).get("file"):
                mapping["python"]["file"] = file.replace("features", name).replace(
                    ".py", f"{length}.py"
                )
        shutil.copytree(
            generate_data(data, tmp_path_factory.mktemp(name)), folder, dirs_exist_ok=True
        )
    return folder


def test_black_changes_nothing(outputs):
    run(sys.executable, "-m", "black", "--diff", "--check", "--fast", "-W", "1", outputs)


def test_mypy_accepts_it_and_catches_a_wrong_enum(outputs):
    caller = """
        import package_0 as lib

        chip: lib.chip.Type = lib.convert(lib.wire.Type(1), lib.chip.Type)
        raw: int = lib.converter(lib.wire.Type, lib.chip.Type)(1).value
        text: str = lib.arrays.DType.FLOAT32.value + chip.label
        fields: tuple[int, ...] = lib.pack.Type.INT4.value
        both: lib.wire.Options = lib.wire.Options.FAST & ~lib.wire.Options.FP16
        lib.mappings.for_chip(chip)  # type: ignore[arg-type]
        print(lib.wire.Type.FP33)  # type: ignore[attr-defined]
        print(lib.no_such_runtime)  # type: ignore[attr-defined]
    """
    file = write(outputs / "caller.py", caller)
    run(sys.executable, "-m", "mypy", "--strict", "--cache-dir=/dev/null", ".", cwd=outputs)
    file.unlink()


def test_ordinary_names_pass_ruff_and_need_no_skip_marker(feature_folders):
    folders = list(feature_folders.values())
    config = ROOT / "pyproject.toml"
    run(sys.executable, "-m", "ruff", "check", "--no-cache", "--config", config, *folders)
    files = [file for folder in folders for file in folder.glob("features/*.py")]
    assert files
    assert not [file for file in files if "fmt: off" in file.read_text("utf-8")]


def test_the_wheel_has_the_specs_metadata_and_every_module(feature_folders, tmp_path):
    source = shutil.copytree(feature_folders["package"], tmp_path / "source")
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-q", source, cwd=tmp_path)
    with zipfile.ZipFile(tmp_path / "features-1.2.3-py3-none-any.whl") as wheel:
        shipped = {name for name in wheel.namelist() if "dist-info" not in name}
        metadata = email.message_from_string(
            wheel.read("features-1.2.3.dist-info/METADATA").decode()
        )
    library = feature_folders["package"]
    modules = {file.relative_to(library).as_posix() for file in library.rglob("*.py")}
    assert shipped == modules - {"tests/test_features.py"} | {"features/py.typed"}
    assert metadata["Summary"] == 'Says "hello" \\ größe'
    assert metadata["License-Expression"] == "MIT OR Apache-2.0"
    assert metadata["Author-email"] == "Example SDK <sdk@example.com>"
    assert metadata["Project-URL"] == "Repository, https://example.com/sdk"
    assert "Requires-Dist" not in metadata


def test_format_uses_the_users_settings_and_a_block_can_be_overridden(tmp_path):
    write(tmp_path / "pyproject.toml", "[tool.black]\nline-length = 40\n")
    override = """
        {% extends "builtin/python/enums.py.jinja" %}
        {% block methods %}

            def shout(self) -> str:
                return self.label.upper() + "{{ enum.name }}"
        {% endblock %}
    """
    write(tmp_path / "mine" / "enums.py.jinja", override)
    spec = """
        enums: {a.E: {members: [low]}}
        outputs: {python: {dir: ., layout: module, tests: false, format: true, overrides: mine}}
    """
    cli("generate", write_spec(tmp_path, spec))
    assert "return (\n" in (tmp_path / "demo.py").read_text("utf-8")
    done = run(sys.executable, "-c", "import demo; print(demo.a.E.LOW.shout())", cwd=tmp_path)
    assert done.stdout == "LOWE\n"
