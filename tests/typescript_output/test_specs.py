"""What needs no toolchain: spec errors, the manifest, overrides and `diff`."""

import json

import pytest
from harness import cli, errors_of, files_in, write, write_spec

SPEC = """
    enums:
      a.One: {{{enum}}}
    mappings:
      same: {{from: a.One, to: a.One, typescript: {{{signature}}}}}
    outputs:
      typescript: {{dir: out, {output}}}
"""


def spec(enum="members: [X, Y]", signature="", output=""):
    return SPEC.format(enum=enum, signature=signature, output=output)


def bound(enum, native):
    return spec(f"{enum}, native: {{typescript: {{{native}}}}}", output="bind: a")


COMPOSITE = "kind: composite, fields: [x], members: {X: [1]}"
REFUSED = {
    "both become `FooBar`": spec("members: {FOO_BAR: 0, X: {rename: {typescript: FooBar}}}"),
    "becomes `__proto__`": spec("members: {X: {rename: {typescript: __proto__}}}"),
    "both become `parse`": spec("members: {X: {rename: {typescript: parse}}}"),
    "becomes `delete`": spec(signature="name: delete"),
    "both become `AOne`": spec(signature="name: AOne", output="layout: module"),
    "cannot be called `new`": spec(signature="parameter: new"),
    "does not erase": spec(signature="namespace: tables"),
    "must end in `.ts`": spec(signature="file: tables.js"),
    "needs itself": spec(signature="file: src/a.ts"),
    "nothing could call": spec(signature="visibility: private"),
    "is private": spec(signature="visibility: private, file: own.ts, region: one").replace(
        "    outputs:",
        "      whole: {from: a.R, to: a.R, fields: {one: {via: same}}}\n"
        "    records: {a.R: {fields: {one: a.One}}}\n    outputs:",
    ),
    "cannot have a `class`": spec(signature="constant: true, class: Tables"),
    "cannot find a composite": spec(COMPOSITE, "constant: true, takes: raw"),
    "which is outside it": bound("members: [X]", "module: ../up.js, type: T"),
    "needs the key `type`": bound("members: [X]", "module: up, style: object"),
    "cannot hold flags": bound("kind: flags, members: [X]", "module: up, type: T, style: union"),
    "needs `bigint`": bound("repr: u64, members: {X: 1 << 53}", "module: up, type: T"),
    "is no class": spec("domain: d, members: [X]", output="host_types: a.One")
    + "    domains: {d: {x: {host: {typescript: number}}}}",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_cannot_be_written_is_an_error(tmp_path, cause):
    [error] = errors_of(tmp_path, REFUSED[cause])
    assert cause in error


def test_a_bound_package_is_a_peer_dependency(tmp_path):
    body = bound("members: [X]", 'module: "@up/core/types", type: T, version: "^2.1"')
    cli("generate", write_spec(tmp_path, body))
    manifest = json.loads((tmp_path / "out/package.json").read_text())
    assert manifest["peerDependencies"] == {"@up/core": "^2.1"}
    assert "dependencies" not in manifest


def test_overrides_change_the_built_in_output_and_templates_replace_it(tmp_path):
    extends = '{{% extends "builtin/typescript/{}.jinja" %}}{{% block {} %}}{}{{% endblock %}}'
    method = "count: {{ enum.members | length }},\n"
    write(tmp_path / "own/enum.ts.jinja", extends.format("enum.ts", "methods", method))
    write(tmp_path / "own/package.json.jinja", extends.format("package.json", "name", "@org/demo"))
    cli("generate", write_spec(tmp_path, spec(output="overrides: own")))
    assert (tmp_path / "out/src/a.ts").read_text().endswith("  count: 2,\n} as const;\n")
    assert json.loads((tmp_path / "out/package.json").read_text())["name"] == "@org/demo"

    write(tmp_path / "custom/own/enum.ts.jinja", "export const name = {{ name | tojson }};")
    body = "enums: {a.One: {members: [X]}}\noutputs: {typescript: {dir: out, templates: own}}"
    cli("generate", write_spec(tmp_path / "custom", body))
    assert [name for name in files_in(tmp_path / "custom/out") if name[0] != "."] == ["enum.ts"]


def test_diff_says_that_a_member_which_needs_bigint_breaks_callers(tmp_path):
    def with_member(value):
        members = f"X: 0, Y: {value}" if value else "X: 0"
        body = spec(f"repr: u64, members: {{{members}}}")
        return write_spec(tmp_path / str(value), body)

    assert "bigint" not in cli("diff", with_member(0), with_member(2**53 - 1)).stdout
    changes = cli("diff", with_member(0), with_member(2**53), status=None).stdout
    assert "breaking In `typescript`, the raw values of `a.One` are now `bigint`" in changes
