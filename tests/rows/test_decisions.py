"""Which rows are kept, which are the user's, and what stops a run."""

import pytest
from enumbridge.diagnostics import EnumbridgeError
from kept_rows import MARKDOWN, PYTHON, C, kept, table, versions

KINDS = ["INT8", "FLOAT32", "INT32"]
CASE = "case $from: return $to;"
SIZES = "case INT8: return 1;\ncase FLOAT32: return 4;\ncase INT32: return 4;\n"


def sizes(text, members=KINDS, row=CASE, **keys):
    return kept(text, members, row, to="byte_size", **keys)


def faults(result):
    return [(fault.line, fault.message) for fault in result.faults]


def spec_error(make, *arguments, **keys):
    with pytest.raises(EnumbridgeError) as caught:
        make(*arguments, **keys)
    return str(caught.value)


def test_a_wrong_row_is_replaced_freely_only_if_it_once_agreed():
    owned = sizes(SIZES).fingerprints
    by_hand = sizes(SIZES.replace("1", "2"), owned=owned)
    assert by_hand.text == SIZES
    assert [(e.action, e.name, e.line, e.old, e.is_allowed) for e in by_hand.edits] == [
        ("replaced", "INT8", 0, "case INT8: return 2;", False)
    ]
    by_spec = sizes(SIZES, owned=owned, except_={"INT8": {"to": 2}})
    assert by_spec.text == SIZES.replace("1", "2")
    assert by_spec.edits[0].is_allowed


def test_a_row_edited_into_the_reverse_of_another_is_not_replaced_freely():
    members, row = ["FLOAT16", "FLOAT32"], "$from => $to,"
    wider = {"to": "a.Kind", "except_": {"FLOAT16": {"to": "FLOAT32", "because": "wider"}}}
    first = kept("", members, row, **wider)
    by_hand = first.text.replace("FLOAT32 => FLOAT32", "FLOAT32 => FLOAT16")
    (edit,) = kept(by_hand, members, row, owned=first.fingerprints, **wider).edits
    assert (edit.action, edit.name, edit.is_allowed) == ("replaced", "FLOAT32", False)


def test_an_f32_keeps_the_digits_that_a_compiler_needs():
    # `7.038531e-26f` is shorter, but a compiler reads it as the f32 below this one.
    values = {"INT8": 7.0385313e-26, "INT32": 0.10000000149011612}
    result = kept("", list(values), CASE, to="f32", values=values)
    assert result.text == "case INT8: return 7.0385313e-26;\ncase INT32: return 0.1;\n"


def test_a_row_whose_key_is_no_member_is_surplus():
    result = sizes(SIZES + "case FLOAT8: return 1;\n", owned=sizes(SIZES).fingerprints)
    (edit,) = result.edits
    assert (edit.action, edit.name, edit.line, edit.is_allowed) == ("removed", "FLOAT8", 3, False)
    assert "`members` of `a.Kind`" in edit.hint


def test_a_wrong_label_leaves_the_row_that_it_shares():
    before, after = versions("""
        -Kind::INT8 | Kind::FLOAT32 | Kind::INT32 => 4,
        +Kind::INT8 => 1,
        +Kind::FLOAT32 | Kind::INT32 => 4,
    """)
    assert sizes(before, row="Kind::$from => $to,").text == after


@pytest.mark.parametrize(
    "arm",
    [
        "Other if x | INT32 => 4,",
        "INT32 if x => 4,",
        "INT32 => 4 + x,",
        "INT32 => size_of::<i32>(),",
        "my::INT32 => 4,",
    ],
)
def test_only_a_whole_row_is_a_row(arm):
    text = f"INT8 => 1,\nFLOAT32 => 4,\n{arm}\n"
    result = sizes(text, row="$from => $to,")
    assert faults(result) == [
        (2, "`INT32` has no row, but stands here, so it may have an arm already")
    ]
    assert "without: [INT32]" in result.faults[0].hint
    left = sizes(text, row="$from => $to,", place={"without": ["INT32"]})
    assert (left.text, left.faults) == (text, ())


