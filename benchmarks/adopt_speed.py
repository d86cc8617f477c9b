"""`adopt` beside `audit`, on the million lines of C++ that `audit`'s benchmark writes."""

from __future__ import annotations

import json
import shutil
import sys
from pathlib import Path

from audit_speed import MEMORY_CEILING_MB, RUNS, TYPES, timed, write_tree
from comparison import Comparison


def measure(scratch: Path) -> list[Comparison]:
    original = scratch / "original"
    tree = write_tree(original)
    (original / "kind.h").write_text(f"enum class Kind {{ {', '.join(TYPES)}, Int16 }};\n")
    command = [sys.executable, "-m", "enumbridge"]
    audits, adoptions = [], []
    for number in range(RUNS):
        folder = shutil.copytree(original, scratch / f"sdk{number}")
        audits.append(timed(folder, [*command, "audit", "--format=json"]))
        adoptions.append(timed(folder, [*command, "adopt", "--format=json"]))
    # Each table that was planted has a fault, and the enum is adopted too.
    if len(json.loads(adoptions[0].output)["adopted"]) != tree.faults + 1:
        sys.exit("adopt did not take the tables that were planted")
    seconds = [min(run.seconds for run in runs) for runs in (adoptions, audits)]
    peak = max(run.megabytes for run in adoptions)
    work = "`adopt`, a million lines"
    return [
        Comparison(work, "`audit`", seconds[0], seconds[1], "s", 2),
        Comparison(f"{work}, largest process", "the ceiling", peak, MEMORY_CEILING_MB, "MB", 1),
    ]
