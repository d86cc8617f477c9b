"""One edit to a spec is one headline, of the right kind and class."""

import re
import sys
from functools import cache

import pytest
from enumbridge.loading import load
from enumbridge.review import compare
from enumbridge.review.changes import KINDS, TITLES
from harness import ROOT, model_of, run, write
from report_marks import assert_every_change_is_marked
from review_support import EVERYTHING, edited, flattened

TEXT = EVERYTHING.read_text("utf-8")


class Edit:
    """What `diff` says of the edit, and of undoing it: the class, the headline's kind, and then
    kinds that must be among its effects."""

    def __init__(self, *edits, gives, undone=""):
        self.edits, self.gives, self.undone = edits, gives, undone or gives


def added(anchor, text, **expected):
    return Edit(anchor, anchor + text, **expected)


EDITS = {
    "value": Edit(
        "FLOAT16: {value: 10",
        "FLOAT16: {value: 11",
        gives="breaking MEMBER_VALUE_CHANGED CONVERSION_CHANGED",
    ),
    "value that a composite holds": Edit(
        "[INT, FLOAT]", "{INT: 0, FLOAT: 2}", gives="breaking MEMBER_VALUE_CHANGED"
    ),
    "meaning": Edit(
        "{value: 2, means: int4}",
        "{value: 2, means: spare}",
        gives="breaking MEMBER_MEANING_CHANGED MEMBER_SIZE_CHANGED CONVERSION_REFUSED",
        undone="breaking MEMBER_MEANING_CHANGED CONVERSION_ADDED",
    ),
    "meaning that gives a host type": Edit(
        "FLOAT16: fp16",
        "FLOAT16: {value: fp16, means: bfloat16}",
        gives="breaking MEMBER_MEANING_CHANGED HOST_TYPE_CHANGED",
        undone="breaking MEMBER_MEANING_CHANGED HOST_TYPE_ADDED",
    ),
    "preferred": Edit(
        "preferred: true, ",
        "",
        "means: float32, rename",
        "means: float32, preferred: true, rename",
        gives="breaking PREFERRED_CHANGED CONVERSION_CHANGED",
    ),
    "label": Edit("label: f32", "label: single", gives="breaking MEMBER_LABEL_CHANGED"),
    "every label": added(
        "    strings: {config: {prefix: TYPE_}}\n",
        "    labels: kebab\n",
        gives="breaking MEMBER_LABEL_CHANGED MEMBER_LABEL_CHANGED",
    ),
    "string": Edit(
        "prefix: TYPE_", "prefix: T_", gives="breaking MEMBER_STRING_CHANGED CONVERSION_CHANGED"
    ),
    "string form": added(
        "{config: {prefix: TYPE_}",
        ", log: {case: lower}",
        gives="safe STRING_FORM_ADDED",
        undone="breaking STRING_FORM_REMOVED",
    ),
    "stored bits": Edit(
        "stored_bits: 8", "stored_bits: 16", gives="breaking MEMBER_SIZE_CHANGED CONVERSION_CHANGED"
    ),
    "size of a meaning": Edit(
        "bfloat16: {kind: float, bits: 16}",
        "bfloat16: {kind: float, bits: 32}",
        gives="breaking MEANING_CHANGED MEMBER_SIZE_CHANGED CONVERSION_CHANGED",
    ),
    "first size of a domain": Edit(
        "[INT, FLOAT]",
        "[INT, {FLOAT: {stored_bits: 8}}]",
        gives="breaking MEMBER_SIZE_CHANGED BYTE_SIZE_ADDED",
        undone="breaking MEMBER_SIZE_CHANGED BYTE_SIZE_REMOVED",
    ),
    "mantissa": Edit("mantissa: 23", "mantissa: 24", gives="safe MEANING_CHANGED"),
    "unused meaning": added(
        "    spare: {}\n",
        "    extra: {}\n",
        gives="safe MEANING_ADDED",
        undone="safe MEANING_REMOVED",
    ),
    "name of a meaning": Edit(
        "    q8: {kind",
        "    block8: {kind",
        "Q8: 3",
        "Q8: {value: 3, means: block8}",
        gives="safe MEANING_RENAMED",
    ),
    "alias": added(
        "aliases: [FLOAT", ", SINGLE", gives="safe ALIAS_ADDED", undone="breaking ALIAS_REMOVED"
    ),
    "identifier": Edit("rename: HALF", "rename: SHORT", gives="breaking IDENTIFIER_REMOVED"),
    "identifier in one language": Edit(
        "rust: RealNumber", "rust: Reals", gives="breaking IDENTIFIER_REMOVED"
    ),
    "name": Edit(
        "Q8: 3",
        "B8: {value: 3, means: q8}",
        gives="breaking MEMBER_RENAMED ALIAS_REMOVED IDENTIFIER_REMOVED MEMBER_LABEL_CHANGED",
    ),
    "name, with the old one kept": Edit(
        "Q8: 3",
        "B8: {value: 3, means: q8, aliases: [Q8], label: Q8}",
        gives="review MEMBER_RENAMED IDENTIFIER_ADDED",
        undone="breaking MEMBER_RENAMED ALIAS_REMOVED IDENTIFIER_REMOVED",
    ),
    "member that falls back": added(
        "      BFLOAT16: 16\n",
        "      SPARE: 17\n",
        gives="review MEMBER_ADDED FALLBACK_ADDED ARM_ADDED",
        undone="breaking MEMBER_REMOVED",
    ),
    "member before a counter": Edit(
        "COUNT: {value: 4,",
        "SPARE: 4\n      COUNT: {value: 5,",
        gives="review MEMBER_ADDED COUNTER_CHANGED",
        undone="breaking MEMBER_REMOVED COUNTER_CHANGED",
    ),
    "member that replaces a fallback": added(
        "      Q8: 3\n",
        "      UNDEFINED: 9\n",
        gives="breaking MEMBER_ADDED CONVERSION_CHANGED",
        undone="breaking MEMBER_REMOVED CONVERSION_REFUSED",
    ),
    "flag that ends all refusals": added(
        "NO_CPU: 1",
        ", CPU_ONLY: 2",
        gives="breaking FLAG_ADDED RETURN_TYPE_CHANGED",
        undone="breaking MEMBER_REMOVED RETURN_TYPE_CHANGED FUNCTION_CAN_REFUSE",
    ),
    "unknown values taken, and refused as before": added(
        "to: npu.Options\n",
        "    unknown: refuse\n",
        gives="review INPUT_RANGE_CHANGED",
    ),
    "preset": added(
        "FAST_CPU: 3", ", FAST_ONLY: 5", gives="safe FLAG_ADDED", undone="breaking MEMBER_REMOVED"
    ),
    "name of the empty set": Edit(
        "NONE: 0, ",
        "",
        gives="breaking MEMBER_REMOVED MEMBER_LABEL_CHANGED",
        undone="breaking FLAG_ADDED MEMBER_LABEL_CHANGED",
    ),
    "exclusion": Edit(
        "    excludes: [CPU_ONLY, NO_CPU]\n",
        "",
        gives="safe EXCLUSION_REMOVED",
        undone="breaking EXCLUSION_ADDED",
    ),
    "condition": Edit(
        "{value: 2, means: int4}",
        "{value: 2, means: int4, when: {target: android, not: true}}",
        gives="breaking MEMBER_CONDITION_CHANGED CONVERSION_CHANGED",
        undone="breaking MEMBER_CONDITION_REMOVED CONVERSION_ADDED CONVERSION_CHANGED",
    ),
    "raw type": Edit("repr: u8\n    members:\n", "members:\n", gives="breaking ENUM_TYPE_CHANGED"),
    "enum": added(
        "\nenums:\n",
        "  dsp.Mode: {members: [A]}\n",
        gives="safe ENUM_ADDED",
        undone="breaking ENUM_REMOVED",
    ),
    "name of a domain": Edit(
        "  option: [",
        "  choice: [",
        "domain: option\n",
        "domain: choice\n",
        gives="safe ENUM_DOMAIN_CHANGED",
    ),
    "domain": Edit(
        "  pack.Element:\n    domain: element\n",
        "  pack.Element:\n",
        gives="breaking ENUM_DOMAIN_CHANGED PAIR_REMOVED BYTE_SIZE_REMOVED",
        undone="breaking ENUM_DOMAIN_CHANGED MEMBER_SIZE_CHANGED",
    ),
    "doc": Edit("The usual one.", "The common one.", gives="safe DOC_CHANGED"),
    "reason": Edit("Phones quantize.", "Phones are small.", gives="safe DOC_CHANGED"),
    "upstream": Edit('version: "1.0"', 'version: "1.1"', gives="safe METADATA_CHANGED"),
    "package version": Edit("1.2.3", "1.2.4", gives="safe METADATA_CHANGED"),
    "package name": Edit("name: everything", "name: all_of_it", gives="breaking PACKAGE_RENAMED"),
    "bound native": Edit("prefix: HOST_", "prefix: H_", gives="breaking BINDING_CHANGED"),
    "unbound native": Edit("module: host_api", "module: api", gives="safe NATIVE_CHANGED"),
    "binding": added(
        "bind: [wire.Element",
        ", pack.Code",
        gives="safe BINDING_ADDED",
        undone="breaking BINDING_REMOVED",
    ),
    "host trait": Edit("trait: Scalar", "trait: Number", gives="breaking HOST_TYPE_CHANGED"),
    "refusal": added(
        "    to: npu.Options\n",
        "    except: {NO_CPU: {refuse: Never.}}\n",
        gives="breaking CONVERSION_REFUSED",
        undone="safe CONVERSION_ADDED",
    ),
    "new lossy arm": Edit(
        "CUSTOM: {refuse: The NPU has no plug-ins.}",
        "CUSTOM: {refuse: The NPU has no plug-ins.}\n      UNDEFINED: {to: F32, because: Why not.}",
        gives="review LOSSY_ARM_ADDED",
        undone="review FALLBACK_ADDED",
    ),
    "result of a lossy arm": Edit(
        "- {to: F32, because", "- {to: Q8, because", gives="breaking CONVERSION_CHANGED"
    ),
    "fallback for unknown values": added(
        "    to: config\n",
        "    unknown: {to: x, because: Logs.}\n",
        gives="breaking FALLBACK_ADDED RETURN_TYPE_CHANGED",
        undone="breaking CONVERSION_REFUSED RETURN_TYPE_CHANGED",
    ),
    "mapping": added(
        "\nmappings:\n",
        "  more: {from: wire.Element, to: pack.Element, otherwise: {to: INT4, because: Small.}}\n",
        gives="review MAPPING_ADDED FALLBACK_ADDED",
        undone="breaking MAPPING_REMOVED",
    ),
    "type of a mapping": Edit("to: config", "to: label", gives="breaking MAPPING_TYPE_CHANGED"),
    "function": Edit(
        "    python: false\n", "", gives="safe FUNCTION_ADDED", undone="breaking FUNCTION_REMOVED"
    ),
    "function name": Edit("name: GetSize", "name: SizeOf", gives="breaking SIGNATURE_CHANGED"),
    "error style": Edit("out: reference", "out: pointer", gives="breaking SIGNATURE_CHANGED"),
    "return type": Edit("returns: u8", "returns: u16", gives="breaking RETURN_TYPE_CHANGED"),
    "record": added(
        "\nrecords:\n",
        "  dsp.Job: {fields: {id: u8}}\n",
        gives="safe RECORD_ADDED",
        undone="breaking RECORD_REMOVED",
    ),
    "field": added(
        "{output: npu.Tensor",
        ", depth: u8",
        gives="review FIELD_ADDED",
        undone="breaking FIELD_REMOVED",
    ),
    "first field": Edit(
        "{output: npu",
        "{depth: u8, output: npu",
        gives="breaking FIELD_ADDED FIELD_ORDER_CHANGED",
        undone="breaking FIELD_REMOVED",
    ),
    "field type": Edit("address: u64", "address: u32", gives="breaking FIELD_TYPE_CHANGED"),
    "default": Edit("default: 7", "default: 8", gives="breaking FIELD_DEFAULT_CHANGED"),
    "no default": Edit(
        "default: FLOAT32, ", "", gives="breaking FIELD_REQUIRED", undone="safe FIELD_DEFAULT_ADDED"
    ),
    "field rule": Edit("cpp: sdk::Address", "cpp: sdk::Where", gives="breaking FIELD_RULE_CHANGED"),
    "output": Edit(
        "  json: out\n", "", gives="breaking OUTPUT_REMOVED", undone="safe OUTPUT_ADDED"
    ),
    "build switch": Edit(", enable: [NPU_HALF]", "", gives="breaking OUTPUT_API_CHANGED"),
    "serde": Edit("serde: value", "serde: label", gives="breaking OUTPUT_API_CHANGED"),
    "tests": Edit(", tests: false", "", gives="safe OUTPUT_OPTION_CHANGED"),
    "dependency": Edit("[std]", "[alloc]", gives="review DEPENDENCY_CHANGED"),
}


