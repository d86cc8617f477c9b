"""Awkward names and text give working code, or a spec error that says what to rename."""

import ast
import builtins
import decimal
import inspect
import runpy
import tempfile
from pathlib import Path

import black
import pytest
from enumbridge.diagnostics import EnumbridgeError
from enumbridge.languages.python.names import IN_FUNCTIONS, IN_SUPPORT
from harness import imported
from hypothesis import given, settings
from python_packages import generate_data, generate_text
from random_specs import AWKWARD_TEXTS, specs


def test_members_named_like_keywords_or_the_api_work(tmp_path):
    names = "4BIT, Self, None, Error, Ok, name, value, class, ALL, label, parse, _x, low-power"
    folder = generate_text(f"enums: {{a.E: {{members: [{names}]}}}}", tmp_path)
    with imported(folder, "demo") as lib:
        assert [member.label for member in lib.a.E] == names.split(", ")
        assert lib.a.E._4BIT.name == "_4BIT"
        assert lib.a.E.parse("value") is lib.a.E.VALUE


@pytest.mark.parametrize("layout", ["package", "module"])
def test_runtimes_enums_and_mappings_named_like_keywords_or_the_api_work(tmp_path, layout):
    spec = f"""
        enums:
          core.Option: {{members: [A]}}
          enum.None: {{domain: core.Option, members: [A]}}
          mappings.int: {{domain: core.Option, members: [A]}}
          class.E: {{domain: core.Option, members: [A]}}
          value.E: {{domain: core.Option, members: [A]}}
        records:
          class.R: {{fields: {{int: i32, core: core.Option, self: [value.E]}}}}
          core.R: {{fields: {{e: {{type: class.E, default: A}}}}}}
        mappings:
          lambda: {{from: value.E, to: mappings.int}}
        outputs: {{python: {{dir: out, layout: {layout}}}}}
    """
    with imported(generate_text(spec, tmp_path), "demo") as lib:
        runtime = lib.enum if layout == "package" else lib.enum_
        assert lib.convert(runtime.None_.A, lib.core.Option) is lib.core.Option.A
        assert lib.mappings.lambda_(lib.value.E.A) is lib.mappings_.int_.A
        assert lib.class_.R(core_=lib.core.Option.A).with_int(3).int_ == 3
        assert lib.core.R().e is lib.class_.E.A


def test_the_reserved_names_cover_all_that_the_support_code_uses(feature_folders):
    tree = ast.parse((feature_folders["module"] / "features.py").read_text("utf-8"))
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)} & set(dir(builtins))
    guarded = [node for top in tree.body if isinstance(top, ast.If) for node in top.body]
    for node in tree.body + guarded:
        if isinstance(node, ast.Import | ast.ImportFrom):
            used.update(alias.name for alias in node.names if not alias.asname)
    assert used - IN_SUPPORT - IN_FUNCTIONS == set()


@pytest.mark.parametrize("layout", ["package", "module"])
def test_helpers_give_way_to_the_names_of_a_spec(tmp_path, layout):
    runtimes = ["any", "enumerate", "warnings", "wraps", "NamedTuple"]
    functions = ["_member", "_text", "_cached", "_ROWS", "convert", "import_module"]
    same = {"from": "any.E", "to": "any.E"}
    refusing = {"except": {"B": {"refuse": "No."}}}
    error = {"raise": "decimal.Inexact"}
    mappings = {
        f"m{n}": same | refusing | {"python": {"name": name, "error": error}}
        for n, name in enumerate(functions)
    }
    mappings["rows"] = {"from": "any.E", "columns": {"same": "any.E"}}
    data = {
        "enumbridge": 1,
        "name": "demo",
        "enums": {f"{name}.E": {"members": ["A", "B"]} for name in runtimes},
        "mappings": mappings,
        "outputs": {"python": {"dir": "out", "layout": layout}},
    }
    with imported(generate_data(data, tmp_path), "demo") as lib:
        assert all(getattr(lib, name).E.B == 1 for name in runtimes)
        first, second = lib.any.E
        assert lib.convert_array([1], lib.any.E, lib.any.E) == [1]
        assert lib.mappings.rows(second).same is second
        for name in functions:
            assert getattr(lib.mappings, name)(first) is first
            with pytest.raises(decimal.Inexact):
                getattr(lib.mappings, name)(second)


