"""Awkward names and text give a spec error, or C# that compiles and passes its tests."""

import os

import pytest
from dotnet_builds import built_and_run, offline, project
from enumbridge.diagnostics import EnumbridgeError
from enumbridge.loading import load
from harness import cli, errors_of, write
from hypothesis import Phase, given, seed, settings
from random_specs import AWKWARD_TEXTS, dump, specs

# For a long run: AWKWARD_SPECS=100 python3 dev.py test -m system -k csharp_names
COUNT = int(os.environ.get("AWKWARD_SPECS", "6"))
TAKEN = """
    System Mappings Conversions ElementSize Refused Value Id Count Table All Main Run Meanings Find
    With Type Flags List Object Equals ToString Spokes Try Hostile string event
""".split()  # noqa: SIM905


def drawn_specs():
    drawn = []

    @seed(0)
    @settings(max_examples=10 * COUNT, derandomize=False, phases=[Phase.generate])
    @given(specs(awkward=True, outputs=()))
    def draw(spec):
        drawn.append(spec)

    draw()
    return sorted(drawn, key=lambda spec: -len(dump(spec)))


def hostile_spec():
    """Every name that generated code uses itself, and every awkward text in every place."""
    texts = {f"T{n}": text for n, text in enumerate([*AWKWARD_TEXTS, "a &amp; <see"])}
    members = {name: {"doc": text, "label": f"{name}{text}"} for name, text in texts.items()}
    enums = {"a.Texts": {"members": [{name: keys} for name, keys in members.items()]}}
    enums["a.Names"] = {"members": TAKEN}
    for name, other in zip(TAKEN, [*TAKEN[1:], TAKEN[0]], strict=True):
        enums[f"{name}.{other}"] = {"domain": "dtype", "members": {"INT8": 1}}
        enums[f"{other}.{other}"] = {"kind": "flags", "members": {name: 1}}
    fields = {"value": "Value.Id", "id": "Id.Count", "class": "Table.All", "a": "a.Texts"}
    refusals = {name: {"refuse": text} for name, text in texts.items()}
    mapping = {
        "from": "a.Texts",
        "to": "label",
        "except": refusals,
        "doc": " ".join(texts.values()),
    }
    return {
        "enumbridge": 1,
        "use": ["dtype"],
        "enums": enums,
        "records": {"a.Holder": {"fields": fields}},
        "mappings": {"a": {**mapping, "csharp": {"error": "raise"}}},
    }


@pytest.mark.system
def test_awkward_specs_that_are_accepted_compile_and_pass_their_tests(tmp_path):
    def saved(spec, name):
        outputs = {"csharp": {"dir": "../library", "layout": "module"}}
        text = dump({**spec, "name": name, "outputs": outputs})
        return write(tmp_path / "specs" / f"{name}.yaml", text)

    accepted = [saved(hostile_spec(), "Hostile")]
    for spec in drawn_specs():
        if len(accepted) > COUNT:
            break
        try:
            load(path := saved(spec, f"Drawn{len(accepted)}"))
        except EnumbridgeError:
            continue
        accepted.append(path)
    assert len(accepted) > COUNT
    for path in accepted:
        cli("generate", path, "--out", tmp_path / "library" / path.stem)

    offline(tmp_path)
    calls = " + ".join(f"{path.stem}.GeneratedTests.Run()" for path in accepted)
    write(
        tmp_path / "library/All.cs", f"public class All {{ public static int Run() => {calls}; }}"
    )
    library = project(tmp_path / "library/Library.csproj", framework="netstandard2.1")
    documented = (
        "<GenerateDocumentationFile>true</GenerateDocumentationFile><NoWarn>CS1591</NoWarn>"
    )
    library.write_text(library.read_text().replace("<Nullable>", f"{documented}<Nullable>"))
    app = project(tmp_path / "app/App.csproj", f'<ProjectReference Include="{library}"/>')
    write(app.parent / "Program.cs", "return All.Run();")
    assert built_and_run(app).count(" answers checked, 0 wrong") == len(accepted)


@pytest.mark.parametrize(
    ("body", "options", "complaint"),
    [
        ("enums: {a.E: {members: [X, Y: {rename: {csharp: X}}]}}", "", "both become `X`"),
        ("enums: {a.E: {members: [X]}, a.EExtensions: {members: [X]}}", "", "`EExtensions`"),
        ("records: {a.Size: {fields: {size: i32}}}", "", "`size` becomes `Size`"),
        ("enums: {a.E: {members: [X]}}", "format: true", "C# has no `format`"),
        (
            "enums: {a.E: {members: [X]}}\nmappings: {mappings: {from: a.E, to: label}}",
            "",
            "already uses in class `Mappings`",
        ),
        (
            "enums: {a.E: {members: [X]}}\nmappings: {m: {from: a.E, to: label}}",
            "signature: {parameter: result}",
            "choose another `parameter`",
        ),
        (
            "enums: {a.E: {members: [X]}}\nmappings: {m: {from: a.E, to: label, "
            "except: {X: {refuse: No., when: {target: ios}}}}}",
            "signature: {constant: true}",
            "a `constant` cannot depend on one",
        ),
        (
            "enums: {a.E: {members: [X], native: {csharp: {type: V.E, version: ^1}}}}",
            "bind: a",
            "`^1` is no NuGet version",
        ),
    ],
)
def test_what_csharp_cannot_hold_is_a_spec_error(tmp_path, body, options, complaint):
    errors = errors_of(tmp_path, f"{body}\noutputs: {{csharp: {{dir: out, {options}}}}}")
    assert complaint in errors[-1]
