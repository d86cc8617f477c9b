"""Each mistake gives exactly one error, at its place, that names its cause."""

import pytest
from harness import TINY, cli, errors_of, write

DOMAIN = "domains: {d: {f32: {bits: 32}, f16: {bits: 16}, bfloat16: {bits: 16}}, e: [x]}\n"
PAIR = (
    DOMAIN + "enums:\n"
    "  a.A: {domain: d, members: [F32, F16]}\n"
    "  b.B: {domain: d, members: {F32: 0, N: {counter: true}}}\n"
    "  c.C: {domain: e, members: [X]}\n"
)


def enum(keys):
    return f"{DOMAIN}enums:\n  a.A: {{{keys}}}"


def mapping(keys):
    return f"{PAIR}mappings:\n  m: {{from: a.A, {keys}}}"


def records(target, keys=""):
    return (
        f"{PAIR}records:\n  a.R: {{fields: {{x: f32, t: a.A}}}}\n  b.R: {{fields: {{{target}}}}}\n"
        f"mappings:\n  m: {{from: a.R, to: b.R, drop: [x, t], {keys}}}"
    )


# The spec's body, the text that the error must point at, and what it must say.
MISTAKES = [
    (enum("domain: d, members: {B: {means: bflaot16}}"), "bflaot16", "did you mean `bfloat16`?"),
    (enum("domain: d, members: [BFLAOT_16]"), "BFLAOT_16", "did you mean `bfloat16`?"),
    (enum("domain: d, members: {X: {mean: f32}}"), "mean", "did you mean `means`?"),
    (enum("domain: dd, members: [F32]"), "dd", "did you mean `d`?"),
    (enum("domain: dtype, members: [F32]"), "dtype", "add `use: [dtype]`"),
    (enum("members: {A: 010, B: , C: 1}"), "010", "write `10` for decimal or `0o10` for octal"),
    (enum("members: {A: 1.5}"), "1.5", "not a whole number"),
    (enum("members: {A: 1, B: A}"), "A}", "`aliases`"),
    (enum("members: {A: 1, B: 1}"), "B:", "`aliases: [B]`"),
    (enum("members: {A: 1, N: {value: 1, counter: true}}"), "N:", "has the value 1"),
    (enum("members: {A: 1 << 31}"), "1 <<", "does not fit in i32"),
    (enum("repr: u8, members: {A: 255, B: }"), "B:", "256 does not fit in u8"),
    (enum("members: {A: 1 << 99999999999}"), "1 <<", "wider than 64 bits"),
    (enum("members: [A, B, A]"), "A]", "`A` is given twice"),
    (enum("members: [A = 1]"), "A = 1", "`NAME: 1`"),
    (enum("members: [Größe]"), "Größe", "ASCII"),
    (enum("members: []"), "a.A", "has no members"),
    (enum("members: A"), "A}", "must be a list or a map"),
    (enum("members: {FOO_BAR: 0, FooBar: {means: other}}"), "FooBar", "`FooBar` and `FOO_BAR`"),
    (enum("members: {A: {label: B}, B: 1}"), "B: 1", "parse as both `A` and `B`"),
    (enum("members: {A: {unmapped: false}}"), "false", "takes a reason"),
    (enum("members: {A: {unmapped: }}"), "unmapped", "has no value"),
    (enum("members: {A: {unmapped: why, means: a}}"), "means", "cannot have `means`"),
    (enum("members: {A: {doc: one, two words}}"), "two", "comma needs quotes"),
    (enum('members: {A: {doc: "bell\\a"}}'), '"bell', "U+0007"),
    (enum("members: {A: {preferred: maybe}}"), "maybe", "`true` or `false`"),
    (enum("members: {A: {when: {target: linux, macro: X}}}"), "{target", "either `target`"),
    (enum("members: {A: {strings: {wire: x}}}"), "wire", "no string form `wire`"),
    (enum("kind: flag, members: [A]"), "flag,", "did you mean `flags`?"),
    (enum("excludes: [A, B], members: [A, B]"), "excludes", "needs `kind: flags`"),
    (enum("kind: flags, members: {A: 1, BOTH: 3}"), "BOTH", "bits that no flag has"),
    (enum("kind: flags, excludes: [A, B], members: {A: 1, B: 2, AB: 3}"), "AB:", "exclude each"),
    (enum("kind: composite, members: [A]"), "composite", "needs `fields`"),
    (enum("kind: composite, fields: [x, y], members: {A: [1]}"), "[1]", "of the form [x, y]"),
    (enum("kind: composite, fields: {x: u8}, members: {A: [300]}"), "300", "does not fit in u8"),
    (enum("domain: d, members: {F32: 0, REAL: {means: f32}}"), "REAL", "`F32`, `REAL` all mean"),
    (
        enum("domain: d, members: {F32: {preferred: true}, R: {means: f32, preferred: true}}"),
        "R:",
        "each `preferred`",
    ),
    (enum("native: {cpp: {type: 'T; evil()'}}, members: [A]"), "'T;", "not a C++ name"),
    ("enums:\n  Element: {members: [A]}", "Element", "`runtime.Name`"),
    (
        mapping("to: b.B, otherwise: refuse").replace("a.A: {domain: d", "a.A: {domain: d."),
        "d.",
        "not a name",
    ),
    (enum("members: {A: 1,000}"), "000", "splits a number"),
    (mapping("to: a.A, except: {F16: F32}"), "F32", "the keys are `to`, `because`, `refuse`"),
    ("use: [dtype]\noutputs: {python: out}", "outputs", "nothing to generate"),
    ("enumz: {}", "enumz", "did you mean `enums`?"),
    ("use: [onxx]", "onxx", "did you mean `onnx`?"),
    ("use: [onnx.Datatyp]", "onnx.", "did you mean `onnx.DataType`?"),
    ("use: [onnx]\nenums:\n  onnx.DataType: {members: [FLOAT]}", "onnx.D", "`extend: true`"),
    ("use: [onnx]\nenums:\n  onnx.DataType: {extend: true, members: [Q]}", "Q]", "needs a `value`"),
    ("use: [dtype]\ndomains: {dtype: {float32: {bits: 16}}}", "float32", "another size"),
    ("domains: {d: {q: {bits: 8, block: 32}}}", "32", "must be a map"),
    (
        "include: [missing.yaml]\nenums: {a.A: {domain: far, members: [X]}}",
        "missing",
        "cannot read",
    ),
    ("include: [/etc/hostname]", "/etc", "matches no .yaml"),
    ("outputs: {pyhton: out}", "pyhton", "did you mean `python`?"),
    ("outputs: {rust: {dir: out, layout: module, file: ../x.rs}}", "../x", "within the output"),
    (PAIR + "outputs: {cpp: {dir: out, bind: [a]}}", "a]", "no native cpp type"),
    (
        enum("native: {rust: {type: 'x::A'}}, members: {X: {native: false}}")
        + "\noutputs: {rust: {dir: out, bind: [a]}}",
        "[a]",
        "no member has a native rust name",
    ),
    (mapping("to: b.B"), "m:", "no arm for `F16`"),
    (mapping("to: c.C"), "c.C", "stays within one domain"),
    (mapping("to: b.Bb"), "b.Bb", "did you mean `b.B`?"),
    (mapping("to: b.B, except: {FF16: {refuse: no}}"), "FF16", "did you mean `F16`?"),
    (mapping("to: b.B, except: {F16: {to: N, because: x}}"), "N,", "is a counter"),
    (mapping("to: b.B, except: {F16: {because: x}}"), "F16", "either `to` or `refuse`"),
    (mapping("to: b.B, except: {F16: {to: F32, when: X, because: x}}"), "m:", "no arm for `F16`"),
    (mapping("to: b.B, otherwise: F32"), "F32", "cannot be `F32`"),
    (mapping("to: b.B, otherwise: refuse, rust: {impl: From}"), "rust", "use `impl: TryFrom`"),
    (mapping("to: a.A, cpp: {takes: native}"), "native", "not bound in cpp"),
    (mapping("to: a.A, cpp: {error: {status: S}}"), "error", "go together"),
    (records("y: f32"), "m:", "no field to fill `y` from"),
    (records("x: i32"), "m:", "give it `call`"),
    (records("t: b.B", "fields: {t: default}"), "default", "`t` has no default"),
    ("records:\n  a.R: {fields: {x: {type: u8, default: 256}}}", "256", "does not fit"),
    ("records:\n  a.R: {fields: {next: a.R}}", "a.R:", "form a cycle"),
]