@cache
def original():
    return load(EVERYTHING)


def changed(folder, *edits):
    return load(write(folder / "new.yaml", edited(TEXT, *edits)))


@pytest.mark.parametrize("name", EDITS)
def test_an_edit_and_its_undoing_are_each_reported_once(name, tmp_path):
    edit = EDITS[name]
    old, new = original(), changed(tmp_path, *edit.edits)
    for changes, expected in (compare(old, new), edit.gives), (compare(new, old), edit.undone):
        severity, kind, *effects = expected.split()
        # A domain's name is given by each of its enums.
        headlines = changes[:1] if name == "name of a domain" else changes
        assert [(change.severity, change.kind) for change in headlines] == [(severity, kind)]
        assert {effect.kind for effect in changes[0].effects} >= set(effects)
        assert all(change.location.line for change in flattened(changes))


def test_a_lossy_arm_becomes_exact_when_its_member_is_given_the_meaning(tmp_path):
    spec = """
    domains: {mode: [slow, fast]}
    enums:
      a.Mode: {domain: mode, members: {QUICK: {%s}}}
      b.Mode: {domain: mode, members: [FAST]}
    mappings:
      m: {from: a.Mode, to: b.Mode, except: {QUICK: {to: FAST, because: Close.}}}
    """
    old = model_of(tmp_path / "old", spec % "unmapped: Not known.")
    new = model_of(tmp_path / "new", spec % "means: fast")
    [change] = compare(old, new)
    assert (change.severity, change.kind) == ("review", "MEMBER_MEANING_CHANGED")
    assert "ARM_NOW_EXACT" in {effect.kind for effect in change.effects}


