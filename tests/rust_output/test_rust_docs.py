"""The manual's Rust page."""

from harness import code_blocks, write
from rust_crates import cargo, generate, write_crate

PAGE = "docs/rust.md"


def test_every_example_on_the_page_runs(tmp_path):
    [spec] = code_blocks(PAGE, "yaml")
    write(tmp_path / "enumbridge.yaml", spec)
    generate(tmp_path)
    examples = code_blocks(PAGE, "rust")
    source = "".join(
        f"#[test]\nfn example_{number}() -> Result<(), sdk::Unsupported> {{\n{code}Ok(())\n}}\n"
        for number, code in enumerate(examples)
    )
    write_crate(tmp_path, "manual", source, '[dependencies]\nsdk = { path = "sdk" }\n')
    assert examples and f"{len(examples)} passed" in cargo(tmp_path, "test", "--lib")


def test_an_overridden_block_adds_to_each_enum(tmp_path):
    override = """
        {% extends "builtin/rust/enum.rs.jinja" %}
        {% block attributes %}
        {{ super() }}#[derive(PartialOrd)]
        {% endblock %}
    """
    write(tmp_path / "mine/enum.rs.jinja", override)
    body = "enums: {x.E: {members: [A, B]}}\noutputs: {rust: {dir: out, templates: mine}}"
    generate(tmp_path, body)
    assert "Hash)]\n#[derive(PartialOrd)]\n#[repr(i32)]" in (tmp_path / "out/src/x.rs").read_text()
