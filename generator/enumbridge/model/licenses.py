"""A package's licence as registries want it: an SPDX expression."""

from __future__ import annotations

import re


def spdx_expression(text: str) -> str | None:
    """The expression in SPDX's own letter case, or None if the text is not one."""
    # Most specs name no licence, and need not load the list of them.
    from packaging.licenses import InvalidLicenseExpression, canonicalize_license_expression

    try:
        return canonicalize_license_expression(text)
    except InvalidLicenseExpression:
        return None


def license_reference(text: str) -> str:
    """SPDX's form for a licence that is not on its list."""
    words = re.findall(r"[A-Za-z0-9.]+", text.removeprefix("LicenseRef-"))
    return f"LicenseRef-{'-'.join(words) or 'Unnamed'}"
