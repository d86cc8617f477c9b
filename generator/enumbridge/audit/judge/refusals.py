"""Names that stand for no member at all, such as `UNKNOWN` and `COUNT`."""

from __future__ import annotations

import re

_REFUSAL = re.compile(
    r"un(def|known|k$|spec|support|set|typed|recogn)|invalid|no(ne|type|tset)|null|nil|void|other"
    r"|default|error|auto|any|custom|opaque|dynamic|max|count|last|enum|index|dummy|reserved"
    r"|deprecated|unused|placeholder"
)


def is_refusal(name: str) -> bool:
    """`name` must be in lower case and without underscores, as `fold` gives it."""
    return bool(_REFUSAL.search(name))
