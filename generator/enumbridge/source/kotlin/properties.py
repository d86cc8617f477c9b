"""What the body of a Kotlin enum class does with its constructor's parameters."""

from __future__ import annotations

from collections.abc import Iterator

from tree_sitter import Node

from enumbridge.model.enums import Repr
from enumbridge.source import listing, trees

_INTEGERS = {
    f"{sign}{name}": Repr(not sign, bits)
    for sign in ("", "U")
    for name, bits in (("Byte", 8), ("Short", 16), ("Int", 32), ("Long", 64))
}


def integer_type(type_: Node) -> Repr | None:
    return _INTEGERS.get(trees.text(type_).removeprefix("kotlin.").removesuffix("?"))


def stored_names(body: Node) -> set[str]:
    """The names that are stored as they are, like `given` in `val code = given`."""
    stores = (*trees.parts(body, "property_declaration"), *trees.descendants(body, "assignment"))
    return {trees.text(last) for each in stores for last in trees.parts(each)[-1:]}


def changed_names(body: Node) -> set[str]:
    """The properties that may not keep their argument, as after `val code = code * 10`."""
    entries = trees.parts(body, "enum_entry")
    blocks = [body, *(block for entry in entries for block in trees.parts(entry, "class_body"))]
    changed = set()
    for node in (each for block in blocks for each in trees.parts(block, "property_declaration")):
        for variable in trees.parts(node, "variable_declaration"):
            name = trees.text(trees.parts(variable)[0])
            if trees.text(trees.parts(node)[-1]) != name:
                changed.add(name)
    for node in trees.descendants(body, "assignment", "unary_expression"):
        parts, signs = trees.parts(node), {child.type for child in node.children}
        name = trees.dotted(parts[0] if parts else None)[-1]
        if node.type == "assignment":
            is_change = "=" not in signs or trees.text(parts[-1]) != name
        else:
            is_change = not signs.isdisjoint(("++", "--"))
        if is_change:
            changed.add(name)
    return changed


def computed_numbers(body: Node) -> Iterator[str]:
    """The body's own properties that may number the entries, such as `abstract val code: Int`.

    Their values are not worked out. A property that only passes on a parameter or the ordinal is
    left out, because those are read.
    """
    for node in trees.parts(body, "property_declaration"):
        last = trees.parts(node)[-1]
        passes_on = last.type == "identifier" or trees.text(last).endswith("= ordinal")
        for variable in () if passes_on else trees.parts(node, "variable_declaration"):
            name, *stated = trees.parts(variable)
            if listing.is_named_as_value(trees.text(name)) and all(map(integer_type, stated)):
                yield trees.text(name)
