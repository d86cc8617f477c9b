"""The manual's Rust page."""

from harness import code_blocks, write
from rust_crates import assert_clean, cargo, generate, write_crate

PAGE = "docs/rust.md"


def test_every_example_on_the_page_runs(tmp_path):
    write(tmp_path / "enumbridge.yaml", code_blocks(PAGE, "yaml")[0])
    generate(tmp_path)
    examples = code_blocks(PAGE, "rust")
    source = "".join(
        f"#[test]\nfn example_{number}() -> Result<(), sdk::Unsupported> {{\n{code}Ok(())\n}}\n"
        for number, code in enumerate(examples)
    )
    write_crate(tmp_path, "manual", source, '[dependencies]\nsdk = { path = "sdk" }\n')
    assert examples and f"{len(examples)} passed" in cargo(tmp_path, "test", "--lib")


def test_the_pages_own_trait_gets_the_impl_that_it_shows(tmp_path):
    generate(tmp_path, "use: [onnx.DataType]\n" + code_blocks(PAGE, "yaml")[1])
    assert code_blocks(PAGE, "rs")[0] in (tmp_path / "src/demo.rs").read_text()


def test_an_overridden_block_adds_to_each_enum(tmp_path):
    override = """
        {% extends "builtin/rust/enum.rs.jinja" %}
        {% block attributes %}
        {{ super() }}#[derive(PartialOrd)]
        {% endblock %}
    """
    write(tmp_path / "mine/enum.rs.jinja", override)
    body = "enums: {x.E: {members: [A, B]}}\noutputs: {rust: {dir: out, overrides: mine}}"
    generate(tmp_path, body)
    assert "Hash)]\n#[derive(PartialOrd)]\n#[repr(i32)]" in (tmp_path / "out/src/x.rs").read_text()


def test_a_drop_in_that_refuses_only_numbers_has_a_short_error(tmp_path):
    body = """
        enums: {a.Speed: {members: [LOW, HIGH]}}
        mappings:
          name_of: {from: a.Speed, to: label, rust: {takes: u8, file: one.rs}}
          same: {from: a.Speed, to: a.Speed, rust: {takes: i64, returns: raw, file: two.rs}}
        outputs: {rust: {dir: src, emit: mappings}}
    """
    source = """
        pub mod one;
        pub mod two;

        #[test]
        fn refuses() {
            let error = two::same(-7).unwrap_err();
            assert_eq!(error.to_string(), "cannot convert -7 of a.Speed to a.Speed");
            assert_eq!(error.ends(), ("a.Speed", Some("a.Speed")));
            assert_eq!(one::name_of(2).unwrap_err().value(), Some(2));
        }
    """
    generate(tmp_path, body)
    write_crate(tmp_path, "short_error", source)
    assert "1 passed" in cargo(tmp_path, "test", "--lib")
    assert_clean(tmp_path)
    assert len((tmp_path / "src/one.rs").read_text().splitlines()) < 45
