"""Finds generated paths that Windows or macOS cannot hold."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from enumbridge.diagnostics import Diagnostic, Location

# Windows keeps these names for devices, in any letter case and before any extension.
_DEVICE = re.compile(r"(con|prn|aux|nul|com[1-9¹²³]|lpt[1-9¹²³]) *(\..*)?", re.IGNORECASE)
_FORBIDDEN = re.compile(r'[<>:"|?*\\\x00-\x1f]|[. ]$')


def path_notes(paths: Iterable[str], location: Location) -> Iterator[Diagnostic]:
    """One note for each file or folder of an output that would not survive a checkout."""
    seen: dict[str, str] = {}
    for path in paths:
        steps = path.split("/")
        for depth, step in enumerate(steps, 1):
            place = "/".join(steps[:depth])
            earlier = seen.get(place.casefold())
            seen[place.casefold()] = place
            if earlier not in (None, place):
                message = f"`{earlier}` and `{place}` are one name on Windows and macOS"
            elif earlier is None and (device := _DEVICE.fullmatch(step)):
                message = f"Windows cannot hold `{place}`, since `{device[1]}` names a device"
            elif earlier is None and (sign := _FORBIDDEN.search(step)):
                message = f"Windows cannot hold `{place}`, because of its {sign[0]!r}"
            else:
                continue
            yield Diagnostic(location, message, "rename what the path is named after", "note")
            break