ENUM = "enums: {a.E: {members: [A]}}\n"
MAPPING = ENUM + "mappings: {m: {from: a.E, to: a.E, python: {%s}}}"


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("enums: {a.E: {members: {A: {rename: {python: name}}}}}", "cannot be called `name`"),
        ("enums: {a.E: {members: {A: {rename: {python: real}}}}}", "cannot be called `real`"),
        ("enums: {a.E: {members: {A: {rename: {python: _a_}}}}}", "cannot be called `_a_`"),
        ("enums: {a.E: {members: {A: {rename: {python: B}}, B: 1}}}", "both become `B`"),
        ("enums: {a.E: {members: [A]}, A.F: {members: [A]}}", "more than letter case"),
        ("enums: {a.int: {members: [A]}, a.int_: {members: [A]}}", "both become `int_`"),
        ("enums: {a.F: {kind: flags, members: [A]}, a.FBuilder: {members: [A]}}", "builder"),
        ("records: {a.R: {fields: {x: i32, with_x: i32}}}", "both become `with_x`"),
        (ENUM + "mappings: {a: {from: a.E, to: a.E}}", "python: {name"),
        (MAPPING % "name: class", "cannot define `class`"),
        (MAPPING % "name: _mapping", "cannot define `_mapping`"),
        (MAPPING % "file: demo/a.py", "both become `demo.a`"),
        (MAPPING % "file: demo.py", "both become `demo`"),
        (MAPPING % "file: demo/_core.py", "cannot be a module"),
        (MAPPING % "file: demo/my-file.py", "cannot be a module"),
        (MAPPING % "error: {raise: MyError}", "cannot import `MyError`"),
        (MAPPING % "error: {call: a.class}", "cannot import `a.class`"),
    ],
)
def test_a_name_that_cannot_work_is_a_spec_error(tmp_path, body, message):
    with pytest.raises(EnumbridgeError) as caught:
        generate_text(body, tmp_path)
    assert message in str(caught.value)
    assert caught.value.diagnostics[0].location.line


@pytest.mark.parametrize("name", ["enum", "tests", "numpy"])
def test_a_package_must_not_hide_another(tmp_path, name):
    body = "use: numpy\noutputs: {python: {dir: out, bind: numpy}}"
    with pytest.raises(EnumbridgeError, match="another `name`"):
        generate_text(body, tmp_path, name)


def test_text_stays_text(tmp_path):
    texts = [*AWKWARD_TEXTS, '"quoted"', 'it\'s "both"', "\\", "é" * 100, "x " * 39 + "type: int"]
    members = {f"M{n}": {"label": text, "doc": text} for n, text in enumerate(texts)}
    arms = {f"M{n}": {"refuse": text} for n, text in enumerate(texts)}
    lossy = {f"M{n}": {"to": f"M{(n + 1) % 2}", "because": text} for n, text in enumerate(texts)}
    enums = {f"b.E{n}": {"doc": text, "members": ["A"]} for n, text in enumerate(texts)}
    data = {
        "enumbridge": 1,
        "name": "demo",
        "enums": {"a.E": {"members": members}, **enums},
        "mappings": {
            "refuse": {"from": "a.E", "to": "a.E", "except": arms},
            "lossy": {"from": "a.E", "to": "a.E", "except": lossy},
        },
        "outputs": {"python": "out"},
    }
    folder = generate_data(data, tmp_path)
    assert_black_clean(folder)
    ast.parse((folder / "demo" / "mappings.py").read_text("utf-8"), type_comments=True)
    with imported(folder, "demo") as lib:
        for number, (member, text) in enumerate(zip(lib.a.E, texts, strict=True)):
            assert member.label == text
            assert inspect.getdoc(getattr(lib.b, f"E{number}")).split() == text.split()
            with pytest.raises(lib.Unsupported) as caught:
                lib.mappings.refuse(member)
            assert str(caught.value).endswith(" ".join(text.split()))


def assert_black_clean(folder):
    """The support code is the same for every spec, and has its own test."""
    for file in folder.glob("*/[!_]*.py"):
        text = file.read_text("utf-8")
        assert black.format_str(text, mode=black.Mode()) == text


@settings(max_examples=25)
@given(specs(awkward=True))
def test_awkward_specs_give_a_spec_error_or_code_that_passes_its_tests(spec):
    with tempfile.TemporaryDirectory() as scratch:
        try:
            folder = generate_data(spec, Path(scratch))
        except EnumbridgeError:
            return
        assert_black_clean(folder)
        with imported(folder, "drawn"):
            suite = runpy.run_path(str(folder / "tests" / "test_drawn.py"))
            for name in [name for name in suite if name.startswith("test_")]:
                suite[name]()
