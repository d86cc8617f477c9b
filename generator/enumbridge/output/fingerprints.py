"""Compares a region's code with what was generated, whatever a formatter has done to it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256

from enumbridge.tokens import BRACKETS, Syntax, Token, comparable, tokenise

_DIGITS = 12
_LAYOUT_SIGNS = frozenset("(){},;")
# Parentheses change nothing if they open after one of these and close at the expression's end, as
# in `return (a + b);`.
_BEFORE_AN_EXPRESSION = frozenset((*"=:,([{", "=>", "->", "return", "if", "elif"))
_AFTER_AN_EXPRESSION = frozenset(":,;)]}")
_OPERATOR_WORDS = frozenset(("and", "or", "not", "in", "is", "if", "as", "instanceof"))
_AFTER_A_LIST = frozenset(",)]}>")
_SIDE = r"((?:(?![<|=>]{7}).*\n)*)"
_CONFLICT = re.compile(
    rf"(?m)^<{{7}} .*\n{_SIDE}(?:\|{{7}} .*\n{_SIDE})?={{7}}\n{_SIDE}>{{7}} .*\n"
)
_COMMENT_SIGNS = re.compile(r"(?m)^[ \t]*(?://+!?|/?\*+/?|#+)|\*/$")


def fingerprint(text: str, syntax: Syntax) -> str:
    """A hash of the code that no formatter changes. To achieve that it ignores `(){},;`, so it
    misses an edit that changes only those."""
    return _digest(_fingerprinted_words(text, syntax))


def comment_fingerprint(text: str, syntax: Syntax) -> str:
    """A hash of the comments' words. It tells whether an extra comment was added by the user, or
    was generated and has since left the spec."""
    return _digest(["comments", *_comment_words(text, syntax)])


def is_lost(old: str, new: str, syntax: Syntax, known: frozenset[str]) -> bool:
    """Whether replacing `old` with `new` would lose code that the user may have written.

    Nothing is lost if `old` has a known fingerprint, or if all its lines are in `new`. Each side of
    a merge conflict is judged by itself.
    """
    if _CONFLICT.search(old):
        sides = (_CONFLICT.sub(side, old) for side in (r"\1", r"\3"))
        return any(is_lost(side, new, syntax, known) for side in sides)
    if fingerprint(old, syntax) in (*known, fingerprint(new, syntax)):
        return False
    return not _is_within(_lines_of_code(old, syntax), _lines_of_code(new, syntax))


def has_code(text: str, syntax: Syntax) -> bool:
    return any(token.kind != "comment" for token in tokenise(text, syntax))


def has_the_same_code(old: str, new: str, syntax: Syntax) -> bool:
    """Whether the two differ only in layout and comments. This is stricter than a fingerprint:
    brackets and indentation count where they can change a result."""
    return _normal_form(old, syntax) == _normal_form(new, syntax)


def has_the_comments(old: str, new: str, syntax: Syntax, known: frozenset[str]) -> bool:
    """Whether `old` has all the comments of `new`, and any others are the user's."""
    old_words, new_words = _comment_words(old, syntax), _comment_words(new, syntax)
    if old_words == new_words or comment_fingerprint(old, syntax) in known:
        return old_words == new_words
    return _is_within(new_words, old_words)


def comments_lost(old: str, new: str, syntax: Syntax) -> list[Token]:
    kept = {token.text for token in tokenise(new, syntax) if token.kind == "comment"}
    return [one for one in tokenise(old, syntax) if one.kind == "comment" and one.text not in kept]


def _digest(words: Iterable[str]) -> str:
    return sha256("\0".join(words).encode(errors="surrogateescape")).hexdigest()[:_DIGITS]


def _is_within(some: Iterable[object], every: Iterable[object]) -> bool:
    # Each search goes on from where the last one ended, so the order must be the same.
    rest = iter(every)
    return all(one in rest for one in some)


def _comment_words(text: str, syntax: Syntax) -> list[str]:
    """The words of all comments, without the `//` or `*` that a formatter repeats when it wraps
    one."""
    comments = "\n".join(token.text for token in tokenise(text, syntax) if token.kind == "comment")
    return _COMMENT_SIGNS.sub(" ", comments).split()


