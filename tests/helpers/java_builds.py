"""Compiling and running Java, under the flags that generated code must be clean with."""

import os

from harness import cli, run, write

STRICT = ("-Xlint:all,-options", "-Xdoclint:all,-missing", "-Werror", "--release", "8")
QUICK = "-XX:TieredStopAtLevel=1"


def compile_java(folder, *libraries, status=0):
    """Every source below the folder, into its `classes`."""
    (folder / "classes").mkdir(exist_ok=True)
    sources = "".join(f'"{path.as_posix()}"\n' for path in sorted(folder.rglob("*.java")))
    options = (f"-J{QUICK}", *STRICT, "-encoding", "UTF-8", "-d", folder / "classes")
    listed = f"@{write(folder / 'sources.txt', sources)}"
    return run("javac", *options, "-cp", _class_path(folder, libraries), listed, status=status)


def run_java(folder, *arguments, libraries=(), status=0):
    return run(
        "java", QUICK, "-ea", "-cp", _class_path(folder, libraries), *arguments, status=status
    )


def run_generated_tests(spec, status=0):
    """`enumbridge test`, with the strict flags."""
    strict = {"JDK_JAVAC_OPTIONS": " ".join(STRICT)}
    return cli("test", "--only", "java", spec, env=strict, status=status)


def maven(folder, *arguments):
    options = {"MAVEN_OPTS": f"{os.environ.get('MAVEN_OPTS', '')} {QUICK}"}
    return run("mvn", "--batch-mode", *arguments, cwd=folder, env=options)


def _class_path(folder, libraries):
    return os.pathsep.join(map(str, (folder / "classes", *libraries)))
