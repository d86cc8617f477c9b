"""A spec of format 1 means what it did, and format 2 has one way to say each thing."""

import pytest
from enumbridge.diagnostics import EnumbridgeError
from enumbridge.json_model import dumps, loads
from enumbridge.loading import load
from harness import ROOT, write

ENUMS = "enums: {a.A: {members: [X, Y]}}\n"
STORED = sorted(
    [*ROOT.glob("tests/specs/*.yaml"), *ROOT.glob("tests/release/*/*/*/enumbridge.yaml")]
)
LATER_LANGUAGES = ["c", "typescript", "java", "csharp"]
BAD = {
    "python": "e.Bad",
    "rust": "crate::Bad",
    "cpp": "Bad",
    "typescript": "Bad",
    "java": "Bad",
    "csharp": "Bad",
}


def mapping(language, error):
    signature = f"{language}: {{takes: raw, error: {error}}}"
    outputs = output(language, "layout: module")
    return f"mappings: {{m: {{from: a.A, to: label, {signature}}}}}\n{outputs}"


def output(language, options):
    return f"outputs: {{{language}: {{dir: out, {options}}}}}"


def loaded(folder, version, body):
    return load(write(folder / "spec.yaml", f"enumbridge: {version}\nname: demo\n{ENUMS}{body}"))


def meaning(model):
    return dumps(model), {name: (o.language, o.templates) for name, o in model.outputs.items()}


OLD_AND_NEW = [
    *(
        (
            mapping(language, f"{{{old}: {BAD[language]}}}"),
            mapping(language, f"{{raise: {BAD[language]}}}"),
        )
        for language in BAD
        for old in ("throw", "result")
    ),
    (
        mapping("rust", "{macro: panic, result: crate::Bad}"),
        mapping("rust", "{macro: panic, raise: crate::Bad}"),
    ),
    (mapping("Cpp", "{Throw: Bad}"), mapping("cpp", "{raise: Bad}")),
    (
        "mappings: {m: {from: a.A, to: label, cpp: {takes: raw, error: {message: No.}}}}\n"
        + output("cpp", "layout: module, signature: {error: {throw: Bad}}"),
        mapping("cpp", "{raise: Bad, message: No.}"),
    ),
    *(
        (output(language, "templates: own"), output(language, "overrides: own"))
        for language in ("python", "rust", "cpp")
    ),
    *(
        (output(language, "templates: own, builtin: true"), output(language, "overrides: own"))
        for language in LATER_LANGUAGES
    ),
    (output("java", "Builtin: yes, templates: own"), output("java", "overrides: own")),
    (output("java", "templates: own, builtin: false"), output("java", "templates: own")),
    (output("java", "builtin: true"), "outputs: {java: out}"),
    (
        "outputs: {rust: &both {dir: out, templates: own}, java: *both}",
        "outputs: {rust: {dir: out, overrides: own}, java: {dir: out, templates: own}}",
    ),
]


@pytest.mark.parametrize(("old", "new"), OLD_AND_NEW)
def test_an_old_form_means_the_new_one_and_only_in_format_1(tmp_path, old, new):
    expected = meaning(loaded(tmp_path, 2, new))
    assert meaning(loaded(tmp_path, 1, old)) == meaning(loaded(tmp_path, 1, new)) == expected
    with pytest.raises(EnumbridgeError, match="has no key"):
        loaded(tmp_path, 2, old)


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("name", LATER_LANGUAGES)
def test_an_output_of_the_users_own_can_have_a_later_languages_name(tmp_path, version, name):
    own = loaded(tmp_path, version, output(name, "templates: own, comment: '#'")).outputs[name]
    assert (own.language, own.templates, own.comment) == ("", tmp_path / "own", "#")


@pytest.mark.parametrize("spec", STORED, ids=lambda path: str(path.relative_to(ROOT / "tests")))
def test_a_spec_of_an_earlier_release_opens_and_so_does_its_json_model(spec):
    assert "\nenumbridge: 1\n" in "\n" + spec.read_text("utf-8")
    stored = dumps(load(spec))
    assert dumps(loads(stored.encode(), "model.json")) == stored


def test_each_included_file_has_its_own_format(tmp_path):
    write(tmp_path / "part.yaml", "enumbridge: 1\n" + mapping("cpp", "{throw: Bad}"))
    model = loaded(tmp_path, 2, "include: part.yaml\noutputs: {cpp: out}")
    assert model.mappings["m"].signatures["cpp"].error.symbol == "Bad"


def test_a_member_that_is_named_like_an_old_key_stays(tmp_path):
    body = "domains: {d: [throw, result, builtin, unchecked_or]}\n"
    body += "records: {a.R: {fields: {result: u8, unchecked_or: u8}}}"
    assert meaning(loaded(tmp_path, 1, body)) == meaning(loaded(tmp_path, 2, body))


def test_unchecked_or_is_left_out_with_a_note(tmp_path):
    flags = "enumbridge: 1\nname: demo\nenums:\n  a.F:\n    kind: flags\n    members: [X, Y]\n"
    flags += "    excludes: [X, Y]\n"
    model = load(write(tmp_path / "old.yaml", flags + "    unchecked_or: deprecated\n"))
    [note] = model.notes
    assert (note.location.line, note.location.column, "`union`" in note.hint) == (8, 5, True)
    assert dumps(model) == dumps(load(write(tmp_path / "new.yaml", flags)))


@pytest.mark.parametrize(
    ("body", "place", "cause"),
    [
        (mapping("cpp", "{throw: not a name}"), "not a name", "is not a C\\+\\+ name"),
        (mapping("cpp", "{throw: A, raise: B}"), "throw", "exactly one way"),
        (mapping("cpp", "{throw: A, result: B}"), "result", "exactly one way"),
        (output("rust", "templates: [a]"), "[a]", "must be a single value"),
        (output("java", "builtin: maybe"), "builtin", "has no key `builtin`"),
        ("outputs: [rust]", "[rust]", "must be a map"),
    ],
)
def test_an_error_points_at_what_the_user_wrote(tmp_path, body, place, cause):
    with pytest.raises(EnumbridgeError, match=f"spec.yaml:4:{body.index(place) + 1}: .*{cause}"):
        loaded(tmp_path, 1, body)
