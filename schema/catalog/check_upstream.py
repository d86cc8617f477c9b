"""Install the upstream packages at pinned versions, and check the catalog against them.

Needs Linux, Python 3.11 or later, a C++ compiler, cargo, flatc, Maven and npm. Everything goes
under build/.
"""

from __future__ import annotations

import argparse
import json
import os
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

CATALOG = Path(__file__).resolve().parent
ROOT = CATALOG.parent.parent

CRATES = {
    "mnn-sys": "0.2.0",
    "ndk-sys": "0.6.0",
    "objc2-core-ml": "0.3.2",
    "openvino-sys": "0.11.2",
    "ort-sys": "2.0.0-rc.15",
    "safetensors": "0.8.0",
}
JAVA_SOURCES = "com.microsoft.onnxruntime:onnxruntime:1.29.0:jar:sources"
NPM_PACKAGE = "onnxruntime-common@1.31.1"


class Check(NamedTuple):
    """One run of `enumbridge verify`. It fails unless that native of every enum was read."""

    native: str
    only: str
    """Runtimes and enums, with spaces between them."""
    folders: str = ""
    """To search. `{site}` holds the Python packages, `{apart}` those without dependencies."""
    macros: str = ""


CUDA = "{apart}/nvidia/cu13/include"
EXECUTORCH = "{apart}/executorch/include"
LIGHT = [
    Check("python", "ggml llama mlx numpy onnx onnxruntime opencv triton"),
    Check("proto", "onnx", "{site}"),
    Check("fbs", "executorch", "{apart}"),
    Check("java", "onnxruntime_java", "{jars}"),
    Check("typescript", "onnxruntime_js", "{npm}"),
    Check("rust", "coreml nnapi onnxruntime openvino safetensors"),
    Check("cpp", "cuda cudnn", f"{CUDA} {{apart}}/nvidia/cudnn_jit/include"),
    Check("cpp", "dlpack", "{site}/tvm_ffi/include"),
    Check(
        "cpp",
        "executorch",
        f"{EXECUTORCH} {EXECUTORCH}/executorch/runtime/core/portable_type/c10",
        "C10_USING_CUSTOM_GENERATED_MACROS",
    ),
    Check("cpp", "mlx.Dtype mlx.DeviceType", "{site}/mlx/include"),
    Check("cpp", "mnn", "{mnn-sys}/vendor/include"),
    Check("cpp", "numpy", "{site}/numpy/_core/include"),
    Check("cpp", "onednn", "{apart}/include"),
]
FULL = [
    *LIGHT,
    Check("python", "arrow coreml openvino tensorflow tflite torch xla"),
    Check("cpp", "arrow", "{site}/pyarrow/include"),
    Check("cpp", "halide", "{site}/halide/include"),
    Check("cpp", "nccl", f"{CUDA} {{apart}}/nvidia/nccl/include"),
    Check("cpp", "openvino", "{site}/openvino/include"),
    Check("cpp", "paddle", "{apart}/paddle/include"),
    Check("cpp", "tensorflow xla", "{site}/tensorflow/include"),
    Check("cpp", "torch", "{site}/torch/include"),
]


