"""`generate` as a hook of pre-commit, which notices changes only to the files that git tracks."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from enumbridge import cli
from enumbridge.output.manifest import MANIFEST


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        stamp = Path(scratch, "stamp")
        if status := cli.run(["generate", *sys.argv[1:], "--stamp", str(stamp)]):
            return status
        used = {Path(os.fsdecode(line)) for line in stamp.read_bytes().splitlines()}
    # Some CI services keep pre-commit's cache, and so our own templates, within the checkout.
    used = {path for path in used if not path.is_relative_to(sys.prefix)}
    used |= {folder / MANIFEST for path in used for folder in path.parents}
    left_out = [name for name in _untracked() if Path(name).absolute() in used]
    for name in left_out:
        print(f"{name}: not tracked by git")
    if left_out:
        print("the commit would lack these; `git add` them, or list them in .gitignore")
    return 1 if left_out else 0


def _untracked() -> list[str]:
    command = ["git", "ls-files", "--others", "--exclude-standard", "-z"]
    listed = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    return os.fsdecode(listed).split("\0")[:-1]


if __name__ == "__main__":
    sys.exit(main())
