"""One edit to a spec is one headline, of the right kind and class."""

import re
import sys
from collections import Counter
from functools import cache, partial

import pytest
from enumbridge.review import compare
from enumbridge.review.changes import KINDS, TITLES
from harness import ROOT, model_of, run, write
from report_marks import assert_every_change_is_marked
from review_support import DROP_INS, EVERYTHING, ROWS, edited, flattened, resolved


class Edit:
    """What `diff` says of the edit, and of undoing it: the class, the headline's kind, and then
    kinds that must be among its effects."""

    def __init__(self, *edits, gives, undone="", spec=EVERYTHING):
        self.edits, self.gives, self.undone, self.spec = edits, gives, undone or gives, spec


def added(anchor, text, **expected):
    return Edit(anchor, anchor + text, **expected)


Later = partial(Edit, spec=DROP_INS)
OfRows = partial(Edit, spec=ROWS)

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
    "host type in a language that is not generated": Edit(
        "cpp: float}",
        "cpp: float, java: float}",
        gives="safe HOST_TYPE_ADDED",
        undone="safe MEANING_CHANGED",
    ),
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
        gives="review MEMBER_RENAMED IDENTIFIER_ADDED IDENTIFIER_NOW_ALIAS",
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
        gives="breaking FLAG_ADDED RETURN_TYPE_CHANGED FLAG_LIST_CHANGED FUNCTION_CANNOT_REFUSE",
        undone="breaking MEMBER_REMOVED RETURN_TYPE_CHANGED FUNCTION_CAN_REFUSE",
    ),
    "unknown values taken, and refused as before": added(
        "to: npu.Options\n",
        "    unknown: refuse\n",
        gives="review INPUT_RANGE_CHANGED",
    ),
    "preset": added(
        "FAST_CPU: 3",
        ", FAST_ONLY: 5",
        gives="review FLAG_ADDED PRINTED_NAME_CHANGED",
        undone="breaking MEMBER_REMOVED",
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
        gives="safe EXCLUSION_REMOVED FUNCTION_ADDED",
        undone="breaking EXCLUSION_ADDED FUNCTION_REMOVED",
    ),
    "condition": Edit(
        "{value: 2, means: int4}",
        "{value: 2, means: int4, when: {target: android, not: true}}",
        gives="breaking MEMBER_CONDITION_CHANGED CONVERSION_CHANGED",
        undone="breaking MEMBER_CONDITION_REMOVED CONVERSION_ADDED AVAILABILITY_CHANGED",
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
        "default: FLOAT32, ",
        "",
        gives="breaking FIELD_REQUIRED CONSTRUCTOR_CHANGED",
        undone="breaking FIELD_DEFAULT_ADDED CONSTRUCTOR_CHANGED",
    ),
    "field rule": Edit("cpp: sdk::Address", "cpp: sdk::Where", gives="breaking FIELD_RULE_CHANGED"),
    "output": Edit(
        "  json: out\n", "", gives="breaking OUTPUT_REMOVED", undone="safe OUTPUT_ADDED"
    ),
    "build switch": Edit(", enable: [NPU_HALF]", "", gives="breaking OUTPUT_API_CHANGED"),
    "serde": Edit("serde: value", "serde: label", gives="breaking OUTPUT_API_CHANGED"),
    "tests": Edit(", tests: false", "", gives="safe OUTPUT_OPTION_CHANGED"),
    "dependency": Edit("[std]", "[alloc]", gives="review DEPENDENCY_CHANGED"),
    "path of a dependency": Edit("path: pack-sys", "path: fork", gives="review DEPENDENCY_CHANGED"),
    "include_dirs": Edit("[include]", "[include/v2]", gives="review DEPENDENCY_CHANGED"),
    "templates": Edit("templates: notes", "templates: other", gives="review DEPENDENCY_CHANGED"),
    "version of a host type": Edit(
        "half, version: 2", "half, version: 3", gives="review MEANING_CHANGED DEPENDENCY_CHANGED"
    ),
    "order of a string enum": Edit(
        "{FLOAT32: fp32, FLOAT16: fp16}",
        "{FLOAT16: fp16, FLOAT32: fp32}",
        gives="review MEMBER_POSITION_CHANGED",
    ),
    "impl that replaces the enum's own": added(
        "\nmappings:\n",
        "  code: {from: pack.Code, to: pack.Code, rust: {impl: TryFrom, takes: i32}}\n",
        gives="breaking MAPPING_ADDED FUNCTION_REMOVED",
        undone="breaking MAPPING_REMOVED FUNCTION_ADDED",
    ),
    "name of a mapping, and of some functions": Edit(
        "  element_bytes:", "  element_size:", gives="breaking MAPPING_RENAMED SIGNATURE_CHANGED"
    ),
    "condition of a bound member": Edit(
        "BFLOAT16: 16",
        "BFLOAT16: {value: 16, when: HOST_BF16}",
        gives="breaking MEMBER_CONDITION_CHANGED RETURN_TYPE_CHANGED FUNCTION_ADDED",
        undone="breaking MEMBER_CONDITION_REMOVED RETURN_TYPE_CHANGED FUNCTION_REMOVED",
    ),
    "only": Later(
        "[FLOAT32, UINT1]",
        "[UINT1]",
        gives="breaking CONVERSION_REFUSED",
        undone="safe CONVERSION_ADDED",
    ),
    "repacked": Later(
        "repacked: refuse",
        "repacked: {because: Swapped.}",
        gives="review REPACKED_ARM_ADDED",
        undone="breaking CONVERSION_REFUSED",
    ),
    "bit order": Later(
        ", bit_order: msb",
        "",
        gives="review BIT_ORDER_CHANGED CONVERSION_ADDED",
        undone="breaking BIT_ORDER_CHANGED CONVERSION_REFUSED",
    ),
    "name of a meaning that callers can write": Later(
        "    bytes: {kind",
        "    blob: {kind",
        "near: text",
        "near: text, means: blob",
        gives="review MEANING_RENAMED VOCABULARY_CHANGED",
    ),
    "padding": Later(", padded: true", "", gives="breaking MEANING_CHANGED MEMBER_SIZE_CHANGED"),
    "version condition": Later(
        "at_least: 16", "at_least: 17", gives="breaking MEMBER_CONDITION_CHANGED"
    ),
    "kind that a predicate tests": Later(
        "uint1: {kind: uint",
        "uint1: {kind: float",
        gives="breaking MEANING_CHANGED CONVERSION_CHANGED",
    ),
    "text that a mapping gives": Later(
        "case: lower", "case: camel", gives="breaking MEMBER_STRING_CHANGED CONVERSION_CHANGED"
    ),
    "text that a mapping takes": Later(
        "own.Kind.config", "own.Kind.label", gives="breaking MAPPING_TYPE_CHANGED"
    ),
    "cell": Later("default: 0.5", "default: 0.25", gives="breaking CONVERSION_CHANGED"),
    "column": Later("to: f64", "to: f32", gives="breaking MAPPING_TYPE_CHANGED"),
    "input that the user's function took": Later(
        "    to: wire.Kind.short\n",
        "    to: wire.Kind.short\n    except: {BYTES: {to: TEXT, because: Near.}}\n",
        gives="review LOSSY_ARM_ADDED",
        undone="breaking CONVERSION_REFUSED",
    ),
    "exact arm for an input that the user's function took": Later(
        "    to: wire.Kind.short\n",
        "    to: wire.Kind.short\n    only: [FLOAT32, UINT1]\n",
        gives="breaking CONVERSION_REFUSED",
        undone="review CONVERSION_ADDED REFUSAL_REPLACED",
    ),
    "type of a text": Later(
        "takes: string", "takes: string_view", gives="breaking SIGNATURE_CHANGED"
    ),
    "parameter that no caller names": Later(
        "parameter: kind", "parameter: it", gives="safe FUNCTION_OPTION_CHANGED"
    ),
    "parameter that a caller can name": Later(
        "to: is_float}",
        "to: is_float, python: {parameter: kind}}",
        gives="breaking SIGNATURE_CHANGED",
    ),
    "visibility of a function": Later(
        "kind\n      visibility: crate",
        "kind",
        gives="safe FUNCTION_OPTION_CHANGED",
        undone="breaking SIGNATURE_CHANGED",
    ),
    "error message": Later("bad kind", "no such kind", gives="safe ERROR_TEXT_CHANGED"),
    "error's arguments": Later("args: false", "args: 0", gives="review ERROR_ARGUMENTS_CHANGED"),
    "pieces of an error's message": Later(
        "bad kind {value}",
        "bad kind {value} here",
        gives="review ERROR_TEXT_CHANGED ERROR_ARGUMENTS_CHANGED",
    ),
    "region": Later("region: from_config", "region: other", gives="review REGION_CHANGED"),
    "region of host types": Later("region: elements", "region: all", gives="review REGION_CHANGED"),
    "region that gave a function its namespace": Later(
        ", region: from_config", "", gives="breaking SIGNATURE_CHANGED REGION_CHANGED"
    ),
    "folder of a drop-in": Later("dir: python", "dir: sdk/io", gives="breaking OUTPUT_API_CHANGED"),
    "folder of a package": Later("dir: java", "dir: jvm", gives="review DEPENDENCY_CHANGED"),
    "function with the name of another": Later(
        "  is_float: {",
        "  width: {from: own.Kind, to: is_int, cpp: {name: is_float}}\n  is_float: {",
        gives="review MAPPING_ADDED OVERLOAD_ADDED",
        undone="breaking MAPPING_REMOVED",
    ),
    "error's variant": Later(
        "variant: Unknown", "variant: Bad", gives="breaking SIGNATURE_CHANGED"
    ),
    "part": Later(
        "[enums, text]",
        "[enums]",
        gives="breaking OUTPUT_API_CHANGED",
        undone="safe OUTPUT_OPTION_CHANGED",
    ),
    "drop-in": Later("emit: mappings, ", "", gives="breaking OUTPUT_API_CHANGED"),
    "annotations": Later(
        "emit: mappings,", "emit: mappings, annotations: false,", gives="review ANNOTATIONS_CHANGED"
    ),
    "non_exhaustive": Later(
        "    non_exhaustive: true\n",
        "",
        gives="safe OUTPUT_OPTION_CHANGED",
        undone="breaking OUTPUT_API_CHANGED",
    ),
    "namespace": Later("org.sdk", "org.kit", gives="breaking OUTPUT_API_CHANGED"),
    "library for the tests": Later("[pthread]", "[lib/own.a]", gives="safe OUTPUT_OPTION_CHANGED"),
    "members of a host trait": Later(
        "only: [FLOAT32],", "", gives="safe HOST_TYPE_ADDED", undone="breaking HOST_TYPE_CHANGED"
    ),
    "host type to dispatch on": Later(
        "text: {kind: string}",
        "text: {kind: string, host: {cpp: std::string}}",
        gives="review MEANING_CHANGED DISPATCH_WIDENED",
        undone="breaking MEANING_CHANGED HOST_TYPE_CHANGED",
    ),
    "member with rows": OfRows(
        "INT4: 2\n",
        "INT4: 2\n      FLOAT16: 3\n",
        gives="review MEMBER_ADDED ROW_ADDED ROW_LEFT_OUT",
        undone="breaking MEMBER_REMOVED ROW_REMOVED",
    ),
    "label in a row": OfRows(
        "INT8: 1", "INT8: {value: 1, label: i8}", gives="breaking MEMBER_LABEL_CHANGED ROW_CHANGED"
    ),
    "result in a row": OfRows(
        "<int8_t>", "<char>", gives="breaking CONVERSION_CHANGED ROW_CHANGED"
    ),
    "arm that decides a row": OfRows(
        "to: npu.Type\n",
        "to: npu.Type\n    except: {INT4: {to: INT8, because: It fits.}}\n",
        gives="review LOSSY_ARM_ADDED ROW_FILLED_IN",
        undone="breaking CONVERSION_REFUSED ROW_UNDECIDED",
    ),
    "refusal that decides a row": OfRows(
        "to: npu.Type\n",
        "to: npu.Type\n    otherwise: refuse\n",
        gives="review ROW_LEFT_OUT",
        undone="review ROW_UNDECIDED",
    ),
    "without": OfRows(
        "[INT4]", "[INT4, INT8]", gives="review ROW_LEFT_OUT", undone="review ROW_FILLED_IN"
    ),
    "only in place of without": OfRows(
        "without: [INT4]", "only: [FLOAT32, INT8]", gives="review PLACE_OPTION_CHANGED"
    ),
    "by_name": OfRows("by_name: true, ", "", gives="review PLACE_OPTION_CHANGED"),
    "place": OfRows(
        "      - {file: kind.h,",
        "      - {file: Kind.java, row: '$name,'}\n      - {file: kind.h,",
        gives="safe PLACE_ADDED",
        undone="review PLACE_REMOVED",
    ),
    "file of rows": OfRows("file: kind.h", "file: api/kind.h", gives="review PLACE_MOVED"),
    "region of rows": OfRows("region: names", "region: union", gives="review PLACE_MOVED"),
    "pattern": OfRows("KIND_$name", "OWN_$name", gives="review PATTERN_CHANGED"),
}


