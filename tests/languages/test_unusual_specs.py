"""Right specs whose code, or whose generated tests, a toolchain is quick to refuse."""

import pytest
from harness import cli, imported, run, write_spec

STRICT_C = {"CFLAGS": "-Wall -Wextra -Wpedantic -Wconversion -Werror"}


@pytest.mark.parametrize("language", ["c", "rust"])
def test_the_tests_of_constants_with_raw_keys_pass(tmp_path, language):
    values = "to: u64, values: {P: 0xFFFFFFFFFF, Q: 2}, LANGUAGE: {takes: raw, constant: true}"
    body = f"""
        enums:
          a.Wide: {{repr: u32, members: {{P: 0xFFFFFFFF, Q: 1}}}}
          a.Wider: {{repr: i64, members: {{P: -0x100000000, Q: 1}}}}
          a.Pair:
            kind: composite
            fields: {{code: u8, bits: u32}}
            members: {{P: [1, 0xFFFFFFFF], Q: [1, 3]}}
        mappings:
          wide: {{from: a.Wide, {values}}}
          wider: {{from: a.Wider, {values}}}
          pair: {{from: a.Pair, {values}}}
        outputs: {{LANGUAGE: {{dir: out, emit: mappings}}}}
    """
    spec = write_spec(tmp_path, body.replace("LANGUAGE", language))
    cli("generate", spec)
    cli("test", spec, env=STRICT_C)


def test_a_field_can_be_called_main_in_c(tmp_path):
    spec = write_spec(tmp_path, "records: {a.R: {fields: {main: bool}}}\noutputs: {c: out}")
    cli("generate", spec)
    cli("test", spec, env=STRICT_C)


def test_flags_whose_labels_have_spaces_are_parsed_as_they_are_written(tmp_path):
    members = '{A: 1, B: {value: 2, label: " A"}, C: {value: 4, label: "two words"}}'
    body = f"enums: {{a.F: {{kind: flags, members: {members}}}}}\noutputs: {{c: c, python: py}}"
    spec = write_spec(tmp_path, body)
    cli("generate", spec)
    cli("test", "--only", "c", spec, env=STRICT_C)
    with imported(tmp_path / "py", "demo") as demo:
        assert [demo.a.F.parse(text) for text in (" A", "A ", "A| two words")] == [2, 1, 5]


@pytest.mark.system
def test_csharp_is_clean_where_only_some_builds_refuse(tmp_path):
    spec = write_spec(
        tmp_path,
        """
        enums: {a.K: {members: [P, Q]}, a.T: {domain: a.K, members: [P]}}
        mappings:
          f:
            from: a.K
            to: a.T
            otherwise: {to: P, because: It is the usual one.}
            except: {Q: {refuse: It is too new., when: STRICT}}
            csharp: {error: raise}
        outputs: {csharp: out}
        """,
    )
    cli("generate", spec)
    cli("test", spec)


@pytest.mark.system
def test_java_compiles_where_the_encoding_is_ascii(tmp_path):
    spec = write_spec(
        tmp_path,
        r"""
        package: {header: "© Größe 𝄞"}
        enums: {a.K: {doc: 'Größe \ä', members: {P: {doc: 大きさ}, Q: 1}}}
        mappings:
          f: {from: a.K, to: i32, values: {P: 1}, otherwise: {to: 0, because: 'Größe 𝄞 \ä'}}
        outputs: {java: {dir: out, layout: module}}
        """,
    )
    cli("generate", spec)
    run("javac", "-encoding", "US-ASCII", "-Werror", *tmp_path.glob("out/*.java"))