def test_a_pattern_must_have_the_whole_arm_or_a_new_row_would_fall_through():
    text = "case INT8: size = 1; break;\ncase FLOAT32: size = 4; break;\n"
    (fault,) = sizes(text, row="case $from: size = $to;").faults
    assert fault.message.startswith("no row between these marks fits the pattern")
    assert sizes(text, row="case $from: size = $to; break;").text.count("break;") == 3


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (SIZES + "case INT8: return 1;\n", 3, "`INT8` has a row already"),
        (SIZES + 'default: log("oops);\nlog("b");\n', 3, "this text is never closed"),
        ("/* oops\n" + SIZES, 0, "this comment is never closed"),
        ("return table[kind];\n", 0, "no row between these marks fits the pattern"),
    ],
)
def test_a_fault_gives_its_line_and_changes_nothing(text, line, message):
    result = sizes(text, [*KINDS, "BOOL"])
    assert (result.text, result.faults[0].line) == (text, line)
    assert result.faults[0].message.startswith(message)


@pytest.mark.parametrize(
    ("before", "why"),
    [
        ("default:\n" + SIZES, "another case falls into it"),
        ("case 9: warn(); [[fallthrough]];\n" + SIZES, "another case falls into it"),
        ("[[likely]]\n" + SIZES, "its attribute would pass to the next row"),
    ],
)
def test_a_row_that_the_users_code_leans_on_is_not_removed(before, why):
    (fault,) = sizes(before, KINDS[1:]).faults
    assert (fault.line, fault.message.endswith(why)) == (1, True)


def test_the_first_arm_of_a_chain_hands_on_its_if():
    before, after = versions("""
        -if k == INT8:
        -    return 1
        -elif k == FLOAT32:
        +if k == FLOAT32:
             return 4
         else:
             return 0
    """)
    assert sizes(before, ["FLOAT32"], "elif k == $from: return $to", syntax=PYTHON).text == after


def test_an_empty_region_is_filled():
    assert sizes("").text == SIZES
    assert kept("", KINDS, '"$name" |').text == '"INT8" |\n"FLOAT32" |\n"INT32"\n'


def test_a_member_that_the_default_takes_has_no_row():
    members = [*KINDS, "STRING", "BOOL"]
    keys = {"except_": {"BOOL": {"refuse": "Never."}}, "otherwise": {"to": 0, "because": "None."}}
    assert sizes(SIZES, members, **keys).edits == []
    assert sizes(SIZES + "case STRING: return 0;\n", members, **keys).edits == []
    assert sizes(SIZES + "case BOOL: return 1;\n", members, **keys).text == SIZES


def test_a_member_without_an_arm_is_undecided_until_the_place_leaves_it_out():
    members = [*KINDS, "STRING"]
    (undecided,) = table(members, CASE, to="byte_size").undecided
    assert undecided.message == "`f` has no arm for `STRING`, so `f` gets no row for it"
    assert "`STRING: {to: ..., because: ...}` under `except`" in undecided.hint
    assert table(members, CASE, to="byte_size", place={"without": "STRING"}).undecided == []
    assert table(members, CASE, to="byte_size", place={"only": KINDS}).undecided == []
    assert "has no arm" in spec_error(table, members, CASE, to="byte_size", python={})


def test_a_reason_goes_above_its_row_and_leaves_with_it():
    arm = {"BOOL": {"to": 4, "because": "Stored as an int. */ \\"}}
    gained = sizes(SIZES, [*KINDS, "BOOL"], except_=arm)
    assert gained.text == SIZES + "// Not exact: Stored as an int. * / \\ .\ncase BOOL: return 4;\n"
    assert sizes(gained.text, owned=gained.fingerprints).text == SIZES
    exact = sizes(gained.text, [*KINDS, "BOOL"], owned=gained.fingerprints)
    assert exact.text == SIZES + "case BOOL: return 1;\n"


def test_the_users_comments_outlive_their_row():
    text = "// Small.\ncase INT8: /* one */ return 1; // byte\ncase INT32: return 4;\n"
    assert sizes(text, ["INT32"]).text == "// Small.\n/* one */\n// byte\ncase INT32: return 4;\n"


@pytest.mark.parametrize(
    ("written", "new"),
    [("1 << 1", "1 << 4"), ("(1u << 1)", "(1u << 4)"), ("0x0002", "0x0010"), ("2L", "16L")],
)
def test_a_number_is_read_however_it_is_written_and_written_like_its_neighbour(written, new):
    members = {"INT8": -1, "INT32": 2, "BOOL": 16}
    text = f"INT8 = -1,\nINT32 = {written},\n"
    assert kept(text, members, "$name = $value,").text == f"{text}BOOL = {new},\n"


