"""A manifest asks for the newest version that any native names."""

import pytest
from harness import cli, write_spec

NATIVES = {
    "csharp": ("type: V.{0}, package: V.Sdk", "Demo.csproj"),
    "java": ("type: v.{0}, artifact: 'v:sdk', style: constants", "pom.xml"),
    "rust": ("type: 'v::{0}', crate: v", "Cargo.toml"),
}


@pytest.mark.parametrize("language", NATIVES)
@pytest.mark.parametrize(
    ("newer", "older"),
    [("1.10", "1.9"), ("2.0.0", "2.0.0-rc.1"), ("2.0.0-rc.10", "2.0.0-rc.9"), ("2-rc", "2-beta.3")],
)
def test_the_newer_of_two_versions_is_asked_for(tmp_path, language, newer, older):
    keys, manifest = NATIVES[language]
    one, two = keys.format("One"), keys.format("Two")
    spec = write_spec(
        tmp_path,
        f"""
        enums:
          a.One: {{members: [X], native: {{{language}: {{{one}, version: "{newer}"}}}}}}
          a.Two: {{members: [X], native: {{{language}: {{{two}, version: "{older}"}}}}}}
        outputs: {{{language}: {{dir: out, bind: a, tests: false}}}}
        """,
    )
    cli("generate", spec)
    text = (tmp_path / "out" / manifest).read_text()
    assert newer in text and older not in text
