"""What in the user's file would break a region, or be replaced by it. Python reports neither.

The file is read by its tokens, since it may be for a later Python than the one that runs this.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from enumbridge.diagnostics import Diagnostic, Location
from enumbridge.languages.surroundings import defined_twice, end_of_mark
from enumbridge.tokens import BRACKETS, Syntax, Token, tokenise


class _Statement(NamedTuple):
    tokens: list[Token]
    indentation: int

    @property
    def keyword(self) -> str:
        return next((token.text for token in self.tokens if token.text != "async"), "")


def problems_around(
    mark: Location, *, defined: Collection[str], has_functions: bool
) -> Iterator[Diagnostic]:
    """`defined` holds the names that the region binds."""
    scoped = list(_with_scopes(_statements(mark)))
    home = next(scope for statement, scope in scoped if statement.tokens[0].kind == "comment")
    if home and home.keyword == "class" and has_functions:
        message = "a Python function cannot find its table from a region within a class"
        hint = "move the marks below the class; to keep the arms of a method of yours, use `rows`"
        yield Diagnostic(mark, message, hint)
        return
    above = ""
    for statement, scope in scoped:
        if scope is home and above != "overload":
            for name in _bound(statement):
                if name.text in defined:
                    yield defined_twice(name, mark, "rename or remove one of them")
        above = statement.tokens[-1].text


def _statements(mark: Location) -> Iterator[_Statement]:
    """The file's statements, without comments. The begin mark counts as one, and stands for the
    region."""
    text, mark_end = mark.source.text, end_of_mark(mark)
    statement, depth, last_end = _Statement([], 0), 0, 0
    for token in tokenise(text, Syntax("#")):
        if token.kind == "comment" and token.end != mark_end:
            continue
        gap = text[last_end : token.start]
        last_end = token.end
        starts_line = "\n" in gap and not gap.lstrip(" \t").startswith("\\")
        if not statement.tokens or (starts_line and depth == 0) or token.kind == "comment":
            yield from [statement] if statement.tokens else []
            statement = _Statement([], len(gap.rpartition("\n")[2]))
        statement.tokens.append(token)
        depth += _nesting(token)
    yield statement


def _with_scopes(
    statements: Iterator[_Statement],
) -> Iterator[tuple[_Statement, _Statement | None]]:
    """Each, with the `def` or `class` that holds it."""
    holders: list[_Statement] = []
    for statement in statements:
        while holders and holders[-1].indentation >= statement.indentation:
            holders.pop()
        yield statement, holders[-1] if holders else None
        if statement.keyword in ("def", "class"):
            holders.append(statement)


def _bound(statement: _Statement) -> list[Token]:
    """The names that it gives a value of their own. `f = cache(f)` only wraps the region's."""
    tokens, texts = statement.tokens, [token.text for token in statement.tokens]
    if statement.keyword in ("def", "class"):
        return tokens[texts.index(statement.keyword) + 1 :][:1]
    if statement.keyword in ("import", "from") and "import" in texts:
        around = zip(texts, tokens[1:], [*texts[2:], ""], strict=False)
        leads = ("import", ",", "(", "as")
        return [name for before, name, after in around if before in leads and after != "as"]
    *targets, value = _split_at_equals(tokens)
    used = {token.text for token in value}
    return [name for target in targets for name in _names(target) if name.text not in used]


def _split_at_equals(tokens: list[Token]) -> list[list[Token]]:
    """The targets of an assignment, and then its value."""
    parts: list[list[Token]] = [[]]
    depth = 0
    for token in tokens:
        depth += _nesting(token)
        if token.text == "=" and depth == 0:
            parts.append([])
        else:
            parts[-1].append(token)
    # Two signs in a row are `==`, which stands in the value.
    value = next((place - 1 for place, part in enumerate(parts) if not part), len(parts) - 1)
    return [*parts[:value], [token for part in parts[value:] for token in part]]


def _names(target: list[Token]) -> list[Token]:
    """Of `a`, `a: int` or `(a, b)`. An item or an attribute, such as `a[0]`, binds none."""
    plain = list(takewhile(lambda token: token.text != ":", target))
    are_names = all(token.kind == "word" or token.text in "()[],*" for token in plain)
    is_part = any(one.kind == "word" and other.text not in ",)]" for one, other in pairwise(plain))
    return plain if are_names and not is_part else []


def _nesting(token: Token) -> int:
    return (token.text in BRACKETS) - (token.text in BRACKETS.values())
