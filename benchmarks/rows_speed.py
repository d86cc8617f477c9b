"""`generate --check` of rows, beside cog's check of the same regions from the same spec."""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path

from comparison import Comparison
from diff_speed import cost

FILES, MEMBERS = 100, 20
CHECK = ("-m", "enumbridge", "generate", "--check")

COG_MODULE = """\
import cog, yaml
SPEC = yaml.load(open("enumbridge.yaml"), yaml.CSafeLoader)
def declare(number):
    for name, value in SPEC["enums"][f"sdk.Kind{number}"]["members"].items():
        cog.outl(f"K_{name} = {value},")
def width(number):
    for name, value in SPEC["mappings"][f"width{number}"]["values"].items():
        cog.outl(f"case K_{name}: return {value};")
"""


def write_project(folder: Path, files: int, members: int) -> None:
    """Each file has a declaration and a `switch`, once with our marks and once with cog's."""
    enums, mappings = ["enums:"], ["mappings:"]
    values = ", ".join(f"M{n}: {n}" for n in range(members))
    widths = ", ".join(f"M{n}: {n % 8 + 1}" for n in range(members))
    declarations = "".join(f"K_M{n} = {n},\n" for n in range(members))
    arms = "".join(f"case K_M{n}: return {n % 8 + 1};\n" for n in range(members))
    folder.mkdir()
    for number in range(files):
        file = f"ours{number}.h"
        enums += [
            f"  sdk.Kind{number}:",
            f"    members: {{{values}}}",
            f"    rows: {{file: {file}, row: 'K_$name = $value,'}}",
        ]
        mappings += [
            f"  width{number}:",
            f"    from: sdk.Kind{number}",
            "    to: i32",
            f"    values: {{{widths}}}",
            f"    rows: {{file: {file}, row: 'case K_$from: return $to;'}}",
        ]
        ours = [
            (f"// enumbridge: begin {name}", f"// enumbridge: end {name}")
            for name in (f"Kind{number}", f"width{number}")
        ]
        cogs = [
            (f"// [[[cog import tables; tables.{name}({number}) ]]]", "// [[[end]]]")
            for name in ("declare", "width")
        ]
        for name, (enum, width) in ((file, ours), (f"cog{number}.h", cogs)):
            text = f"enum Kind {{\n{enum[0]}\n{declarations}{enum[1]}\n}};\n\n"
            text += (
                f"int Width(Kind kind) {{\nswitch (kind) {{\n{width[0]}\n{arms}{width[1]}\n}}\n}}\n"
            )
            (folder / name).write_text(text)
    lines = ["enumbridge: 1", "name: sdk", *enums, *mappings]
    (folder / "enumbridge.yaml").write_text("\n".join(lines))
    (folder / "tables.py").write_text(COG_MODULE)
    generate = [sys.executable, "-m", "enumbridge", "generate"]
    subprocess.run(generate, cwd=folder, check=True, capture_output=True)


def check_time(folder: Path, files: int, members: int) -> float:
    write_project(folder, files, members)
    return cost(folder, *CHECK, must_say="up to date")[0]


def measure(scratch: Path) -> list[Comparison]:
    ours = check_time(scratch / "usual", FILES, MEMBERS)
    cog = ("-m", "cogapp", "--check", "-I", ".", *(f"cog{n}.h" for n in range(FILES)))
    theirs, _ = cost(scratch / "usual", *cog)
    short, long = (check_time(scratch / str(rows), 1, rows) for rows in (3_000, 30_000))
    work = f"`generate --check` of {2 * FILES} regions of rows in {FILES} files"
    return [
        Comparison(work, "cog", ours, theirs, "ms", 3),
        Comparison(
            "The same, of two regions with 30,000 rows", "3,000 rows", long, short, "ms", 12
        ),
    ]