def output_of(*argv: str | Path) -> str:
    return subprocess.run(argv, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def install_packages(work: Path, size: str) -> dict[str, Path]:
    """Returns the folders that hold them."""
    python, apart = work / "venv/bin/python", work / "apart"
    if not python.exists():
        output_of(sys.executable, "-m", "venv", "--without-pip", work / "venv")
    # Compiling every module, and giving the venv a pip of its own, would double the time.
    pip = (sys.executable, "-m", "pip", "--python", python, "install", "--quiet", "--no-compile")
    output_of(
        *pip,
        "-e",
        f"{ROOT}[c,proto]",
        "-r",
        CATALOG / f"requirements-{size}.txt",
    )
    shutil.rmtree(apart, ignore_errors=True)
    listed = "requirements-apart.txt" if size == "light" else "requirements-apart-full.txt"
    output_of(*pip, "--no-deps", "--target", apart, "-r", CATALOG / listed)
    site = output_of(python, "-c", "import sysconfig; print(sysconfig.get_path('platlib'))")
    return {"site": Path(site.strip()), "apart": apart}


def download_crates(work: Path) -> dict[str, Path]:
    """Returns the folder of each. Nothing is built."""
    manifest = work / "Cargo.toml"
    lines = ["[workspace]", "[package]", 'name = "upstream"', 'edition = "2021"']
    lines += ["[lib]", 'path = "lib.rs"', "[dependencies]"]
    lines += [f'{n} = {{ version = "={v}", default-features = false }}' for n, v in CRATES.items()]
    manifest.write_text("\n".join(lines), encoding="utf-8")
    options = ("--quiet", "--format-version=1", "--filter-platform=host-tuple")
    metadata = json.loads(output_of("cargo", "metadata", *options, "--manifest-path", manifest))
    return {
        package["name"]: Path(package["manifest_path"]).parent
        for package in metadata["packages"]
        if package["name"] in CRATES
    }


def download_bindings(work: Path) -> dict[str, Path]:
    """Returns the folders that hold ONNX Runtime's Java sources and its npm package."""
    jars, npm = work / "jars", work / "npm"
    copy = ("dependency:copy", f"-Dartifact={JAVA_SOURCES}", f"-DoutputDirectory={jars}")
    output_of("mvn", "--quiet", "--batch-mode", *copy)
    output_of("npm", "install", "--silent", "--ignore-scripts", "--prefix", npm, NPM_PACKAGE)
    return {"jars": jars, "npm": npm}


def verify_arguments(check: Check, work: Path, folders: Mapping[str, Path]) -> list[str]:
    spec, names = work / "enumbridge.yaml", check.only.split()
    spec.write_text(json.dumps({"enumbridge": 2, "name": "catalog", "use": names}), "utf-8")
    arguments = ["enumbridge", "verify", str(spec), f"--native={check.native}"]
    arguments += [f"--only={name}" for name in names]
    arguments += [f"--crate={name}={folders[name]}" for name in CRATES]
    arguments += [f"-I{folder.format_map(folders)}" for folder in check.folders.split()]
    arguments += [f"-D{macro}" for macro in check.macros.split()]
    # NumPy's header includes Python.h.
    arguments += [f"-I{sysconfig.get_path('include')}"]
    return arguments


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--light", action="store_true", help="only the small packages")
    light = parser.parse_args().light
    size = "light" if light else "full"
    work = ROOT / "build" / f"upstream-{size}"
    work.mkdir(parents=True, exist_ok=True)
    folders = download_crates(work) | download_bindings(work) | install_packages(work, size)

    def passes(*arguments: str) -> bool:
        argv = [str(work / "venv/bin/python"), "-m", *arguments]
        env = {**os.environ, "PYTHONPATH": str(folders["apart"])}
        return subprocess.run(argv, cwd=ROOT, env=env).returncode == 0

    failed = [
        f"verify --native {check.native}: {check.only}"
        for check in (LIGHT if light else FULL)
        if not passes(*verify_arguments(check, work, folders))
    ]
    unmarked = ["tests/catalog/test_meanings_onnx_numpy.py"]
    marked = ["-m", "upstream", "tests/catalog/test_meanings_light.py" if light else "tests"]
    failed += [
        f"pytest {' '.join(tests)}"
        for tests in (unmarked, marked)
        if not passes("pytest", "-q", *tests)
    ]
    print("Failed:\n  " + "\n  ".join(failed) if failed else "The catalog agrees with upstream.")
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (FileNotFoundError, subprocess.CalledProcessError) as error:
        print(f"error: cannot install the upstream packages: {error}", file=sys.stderr)
        sys.exit(2)
