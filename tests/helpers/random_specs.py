"""Hypothesis strategies for specs, as plain data that `dump` turns into YAML.

`specs()` is always valid. `specs(awkward=True)` takes names and text that languages dislike, so
it may also give a spec error.
"""

import yaml
from enumbridge.diagnostics import EnumbridgeError
from enumbridge.loading import load
from harness import write
from hypothesis import Phase, assume, given, seed, settings
from hypothesis import strategies as st

PLAIN_NAMES = ["ALPHA", "Beta", "gamma", "DELTA_2", "EpsilonZeta", "F16", "Q4_0", "THETA", "iota_x"]
PLAIN_TEXTS = ["A reason.", "Another reason, with a comma."]
AWKWARD_NAMES = """
    4BIT 8 Self self None Some True NO ON NULL Error Ok Err name value label class type match fn
    ALL EMPTY parse OPAQUE Status BOOLEAN ERROR min max mro convert byte_size FOO_BAR FooBar _x x_
    a__b real bit_length is_available to_native low-power 1.5x Default new async e Q4_0 Q40 errno
""".split()  # noqa: SIM905
AWKWARD_IDENTIFIERS = """
    core std enum mappings tests test lib main alloc serde typing class type self Self super crate
    match mod namespace union int bool str Option Result String Vec Enum Error Unsupported Meaning
    convert converter parse values value detail Status None min near linux errno assert Default
    Copy T E From u8 i32 optional to_string new build raw x con aux Final list hub Flags
""".split()  # noqa: SIM905
AWKWARD_TEXTS = [
    "*/ end",
    "/* open",
    '"""',
    "'''",
    "{{ x }} {% y %}",
    "</script>",
    "a | b",
    "two\nlines",
    "final backslash\\",
    "trigraph ??/",
    "größe 日本語 🙂",
    "```\ncode\n```",
    "    indented\n\n    block",
    "[link](nowhere) <b> `tick",
    "{0} {name} %s $x",
    "tab\there",
    "sep\u2028arator",
    "- item\ncontinued",
    "# type: ignore",
    "fmt: off",
    "\\N{x} \\u12 \\x",
    " padded ",
    "long " * 40,
]


def dump(spec):
    return yaml.safe_dump(spec, sort_keys=False, allow_unicode=True, width=200)


def _distinct(pool, low, high):
    return st.lists(st.sampled_from(pool), min_size=low, max_size=high, unique=True)


@st.composite
def _domain(draw):
    size = st.sampled_from([{}, {"bits": 1}, {"bits": 4}, {"bits": 6}, {"bits": 32}, {"bits": 64}])
    block = st.just({"block": {"elements": 32, "bytes": 36}})
    return {f"m{n}": dict(draw(size | block)) for n in range(draw(st.integers(1, 5)))}


@st.composite
def _values(draw, kind, count):
    """The keys that set an enum's raw type, and distinct values of it."""
    if kind == "string":
        return {}, [f"v{n}" for n in draw(_distinct(range(20), count, count))]
    if kind == "flags":
        return {}, [1 << n for n in draw(_distinct(range(32), count, count))]
    if kind == "composite":
        pairs = draw(_distinct([(c, b) for c in range(3) for b in (1, 8, 255)], count, count))
        return {"fields": {"code": "u8", "bits": "u16"}}, [list(pair) for pair in pairs]
    repr, low, high = draw(
        st.sampled_from(
            [
                ("i32", -(2**31), 2**31 - 1),
                ("u8", 0, 255),
                ("i8", -128, 127),
                ("i64", -(2**63), 2**63 - 1),
                ("u64", 0, 2**64 - 1),
            ]
        )
    )
    pool = sorted({*range(12), 99, low, high, max(low, -1)})
    return {"repr": repr}, draw(_distinct(pool, count, count))