@pytest.mark.parametrize("name", EDITS)
def test_the_report_marks_every_change_and_links_to_it(name, tmp_path):
    new = changed(tmp_path, *EDITS[name].edits)
    assert_every_change_is_marked(original(), new)
    assert_every_change_is_marked(new, original())


def test_the_edits_cover_every_kind():
    said = " ".join(f"{edit.gives} {edit.undone}" for edit in EDITS.values())
    assert set(KINDS) - set(said.split()) == {"ARM_NOW_EXACT"}


def test_the_manual_lists_every_kind_with_its_class():
    manual = (ROOT / "docs" / "review.md").read_text("utf-8")
    rows = re.findall(r"^\| (`[A-Z]+_[A-Z_]+`.*?) \| (.+?) \|", manual, re.MULTILINE)
    listed = {kind: title for kinds, title in rows for kind in re.findall("[A-Z_]+", kinds)}
    assert listed == {kind: TITLES[severity] for kind, severity in KINDS.items()}


def test_a_member_inserted_in_the_middle_gives_one_headline_for_all_that_it_moves(tmp_path):
    old = model_of(tmp_path / "old", "enums: {a.E: {members: [A, B, C, D, E, F]}}")
    new = model_of(tmp_path / "new", "enums: {a.E: {members: [A, X, B, C, D, E, F]}}")
    moved, inserted = compare(old, new)
    assert moved.message == "5 members of `a.E` changed value"
    assert moved.effects[0].message == "The value of `a.E.B` is now `2` (was `1`)"
    assert inserted.subject == "a.E.X"