@pytest.mark.parametrize(("body", "culprit", "cause"), MISTAKES, ids=[m[2] for m in MISTAKES])
def test_a_mistake_gives_one_error_at_its_place(tmp_path, body, culprit, cause):
    [error] = errors_of(tmp_path, body)
    line, column = map(int, error.split(":")[:2])
    assert cause in error
    assert body.splitlines()[line - 3][column - 1 :].startswith(culprit), error


def test_an_error_shows_the_place_the_source_line_and_a_hint(tmp_path):
    write(tmp_path / "npu.yaml", TINY.read_text().replace("means: float16", "means: flaot16"))
    done = cli("check", "npu.yaml", cwd=tmp_path, status=2)
    assert done.stderr == (
        "npu.yaml:27:30: error: domain `element` has no member `flaot16`\n"
        "   27 |       F16: {value: 1, means: flaot16}\n"
        "      |                              ^^^^^^^\n"
        "hint: did you mean `float16`?\n"
    )


def test_one_run_reports_errors_of_shape_and_of_meaning_together(tmp_path):
    errors = errors_of(
        tmp_path,
        """
        domains: {d: [x]}
        enums:
          a.A: {kinde: int, domain: d, members: [X]}
          a.B: {domain: d, members: {X: 010, Y: 2}}
          a.C: {members: {P: 1, Q: 1}}
        mappings:
          m: {from: a.Z, to: a.A}
        """,
    )
    assert [error.split(":")[0] for error in errors] == ["5", "6", "6", "7", "9"]


