"""Generates and builds Rust as its users do."""

from harness import cli, run, write, write_spec


def generate(folder, body=None, name="demo"):
    if body:
        write_spec(folder, body, name)
    cli("generate", "--only", "rust", cwd=folder)


def cargo(folder, *argv, status=0):
    done = run("cargo", *argv, cwd=folder, status=status)
    return done.stdout + done.stderr


def assert_clean(crate, *features):
    """Clippy has nothing to say, and rustfmt nothing to change."""
    cargo(crate, "clippy", "--all-targets", *features, "--", "-D", "warnings")
    assert_formatted(*crate.glob("src/**/*.rs"), *crate.glob("tests/*.rs"))


def assert_formatted(*files, edition="2021"):
    assert files
    run("rustfmt", "--check", "--edition", edition, *files)


def write_crate(folder, name, source, manifest=""):
    """A hand-written crate. Tests share a target folder, so each needs a name of its own."""
    head = f'[package]\nname = "{name}"\nversion = "0.1.0"\nedition = "2021"\n'
    write(folder / "Cargo.toml", head + manifest)
    write(folder / "src" / "lib.rs", source)