def test_an_edit_to_a_mapping_is_not_hidden_beneath_an_edit_to_its_enum(tmp_path):
    new = changed(
        tmp_path,
        *("{value: 2, means: int4}", "{value: 7, means: int4}"),
        *("      CUSTOM: {refuse", "      INT4: {refuse: Too coarse.}\n      CUSTOM: {refuse"),
    )
    assert [(change.kind, change.subject) for change in compare(original(), new)] == [
        ("MEMBER_VALUE_CHANGED", "npu.Element.I4"),
        ("CONVERSION_REFUSED", "element_for_npu(INT4)"),
    ]


@pytest.mark.parametrize(
    "edits",
    [
        ("BFLOAT16: 16", "BFLOAT16: {value: 0x10, means: bfloat16, label: BFLOAT16}  # comment"),
        ("rename: HALF", "rename: Half"),
        ("rust: RealNumber", "rust: RealNumber, cpp: kReal"),
        ("[CPU_ONLY, NO_CPU]", "{NO_CPU: CPU_ONLY}"),
        ("when: NPU_HALF", "when: {feature: npu-half}"),
        ("    to: config\n", "    to: config\n    otherwise: refuse\n"),
        ("    to: config\n", "    to: config\n    cpp: {name: element_config, error: optional}\n"),
        ("      CUSTOM: {refuse", "      FLOAT32: {to: F32}\n      CUSTOM: {refuse"),
        ("dir: out/cpp", "dir: elsewhere"),
    ],
    ids=lambda edits: edits[1][:40],
)
def test_saying_the_same_in_another_way_is_no_change(edits, tmp_path):
    assert compare(original(), changed(tmp_path, *edits)) == []


def test_naming_the_first_output_removes_no_function(tmp_path):
    spec = "enums: {a.E: {members: [X]}}\nmappings: {m: {from: a.E, to: label}}\n"
    old = model_of(tmp_path / "old", spec)
    new = model_of(tmp_path / "new", spec + "outputs: {python: out}")
    assert [change.kind for change in compare(old, new)] == ["OUTPUT_ADDED"]


def test_compare_needs_no_template_engine():
    run(sys.executable, "-c", "import sys, enumbridge.review; assert 'jinja2' not in sys.modules")