def test_a_row_without_a_value_goes_where_its_value_puts_it():
    members = {"FLOAT32": 1, "INT32": 3, "BOOL": 0, "INT8": 2}
    assert kept("FLOAT32,\nINT32;\n", members, "$name,").text == "BOOL,\nFLOAT32,\nINT8,\nINT32;\n"


def test_rows_in_the_wrong_order_move_only_if_that_order_once_agreed():
    swapped = "INT8,\nINT32,\nFLOAT32,\n"
    result = kept(swapped, KINDS, "$name,", owned=kept("", KINDS, "$name,").fingerprints)
    assert result.text == "INT8,\nFLOAT32,\nINT32,\n"
    assert [(edit.action, edit.is_allowed) for edit in result.edits] == [("moved", False)]
    owned = kept(swapped, ["INT8", "INT32", "FLOAT32"], "$name,").fingerprints
    assert kept(swapped, KINDS, "$name,", owned=owned).edits[0].is_allowed
    assert kept(swapped, KINDS, "$name,", place={"by_name": True}).edits == []


def test_a_gap_in_the_numbers_needs_a_pattern_with_a_value():
    members = {"INT8": 0, "INT32": 1, "BOOL": 7}
    assert "cannot give `BOOL` the value 7" in spec_error(table, members, "$name,")
    patterns = ["$name,", "$name = $value,"]
    assert kept("INT8,\nINT32,\n", members, patterns).text == "INT8,\nINT32,\nBOOL = 7,\n"
    del members["INT8"]
    assert kept("INT8,\nINT32,\nBOOL = 7,\n", members, patterns).text == "INT32 = 1,\nBOOL = 7,\n"


def test_a_member_that_is_left_out_counts_only_where_it_stands():
    without = {"without": ["FLOAT32"]}
    assert kept("INT8,\nFLOAT32(Scale),\nINT32,\n", KINDS, "$name,", place=without).faults == ()
    assert faults(kept("INT8,\nINT32,\n", KINDS, "$name,", place=without)) == [
        (1, "`INT32` counts as 1 here, and not as 2")
    ]


def test_the_first_constant_of_go_keeps_its_iota():
    patterns = ["$name", "$name Kind = iota"]
    before, after = "INT8 Kind = iota\nINT32\n", "BOOL Kind = iota\nINT8\nINT32\n"
    assert kept(before, ["BOOL", "INT8", "INT32"], patterns).text == after
    assert kept(after, ["INT8", "INT32"], patterns).text == before


def test_a_table_can_go_by_an_alias():
    members = {"FLOAT32": {"aliases": ["FLOAT"]}}
    assert sizes("case FLOAT: return 4;\n", members).edits == []
    assert kept("FLOAT = 0,\n", members, "$name = $value,").text == "FLOAT32 = 0,\nFLOAT = 0,\n"


def test_columns_and_the_fields_of_a_composite_have_placeholders():
    columns = {"onnx": "onnx.DataType", "wide": {"to": "bool", "default": True}}
    row = "$from: (${to.onnx.value}, '${to.onnx.lower}', ${to.wide}),"
    assert kept("", ["INT8"], row, PYTHON, to="", columns=columns).text == (
        "INT8: (3, 'int8', True),\n"
    )
    composite = {"kind": "composite", "fields": ["code", "bits"]}
    row = "{${from.code}, ${from.bits}, $to},"
    members = {"INT8": [0, 8], "INT32": [0, 32]}
    assert sizes("{0, 8, 1},\n", members, row, enum=composite).text == "{0, 8, 1},\n{0, 32, 4},\n"


def test_an_arm_that_holds_in_some_builds_is_the_users_to_write():
    keys = {"except_": {"INT8": {"to": 2, "when": "WIDE", "because": "Padded."}}}
    assert faults(sizes(SIZES, **keys)) == [(0, "the arm of `INT8` holds only in some builds")]
    text = "#if WIDE\ncase INT8: return 2;\n#else\ncase INT8: return 1;\n#endif\n"
    assert sizes(text, ["INT8"], **keys).text == text


