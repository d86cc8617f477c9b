"""A count of the files that have been read, on a terminal."""

from __future__ import annotations

import sys

_FILES_BETWEEN_UPDATES = 50


def show_progress(done: int, total: int) -> None:
    if (done % _FILES_BETWEEN_UPDATES == 0 or done == total) and sys.stderr.isatty():
        line = f"Read {done:,} of {total:,} files"
        # The last update wipes the line.
        shown = line if done < total else " " * len(line)
        print(shown, end="\r", file=sys.stderr, flush=True)