@cache
def original(spec=EVERYTHING):
    return resolved(spec)


def changed(folder, *edits, spec=EVERYTHING):
    return resolved(write(folder / "new.yaml", edited(spec.read_text("utf-8"), *edits)))


@pytest.mark.parametrize("name", EDITS)
def test_an_edit_and_its_undoing_are_each_reported_once(name, tmp_path):
    edit = EDITS[name]
    old, new = original(edit.spec), changed(tmp_path, *edit.edits, spec=edit.spec)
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
    edit = EDITS[name]
    old, new = original(edit.spec), changed(tmp_path, *edit.edits, spec=edit.spec)
    assert_every_change_is_marked(old, new)
    assert_every_change_is_marked(new, old)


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
        ("dir: out/cpp", "dir: ./out/cpp/"),
    ],
    ids=lambda edits: edits[1][:40],
)
def test_saying_the_same_in_another_way_is_no_change(edits, tmp_path):
    assert compare(original(), changed(tmp_path, *edits)) == []


def test_a_mapping_that_is_renamed_but_keeps_its_functions_is_safe(tmp_path):
    spec = """
    enums: {a.E: {members: [X]}, b.E: {domain: a.E, members: [X]}}
    records: {a.R: {fields: {e: a.E}}, b.R: {fields: {e: b.E}}}
    mappings:
      NAME: {from: a.E, to: b.E, rust: {name: convert_e}}
      whole: {from: a.R, to: b.R, fields: {e: {via: NAME}}}
    outputs: {rust: out}
    """
    old, new = (model_of(tmp_path / name, spec.replace("NAME", name)) for name in ("one", "two"))
    assert [(c.kind, c.severity) for c in flattened(compare(old, new))] == [
        ("MAPPING_RENAMED", "safe")
    ]


