"""Generated Rust beside a hand-written `match` and strum, in one release build."""

from __future__ import annotations

import shutil
import subprocess
import sys
from pathlib import Path

from assembly import instructions
from comparison import Comparison
from enumbridge.languages.rust.names import variant
from enumbridge.loading import load
from enumbridge.render.rendering import environment

SOURCES = Path(__file__).parent / "rust"
ROWS = {
    "convert": ("Rust `convert`, ONNX to PyTorch", "a hand-written `match`"),
    "raw": ("Rust `try_from`, then `convert`", "two hand-written `match`es"),
    "text": ("Rust `as_str`", "strum"),
    "parse": ("Rust `parse`, ONNX's dtypes", "strum"),
    "parse_small": ("Rust `parse`, four modes", "strum"),
}
DROP_INS = {
    "drop_in_to_code": "to a number",
    "drop_in_from_code": "from a number, with your error",
    "drop_in_size": "size",
    "drop_in_is_float": "predicate",
    "drop_in_name": "to text",
    "drop_in_parse": "from text",
}
ROWS |= {
    name: (f"Rust drop-in, {work}", "a hand-written `match`") for name, work in DROP_INS.items()
}
# These are plain `match`es on both sides, so the aim is to be no slower but for noise.
TARGETS = dict.fromkeys(["parse_small", *DROP_INS], 1.05)


def measure(scratch: Path) -> list[Comparison]:
    crate = _crate(scratch / "rust")
    assembly = crate / "speed.s"
    build = ["cargo", "rustc", "--quiet", "--release", "--target-dir", "target", "--"]
    subprocess.run([*build, f"--emit=asm={assembly}", "-Ccodegen-units=1"], cwd=crate, check=True)
    printed = subprocess.check_output([crate / "target/release/speed"], text=True)
    rows = [
        Comparison(*ROWS[name], float(ours), float(theirs), "ns", TARGETS.get(name, 1.0))
        for name, ours, theirs in map(str.split, printed.splitlines())
    ]
    text = assembly.read_text()
    ours, theirs = (instructions(text, f"{side}_convert") for side in ("generated", "hand_written"))
    folded = Comparison(
        "Rust `convert`, code size", ROWS["convert"][1], ours, theirs, "instructions", 1.0
    )
    return [*rows, folded]


def _crate(folder: Path) -> Path:
    shutil.copytree(SOURCES, folder)
    for spec in ("enumbridge.yaml", "drop_in.yaml"):
        subprocess.check_output([sys.executable, "-m", "enumbridge", "generate", spec], cwd=folder)
    enums = load(folder / "enumbridge.yaml").enums
    template = environment().from_string((SOURCES / "peer.rs.jinja").read_text())
    peer = template.render(
        enums=enums.values(),
        source=enums["onnx.DataType"],
        target=enums["torch.ScalarType"],
        variant=variant,
    )
    (folder / "peer.rs").write_text(peer)
    return folder
