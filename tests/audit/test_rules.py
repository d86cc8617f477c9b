"""Every rule decides a small example of its own."""

import pytest
from audit_support import vocabulary
from enumbridge.audit.judge.rulebook import every_rule
from enumbridge.audit.scanning import Scanner, judge_all
from enumbridge.source.files import SourceFile


def switch(arms, name="convert", before=""):
    """`arms` has `KEY RESULT` between bars, and `KEY` alone shares the next arm."""
    pairs = (arm.strip().partition(" ") for arm in arms.split("|"))
    cases = "".join(
        f"case {key}:\n" + (f"return {result};\n" if result else "") for key, _, result in pairs
    )
    return f"{before}\nOut {name}(In in) {{\n  switch (in) {{\n{cases}  }}\n}}\n"


def alike(names, keys="In::", results="Out::"):
    return " | ".join(f"{keys}{name} {results}{name}" for name in names.split())


def exact_and(arms, before=""):
    return switch(f"{alike('F32 I32 I8 F16')} | {arms}", before=before)


def hosts_and(arms):
    usual = "In::F32 run<float>() | In::I32 run<int32_t>() | In::I8 run<int8_t>()"
    return switch(f"{usual} | In::F64 run<double>() | {arms}")


def sizes_and(arms):
    return switch(f"In::I8 1 | In::I16 2 | In::F64 8 | In::I64 8 | {arms}", "size_of")


def enum(name, members):
    return f"enum {name} {{\n" + ",\n".join(members.split()) + "\n};\n"


def copies(original, copy, name="Mode"):
    return {"a.h": enum("Mode", original), "a.cs": enum(name, copy)}


OUT = enum("Out", "F32 I32 I8 F16 BF16 I64 U8 F64")
SIX = "F32 F16 I8 I32 U8 F64"
IN = enum("In", f"{SIX} I64")
SIX_SIZES = "In::F32 4 | In::F16 2 | In::I8 1 | In::I32 4 | In::U8 1 | In::F64 8"
MODES = "IDLE WARM BUSY DRAINING STOPPED"
ONNX = "FLOAT=1 UINT8=2 INT8=3 UINT16=4 INT16=5 INT32=6 INT64=7 STRING=8 BOOL=9 FLOAT16=10"
WIDE_ONNX = f"{ONNX} DOUBLE=11 UINT32=12 UINT64=13 COMPLEX64=14 COMPLEX128=15 BFLOAT16=16"