def test_a_key_given_twice_names_both_lines(tmp_path):
    [error] = errors_of(
        tmp_path, "enums:\n  a.A:\n    members:\n      X: 1\n      Y: 2\n      X: 3"
    )
    assert error.startswith("8:7: `X` is given twice, on lines 6 and 8")


def test_a_newer_format_asks_for_an_upgrade_and_nothing_else(tmp_path):
    write(tmp_path / "enumbridge.yaml", "enumbridge: 3\nname: x\nnovelty: 1\n")
    done = cli("check", cwd=tmp_path, status=2)
    assert "upgrade enumbridge" in done.stderr
    assert done.stderr.count("error:") == 1


def test_an_inexact_arm_without_a_reason_is_a_warning_until_strict(tmp_path):
    write(tmp_path / "s.yaml", TINY.read_text().replace("because:", "#"))
    assert "warning: the arm for `BFLOAT16`" in cli("check", "s.yaml", cwd=tmp_path).stderr
    strict = cli("generate", "s.yaml", "--strict", cwd=tmp_path, status=2)
    assert "error: the arm for `BFLOAT16`" in strict.stderr
    assert not (tmp_path / "out").exists()


def test_control_characters_of_a_spec_do_not_reach_the_terminal(tmp_path):
    write(tmp_path / "enumbridge.yaml", 'enumbridge: 1\nname: "\\e[2J"\n')
    assert "\x1b" not in cli("check", cwd=tmp_path, status=2).stderr
