"""The order of the versions that natives ask of one package."""

from __future__ import annotations

import re


def oldest_first(version: str) -> tuple[list[int], bool, list[str]]:
    """A sort key: `1.9`, `1.10-beta.1`, `1.10-rc.9`, `1.10-rc.10`, `1.10`."""
    release, _, preview = version.partition("-")
    numbers = [int(number) for number in re.findall(r"\d+", release)]
    parts = re.findall(r"\d+|[a-z]+", preview.lower())
    return numbers, not preview, [part.zfill(20) if part.isdigit() else part for part in parts]
