"""What a condition compares with what: `x == A`, `x in (A, B)`, `is_same<T, A>`, `is_a(x)`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from enumbridge.source.tables.model import Token
from enumbridge.source.tables.tokens import OPENING, split, text_of, unwrapped

Tokens = Sequence[Token]
_NOT_EQUALITY = frozenset(("&&", "and", "!=", "!==", "not", "<=", ">=", "is not", "not in"))
_EQUALS = ("==", "===", "is", "instanceof")
_ORDERS = re.compile(r"(?i)(?:cmp|compare(?:to)?)$")
_IDENTIFIES = re.compile(r"(?i)same|equal|match|instance|subdtype|(?:^|[.:_])(?:is|isa|is_a)$")
_PREDICATE = re.compile(r"(.*?)\.?\b([iI]s(?:_|(?=[A-Z]))\w+)")


class Test(NamedTuple):
    """What a condition asks: `x == A || x == B` has the subject `x` and the keys `A` and `B`."""

    subject: str
    """Empty if the condition does anything but compare one subject with keys."""
    keys: list[Tokens]


class _Comparison(NamedTuple):
    left: Tokens
    right: Tokens
    is_ordered: bool = False
    """True if the subject is known to be on the left, as in `x in (A, B)`."""


def read_tests(conditions: Sequence[Tokens]) -> list[Test]:
    """Reads the conditions of one chain. In `a == b` either side could be the subject, so the side
    that occurs more often in the chain is taken."""
    compared = [_comparisons(condition) for condition in conditions]
    sides = (side for each in compared for one in each for side in (one.left, one.right))
    counts = Counter(map(text_of, sides))
    tests = []
    for comparisons in compared:
        pairs = [_subject_first(comparison, counts) for comparison in comparisons]
        subjects = {text_of(subject) for subject, _ in pairs}
        is_plain = len(subjects) == 1
        tests.append(Test(subjects.pop(), [key for _, key in pairs]) if is_plain else Test("", []))
    return tests


def _subject_first(comparison: _Comparison, counts: Counter[str]) -> tuple[Tokens, Tokens]:
    left, right, is_ordered = comparison
    if is_ordered or _is_literal(right):
        return left, right
    is_turned = _is_literal(left) or counts[text_of(right)] > counts[text_of(left)]
    return (right, left) if is_turned else (left, right)


def _is_literal(tokens: Tokens) -> bool:
    return len(tokens) == 1 and tokens[0].form in ("text", "number")


def _comparisons(condition: Tokens) -> list[_Comparison]:
    """The comparisons that `||` joins in a condition. Empty if any part is something else."""
    if any(token.text in _NOT_EQUALITY for token in condition):
        return []
    found = []
    for alternative in _alternatives(condition):
        comparisons = list(_compared(alternative)) if alternative else []
        if not comparisons or not all(one.left and one.right for one in comparisons):
            return []
        found += comparisons
    return found


def _alternatives(condition: Tokens) -> Iterator[Tokens]:
    return map(_bare, split(_bare(condition), ("||", "or")))


def _bare(tokens: Tokens) -> Tokens:
    return unwrapped(tokens) if tokens and tokens[0].text == "(" else tokens


def _compared(test: Tokens) -> Iterator[_Comparison]:
    if test[0].text == "!":
        yield from _call(test[1:], _ORDERS)
    elif test[0].text in ("let", "case") and len(sides := list(split(test[1:], ("=",)))) == 2:
        for pattern in split(sides[0], ("|",)):
            yield _Comparison(sides[1], pattern, is_ordered=True)
    elif len(sides := list(split(test, ("in",)))) == 2:
        if sides[1] and sides[1][0].text in OPENING:
            for key in filter(None, split(unwrapped(sides[1]), (",",))):
                yield _Comparison(sides[0], key, is_ordered=True)
    elif len(sides := list(split(test, _EQUALS))) == 2:
        # In `strcmp(name, "int8") == 0` the number is not what is tested for.
        others = [side for side in sides if text_of(side) != "0"]
        ordered = list(_call(others[0], _ORDERS)) if len(others) == 1 else []
        yield from ordered or [_Comparison(_bare(sides[0]), _bare(sides[1]))]
    elif len(sides) == 1:
        yield from list(_call(test, _IDENTIFIES)) or _predicate(test)


def _call(test: Tokens, verbs: re.Pattern[str]) -> Iterator[_Comparison]:
    """Reads a comparison that is written as a call: `f(a, b)`, `a.f(b)`, `f<a, b>` or `f<b>(a)`.

    `verbs` matches the names that count as `f`, such as `strcmp` or `is_same`.
    """
    calls = (
        at
        for at, token in enumerate(test[:-1])
        if token.form == "name" and test[at + 1].text in ("(", "<") and verbs.search(token.text)
    )
    if (at := next(calls, None)) is None:
        return
    inner, rest = test[at + 2 : -1], test[:0]
    if test[at + 1].text == "<":
        end = max((n for n, token in enumerate(test) if token.text == ">"), default=0)
        inner, rest = test[at + 2 : end], unwrapped(test[end + 1 :])
    operands = list(split(inner, (",",)))
    receiver = [*test[:at], test[at]]
    if at and _is_literal(test[:1]):
        yield _Comparison(operands[0], test[:1])
    elif len(operands) > 1:
        listed = split(unwrapped(operands[1]), (",",))
        yield from (_Comparison(operands[0], key) for key in listed if key)
    else:
        yield _Comparison(rest or receiver, operands[0], is_ordered=True)


def _predicate(test: Tokens) -> Iterator[_Comparison]:
    """The key of `is_int8(x)` or `x.isF32()` is the name itself."""
    name = _PREDICATE.fullmatch(test[0].text)
    if name and test[0].form == "name" and len(test) > 2 and test[1].text == "(":
        subject = test[2:-1] or [test[0]._replace(text=name[1])]
        if len(unwrapped(test[1:])) < len(test) - 1:
            yield _Comparison(subject, test[:1], is_ordered=True)
