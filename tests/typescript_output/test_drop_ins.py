"""Functions for a project's own source tree, bound to its own types."""

import shutil
from pathlib import Path

import pytest
from harness import cli, run, write, write_spec
from typescript_projects import assert_clean_and_passing, evaluated, tsc

pytestmark = pytest.mark.system


@pytest.fixture
def project(tmp_path):
    shutil.copytree(Path(__file__).with_name("drop_in"), tmp_path, dirs_exist_ok=True)
    cli("generate", "--strict", cwd=tmp_path)
    return tmp_path


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def test_every_signature_key_gives_code_that_keeps_the_maintainers_errors(project):
    assert cli("test", cwd=project).stdout.endswith("typescript: passed\n")
    assert tsc(project, "src", erasableSyntaxOnly=False) == ""
    assert not list(project.glob("src/*.test.ts"))
    script = """
        import { Lookup, SIZES, fromPacked, toTypes } from "./built/src/tables.js";
        import { BadType } from "./built/src/types.js";
        import { describe, toWire } from "./built/src/wire.js";
        assert.equal(toWire(1), "f32");
        assert.throws(() => toWire(99), new BadType(400, "unsupported `data` type: 99"));
        assert.equal(describe(3), "TYPE_INT8");
        assert.equal(Lookup.orGuess(8), "guess 8");
        assert.deepEqual([SIZES.get("f32"), SIZES.get("constructor")], [4, undefined]);
        assert.throws(() => fromPacked({ code: 2, bits: 7 }), { message: "no float has 7 bits" });
        assert.throws(() => fromPacked(null), RangeError);
        assert.deepEqual(toTypes([{ kinds: [1, 3] }]), [{ kinds: ["f32", "i8"], rank: 2 }]);
        assert.equal(toTypes([{ kinds: [1, 8] }]), undefined);
    """
    evaluated(project, script)


def test_a_changed_arm_in_a_region_fails_the_tests(project):
    edit(project / "src/wire.ts", 'return "i8"', 'return "f32"')
    assert "wrong answer in mapping.to_wire" in cli("test", cwd=project, status=1).stdout


def test_a_new_upstream_member_stops_only_an_exhaustive_mapping(project):
    edit(project / "src/types.ts", "  string = 8,", "  string = 8,\n  int4 = 22,")
    [error] = tsc(project, "src", erasableSyntaxOnly=False, status=2).splitlines()
    assert "'DataType.int4' does not satisfy the expected type 'never'" in error


def test_a_moved_value_stops_the_build_of_a_library(project):
    edit(project / "enumbridge.yaml", "emit: mappings", "layout: module")
    cli("generate", cwd=project)
    assert tsc(project, "src", erasableSyntaxOnly=False) == ""
    edit(project / "src/types.ts", "int8 = 3", "int8 = 4")
    edit(project / "src/types.ts", "FAST: 1", "FAST: 4")
    errors = tsc(project, "src", erasableSyntaxOnly=False, status=2)
    assert "'DataType.int8' does not satisfy the constraint '3'" in errors
    assert "'4' does not satisfy the constraint '1'" in errors


def test_format_runs_prettier_with_the_projects_settings(project):
    write(project / ".prettierrc", '{"singleQuote": true}')
    edit(project / "enumbridge.yaml", "emit: mappings", "emit: mappings\n    format: true")
    cli("generate", cwd=project)
    assert "return 'f32';" in (project / "src/wire.ts").read_text()
    run("prettier", "--check", "src/tables.ts", cwd=project)


@pytest.mark.parametrize("layout", ["package", "module"])
def test_names_that_javascript_gives_a_meaning_are_ordinary(tmp_path, layout):
    many = ", ".join(f"F{bit}: 1 << {bit}" for bit in (*range(33), 63))
    body = f"""
        package: {{description: '"quoted" \\ é', authors: [A <a@example.com>]}}
        enums:
          index.Error:
            kind: string
            doc: "@ts-nocheck */ ${{x}}"
            members:
              __proto__: __proto__
              constructor: {{value: constructor, rename: {{typescript: constructor}}}}
              toString: {{value: toString, rename: {{typescript: toString}}}}
          then.Map: {{kind: flags, members: [constructor, toString, valueOf, 4BIT]}}
          then.Wide: {{kind: flags, repr: u64, members: {{{many}}}}}
          value.value: {{kind: composite, fields: [constructor, to_string], members: {{A: [1, 2]}}}}
        records:
          Object.Object: {{fields: {{constructor: string, to_string: bool, class: [value.value]}}}}
        mappings:
          then:
            from: index.Error
            to: index.Error
            except: {{toString: {{refuse: "@ts-expect-error `${{x}}`"}}}}
            typescript: {{error: raise}}
          delete: {{from: then.Wide, to: then.Wide}}
          same: {{from: Object.Object, to: Object.Object}}
        outputs:
          typescript: {{dir: out, layout: {layout}}}
    """
    write_spec(tmp_path, body)
    assert_clean_and_passing(tmp_path)
