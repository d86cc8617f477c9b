"""Splits the text of any language into words, quoted text, signs and comments.

It needs to know only how a comment is written, and a region's marks are comments that show this.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

Kind = Literal["word", "quoted", "sign", "comment", "directive", "unclosed"]
"""A number is a word, and a sign is one character. A directive is a whole line such as `#if X`
or `#endif`. `unclosed` opens a text or a comment that never ends."""

BRACKETS = {"(": ")", "[": "]", "{": "}"}


class Token(NamedTuple):
    kind: Kind
    text: str
    start: int
    end: int


class Syntax(NamedTuple):
    """How a file writes a comment: with `//`, `#` or the like, or a pair such as `/*` and `*/`."""

    opener: str
    closer: str = ""

    @property
    def is_c_like(self) -> bool:
        return self.opener.startswith(("//", "/*"))

    @property
    def is_prose(self) -> bool:
        """Whether this is Markdown or HTML, where a quote mark does not start a string."""
        return self.opener == "<!--"

    @property
    def is_indented(self) -> bool:
        """Whether indentation makes blocks, as in Python and YAML. A `#` is taken to say so."""
        return self.opener.startswith("#")


_REST_OF_LINE = r"[^\r\n]*"
_QUOTED = (
    # The raw strings of C++ and of Rust: R"x(...)x" and r#"..."#.
    r'R"(?P<fence>[^\s()\\"]{0,16})\(.*?\)(?P=fence)"',
    r'b?r(?P<hashes>\#{1,16})".*?"(?P=hashes)',
    r'"""(?:[^\\]|\\.)*?"""',
    r"'''(?:[^\\]|\\.)*?'''",
    r'"(?!"")(?:[^"\\\r\n]|\\\r\n|\\.)*"',
    # A Rust string can span lines. To tell it from a quote that was never closed, it must be
    # followed by something that can end an expression.
    r'"(?!"")(?:[^"\\]|\\.)*"(?=[ \t]*[,;.)\]}\r\n])',
    # The `'a` of Rust's `&'a str` and `<'a>` opens nothing.
    r"(?!(?<=[&<])'\w+[ ,>:]|(?<=[,+] )'\w+>[ ({,;])'(?!'')(?:[^'\\\r\n]|\\.)*'",
    r"`(?:[^`\\]|\\.)*`",
)
# An apostrophe that starts no string: in `don't`, in Rust's lifetime `&'a`, or in a loop's label.
_APOSTROPHE = r"(?<=[\w&<])'|(?<=[,+] )'(?=\w+[ ,>;)])|'(?=\w+:)|(?:(?<=break )|(?<=continue ))'"
_WORD = r"\d(?:[eE][-+]\d|[.']\d|\w)*|\w+"


def _patterns(syntax: Syntax) -> dict[str, str]:
    """The regular expression for each kind of token, in the order in which they are tried."""
    line, opener, closer = "", syntax.opener, syntax.closer
    if syntax.is_c_like:
        line, opener, closer = "//", "/*", "*/"
    elif not closer:
        line, opener = opener[0] if syntax.is_indented else opener, ""
    comments = [re.escape(line) + _REST_OF_LINE] if line else []
    unclosed = [] if syntax.is_prose else ['"""', "'''", '"', "`", f"(?!{_APOSTROPHE})'"]
    if opener:
        comments.append(f"{re.escape(opener)}.*?{re.escape(closer)}")
        unclosed.append(re.escape(opener))
    directive = r"\#[ \t]*(?:if|ifn?def|elif\w*|else|elseif|endif)\b(?:\\\r?\n|[^\r\n/]|/(?![*/]))*"
    return {
        "comment": "|".join(comments),
        "quoted": "" if syntax.is_prose else "|".join(_QUOTED),
        "word": _WORD,
        "directive": directive if syntax.is_c_like else "",
        "unclosed": "|".join(unclosed),
        # A backslash that continues the line counts as white space, and so does a BOM.
        "sign": r"(?!\\[ \t]*[\r\n])[^\s\ufeff]",
    }


@cache
def _scanner(syntax: Syntax) -> re.Pattern[str]:
    kinds = _patterns(syntax)
    either = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in kinds.items() if pattern)
    return re.compile(rf"(?=\S)(?:{either})", re.DOTALL)


def tokenise(text: str, syntax: Syntax) -> Iterator[Token]:
    """Yields every token. An `unclosed` one is only the opening sign, and the scan goes on after
    it."""
    for found in _scanner(syntax).finditer(text):
        yield Token._make((found.lastgroup, found[0], found.start(), found.end()))


def texts_and_comments(text: str, syntax: Syntax) -> Iterator[tuple[int, int]]:
    """Where each quoted text and comment starts and ends. Much faster than `tokenise`."""
    kinds = _patterns(syntax)
    either = "|".join(filter(None, (kinds["comment"], kinds["quoted"])))
    first = re.escape(f"{syntax.opener[0]}\"'`Rbr")
    return (found.span() for found in re.finditer(f"(?=[{first}])(?:{either})", text, re.DOTALL))


def comparable(token: Token) -> str:
    """The token's text, with one kind of quotes: formatters change `'a'` to `"a"`."""
    text = token.text
    if token.kind != "quoted" or text[0] not in "\"'`":
        return text
    inner = text[1:-1]
    if "\\" in inner:
        inner = re.sub(r"\\(.)", lambda found: found[1] if found[1] in "\"'`" else found[0], inner)
    return f'"{inner}"'
