"""What is an error, what is a warning, and what is left alone."""

import pytest
from audit_support import assert_marked_findings

EXACT = """
    case In::F32: return Out::F32;
    case In::I32: return Out::I32;
    case In::I8: return Out::I8;
    case In::F16: return Out::F16;
"""


def switch(arms, name="convert", before=""):
    return f"{before}\nOut {name}(In in) {{\n  switch (in) {{{arms}\n  }}\n}}\n"


WITH_BF16 = "enum class Out { F32, I32, I8, F16, BF16, I64, C64 };"
WITHOUT = "enum class Out { F32, I32, I8, F16 };"
BF16 = "case In::BF16: return Out::F16;"
NARROWS = "case In::I64: return Out::I32;"

NAMES = """
    case In::Float32: return "float32";
    case In::Int32: return "int32";
    case In::Int8: return "int8";
    case In::Bool: return "bool";
    case In::Resource: return "resource";
"""
TO_TENSORRT = """
    case In::F32: return nvinfer1::DataType::kFLOAT;
    case In::F16: return nvinfer1::DataType::kHALF;
    case In::I32: return nvinfer1::DataType::kINT32;
"""


def sizes(arms):
    usual = "case In::I8: return 1;\ncase In::I16: return 2;\ncase In::F64: return 8;\n"
    return switch(f"\n{usual}case In::I64: return 8;\n{arms}", "size_of")