EXAMPLES = {
    "type-of-its-parts": hosts_and("In::Complex64 run<float>()"),
    "text-or-bytes": hosts_and("In::String run<uint8_t>()"),
    "stored-as-an-integer": exact_and("In::QInt8 Out::I8"),
    "holder-comes-first": """
        ROW(float, KIND_F32);
        ROW(int32_t, KIND_I32);
        ROW(int8_t, KIND_I8);
        ROW(uint16_t, KIND_F16);""",
    "held-in-a-host-type": hosts_and("In::F16 run<uint16_t>()"),
    "no-unsigned-types": hosts_and("In::U32 run<int>()"),
    "unlike-the-others": exact_and("In::I16 Out::F16 + b[n]"),
    "near-device-or-mode": switch(f"{alike('CPU CUDA Vulkan')} | In::Metal Out::OpenCL"),
    "within-one-type": switch(f"{alike('F32 I32 I8', results='In::')} | In::I64 In::I32"),
    "loosely-named": switch(
        "In::F32 read_f32(x) | In::I8 read_i8(x) | In::I32 read_i32(x) | In::U32 read_i32(x)"
    ),
    "class-of-types": exact_and("In::U8 Out::I32 | In::I16 Out::I32 | In::U16 Out::I32"),
    "shared-code": switch(
        "In::F32 f(x, Out::F32) | In::I8 f(x, Out::I8) | In::U32 | In::I32 f(x, Out::I32)"
    ),
    "does-a-job": switch(
        "In::F32 f(x, Out::F32) | In::I8 f(x, Out::I8) | In::I32 f(x, Out::I32) "
        "| In::I16 f(x, Out::F64)"
    ),
    "also-names-the-right-type": switch(
        "In::I8 add<int8_t>(Out::I8) | In::I32 add<int32_t>(Out::I32) "
        "| In::F32 add<float>(Out::F32) | In::F64 add<double>(Out::F64) "
        "| In::F16 add<double>(Out::F16)"
    ),
    "computed-in-another-type": """
        void f(In in) { switch (in) {
          case In::F32: a = 1; run<float>(); break;
          case In::I32: a = 1; run<int32_t>(); break;
          case In::F64: a = 1; run<double>(); break;
          case In::I8: a = 1; run<int32_t>(); break;
        } }""",
    "changed-on-purpose": exact_and("In::I64 Out::I32 | In::F64 Out::F32", OUT),
    "kind-without-a-width": switch(f"{alike('F32 Bool F16')} | In::Int Out::I64"),
    "explained": exact_and("In::BF16 /* The device has no bfloat16. */ Out::F16", OUT),
    "no-right-member": exact_and("In::BF16 Out::F16", enum("Out", "F32 I32 I8 F16")),
    "asks-for-quantization": OUT + switch('"fp32" Out::F32 | "fp16" Out::F16 | "int8" Out::F32'),
    "swapped-results": exact_and("In::I64 Out::F64 | In::F64 Out::I64", OUT),
    "copied-name": switch(
        'In::Float32 "float32" | In::Int8 "int8" | In::Bool "bool" | In::Float64 "float32"', "name"
    ),
    "usual-stand-in": exact_and("In::I64 Out::I32", OUT),
    "copied-result": exact_and("In::BF16 Out::F16", OUT),
    "inexact": exact_and("In::I64 Out::F64", OUT),
    "takes-anothers-result": exact_and("In::Resource Out::Resource | In::Handle Out::I8"),
    "twin-of-another-float": hosts_and("In::F16 wide(at<half>()) | In::BF16 wide(at<half>())"),
    "name-and-type-differ": "".join(
        f"OP(half, {op}_f16)\nOP(float, {op}_f32)\nOP(float, {op}_f64)\n"
        for op in ("neg", "exp", "log")
    ),
    "misspelt": switch('0 "unit8" | 1 "int8" | 2 "int16" | 3 "int32" | 6 "float32"'),
    "not-undone": switch("In::F32 70 | In::I8 71 | In::U8 72 | In::I64 72")
    + switch("70 In::F32 | 71 In::I8 | 72 In::U8", "back"),
    "default-is-a-type": exact_and("In::U8 Out::U8; default: return Out::F32"),
    "second-size": """
        void sizes(In in) { switch (in) {
          case In::F32: stored = 4; sum_size = 4; break;
          case In::F16: stored = 2; sum_size = 2; break;
          case In::F64: stored = 8; sum_size = 8; break;
          case In::I8: stored = 1; sum_size = 4; break;
        } }""",
    "size-of-the-parts": sizes_and("In::Complex64 | In::F32 n * 4"),
    "size-of-a-class": sizes_and("In::U8 | In::U16 | In::F16 | In::F32 4"),
    "doubtful-size": sizes_and("In::I4 0"),
    "other-size": sizes_and("In::F32 8"),
    "number-given-a-stand-in": switch(
        "1 In::F32 | 2 In::U8 | 3 In::I8 | 6 In::I32 | 21 In::U8", "from_onnx"
    ),
    "follows-own-members": enum("OnnxType", f"{ONNX} HANDLE=11 TOKEN_ID=12 DOUBLE=13"),
    "number-in-a-named-copy": enum("OnnxType", f"{ONNX} BFLOAT16=14"),
    "outside-the-copied-stretch": enum("Kind", f"{ONNX} BFLOAT16=11"),
    "number-in-a-likely-copy": enum("Kind", WIDE_ONNX.replace("INT64=7", "INT64=40")),
    "numbered-apart": copies(f"{MODES} FAILED LOST GONE", f"{MODES} FAILED LOST=9 GONE=10"),
    "unused-ordinals": {"a.h": enum("Mode", f"{MODES}=7"), "a.java": enum("Mode", MODES)},
    "own-enum-of-the-language": {"a.h": enum("Mode", f"{MODES}=7"), "b.h": enum("Mode", MODES)},
    "differing-copy": copies(f"{MODES}=7", MODES),
    "differing-likely-copy": copies(f"{MODES}=7", MODES, "Phase"),
    "copy-not-kept-by-hand": {
        "a.h": enum("Mode", f"{MODES} FAILED"),
        "tests/a.cs": enum("Mode", MODES),
    },
    "has-own-members": copies(f"{MODES} FAILED", f"{MODES} PAUSED=9"),
    "small-part": copies(f"{MODES} A1 B1 C1 D1 E1 F1", MODES),
    "same-language": {"a.h": enum("Mode", f"{MODES} FAILED"), "b.h": enum("Mode", MODES)},
    "only-alike": copies(f"{MODES} FAILED LOST", f"{MODES} PAUSED", "Phase"),
    "not-named-after-the-catalog": {"a.cs": enum("DataType", WIDE_ONNX)},
    "the-original-itself": enum(
        "TfLiteType",
        "kTfLiteNoType kTfLiteFloat32 kTfLiteInt32 kTfLiteUInt8 kTfLiteInt64 kTfLiteString "
        "kTfLiteBool kTfLiteInt16 kTfLiteComplex64 kTfLiteInt8 kTfLiteFloat16 kTfLiteFloat64 "
        "kTfLiteComplex128 kTfLiteUInt64",
    ),
    "lagging-copy": copies(f"{MODES} FAILED", MODES),
    "not-kept-by-hand": {"third_party/a.cc": switch(SIX_SIZES, "size_of", IN)},
    "dispatch": switch(alike(SIX, results="run(x, Out::").replace(" |", ") |") + ")", before=IN),
    "few-results": switch(SIX_SIZES.replace(" 2", " 4").replace(" 8", " 4"), before=IN),
    "of-one-kind": switch(alike("I8 I16 I32 U8 U16"), before=enum("In", "I8 I16 I32 U8 U16 F32")),
    "named-nearby": switch(f"{SIX_SIZES} /* Never I64. */", "size_of", IN),
    "has-a-key-for-it": switch(
        '"f32" Out::F32 | "f16" Out::F16 | "i8" Out::I8 | "i32" Out::I32 | "u8" Out::U8 '
        '| "int64" Out::I32'
    )
    + switch(alike("F32 F16 I8 I32 U8 I64", "Out::", "In::"), "back"),
    "default-serves": switch(f"{SIX_SIZES}; default: return 8", "size_of", IN),
    "no-result-for-it": switch(alike(SIX), before=IN + enum("Out", SIX)),
    "lags-its-enum": switch(SIX_SIZES, "size_of", IN),
    "lags-its-results": switch(alike(SIX), before=enum("Out", f"{SIX} I64"))
    + switch("In::I64 8 | In::I8 1 | In::F32 4", "size_of"),
    "lags-a-table": switch(SIX_SIZES, "size_of") + switch(alike(f"{SIX} I64")),
    "lacks-a-width": switch(
        "In::I8 1 | In::I32 4 | In::I64 8 | In::U8 1 | In::U16 2 | In::U32 4",
        "size_of",
        enum("In", "I8 I16 I32 I64 U8 U16 U32 U64 F16 F32 F64"),
    ),
}


def test_every_rule_has_an_example():
    assert sorted(rule.name for rule in every_rule()) == sorted(EXAMPLES)


@pytest.mark.parametrize("rule", every_rule(), ids=lambda rule: rule.name)
def test_a_rule_decides_its_example(rule):
    example = EXAMPLES[rule.name]
    files = example if isinstance(example, dict) else {"a.cc": example}
    scanner = Scanner(vocabulary(), ["."])
    scanned = [scanner.scan(SourceFile(name, text.encode())) for name, text in files.items()]
    decided = judge_all(scanned, vocabulary()).findings
    assert rule.name in {found.rule for found in decided}, [found.rule for found in decided]
    of_its_kind = {found.severity for found in decided if found.kind == rule.kind}
    assert of_its_kind - {"fine"} == {rule.verdict} - {"fine"}