@st.composite
def _enum(draw, domain, meanings, kind, names, texts):
    chosen = draw(_distinct(names, 1, 6))
    keys, values = draw(_values(kind, len(chosen)))
    members = {}
    for number, (name, value) in enumerate(zip(chosen, values, strict=True)):
        member = members[name] = {"value": value}
        if draw(st.integers(0, 7)) == 7:
            member["unmapped"] = draw(st.sampled_from(texts))
        else:
            member["means"] = draw(st.sampled_from(meanings))
        extra = draw(st.sampled_from([None, None, "doc", "label", "aliases"]))
        text = draw(st.sampled_from(texts))
        if extra:
            options = {"doc": text, "label": f"{number}{text}", "aliases": [f"ALIAS{number}"]}
            member[extra] = options[extra]
    for meaning in meanings:
        sharing = [member for member in members.values() if member.get("means") == meaning]
        if len(sharing) > 1:
            sharing[draw(st.integers(0, len(sharing) - 1))]["preferred"] = True
    enum = {"domain": domain, "kind": kind, **keys, "members": members}
    if draw(st.booleans()):
        enum["doc"] = draw(st.sampled_from(texts))
    if kind == "flags" and len(chosen) > 1 and draw(st.booleans()):
        enum["excludes"] = [chosen[:2]]
    return enum


@st.composite
def _mapping(draw, enums, texts):
    source = draw(st.sampled_from(sorted(enums)))
    peers = sorted(name for name in enums if enums[name]["domain"] == enums[source]["domain"])
    target = draw(st.sampled_from(peers))
    reasons = st.sampled_from(texts)
    to = st.sampled_from(list(enums[target]["members"]))
    arm = st.fixed_dictionaries({"to": to, "because": reasons})
    arm |= st.fixed_dictionaries({"refuse": reasons})
    decided = draw(
        st.dictionaries(st.sampled_from(list(enums[source]["members"])), arm, max_size=2)
    )
    mapping = {"from": source, "to": target, "except": decided}
    mapping["otherwise"] = draw(st.just("refuse") | arm)
    if draw(st.booleans()):
        mapping["unknown"] = draw(st.just("refuse") | arm)
    return mapping


@st.composite
def specs(draw, awkward=False, outputs=("python",)):
    """Every member has an explicit `value`, and `means` or `unmapped`."""
    names = PLAIN_NAMES + AWKWARD_NAMES if awkward else PLAIN_NAMES
    texts = AWKWARD_TEXTS if awkward else PLAIN_TEXTS

    def identifiers(plain):
        return st.sampled_from(plain + AWKWARD_IDENTIFIERS if awkward else plain)

    runtimes = draw(st.lists(identifiers(["host", "npu", "dsp"]), min_size=1, max_size=3))
    type_names = identifiers(["Element", "Mode", "Kind", "Format"])
    domains, enums = {}, {}
    for domain in draw(st.lists(identifiers(["one", "two"]), min_size=1, max_size=2, unique=True)):
        is_flags = draw(st.integers(0, 3)) == 3
        domains[domain] = draw(_domain())
        if is_flags:
            domains[domain] = {meaning: {} for meaning in domains[domain]}
        kinds = ["flags"] if is_flags else ["int", "int", "string", "composite"]
        for _ in range(draw(st.integers(2, 3))):
            name = f"{draw(st.sampled_from(runtimes))}.{draw(type_names)}"
            name += str(len(enums)) if name in enums else ""
            kind = draw(st.sampled_from(kinds))
            enums[name] = draw(_enum(domain, list(domains[domain]), kind, names, texts))
    mappings = st.dictionaries(identifiers(["narrow", "widen"]), _mapping(enums, texts), max_size=2)
    return {
        "enumbridge": 1,
        "name": "drawn",
        "domains": domains,
        "enums": enums,
        "mappings": draw(mappings),
        "outputs": {name: f"out/{name}" for name in outputs},
    }


def accepted_awkward_spec(folder, number, languages):
    """The largest of a few seeded draws that `check` accepts."""
    accepted = []

    @seed(number)
    @settings(max_examples=4, derandomize=False, phases=[Phase.generate])
    @given(specs(awkward=True, outputs=languages))
    def draw(spec):
        try:
            load(write(folder / "enumbridge.yaml", dump(spec)))
        except EnumbridgeError:
            assume(False)
        accepted.append(dump(spec))

    draw()
    return write(folder / "enumbridge.yaml", max(accepted, key=len))