def _fingerprinted_words(text: str, syntax: Syntax) -> Iterator[str]:
    words = _normal_words(token for token in tokenise(text, syntax) if token.kind != "comment")
    # A formatter can also drop the quotes of a key.
    return (word.strip('"') for word in words if word not in _LAYOUT_SIGNS)


def _lines_of_code(text: str, syntax: Syntax) -> Iterator[list[str]]:
    line: list[Token] = []
    for token in tokenise(text, syntax):
        if line and _line_break(text, line[-1], token):
            yield _normal_words(line)
            line = []
        if token.kind != "comment" and token.text not in _LAYOUT_SIGNS:
            line.append(token)
    if line:
        yield _normal_words(line)


def _normal_words(tokens: Iterable[Token]) -> list[str]:
    """The tokens' texts with a formatter's changes undone: `0xFF` is `0xff`, and `"a" + "b"` is
    `"ab"`."""
    words: list[str] = []
    for token in tokens:
        word = comparable(token)
        if word[0].isdigit():
            word = word.lower()
        elif token.kind == "directive" or word.startswith('"""') or token.text.startswith("'''"):
            word = " ".join(word.strip("\"'").split()) or '""'
        elif token.kind == "quoted" and word[0] == '"':
            if words[-1:] == ["+"] and words[-2:-1] and words[-2].endswith('"'):
                words.pop()
            if words and words[-1].endswith('"'):
                word = words.pop()[:-1] + word[1:]
        # Prettier puts `|` before the first type of a long union.
        if word != "|" or words[-1:] != ["="]:
            words.append(word)
    return words


def _normal_form(text: str, syntax: Syntax) -> tuple[list[str], list[str]]:
    """The code's words without optional brackets and commas, and its nesting if indentation
    counts."""
    code = [token for token in tokenise(text, syntax) if token.kind != "comment"]
    words = _without_last_commas(_normal_words(_without_grouping(text, code)))
    return words, _nesting(text, code) if syntax.is_indented else []


def _without_grouping(text: str, code: Sequence[Token]) -> Iterator[Token]:
    """Leaves out the brackets that a formatter puts around a whole expression that is long."""
    kept: list[Token | None] = list(code)
    signs = [*(token.text for token in code), "}"]
    opened: list[int] = []
    tuples = set()
    for index, sign in enumerate(signs[:-1]):
        if sign in BRACKETS:
            opened.append(index)
        elif sign == "," and opened:
            tuples.add(opened[-1])
        elif sign in BRACKETS.values() and opened and (start := opened.pop()) not in tuples:
            before = "".join(signs[start - (2 if signs[start - 1] == ">" else 1) : start])
            after = signs[index + 1]
            starts_a_statement = after.isidentifier() and (
                after not in _OPERATOR_WORDS or _line_break(text, code[index], code[index + 1])
            )
            is_last = starts_a_statement or after in _AFTER_AN_EXPRESSION
            if sign == ")" and before in _BEFORE_AN_EXPRESSION and is_last:
                kept[start] = kept[index] = None
            elif sign == "}" and before == "=>":
                # The braces that rustfmt gives an arm take the place of its comma.
                kept[start], kept[index] = None, code[index]._replace(text=",")
    return (token for token in kept if token and token.text != ";")


def _without_last_commas(words: Sequence[str]) -> list[str]:
    pairs = zip(words, [*words[1:], ""], strict=False)
    return [word for word, following in pairs if word != "," or following not in _AFTER_A_LIST]


def _nesting(text: str, code: Sequence[Token]) -> list[str]:
    """The first statement's indentation, and then each statement's depth. The width of a level does
    not count, because formatters change it."""
    indentations, depth = [], 0
    for index, token in enumerate(code):
        if depth == 0 and (index == 0 or _line_break(text, code[index - 1], token)):
            indentations.append(text[text.rfind("\n", 0, token.start) + 1 : token.start])
        depth += (token.text in BRACKETS) - (token.text in BRACKETS.values())
    levels = sorted(set(indentations), key=len)
    return [*indentations[:1], *(str(levels.index(one)) for one in indentations)]


def _line_break(text: str, one: Token, following: Token) -> bool:
    return "\n" in text[one.end : following.start]
