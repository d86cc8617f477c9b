"""C#'s `#if`, which the grammar cannot decide: it knows nothing of the build's symbols."""

from __future__ import annotations

import re
from collections.abc import Iterable

import tree_sitter_c_sharp
from tree_sitter import Node

from enumbridge.source import trees
from enumbridge.source.natives import UnreadableError

_DIRECTIVE = re.compile(rb"\s*#\s*(if|elif|else|endif|define|undef)\b([^/]*)")


def compiled_text(source: bytes, defines: Iterable[str]) -> tuple[bytes, set[int]]:
    """The text with the lines that are left out made blank, and the rows that an `#if` governs."""
    symbols = {"true", *(define.partition("=")[0] for define in defines)}
    lines, governed = source.split(b"\n"), set()
    # For each open `#if`: whether this branch is compiled, and whether any has been.
    blocks: list[tuple[bool, bool]] = []
    for row, line in enumerate(lines):
        directive, is_compiled = _DIRECTIVE.match(line), all(now for now, _ in blocks)
        if blocks:
            governed.add(row)
        if directive or not is_compiled:
            lines[row] = b""
        if not directive:
            continue
        word, rest = directive[1], directive[2].strip()
        if word in (b"define", b"undef"):
            if is_compiled:
                (symbols.add if word == b"define" else symbols.discard)(
                    rest.decode(errors="replace")
                )
            continue
        was_taken = word != b"if" and bool(blocks) and blocks.pop()[1]
        if word != b"endif":
            is_taken = not was_taken and (word == b"else" or _holds(_condition(rest), symbols))
            blocks.append((is_taken, is_taken or was_taken))
    return b"\n".join(lines), governed


def _condition(written: bytes) -> Node:
    root = trees.parse(b"_ = checked(%b);" % written, tree_sitter_c_sharp.language())
    for condition in () if root.has_error else trees.descendants(root, "checked_expression"):
        return condition
    raise UnreadableError(f"cannot parse `#if {written.decode(errors='replace')}`")


def _holds(node: Node, symbols: set[str]) -> bool:
    operands = [_holds(part, symbols) for part in trees.parts(node)]
    if node.type == "binary_expression":
        left, right = operands
        results = {"&&": left and right, "||": left or right, "==": left == right}
        return results.get(trees.text(trees.field(node, "operator")), left != right)
    if node.type == "prefix_unary_expression":
        return not operands[0]
    return operands[0] if operands else trees.text(node) in symbols