def test_a_label_stays_text():
    def row(label, pattern, *syntax):
        return kept("", {"INT8": {"label": label}}, pattern, *syntax).text

    assert row('a"\\\n', '"${name.label}",') == '"a\\"\\\\\\n",\n'
    assert row("it's", "'${name.label}',") == "'it\\'s',\n"
    assert row("a|<b>", "| ${name.label} |", MARKDOWN) == "| a\\|\\<b> |\n"
    assert "cannot be written" in spec_error(row, "a, b", "K_${name.label},")
    assert "as code" in spec_error(row, "${launch()}", '"${name.label}",')
    assert "as code" in spec_error(row, "{launch()}", 'f"${name.label}",', PYTHON)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("case $form: return $to;", "did you mean `from`?"),
        ("case $from_t: return $to;", "write `${from}_t`"),
        ("case $from: return $ $to;", "write it as `$$`"),
        ("return $to;", "does not name its member"),
        ('case $from: return "$to;', "is never closed"),
        ("return $to; // $from", "only in a comment"),
        ([CASE, "case $from: return 0;"], "some of these patterns have `$to`"),
        ("case ${from.bits}: return $to;", "would both have the key `32`"),
    ],
)
def test_a_bad_pattern_is_an_error_of_the_spec(row, message):
    assert message in spec_error(sizes, SIZES, row=row)


def test_a_list_in_which_no_key_is_a_member_is_not_the_table():
    text = "#[derive(Debug, Clone)]\nenum Kind { A, B }\n"
    assert "no row between these marks fits" in kept(text, KINDS, "$name,").faults[0].message
    own = {"row": "$name,"}
    owned = kept(text, {"A": {"means": "int8"}, "B": {"means": "int32"}}, **own).fingerprints
    renamed = kept(text, KINDS, owned=owned, **own)
    assert renamed.text == "#[derive(Debug, Clone)]\nenum Kind { INT8, FLOAT32, INT32 }\n"


def test_rows_can_give_the_size_in_bits():
    assert kept("", ["INT4"], CASE, to="bit_size").text == "case INT4: return 4;\n"


def test_no_value_is_guessed_after_a_member_of_another_shape():
    (fault,) = kept("INT8,\nBlob(Vec<u8>),\nFLOAT32,\nINT32,\n", KINDS, "$name,").faults
    assert (fault.line, "not in the spec" in fault.message) == (2, True)
    assert kept("INT8,\nFLOAT32,\nFLOAT = FLOAT32,\nINT32,\n", KINDS, "$name,").faults == ()


@pytest.mark.parametrize(
    ("text", "row", "syntax"),
    [
        ("m[INT8] = 1;\nif (wide)\n  m[INT32] = 4;\n", "m[$from] = $to;", C),
        ("m[INT8] = 1\nif wide:\n    m[INT32] = 4\n", "m[$from] = $to", PYTHON),
    ],
)
def test_a_row_under_an_if_without_braces_is_no_neighbour_and_is_not_removed(text, row, syntax):
    gained = sizes(text, ["INT8", "INT32", "BOOL"], row, syntax=syntax)
    assert gained.text.splitlines()[1].startswith("m[BOOL]")
    (fault,) = sizes(
        text, ["INT8", "INT32"], row, syntax=syntax, only=["INT8"], otherwise="refuse"
    ).faults
    assert "the condition above it" in fault.message


def test_the_hanging_rows_of_a_dict_are_all_rows():
    text = "SIZES = {INT8: 1,\n         OLD: 2,\n         INT32: 4}\n"
    result = sizes(text, ["INT8", "INT32"], "$from: $to,", syntax=PYTHON)
    assert result.text == "SIZES = {INT8: 1,\n         INT32: 4}\n"


def test_the_semicolon_after_the_last_row_does_not_move_onto_an_endif():
    text = "INT8,\n#if WIDE\nFLOAT32,\n#endif\n"
    assert kept(text + "INT32;\n", KINDS[:2], "$name,").text == text + ";\n"


def test_a_row_by_hand_among_rows_that_were_all_renamed_is_still_the_users():
    owned = kept("A,\n", {"A": {"means": "int8"}}, "$name,").fingerprints
    edits = kept("A,\nMINE,\n", ["INT8"], "$name,", owned=owned).edits
    assert [(edit.name, edit.is_allowed) for edit in edits[:2]] == [("A", True), ("MINE", False)]


