"""Laws of keeping rows, over random tables in several syntaxes and layouts."""

import re
from collections import Counter
from importlib import import_module
from typing import NamedTuple

from enumbridge.rows.keeping import keep
from enumbridge.tokens import tokenise
from hypothesis import given, settings
from hypothesis import strategies as st
from kept_rows import PYTHON, C, table
from tree_sitter import Language, Parser

NAMES = ["INT8", "UINT8", "INT16", "INT32", "INT64", "FLOAT16", "FLOAT32", "FLOAT64", "BOOL"]
# The user's own text mentions other rows, and holds the signs that could mislead a matcher.
COMMENTS = ["case BOOL: return 1;", "it's \"odd", "BOOL => 9,", "} ) ]", "Größe \udce9"]


class Shape(NamedTuple):
    """`~` is a gap that may be a line break, and `label` repeats where rows are shared."""

    grammar: str
    opening: str
    row: str
    closing: str
    label: str = ""
    joiner: str = ""
    is_enum: bool = False

    @property
    def pattern(self):
        return self.row.replace("~", " ").replace("\n  ", " ")


SHAPES = [
    Shape(
        "cpp",
        "int f(Kind k) { switch (k) {",
        "case K_$from:~return $to;",
        'default: log("case K_X: return 1;"); return -1;\n} }',
        "K_$from",
        ":\ncase ",
    ),
    Shape("cpp", "const Pair p[] = {", "{Kind::$from,~$to},", "};"),
    Shape("cpp", "enum Kind {", "K_$name =~$value,", "};", is_enum=True),
    Shape("cpp", "#define KINDS(X)", "X($from,~$to)", ""),
    Shape(
        "cpp",
        "int f(Kind k) {",
        "if (k == $from) {~return $to;~}",
        "return 0; }",
        "k == $from",
        " || ",
    ),
    Shape(
        "rust",
        "fn f<'a>(k: &'a Kind) -> i32 { match k {",
        "Kind::$from =>~$to,",
        "_ => other('\"'),\n} }",
        "Kind::$from",
        " | ",
    ),
    Shape("java", "enum Kind {", "$name($value),", ";\nKind(int a) { b(a, 1); } }", is_enum=True),
    Shape(
        "go",
        "package p\nfunc f(k Kind) int { switch k {",
        "case Kind$from:~return $to",
        "default: return 0\n} }",
        "Kind$from",
        ", ",
    ),
    Shape("python", "SIZES = {", "Kind.$from:~$to,", "}"),
    Shape(
        "python",
        "def f(k):",
        "if k == Kind.$from:\n  return $to",
        "  return None",
        "k == Kind.$from",
        " or ",
    ),
]


class Drawn(NamedTuple):
    shape: Shape
    values: dict
    text: str
    line_end: str

    @property
    def syntax(self):
        return PYTHON if self.shape.grammar == "python" else C

    def kept(self, values, text=None, owned=()):
        if self.shape.is_enum:
            wanted = table(values, self.shape.pattern)
        else:
            wanted = table(list(values), self.shape.pattern, to="i32", values=values)
        return keep(wanted, text or self.text, self.syntax, owned, "", self.line_end)

    def tokens(self, text, *kinds):
        return [token.text for token in tokenise(text, self.syntax) if token.kind in kinds]

    def parses(self, text):
        grammar = import_module(f"tree_sitter_{self.shape.grammar}")
        source = text.encode(errors="replace")
        if self.shape.grammar == "python":
            return bool(compile(source, "table", "exec"))
        if self.shape.opening.startswith("#define"):
            # Every line of the macro but its last must continue.
            *lines, last = text.splitlines()
            return all(line.endswith("\\") for line in lines) and not last.endswith("\\")
        return not Parser(Language(grammar.language())).parse(source).root_node.has_error


def specs(shape):
    numbers = st.integers(0, 40 if shape.is_enum else 3)
    pairs = st.tuples(st.sampled_from(NAMES), numbers)
    unique = (lambda pair: pair[0], lambda pair: pair[1] if shape.is_enum else pair[0])
    return st.lists(pairs, min_size=2, max_size=7, unique_by=unique).map(dict)


