"""Numbers and sizes: `4`, `sizeof(float)`, `count * 4`, `(count + 1) / 2`."""

from __future__ import annotations

import re
from collections.abc import Sequence

from enumbridge.audit.tables import Amount
from enumbridge.meanings.lexicon import Lexicon
from enumbridge.meanings.vocabulary import segments
from enumbridge.source.tables.model import Token
from enumbridge.source.tables.tokens import split, unwrapped

_NUMBER = re.compile(r"(-?(?:0x[0-9a-f]+|0b[01]+|\d+(?:\.\d*)?))(?:[ul]*|[iu](?:size|\d+)|f)")
_SIZE_OF = ("sizeof", "size_of", "Sizeof", "SizeOf")
_SIZE_FIELDS = {"BYTES": 8, "BYTES_PER_ELEMENT": 8, "SIZE": 1, "BITS": 1}
_WRAPPER = re.compile(r"Some|Ok|(?:\w+::)*(?:Bytes?|Bits?)(?:Width|Size|Count)?")


def amount_of(tokens: Sequence[Token], lexicon: Lexicon) -> Amount | None:
    """The number or size that an expression gives, or None. `count * 4` gives 4, but a bare `count`
    gives None."""
    tokens = unwrapped(tokens)
    if len(tokens) > 1 and tokens[1].text == "(" and _WRAPPER.fullmatch(tokens[0].text):
        tokens = unwrapped(tokens[1:])
    if _is_cast_number(tokens, lexicon):
        tokens = tokens[3:]
    factors = [_factor(unwrapped(part), lexicon) for part in split(tokens, ("*",))]
    if len(factors) == 1:
        return factors[0] or _quotient(tokens, lexicon)
    known = [factor for factor in factors if factor]
    # The `sizeof` of an unknown type must not be taken for the count of elements.
    sizes = sum(segments(token.text)[-1] in _SIZE_OF for token in tokens)
    if sizes > sum(not factor.is_literal for factor in known):
        return None
    if not known or len(factors) - len(known) > 1 or any(t.text in "+-/" for t in tokens):
        return None
    product = 1.0
    for factor in known:
        product *= factor.value
    return Amount(product)


def _is_cast_number(tokens: Sequence[Token], lexicon: Lexicon) -> bool:
    """Whether the tokens are a number with a cast, such as `(byte) 2`."""
    if len(tokens) != 4 or tokens[0].text != "(":
        return False
    forms = [token.form for token in tokens]
    return forms == ["sign", "name", "sign", "number"] and lexicon.of_name(tokens[1].text).is_host


def _factor(tokens: Sequence[Token], lexicon: Lexicon) -> Amount | None:
    texts = [token.text for token in tokens]
    if not texts:
        return None
    if (number := _number("".join(texts))) is not None:
        return Amount(number, is_literal=number.is_integer())
    last = segments(texts[0])[-1]
    if last in _SIZE_OF and texts[-1] == ")":
        names = [token.text for token in tokens[1:] if token.form == "name"]
        unit = 8
    elif last in _SIZE_FIELDS and len(texts) == 1:
        names, unit = [texts[0].removesuffix(last).rstrip(".:")], _SIZE_FIELDS[last]
    else:
        return None
    if len(names) != 1 or "*" in texts:
        return None
    # The `sizeof` of a block format's type is that of a whole block.
    widths = {c.size.bits if c.size else 0 for c in lexicon.of_name(names[0]).concepts}
    return Amount(max(widths) / unit) if len(widths) == 1 and max(widths) >= 8 else None


def _quotient(tokens: Sequence[Token], lexicon: Lexicon) -> Amount | None:
    """Reads `count / 2` or `count >> 1`. These round down, unless something is added first."""
    if len(tokens) < 3 or tokens[-2].text not in ("/", "//", ">>"):
        return None
    divisor = _number(tokens[-1].text)
    if not divisor or not 0 < divisor <= 8 or len(list(split(tokens, ("+", "-", "*")))) > 1:
        return None
    divisor = 2**divisor if tokens[-2].text == ">>" else divisor
    count = unwrapped(tokens[:-2])
    if known := _factor(count, lexicon):
        return Amount(known.value / divisor)
    if any(token.text == "*" or token.text in _SIZE_OF for token in count):
        return None
    return Amount(1 / divisor, rounds_down=all(token.text != "+" for token in count))


def _number(text: str) -> float | None:
    match = _NUMBER.fullmatch(text.lower().replace("_", "")) if len(text) < 30 else None
    if not match:
        return None
    return float(int(match[1], 0)) if "x" in match[1] or "b" in match[1] else float(match[1])
