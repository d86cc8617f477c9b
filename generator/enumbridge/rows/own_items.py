"""Finds the item of a list that the user has written for a member, in a shape of their own."""

from __future__ import annotations

from enumbridge.rows.code import CLOSERS, Code
from enumbridge.rows.matching import Label, Row
from enumbridge.rows.tables import Wanted


def own_item_after(code: Code, above: Row, wanted: Wanted) -> Row | None:
    """The item that follows `above` in a list with commas, if it names this member. It comes as a
    row, so that new rows can be placed after it."""
    pattern = above.pattern
    is_list = pattern.separator == "," and not (pattern.has_arrow or code.syntax.is_prose)
    if not is_list or code.keys[above.after] != ",":
        return None
    first = after = above.after + 1
    while after < code.count and code.keys[after] not in (",", ";", *CLOSERS):
        # After `<` a comma may not end the item, and under a condition it is not in every build.
        if code.keys[after] == "<" or code.tokens[after].kind == "directive":
            return None
        after = code.closer.get(after, after) + 1
    key = next((key for key in pattern.keys_of(wanted) if key[0] in code.keys[first:after]), None)
    if key is None or code.is_under_if(first):
        return None
    return Row(first, after, (), [Label(pattern, first, after, {}, key)], False, False)