JUDGED = {
    "no one would choose that result": switch(f"{EXACT}case In::I16: return Out::F16; <- E ARM"),
    "nothing shows that member": switch(f"{EXACT}{NARROWS} <- W ARM"),
    "the catalog may be newer": switch(
        f"{TO_TENSORRT}case In::I64: return nvinfer1::DataType::kINT32; <- W ARM"
    ),
    "a fallback for several": switch(
        f"{EXACT}case In::U64: return Out::U64;\n"
        f"case In::Offset: return Out::I32;\n{NARROWS} <- W ARM"
    ),
    "other names for one key": WITH_BF16
    + """
        Out parse(Text text) {
          if (text == "f32" || text == "float32") return Out::F32;
          if (text == "i8" || text == "int8") return Out::I8;
          if (text == "i32" || text == "int32") return Out::I32;
          if (text == "i64" || text == "int64") return Out::I32; <- W ARM
        }""",
    "the name of a member with no meaning": switch(
        f'{NAMES}case In::Int64: return "resource"; <- W ARM'
    ),
    "a member with no meaning takes a name": switch(
        f'{NAMES}case In::Variant: return "int8"; <- W ARM'
    ),
    "a refusal has no owner": switch(
        f'{NAMES}case In::Unknown: return "unknown";\ncase In::Int64: return "unknown";'
    ),
    "a half float that shares a size": sizes("case In::F32:\ncase In::F16: return 4; <- E SIZE"),
    "half floats are worked on as floats": sizes(
        "case In::F32:\ncase In::F16: return sizeof(float);"
    ),
    "a register holds many types": sizes(
        "case In::U8:\ncase In::U16:\ncase In::F16:\ncase In::F32: return 4;"
    ),
    "a vector of two": sizes("case int2: return 8;"),
    "a long may be short": sizes("case In::Long: return 4; <- W SIZE"),
    "complex types named after a part": sizes(
        "case In::Complex32: return 8;\ncase In::Complex64: return 16;"
    ),
    "a zero with a reason": sizes("case In::Bool: return 0; // These are stored elsewhere."),
    "a type string has no bfloat16": switch("""
        case In::F16: return "<f2";
        case In::F32: return "<f4";
        case In::I64: return "<i8";
        case In::BF16: return "<f2"; <- W ARM"""),
    "a plan is a reason": switch(f"{EXACT}{BF16} // TODO: add bfloat16 <- W ARM", before=WITH_BF16),
    "a size with a reason": sizes("case In::F16: return 4; // These are emulated. <- W SIZE"),
    "no reason is enough for no size": sizes("case In::I4: return 0; // Not whole. <- W SIZE"),
    "the size of what it is computed in": switch(
        """
        case In::F32: stored = 4; sum_size = 4; break;
        case In::F16: stored = 2; sum_size = 2; break;
        case In::F64: stored = 8; sum_size = 8; break;
        case In::I8: stored = 1; sum_size = 4; break;""",
        "sizes",
    ),
    "half floats are passed as doubles": switch("""
        case In::I8: return add<int8_t>(Out::I8);
        case In::I32: return add<int32_t>(Out::I32);
        case In::F32: return add<float>(Out::F32);
        case In::F64: return add<double>(Out::F64);
        case In::F16: return add<double>(Out::F16);"""),
    "the names of the language's types": """
        template <class T> const char* name() {
          if (std::is_same<T, int8_t>::value) return "int8_t";
          if (std::is_same<T, int16_t>::value) return "int16_t";
          if (std::is_same<T, uint8_t>::value) return "uint8_t";
          if (std::is_same<T, uint16_t>::value) return "uint16_t";
          if (std::is_same<T, uint32_t>::value) return "int8_t"; <- E ARM
          if (std::is_same<T, uint64_t>::value) return "uint16_t"; <- E ARM
        }""",
    "a number for a smaller type": """
        Kind from_onnx(int code) {
          switch (code) {
            case 1: return Kind::F32;
            case 2: return Kind::U8;
            case 3: return Kind::I8;
            case 6: return Kind::I32;
            case 21: return Kind::U8;
          }
        }""",
    "the right member exists": switch(f"{EXACT}{BF16} <- E ARM", before=WITH_BF16),
    "the type lacks it": switch(f"{EXACT}{BF16} <- W ARM", before=WITHOUT),
    "the catalog has it": switch(
        EXACT.replace("Out::F32", "TF_FLOAT")
        .replace("Out::F16", "TF_HALF")
        .replace("Out::I", "TF_INT")
        + "case In::BF16: return TF_HALF; <- E ARM"
    ),
    "a comment gives a reason": switch(
        f"{EXACT}// The device has no bfloat16.\n{BF16} <- W ARM", before=WITH_BF16
    ),
    "a doubt is no reason": switch(f"{EXACT}{BF16} // TODO check <- E ARM", before=WITH_BF16),
    "a char has two bytes in some languages": """
        int SizeOf(Code code) {
          switch (code) {
            case Code::Int16: return 2;
            case Code::Char: return 2;
            case Code::Int32: return 4;
            case Code::Int64: return 4; <- E SIZE
            case Code::Double: return 8;
          }
        }
    """,
    "a table that narrows": switch(f"{EXACT}{NARROWS} <- W ARM", before=WITH_BF16),
    "bytes for tiny floats leave the majority": switch(
        """
        case In::F32: return Out::F32;
        case In::F16: return Out::F16;
        case In::BF16: return Out::F16; <- E ARM
        case In::F8E5M2: return Out::I8; <- W ARM""",
        before=WITH_BF16,
    ),
    "an option that asks for quantisation": WITH_BF16
    + """
        Map options = {
          {"fp32", Out::F32},
          {"fp16", Out::F16},
          {"int8", Out::F32}, <- W ARM
        };""",
    "weights that are computed in a float": switch(
        EXACT.replace("case In::I8: return Out::I8;", "case In::I8:").rstrip() + " <- W ARM",
        before=WITH_BF16,
    ),
    "modes": switch(
        """
        case Pad::Constant: return Out::Constant;
        case Pad::Reflect: return Out::Reflect;
        case Pad::Edge: return Out::Reflect; <- E ARM""",
        before="enum class Out { Constant, Reflect, Edge };",
    ),
    "a default that is a type": switch(f"{EXACT}default: return Out::F32; <- W SILENT_DEFAULT"),
    "a default that refuses": switch(f"{EXACT}default: return Out::Undefined;"),
    "text and bytes": switch(f"{EXACT}case In::String: return Out::Bytes;", before=WITH_BF16),
    "devices": switch("""
        case kDLCPU: return Place::CPU;
        case kDLCUDA: return Place::CUDA;
        case kDLVulkan: return Place::Vulkan;
        case kDLCUDAHost: return Place::CPU; <- W ARM
        case kDLMetal: return Place::CUDA; <- E ARM""")
    + "enum class Place { CPU, CUDA, Vulkan, Metal };",
    "a copy of a known enum": """
        enum OnnxType {
          FLOAT = 1, UINT8 = 2, INT8 = 3, UINT16 = 4, INT16 = 5,
          BFLOAT16 = 14, <- E VALUE
        };""",
    "an older version of a known enum": """
        enum OpenvinoType { boolean = 2, bf16 = 3, f16 = 4, f32 = 5, f64 = 6, i4 = 7 };""",
    "numbers to members": """
        Kind from_onnx(int code) {
          switch (code) {
            case 1: return Kind::F32;
            case 2: return Kind::U8;
            case 3: return Kind::I8;
            case 6: return Kind::I32;
            case 7: return Kind::U64; <- E VALUE
          }
        }""",
    "inverses but for one member": """
        int code(Kind kind) {
          switch (kind) {
            case Kind::F32: return 70;
            case Kind::I8: return 71;
            case Kind::U8: return 72;
            case Kind::I64: return 72; <- W ROUND_TRIP
          }
        }
        Kind kind(int code) {
          switch (code) {
            case 70: return Kind::F32;
            case 71: return Kind::I8;
            case 72: return Kind::U8;
          }
        }""",
    "a comment silences one finding": switch(
        f"{EXACT}// enumbridge: ignore\n{BF16}\n"
        "case In::U8: return Out::F32; // enumbridge: ignore[WRONG_ARM]\n"
        "case In::C64: return Out::I8; // enumbridge: ignore[WRONG_SIZE] <- E ARM",
        before=WITH_BF16,
    ),
}
LEFT_ALONE = {
    "scalars, and vectors of two": "".join(
        switch(f"""
            case In::I8: return Out::DataTypeChar{lanes};
            case In::I16: return Out::DataTypeShort{lanes};
            case In::I32: return Out::DataTypeInt{lanes};
            case In::I64: return Out::DataTypeLong{lanes};
            case In::U8: return Out::DataTypeUChar{lanes};
            case In::F16: return Out::DataTypeHalf{lanes};
            case In::F32: return Out::DataTypeFloat{lanes};""")
        for lanes in ("", 2)
    ),
    "Python's integers have no width": """
        enum class Out { Bool, Int, Float, Int64 };
        Out of(Object* type) {
          if (type == &PyBool_Type) return Out::Bool;
          if (type == &PyLong_Type) return Out::Int;
          if (type == &PyFloat_Type) return Out::Float;
        }""",
    "any type of the same size": switch(f"{EXACT}case In::I16: return Out::F16;", "of_same_size"),
    "promotion": switch(f"{EXACT}case In::BF16: return Out::F32;", "promoted", WITH_BF16),
    "accumulators": switch(
        """
        case In::F32: return Out::F32;
        case In::I32: return Out::I32;
        case In::I64: return Out::I64;
        case In::F16: return Out::F32;
        case In::I8: return Out::I32;""",
        before=WITH_BF16,
    ),
    "complex to real": switch(f"{EXACT}case In::C64: return Out::F32;", before=WITH_BF16),
    "a variable to add up in": switch(
        """
        case In::F32: acc_type = Out::F32; break;
        case In::I32: acc_type = Out::I32; break;
        case In::BF16: acc_type = Out::F32; break;""",
        before=WITH_BF16,
    ),
    "other names within one type": """
        void init() {
          Var.half = Var.float16;
          Var.uchar = Var.uint8;
          Var.i32 = Var.int32;
          Var.i64 = Var.int32;
        }""",
    "long has no fixed width": switch("""
        case In::F32: return run<float>();
        case In::I8: return run<int8_t>();
        case In::I64: return run<long>();
        case In::I32: return run<long>();"""),
    "codes are no sizes": """
        enum class Kind { U8 = 1, I16 = 2, F32 = 4, F64 = 5, I64 = 6, Bool = 7 };""",
    "an enum that goes its own way": """
        enum Kind { FLOAT = 1, UINT8, INT8, UINT16, INT16, INT32, INT64, STRING, BOOL, DOUBLE };""",
    "pairs to cast between": """
        CAST(F32, float); CAST(F32, int8_t); CAST(F32, double);
        CAST(I8, int8_t); CAST(I8, float); CAST(F64, double); CAST(I64, int64_t);""",
    "a name with two types": switch("""
        case F16_F16_F32: return Out::F16;
        case F16_F16_F16: return Out::F16;
        case F16_F16_I8: return Out::I8;
        case F16_F16_I32: return Out::I32;
        case F16_F16_F64: return Out::F64;"""),
    "a field that is no type": switch("""
        case In::F32: copy(to, from.bytes); break;
        case In::I8: copy(to, from.data.int8); break;
        case In::I16: copy(to, from.data.int16); break;
        case In::I64: copy(to, from.data.int64); break;"""),
    "a table in a comment": "/*" + switch(f"{EXACT}{BF16}", before=WITH_BF16) + "*/",
    "a table that is switched off": "#if 0\n"
    + switch(f"{EXACT}{BF16}", before=WITH_BF16)
    + "#endif",
}


