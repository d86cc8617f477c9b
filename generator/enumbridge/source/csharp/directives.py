"""Evaluates C#'s `#if`. The grammar cannot, because it does not know the build's symbols."""

from __future__ import annotations

from collections.abc import Iterable

from tree_sitter import Node

from enumbridge.source import trees
from enumbridge.source.directives import Directives, blank
from enumbridge.source.natives import UnreadableError


def compiled_text(code: bytes, directives: Directives, defines: Iterable[str] | None) -> bytes:
    """The code with spaces in place of the directives and of the branches that are not compiled.

    If `defines` is None, the build is not known and every branch stays.
    """
    symbols = {"true", *(define.partition("=")[0] for define in defines or ())}
    text = bytearray(code)
    # For each open `#if`: whether this branch is compiled, and whether any has been.
    blocks: list[tuple[bool, bool]] = []
    last_end = 0
    for word, rest, start, end, _ in directives.all:
        is_compiled = all(now for now, _ in blocks)
        start = start if is_compiled else last_end
        text[start:end], last_end = blank(code[start:end]), end
        if word == "define" and is_compiled:
            symbols.add(rest)
        elif word == "undef" and is_compiled:
            symbols.discard(rest)
        elif word in ("if", "elif", "else", "endif") and defines is not None:
            was_taken = word != "if" and bool(blocks) and blocks.pop()[1]
            if word != "endif":
                is_taken = not was_taken and (word == "else" or _holds(_condition(rest), symbols))
                blocks.append((is_taken, is_taken or was_taken))
    return bytes(text)


def _condition(written: str) -> Node:
    root = trees.parse(f"_ = checked({written});".encode(), "csharp")
    for condition in () if root.has_error else trees.descendants(root, "checked_expression"):
        return condition
    raise UnreadableError(f"cannot parse `#if {written}`")


def _holds(node: Node, symbols: set[str]) -> bool:
    operands = [_holds(part, symbols) for part in trees.parts(node)]
    if node.type == "binary_expression":
        left, right = operands
        results = {"&&": left and right, "||": left or right, "==": left == right}
        return results.get(trees.text(trees.field(node, "operator")), left != right)
    if node.type == "prefix_unary_expression":
        return not operands[0]
    return operands[0] if operands else trees.text(node) in symbols
