"""What Java cannot hold is a spec error that says so."""

import pytest
from harness import cli, errors_of, write_spec

KIND = "enums: {a.Kind: {members: [A, B]}}"
OUTPUT = "outputs: {java: out}"


def mapping(signature):
    return f"{KIND}\nmappings: {{m: {{from: a.Kind, to: label, java: {signature}}}}}\n{OUTPUT}"


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (f"enums: {{a.String: {{members: [A]}}}}\n{OUTPUT}", "`a.String` becomes `String`"),
        (f"enums: {{a.K: {{members: {{A: {{rename: {{java: label}}}}}}}}}}\n{OUTPUT}", "`label`"),
        (f"records: {{a.R: {{fields: {{demo: i32}}}}}}\n{OUTPUT}", "`demo` becomes `demo`"),
        (f"{KIND}\noutputs: {{java: {{dir: o, namespace: a.int}}}}", "the package `a.int`"),
        (f"{KIND}\noutputs: {{java: {{dir: o, layout: module, file: a-b.java}}}}", "no file of"),
        (mapping("{class: One, file: Other.java}"), "`Other.java` cannot hold the class `One`"),
        (mapping("{class: UnsupportedException}"), "both become `demo.UnsupportedException`"),
        (mapping("{error: {call: rest}}"), "`rest` needs its class"),
        (mapping("{returns: c_string}"), "only type of text"),
        (mapping("{spell: {i32: long}}"), "no other spelling of `i32`"),
        (
            "records: {a.R: {fields: {x: i32}, native: {java: {type: up.R}}}}\n"
            "outputs: {java: {dir: out, bind: a}}",
            "Java binds enums and constants",
        ),
        (
            f"records: {{a.R: {{fields: { ({f'x{n}': 'i64' for n in range(128)}) }}}}}\n{OUTPUT}",
            "more fields than a Java constructor can take",
        ),
    ],
)
def test_a_spec_that_would_not_compile_is_refused(tmp_path, body, message):
    [error] = errors_of(tmp_path, body)
    assert message in error


def test_a_missing_artifact_says_how_to_get_it(tmp_path):
    body = """
        enums:
          a.Kind: {members: [A], native: {java: {type: up.Kind, artifact: "up:up", version: "1.0"}}}
        outputs: {java: {dir: out, bind: a}}
    """
    spec = write_spec(tmp_path, body)
    cli("generate", spec)
    assert "mvn dependency:get -Dartifact=up:up:1.0" in cli("test", spec, status=2).stdout