@st.composite
def tables(draw):
    shape = draw(st.sampled_from(SHAPES))
    values = draw(specs(shape))
    is_python, is_macro = shape.grammar == "python", shape.opening.startswith("#define")
    indent = "  " if is_python else draw(st.sampled_from(["  ", "\t", ""]))
    comment = "# {}" if is_python else "/* {} */" if is_macro else "// {}"
    comments = st.sampled_from(COMMENTS).map(comment.format)
    groups = {}
    is_shared = shape.label and draw(st.booleans())
    for name in draw(st.permutations(list(values))):
        groups.setdefault(values[name] if is_shared else name, []).append(name)
    is_chain = shape.row.startswith("if") and draw(st.booleans())
    lines = []
    for number, names in enumerate(groups.values()):
        row = shape.row
        if shape.label:
            labels = (shape.label.replace("$from", name) for name in names)
            row = row.replace(shape.label, shape.joiner.join(labels))
        row = re.sub(r"\$(from|name)", names[0], row)
        row = re.sub(r"\$(to|value)", str(values[names[0]]), row)
        row = row.replace("~", draw(st.sampled_from([" ", "     ", "\n    "])))
        if is_chain and number:
            row = ("el" if is_python else "else ") + row
        if number == len(groups) - 1 and "_ =>" not in shape.closing and draw(st.booleans()):
            row = row.removesuffix(",")
        lines += draw(st.lists(comments, max_size=1))
        lines += (row + draw(st.just("") | comments.map("  {}".format))).split("\n")
    lines = [*shape.opening.split("\n"), *(indent + line for line in lines)]
    line_end = draw(st.sampled_from(["\n", "\r\n"]))
    text = (f" \\{line_end}" if is_macro else line_end).join(lines) + line_end
    text += "".join(line + line_end for line in shape.closing.splitlines())
    return Drawn(shape, values, text, line_end)


@given(tables())
@settings(max_examples=100)
def test_right_rows_are_never_touched(drawn):
    kept = drawn.kept(drawn.values)
    assert drawn.parses(drawn.text)
    assert (kept.text, kept.faults, kept.edits) == (drawn.text, (), [])
    assert sorted(seen.member for seen in kept.seen) == sorted(drawn.values)


@given(tables(), st.data())
@settings(max_examples=150)
def test_any_edit_of_the_spec_changes_only_rows_and_only_once(drawn, data):
    values = data.draw(specs(drawn.shape))
    kept = drawn.kept(values, owned=drawn.kept(drawn.values).fingerprints)
    assert not kept.faults
    assert all(edit.is_allowed for edit in kept.edits)
    assert drawn.parses(kept.text), kept.text
    assert drawn.tokens(kept.text, "comment") == drawn.tokens(drawn.text, "comment")
    assert kept.text.count("\n") == kept.text.count(drawn.line_end)
    plain = kept.text.replace(drawn.line_end, "\n")
    assert plain.startswith(drawn.shape.opening)
    assert plain.rstrip("\n").endswith(drawn.shape.closing.lstrip(";"))
    again = drawn.kept(values, kept.text, kept.fingerprints)
    assert (again.text, again.edits, again.fingerprints) == (kept.text, [], kept.fingerprints)
    # Read without the matcher: each name is followed by its number.
    words = " ".join(drawn.tokens(kept.text, "word"))
    names = "|".join(NAMES)
    assert dict(re.findall(rf"(?<!U)({names})\b(?=.*? (\d+)\b)", words)) == {
        name: str(value) for name, value in values.items()
    }


@given(tables(), st.data())
@settings(max_examples=100)
def test_a_deleted_row_comes_back_with_the_same_tokens(drawn, data):
    gone = data.draw(st.sampled_from(list(drawn.values)))
    fewer = {name: value for name, value in drawn.values.items() if name != gone}
    shorter = drawn.kept(fewer)
    assert [(edit.name.endswith(gone), edit.is_allowed) for edit in shorter.edits] == [
        (True, False)
    ]
    back = drawn.kept(drawn.values, shorter.text)
    (removed,), (added,) = shorter.edits, back.edits
    if len(set(drawn.values.values())) == len(drawn.values):
        old, new = (Counter(drawn.tokens(text, "word", "sign")) for text in (drawn.text, back.text))
        # A chain's first row has no `else`, and a last row may have no comma.
        assert set((old - new) + (new - old)) <= {",", "if", "elif", "else"}
    assert (removed.action, added.action, added.name) == ("removed", "added", gone)
