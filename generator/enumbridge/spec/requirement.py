"""`requires`: the versions of enumbridge that may read a spec."""

from __future__ import annotations

from packaging.specifiers import InvalidSpecifier, SpecifierSet

from enumbridge import __version__
from enumbridge.diagnostics import Diagnostic
from enumbridge.spec.nodes import Node


def unmet_requirement(wanted: Node) -> Diagnostic | None:
    """A bare version stands for its series, so `0.2` takes 0.2.5."""
    text = wanted.text.strip()
    try:
        versions = SpecifierSet(f"=={text}.*" if text[:1].isdigit() else text)
    except InvalidSpecifier:
        hint = "write `0.2`, or a range such as `>=0.2, <0.4`"
        return Diagnostic(wanted.at, f"`{text[:60]}` is no version or range", hint)
    if versions.contains(__version__):
        return None
    message = f"this spec requires enumbridge {text}, and this is {__version__}"
    return Diagnostic(wanted.at, message, "install that version, or change `requires`")