def test_a_cargo_feature_that_goes_with_the_last_condition_is_breaking(tmp_path):
    spec = """
    enums: {a.E: {members: [X]}}
    mappings:
      m: {from: a.E, to: label, except: {X: {refuse: Off., when: SLIM}}}
    outputs: {rust: out}
    """
    old = model_of(tmp_path / "old", spec)
    new = model_of(tmp_path / "new", spec.replace("SLIM", "LEAN"))
    assert "no longer has the feature `slim`" in str(
        [c.message for c in flattened(compare(old, new))]
    )


@pytest.mark.parametrize(("language", "severity"), [("csharp", "review"), ("java", "safe")])
def test_a_domains_second_enum_overloads_convert_in_csharp(tmp_path, language, severity):
    spec = f"use: dtype\noutputs: {{{language}: out}}\nenums:\n"
    enums = [f"  {runtime}.K: {{domain: dtype, members: [FLOAT32]}}\n" for runtime in "abc"]
    one, two, three = (model_of(tmp_path, spec + "".join(enums[:count])) for count in (1, 2, 3))
    assert [change.severity for change in compare(one, two)] == [severity]
    assert [change.severity for change in compare(two, three)] == ["safe"]


def test_a_spec_that_moves_and_keeps_its_folders_has_no_change(tmp_path):
    spec = "enums: {a.E: {members: [X]}}\noutputs: {cpp: {dir: out, include_dirs: [%s]}}"
    old = model_of(tmp_path, spec % "include")
    assert compare(old, model_of(tmp_path / "specs", spec % "../include")) == []