@pytest.mark.parametrize("case", JUDGED)
def test_severity_follows_the_evidence(tmp_path, case):
    assert assert_marked_findings(tmp_path, "table.cc", JUDGED[case]).tables


@pytest.mark.parametrize(("last", "mark"), [("BF16", "E"), ("I64", "W")])
def test_a_class_of_constants_declares_the_members(tmp_path, last, mark):
    source = f"""
        class Out(Enum):
            F32 = auto()
            F16 = auto()
            I8 = auto()
            {last} = auto()

        TABLE = {{
            In.F32: Out.F32,
            In.F16: Out.F16,
            In.BF16: Out.F16, <- {mark} ARM
        }}
    """
    assert_marked_findings(tmp_path, "table.py", source)


def test_a_binding_with_a_known_enums_symbols_is_a_copy_however_many_numbers_differ(tmp_path):
    source = """
        enum Stale {
          kTfLiteFloat32 = 1,
          kTfLiteInt32 = 3, <- W VALUE
          kTfLiteUInt8 = 4, <- W VALUE
          kTfLiteInt64 = 5, <- W VALUE
        }
    """
    assert_marked_findings(tmp_path, "Native.cs", source)


@pytest.mark.parametrize("comment", ["FIXME", "FIXME: not supported"])
def test_a_fixme_admits_a_fault_and_does_not_explain_it(tmp_path, comment):
    source = switch(f"{EXACT}{BF16} // {comment} <- E ARM", before=WITH_BF16)
    assert_marked_findings(tmp_path, "table.cc", source)


@pytest.mark.parametrize("case", LEFT_ALONE)
def test_what_is_not_like_for_like_is_left_alone(tmp_path, case):
    assert_marked_findings(tmp_path, "table.cc", LEFT_ALONE[case])
