"""The same drift, in every kind of source."""

import pytest
from harness import write
from upstream_cases import import_and_verify, values, verify


def numbered(members):
    """For the languages without implicit values."""
    known = {}
    for name, _, written in (member.partition(" = ") for member in members):
        following = list(known.values())[-1] + 1 if known else 0
        known[name] = int(written) if written.isdigit() else known.get(written, following)
    return known


def header(members):
    return f"typedef enum {{ {', '.join(members)} }} Kind;"


def bindgen(members):
    constants = (f"pub const {n}: Kind = {v};\n" for n, v in numbered(members).items())
    return "".join(constants) + "pub type Kind = ::std::os::raw::c_uint;\n"


def python(members):
    lines = (f"    {name} = {value}\n" for name, value in numbered(members).items())
    return "import enum\nclass Kind(enum.IntEnum):\n" + "".join(lines)


def proto(members):
    known = numbered(members)
    option = "option allow_alias = true;" if len(set(known.values())) < len(known) else ""
    body = "".join(f"{name} = {value}; " for name, value in known.items())
    return f'syntax = "proto3"; package npu; enum Kind {{ {option} {body} }}'


def fbs(members):
    return f"namespace npu; enum Kind : byte {{ {', '.join(members)} }}"


SOURCES = {
    "cpp": ("npu.h", header, "{header: npu.h, type: Kind, prefix: K_}"),
    "rust": ("npu.rs", bindgen, "{type: npu::Kind, style: constants, prefix: K_}"),
    "python": ("npu.py", python, "{module: npu, type: Kind, prefix: K_}"),
    "proto": ("npu.proto", proto, "{file: npu.proto, type: npu.Kind, prefix: K_}"),
    "fbs": ("npu.fbs", fbs, "{file: npu.fbs, type: npu.Kind, prefix: K_}"),
}
SPEC = "A: 0\nB: 1\nC: 2\nCOUNT: {counter: true}"


class Upstream:
    def __init__(self, folder, kind):
        self.folder, self.kind = folder, kind
        self.file, self.render, self.native = SOURCES[kind]

    def write(self, members):
        return write(self.folder / self.file, self.render(members.split(", ")))

    def findings(self, members, status=1):
        self.write(members)
        return verify(self.folder, f"{self.kind}: {self.native}", SPEC, status=status).findings


@pytest.fixture(params=[*list(SOURCES)[:-1], pytest.param("fbs", marks=pytest.mark.system)])
def upstream(request, tmp_path):
    return Upstream(tmp_path, request.param)


def test_a_member_inserted_in_the_middle_names_each_that_moved(upstream):
    assert upstream.findings("K_A, K_NEW, K_B, K_C, K_COUNT") == [
        "8: changed: `npu.Kind.B` is 1, but `K_B` is 2",
        "9: changed: `npu.Kind.C` is 2, but `K_C` is 3",
        "4: new: `npu.Kind` lacks `K_NEW` = 1",
    ]


def test_an_appended_member_is_named_and_the_counter_may_move(upstream):
    findings = upstream.findings("K_A, K_B, K_C, K_NEW, K_COUNT")
    assert findings == ["4: new: `npu.Kind` lacks `K_NEW` = 3"]


def test_a_renamed_member_is_gone_and_new(upstream):
    assert upstream.findings("K_A, K_B2, K_C") == [
        "8: gone: `npu.Kind.B`: upstream has no `K_B`; `K_B2` has its value",
        "4: new: `npu.Kind` lacks `K_B2` = 1",
    ]


def test_values_after_a_gap_are_kept(upstream):
    kind = import_and_verify(upstream.folder, upstream.write("K_A, K_B, K_C, K_D = 99"))["Kind"]
    assert values(kind) == {"A": 0, "B": 1, "C": 2, "D": 99}


@pytest.mark.parametrize("kind", ["cpp", "rust", "python", "proto"])  # flatc refuses aliases.
def test_an_alias_between_implicit_values_shifts_nothing_and_is_not_new(tmp_path, kind):
    upstream = Upstream(tmp_path, kind)
    assert upstream.findings("K_A, K_B, K_ALSO_B = K_B, K_C, K_COUNT", status=0) == []
    assert import_and_verify(tmp_path, tmp_path / upstream.file)["Kind"]["members"] == {
        "A": 0,
        "B": {"value": 1, "aliases": ["ALSO_B"]},
        "C": 2,
        "COUNT": {"value": 3, "counter": True},
    }


def test_a_type_that_is_gone_is_drift(upstream):
    path = upstream.write("K_A, K_B, K_C")
    path.write_text(path.read_text().replace("Kind", "Sort"))
    done = verify(upstream.folder, f"{upstream.kind}: {upstream.native}", SPEC, status=1)
    assert [finding[:20] for finding in done.findings] == ["5: gone: `npu.Kind`:"]


def test_a_missing_or_broken_source_is_not_checked(upstream):
    for _ in ("missing", "broken"):
        done = verify(upstream.folder, f"{upstream.kind}: {upstream.native}", SPEC, status=2)
        assert done.out.startswith("not checked  npu.Kind")
        assert "native of `npu.Kind`" in done.err
        write(upstream.folder / upstream.file, "enum { ) Kind")


def test_a_byte_order_mark_and_crlf_change_nothing(upstream):
    path = upstream.write("K_A, K_B, K_C")
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    done = verify(upstream.folder, f"{upstream.kind}: {upstream.native}", SPEC)
    assert "3 values" in done.out
