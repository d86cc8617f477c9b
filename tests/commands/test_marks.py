"""Which lines are marks."""

from pathlib import Path

import pytest
from enumbridge.diagnostics import EnumbridgeError
from enumbridge.output.regions import KeptFile


def regions_in(layout, name="file"):
    text = layout.replace("<begin>", "enumbridge: begin a").replace("<end>", "enumbridge: end a")
    return list(KeptFile(Path(name), text.encode()).spans)


@pytest.mark.parametrize(
    "layout",
    [
        "\ufeff// <begin>\n/// <end>",
        "// ---- <begin> (don't edit) ----\n/** <end> */\n",
        "#<begin>\r## <end>\r",
        "#pragma region <begin>\n#pragma endregion <end>\n",
        "#define ALL(X) \\\n  /* <begin> */ \\\n  /* <end> */\n",
        "It's `a\n<!-- <begin> -->\n<!-- <end> -->\nb` isn't",
        "-- <begin>\n; <end>\n",
        "(* <begin> *)\n{/* <end> */}\n",
        "' <begin>\nREM <end>\n",
        "fn f<'a>(x: &'a str) { '\"' }\n// <begin>\n// <end>\nconst A: &str = \",\";\n",
        'a = "/*"; // `\n// <begin>\n// <end>\nb = "*/"; // `\n',
        '"""One."""\n# <begin>\n# <end>\n"""Two."""\n',
    ],
)
def test_a_whole_comment_in_any_syntax_is_a_mark(layout):
    assert regions_in(layout) == ["a"]


@pytest.mark.parametrize(
    "layout",
    [
        'A = "# <begin>"\nB = "# <end>"\n',
        "'<begin>',\n'<end>',\n",
        '#define A "<begin>"\n#define B "<end>"\n',
        "x = 1  # <begin>\n#endif // <end>\n",
        "/* <begin> */ int x;\n/* <end>\n*/\n",
        "// Write `<begin>` above,\n// and `<end>` below.\n",
        'A = """\n# <begin>\n# <end>\n"""\n',
        "A = r'''\n# <begin>\n# <end>\n'''\n",
        "/*\n// <begin>\n// <end>\n*/\n",
        "const a = `\n// <begin>\n// <end>\n`;\n",
        'auto a = R"x(\n// <begin>\n// <end>\n)x";\n',
        'let a = r#"\n// <begin>\n// <end>\n"#;\n',
        'let a = "\n// <begin>\n// <end>\n";\n',
    ],
)
def test_nothing_else_is(layout):
    assert regions_in(layout) == []


def test_a_raw_text_in_go_can_end_in_a_backslash():
    assert regions_in("a := `C:\\`\n// <begin>\n// <end>\nb := `x`\n", "paths.go") == ["a"]


def test_the_error_says_why_a_line_is_no_mark():
    with pytest.raises(EnumbridgeError, match=r"line 3 is no mark: .* that begins on line 2"):
        regions_in("// <begin>\n/* old\n// <end>\n*/\n")