def test_a_key_that_a_formatter_has_quoted_is_not_added_again():
    result = sizes("{\n  'FLOAT32': 4,\n  INT8: 1,\n}\n", KINDS[:2], "$from: $to,")
    assert (result.faults[0].line, result.faults[0].name) == (1, "FLOAT32")


def test_of_several_patterns_the_one_counts_by_which_the_row_is_right():
    assert kept("INT8,\nFLOAT32_t,\nINT32,\n", KINDS, ["$name,", "${name}_t,"]).edits == []
    text = "INT8 => a,\nINT32 => Ok(b),\n"
    keys = {"to": "symbol", "values": {"INT8": "a", "INT32": "b"}}
    assert kept(text, ["INT8", "INT32"], ["$from => $to,", "$from => Ok($to),"], **keys).edits == []


def test_a_text_that_a_formatter_has_split_is_one_text():
    text = 'case INT8:\n  return @"IN"\n         @"T8";\n'
    assert kept(text, ["INT8"], 'case $from: return @"$to";', to="label").edits == []
    text = '"INT8" -> "int8"\n"INT32" -> "int32"\n'
    assert kept(text, ["INT8", "INT32"], '"$from" -> "${from.lower}"', to="").edits == []


def test_a_type_ends_before_the_member_that_the_pattern_names():
    text = "FLOAT16 => half::f16::MIN,\n"
    gained = kept(text, ["FLOAT16", "INT8"], "$from => ${from.host.rust}::MIN,", to="")
    assert gained.text == text + "INT8 => i8::MIN,\n"


@pytest.mark.parametrize(
    ("row", "keys", "diff"),
    [
        (
            "$name(${name.bytes}),",
            {},
            """
             INT8(1),
             FLOAT32(4),
            -INT32(4, "word");
            +INT32(4, "word"),
            +INT16(2);
            """,
        ),
        (
            "{$from, $to},",
            {"to": "byte_size"},
            """
             {INT8, 1},
             {FLOAT32, 4},
             {INT32, sizeof(pair<short, short>)},  // packed
            +{INT16, 2},
             {END, 0, 0},
            """,
        ),
    ],
)
def test_a_new_row_follows_the_users_own_item_since_order_may_give_numbers(row, keys, diff):
    before, after = versions(diff)
    keys = {**keys, "place": {"without": "INT32"}}
    gained = kept(before, [*KINDS, "INT16"], row, **keys)
    assert gained.text == after
    assert kept(after, KINDS, row, owned=gained.fingerprints, **keys).text == before


@pytest.mark.parametrize(
    ("text", "row", "syntax"),
    [
        ("INT8,\n/// Single.\nFLOAT32,\n", "$name,", C),
        ("INT8,\n/** Single. */\nFLOAT32,\n", "$name,", C),
        ("INT8,\nFLOAT32,  ///< Single.\n", "$name,", C),
        ('INT8 = 0\nFLOAT32 = 1\n"""Single."""\n', "$name = $value", PYTHON),
    ],
)
def test_a_row_is_not_removed_from_under_its_doc_comment(text, row, syntax):
    [(_, message)] = faults(kept(text, ["INT8"], row, syntax))
    assert message.endswith("but its doc comment would be left behind")


def test_a_hint_offers_only_a_change_that_the_spec_takes():
    keys = {"to": "byte_size", "place": {"only": KINDS}}
    [edit] = kept(SIZES.replace("1", "2"), KINDS, CASE, **keys).edits
    assert "take `INT8` out of `only`" in edit.hint
    keys = {"to": "onnx.DataType", "values": {"A": "INT8"}, "enum": {"domain": None}}
    [undecided] = table(["A", "B"], CASE, **keys).undecided
    assert "`B: ...` under `values`" in undecided.hint


def test_a_count_that_never_agreed_with_the_spec_is_the_users():
    members = {"INT8": 0, "INT32": 1, "COUNT": {"counter": True}}
    text = "INT8 = 0,\nINT32 = 1,\nCOUNT = 64,\n"
    assert kept(text, members, "$name = $value,").text == text
