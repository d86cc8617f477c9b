"""docs/java.md: its package is built by Maven, and its examples run against the jar."""

import zipfile

import pytest
from harness import cli, code_blocks, write
from java_builds import compile_java, maven, run_java

pytestmark = pytest.mark.system


def test_the_examples_run_against_the_packaged_jar(tmp_path):
    package = 'package: {description: "<a> & b", license: MIT, authors: ["A <a@example.com>"]}\n'
    spec = write(tmp_path / "enumbridge.yaml", code_blocks("docs/java.md", "yaml")[0] + package)
    cli("generate", "--strict", spec)
    assert "checks passed" in maven(tmp_path / "sdk", "package").stdout
    jar = tmp_path / "sdk/target/sdk-0.1.0.jar"
    with zipfile.ZipFile(jar) as archive:
        assert not any(b"java/lang/reflect" in archive.read(name) for name in archive.namelist())

    lines = "".join(code_blocks("docs/java.md", "java")).splitlines()
    imports = "\n".join(line for line in lines if line.startswith("import "))
    body = "\n".join(line for line in lines if not line.startswith("import "))
    main = f"public static void main(String[] arguments) {{\n{body}\n}}"
    write(tmp_path / "app/Main.java", f"{imports}\npublic final class Main {{ {main} }}")
    compile_java(tmp_path / "app", jar)
    run_java(tmp_path / "app", "Main", libraries=[jar])