@pytest.mark.parametrize("edit", ["values", "meanings", "domains"])
def test_a_large_domains_pairs_are_summed_up_and_none_is_lost(tmp_path, edit):
    def spec(is_edited):
        def enum(n):
            shift = {edit: is_edited * (n % 3 + 1)}
            values = [
                (m + shift.get("values", 0), (m + shift.get("meanings", 0)) % 5) for m in range(3)
            ]
            members = ", ".join(
                f"M{m}: {{value: {v}, means: m{k}}}" for m, (v, k) in enumerate(values)
            )
            return f"  r{n}.E: {{domain: d{shift.get('domains', 0)}, members: {{{members}}}}}\n"

        domains = ", ".join(f"d{n}: [m0, m1, m2, m3, m4]" for n in range(4))
        return f"domains: {{{domains}}}\nenums:\n" + "".join(map(enum, range(101)))

    def pairs(changes):
        counts = Counter()
        for change in flattened(changes):
            more = re.search(r"(\d+) more (enum|member)s?$", change.message)
            counts[change.kind] += (" -> " in change.subject) + (int(more[1]) if more else 0)
        return counts

    old, new = (model_of(tmp_path / str(side), spec(side)) for side in (False, True))
    summed, every = compare(old, new), compare(old, new, every_pair=True)
    assert pairs(summed) == pairs(every)
    assert len(flattened(summed)) * 4 < len(flattened(every))
    assert [(c.subject, c.severity) for c in summed] == [(c.subject, c.severity) for c in every]


def test_naming_the_first_output_removes_no_function(tmp_path):
    spec = "enums: {a.E: {members: [X]}}\nmappings: {m: {from: a.E, to: label}}\n"
    old = model_of(tmp_path / "old", spec)
    new = model_of(tmp_path / "new", spec + "outputs: {python: out}")
    assert [change.kind for change in compare(old, new)] == ["OUTPUT_ADDED"]


def test_compare_needs_no_template_engine():
    run(sys.executable, "-c", "import sys, enumbridge.review; assert 'jinja2' not in sys.modules")
