"""A small project for each build tool, around the recipe that docs/builds.md gives it."""

import re
import shutil
from pathlib import Path
from typing import NamedTuple

from enumbridge.languages.csharp.projects import BUILDING
from harness import ROOT, write
from java_builds import QUICK

MANUAL = (ROOT / "docs/builds.md").read_text(encoding="utf-8")


class Commands(NamedTuple):
    plain: str
    generate: str
    check: str


class Project(NamedTuple):
    outputs: str
    """The spec's `outputs`."""
    main: str
    """The user's source. It prints the library's value of `INT8`, and that of its own row."""
    built: str
    """The file that the compiler makes of it."""
    start: str
    """The command that runs that file."""
    always: tuple[str, str, str]
    """The edit that makes every build generate: a file, old text and new text."""
    row: str = "int $name = $value;"
    env: tuple[tuple[str, str], ...] = ()
    stop: str = "true"
    """The command that stops the tool's daemon."""


def commands(tool):
    [row] = re.findall(rf"^\| \[{tool}\].*", MANUAL, re.MULTILINE)
    return Commands(*re.findall(r"`(.*?)`", row))


def blocks(tool, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", _section(tool), re.MULTILINE | re.DOTALL)


def quoted(tool, start):
    """The code span that begins so, in the section's prose."""
    return re.findall(rf"`({re.escape(start)}.*?)`", _section(tool))[-1]


def _section(tool):
    return MANUAL.partition(f"\n## {tool}\n")[2].partition("\n## ")[0]


JAVA = """
    public class Main {
      public static void main(String[] args) {
        // enumbridge: begin Kind
        // enumbridge: end Kind
        System.out.println(sdk.Sdk.NpuKind.INT8.value() + " " + INT8);
      }
    }
"""
CSHARP = """
    // enumbridge: begin Kind
    // enumbridge: end Kind
    System.Console.WriteLine($"{(int)Sdk.Npu.Kind.Int8} {INT8}");
"""
TYPESCRIPT = """
    import { NpuKind } from "./generated/sdk.js";

    // enumbridge: begin Kind
    // enumbridge: end Kind
    console.log(`${NpuKind.toValue(NpuKind.Int8)} ${INT8}`);
"""
CPP = """
    #include <cstdio>

    #include "sdk.hpp"

    int main() {
      // enumbridge: begin Kind
      // enumbridge: end Kind
      std::printf("%d %d", static_cast<int>(sdk::npu::Kind::kInt8), INT8);
    }
"""


def gradle(folder, scratch):
    write(folder / "settings.gradle.kts", "")
    write(folder / "build.gradle.kts", "plugins { java }\n" + blocks("Gradle", "kotlin")[0])
    write(
        folder / "gradle.properties",
        f"""
        org.gradle.configuration-cache=true
        org.gradle.warning.mode=fail
        org.gradle.jvmargs={QUICK} -XX:+UseSerialGC
        """,
    )
    write(folder / "src/main/java/Main.java", JAVA)
    return Project(
        outputs=blocks("Gradle", "yaml")[0],
        main="src/main/java/Main.java",
        built="build/classes/java/main/Main.class",
        start="java -cp build/classes/java/main Main",
        always=("build.gradle.kts", "Each { mustRunAfter", "Each { dependsOn"),
        # With a home of its own, `--stop` stops only this test's daemon.
        env=(("GRADLE_USER_HOME", str(scratch / "gradle")), ("GRADLE_OPTS", QUICK)),
        stop="gradle --stop",
    )


def maven(folder, scratch):
    opening = """
        <project>
          <modelVersion>4.0.0</modelVersion>
          <groupId>sdk</groupId><artifactId>app</artifactId><version>1</version>
          <properties>
            <maven.compiler.source>8</maven.compiler.source>
            <maven.compiler.target>8</maven.compiler.target>
          </properties>
    """
    write(
        folder / "pom.xml", f"{opening}<profiles>{blocks('Maven', 'xml')[0]}</profiles></project>"
    )
    write(folder / ".mvn/maven.config", "--batch-mode")
    write(folder / "src/main/java/Main.java", JAVA)
    return Project(
        outputs=blocks("Gradle", "yaml")[0],
        main="src/main/java/Main.java",
        built="target/classes/Main.class",
        start="java -cp target/classes Main",
        always=(".mvn/maven.config", "--batch-mode", quoted("Maven", "-Denums")),
        env=(("JDK_JAVA_OPTIONS", QUICK),),
    )


def msbuild(folder, scratch):
    opening = """
        <Project Sdk="Microsoft.NET.Sdk">
          <PropertyGroup>
            <OutputType>Exe</OutputType>
            <TargetFramework>net8.0</TargetFramework>
            <UseAppHost>false</UseAppHost>
            <RunAnalyzers>false</RunAnalyzers>
          </PropertyGroup>
    """
    write(folder / "App.csproj", f"{opening}{blocks('MSBuild', 'xml')[0]}</Project>")
    no_sources = "<configuration><packageSources><clear/></packageSources></configuration>"
    write(folder / "nuget.config", no_sources)
    write(folder / "Directory.Build.rsp", "-nodeReuse:false -p:UseSharedCompilation=false")
    write(folder / "Main.cs", CSHARP)
    return Project(
        outputs=blocks("MSBuild", "yaml")[0],
        main="Main.cs",
        built="bin/Debug/net8.0/App.dll",
        start="dotnet bin/Debug/net8.0/App.dll",
        always=("App.csproj", "<OutputType>", quoted("MSBuild", "<Enums>") + "<OutputType>"),
        env=tuple(BUILDING.items()),
    )


def npm(folder, scratch):
    write(folder / "package.json", f'{{"type": "module", {blocks("npm", "json")[0]}}}')
    write(folder / "enums.mjs", blocks("npm", "js")[0])
    options = '{"module": "nodenext", "rootDir": "src", "outDir": "dist", "skipLibCheck": true}'
    write(folder / "tsconfig.json", f'{{"compilerOptions": {options}}}')
    write(folder / "src/main.ts", TYPESCRIPT)
    return Project(
        outputs=blocks("npm", "yaml")[0],
        main="src/main.ts",
        built="dist/main.js",
        start="node dist/main.js",
        always=("package.json", '"build":', quoted("npm", '"prebuild"') + ', "build":'),
        row="const $name = $value;",
        env=(("NPM_CONFIG_UPDATE_NOTIFIER", "false"),),
    )


def meson(folder, scratch):
    options, recipe = blocks("Meson", "meson")
    opening = "project('app', 'cpp', default_options: ['cpp_std=c++17'])\n"
    target = "executable('app', 'src/main.cpp', dependencies: enums)\n"
    write(folder / "meson_options.txt", options)
    write(folder / "meson.build", opening + recipe + target)
    write(folder / "src/main.cpp", CPP)
    return Project(
        outputs=blocks("Meson", "yaml")[0],
        main="src/main.cpp",
        built="build/app",
        start="build/app",
        always=("meson_options.txt", "value: 'committed'", quoted("Meson", "value:")),
    )


def bazel(folder, scratch):
    app = """
genrule(
    name = "app",
    srcs = ["src/main.cpp", "generated/sdk.hpp"],
    outs = ["main"],
    cmd = "c++ -std=c++17 -Igenerated -I$(RULEDIR)/cpp src/main.cpp -o $@",
)
"""
    write(folder / "BUILD.bazel", blocks("Bazel", "starlark")[0] + app)
    write(folder / "WORKSPACE", "")
    write(
        folder / ".bazelrc",
        f"""
        startup --output_base={scratch / "bazel"} --host_jvm_args={QUICK}
        common --noenable_bzlmod --repository_disable_download
        # The sandbox would hide /tmp, which holds the test's own `enumbridge`.
        build --noincompatible_sandbox_hermetic_tmp
        """,
    )
    write(folder / "src/main.cpp", CPP)
    # conda-forge's Bazel needs the JDK that is installed with it.
    jdk = Path(shutil.which("bazel")).parent.parent / "lib/jvm"
    return Project(
        outputs=blocks("Meson", "yaml")[0],
        main="src/main.cpp",
        built="bazel-bin/main",
        start="bazel-bin/main",
        always=("BUILD.bazel", '"generated/sdk.hpp"', quoted("Bazel", '":enums"')),
        env=(("JAVA_HOME", str(jdk)),) if jdk.exists() else (),
        stop="bazel shutdown",
    )


LAY_OUT = {
    "Gradle": gradle,
    "Maven": maven,
    "MSBuild": msbuild,
    "npm": npm,
    "Meson": meson,
    "Bazel": bazel,
}
