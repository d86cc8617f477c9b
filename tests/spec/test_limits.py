"""Each limit is refused under a memory cap, and just below it the spec loads."""

import resource

import pytest
from harness import cli, write, write_spec

MIB = 1 << 20
OPENING = len("enumbridge: 1\nname: demo\n")


def check(folder, status):
    def cap_memory():
        resource.setrlimit(resource.RLIMIT_AS, (1024 * MIB, 1024 * MIB))

    return cli("check", cwd=folder, status=status, preexec_fn=cap_memory).stderr


def file_of(size):
    return "#" * (size - OPENING)


def nested(depth):
    return f"x-deep: {'[' * (depth - 1)}{']' * (depth - 1)}"


def nodes(count):
    """Aliases of a row of a thousand nodes. The opening and the two keys are 1,008 more."""
    rows, rest = divmod(count - 1008, 1000)
    return f"x-row: &row [{'0, ' * 999}]\nx-all: [{'*row, ' * rows}{'0, ' * rest}]"


def members(count):
    return f"enums: {{a.A: {{members: [{', '.join(f'M{n}' for n in range(count))}]}}}}"


def nested_records(depth):
    lines = "".join(f"  a.R{n}: {{fields: {{inner: a.R{n - 1}}}}}\n" for n in range(1, depth))
    return f"records:\n  a.R0: {{fields: {{x: u8}}}}\n{lines}"


def record_fields(count):
    """Fields that each hold a record of 99."""
    whole, rest = divmod(count, 100)
    inner = ", ".join(f"x{n}: u8" for n in range(99))
    outer = ", ".join(f"x{n}: {'a.In' if n < whole else 'u8'}" for n in range(whole + rest))
    return f"records: {{a.In: {{fields: {{{inner}}}}}, a.Out: {{fields: {{{outer}}}}}}}"


def enums(count):
    lines = "".join(f"  a.E{n}: {{domain: d, members: [X]}}\n" for n in range(count))
    return f"domains: {{d: [x]}}\nenums:\n{lines}"


@pytest.mark.parametrize(
    ("body", "limit", "message"),
    [
        (file_of, 16 * MIB, "larger than 16 MiB"),
        (nested, 32, "deeper than 32 levels"),
        (nodes, 1_000_000, "more than 1,000,000 nodes"),
        (members, 65_535, "`members` has more than 65,535"),
        (nested_records, 32, "deeper than 32 levels"),
        (record_fields, 10_000, "more than 10,000 fields"),
        (enums, 256, "more than 256 enums"),
    ],
)
def test_a_limit_is_reached_but_not_passed(tmp_path, body, limit, message):
    write_spec(tmp_path, body(limit))
    assert check(tmp_path, 0) == ""
    write_spec(tmp_path, body(limit + 1))
    assert message in check(tmp_path, 2)


def test_an_alias_bomb_is_refused(tmp_path):
    levels = "".join(f"x-{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(25))
    write_spec(tmp_path, f"x-0: &a0 [boom]\n{levels}")
    assert "more than 1,000,000 nodes" in check(tmp_path, 2)


def test_a_million_nodes_without_aliases_are_refused(tmp_path):
    write_spec(tmp_path, f"x-all: [{'0,' * 5_000_000}]")
    assert "enumbridge.yaml:3:1999995: error: the file has more than 1,000,000" in check(
        tmp_path, 2
    )


def test_nesting_through_aliases_counts(tmp_path):
    levels = "".join(f"x-{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(40))
    write_spec(tmp_path, f"x-0: &a0 []\n{levels}")
    assert "deeper than 32 levels" in check(tmp_path, 2)


def test_very_deep_nesting_is_refused_without_recursing(tmp_path):
    write_spec(tmp_path, nested(1_000_000))
    assert "deeper than 32 levels" in check(tmp_path, 2)


def test_an_alias_of_itself_is_refused(tmp_path):
    write_spec(tmp_path, "x-loop: &loop [*loop]")
    assert "names no anchor that ends before it" in check(tmp_path, 2)


def test_an_include_cycle_is_shown(tmp_path):
    write_spec(tmp_path, "include: a.yaml")
    write(tmp_path / "a.yaml", "enumbridge: 1\ninclude: b.yaml")
    write(tmp_path / "b.yaml", "enumbridge: 1\ninclude: ./a.yaml")
    assert "b.yaml:2:10: error: the includes form a cycle: a.yaml -> b.yaml -> a.yaml" in check(
        tmp_path, 2
    )


def test_a_device_is_not_read(tmp_path):
    (tmp_path / "enumbridge.yaml").symlink_to("/dev/zero")
    assert "Not a regular file" in check(tmp_path, 2)
