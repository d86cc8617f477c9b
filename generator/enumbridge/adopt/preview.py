"""`audit --draft`: what `adopt FILE:LINE` would write."""

from __future__ import annotations

from pathlib import Path

from enumbridge.adopt.adopting import adopt
from enumbridge.adopt.patterns.sites import marks_of
from enumbridge.adopt.project.survey import Target
from enumbridge.diagnostics import failure, printable


def draft_of(file: str, line: int, spec: Path | None) -> str:
    """The spec, after comments that say where the marks go."""
    adoption = adopt(spec or Path("enumbridge.yaml"), [Target(file, line)])
    sites = [one.site for one in adoption.adopted if one.site]
    if not sites:
        reasons = (f"it cannot be adopted: {one.reason}" for one in adoption.left)
        raise failure(next(reasons, "it has its marks already"), file=file, line=line)
    command = printable(f"enumbridge adopt {file}:{line}")
    lines = [f"# `{command}` would write this spec, and put these marks into that file:"]
    for site in sites:
        begin, end = marks_of(site)
        lines.append(f"#   above line {site.lines.start}: {begin}")
        lines.append(f"#   below line {site.lines.stop - 1}: {end}")
    return "\n".join((*lines, adoption.spec.decoded))
