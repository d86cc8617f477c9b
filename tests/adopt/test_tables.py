"""What `adopt` makes of a table, judged by the row that a new member then gets."""

import pytest
from adopt_cases import Project, reasons_of, rows_of

HEADER = "enum class Kind { kFloat32, kInt8, kInt32, kInt64 };\n"
MEMBERS = {"Float32": "float32", "Int8": "int8", "Int32": "int32", "Int64": "int64"}
BYTES = {"Float32": 4, "Int8": 1, "Int32": 4, "Int64": 8}
HOSTS = {"Float32": "float", "Int8": "int8_t", "Int32": "int32_t", "Int64": "int64_t"}
ONNX = {"Float32": "FLOAT", "Int8": "INT8", "Int32": "INT32", "Int64": "INT64"}
TORCH = {"Float32": "Float", "Int8": "Char", "Int32": "Int", "Int64": "Long"}
ORT = "ONNX_TENSOR_ELEMENT_DATA_TYPE"


def switch(arm, subject="Kind kind"):
    arms = "".join(f"    {arm(name)}\n" for name in MEMBERS)
    return f"auto Table({subject}) {{\n  switch (kind) {{\n{arms}    default: throw 1;\n  }}\n}}\n"


def gives(result):
    return switch(lambda name: f"case Kind::k{name}: return {result(name)};")


def takes(key):
    return switch(lambda name: f"case {key(name)}: return Kind::k{name};", "int kind")


def with_int16(tmp_path, table, file="table.cc"):
    """The table's text on one line, after `Int16` was added to the spec."""
    project = Project(tmp_path, {"kind.h": HEADER, file: table})
    result = project.adopt()
    assert [one["rows"] for one in result["adopted"]] == [4, 4], result
    project.replace("enumbridge.yaml", "      Int64: 3\n", "      Int64: 3\n      Int16: 4\n")
    project.run("generate")
    return " ".join(project.text(file).split())


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        (BYTES.get, "2"),
        (lambda name: 8 * BYTES[name], "16"),
        (lambda name: f'"{name.upper()}"', '"INT16"'),
        (lambda name: f'"Kind::k{name}"', '"Kind::kInt16"'),
        (lambda name: f"sizeof({HOSTS[name]})", "sizeof(int16_t)"),
        (lambda name: f"Run<{HOSTS[name]}>(x)", "Run<int16_t>(x)"),
        (lambda name: f"Read{name}(x)", "ReadInt16(x)"),
        (lambda name: list(MEMBERS).index(name), "4"),
        (lambda name: str(name == "Float32").lower(), "false"),
        (lambda name: f"torch::ScalarType::{TORCH[name]}", "torch::ScalarType::Short"),
        (lambda name: f"at::k{TORCH[name]}", "at::kShort"),
        (lambda name: f"{ORT}_{ONNX[name]}", f"{ORT}_INT16"),
        (
            lambda name: f"DLDataType{{kDL{name.rstrip('23468')}, {8 * BYTES[name]}, 1}}",
            "DLDataType{kDLInt, 16, 1}",
        ),
    ],
)
def test_a_result_that_names_settle_is_derived_for_a_new_member(tmp_path, result, expected):
    assert f"case Kind::kInt16: return {expected};" in with_int16(tmp_path, gives(result))


def test_a_table_from_a_catalog_enum_gains_the_arm_that_a_new_member_makes_possible(tmp_path):
    table = takes(lambda name: f"{ORT}_{ONNX[name]}")
    assert f"case {ORT}_INT16: return Kind::kInt16;" in with_int16(tmp_path, table)


def test_a_chain_of_ifs_gains_an_else_if(tmp_path):
    arms = (
        f'if (text == "{name.lower()}") {{\n    return Kind::k{name};\n  }}' for name in MEMBERS
    )
    text = with_int16(tmp_path, f"Kind Parse(string text) {{\n  {' else '.join(arms)}\n}}\n")
    assert 'else if (text == "int16") { return Kind::kInt16; }' in text


def test_a_chain_of_calls_gains_a_call(tmp_path):
    calls = "".join(f'\n      .value("{name}", Kind::k{name})' for name in MEMBERS)
    text = with_int16(tmp_path, f'void Bind(module m) {{\n  enum_<Kind>(m, "Kind"){calls};\n}}\n')
    assert '.value("Int16", Kind::kInt16)' in text


def test_rows_within_a_macro_are_marked_around_the_whole_definition(tmp_path):
    rows = " \\\n".join(f"  X(Kind::k{name}, {HOSTS[name]})" for name in MEMBERS)
    text = with_int16(tmp_path, f"#define EACH(X) \\\n{rows}\n")
    assert text.startswith("// enumbridge: begin")
    assert "X(Kind::kInt16, int16_t)" in text


def test_a_python_table_of_the_enums_names_follows_the_header(tmp_path):
    rows = "".join(f'    "{name.upper()}": np.{meaning},\n' for name, meaning in MEMBERS.items())
    text = with_int16(tmp_path, f"import numpy as np\n\nTYPES = {{\n{rows}}}\n", "types.py")
    assert '"INT16": np.int16,' in text


def test_an_inexact_arm_stays_under_except_until_its_line_is_deleted(tmp_path):
    table = gives(lambda name: 2 if name == "Int8" else BYTES[name])
    project = Project(tmp_path, {"kind.h": HEADER, "table.cc": table})
    project.adopt()
    assert "`Int8` is not exact, and does not say why" in project.run("check").err
    project.replace("enumbridge.yaml", "    except: {Int8: {to: 2}}\n", "")
    project.run("generate")
    assert "case Kind::kInt8: return 1;" in project.text("table.cc")


def test_the_comment_of_an_inexact_arm_is_its_reason(tmp_path):
    table = gives(BYTES.get).replace("return 1;", "return -1;  // Packed, so it has no size.")
    project = Project(tmp_path, {"kind.h": HEADER, "table.cc": table})
    project.adopt()
    [mapping] = project.spec["mappings"].values()
    assert mapping["except"] == {"Int8": {"to": -1, "because": "Packed, so it has no size."}}
    project.run("check", "--strict")


def test_a_row_of_several_results_can_be_inexact_in_one_of_them(tmp_path):
    results = {**ONNX, "Int64": "INT32"}
    table = gives(lambda name: f"{{NPU_{results[name]}, {len(name)}}}")
    project = Project(tmp_path, {"kind.h": HEADER, "table.cc": table})
    assert rows_of(project.adopt())["table.cc", 2] == 4
    [mapping] = project.spec["mappings"].values()
    assert mapping["except"] == {"Int64": {"to": {"member": "INT32", "i32": 5}}}


def test_a_text_that_names_no_member_does_not_lose_the_table(tmp_path):
    table = takes(lambda name: f'"{name.lower()}"').replace('"int8"', '"char"')
    assert rows_of(Project(tmp_path, {"kind.h": HEADER, "a.cc": table}).adopt())["a.cc", 2] == 4


@pytest.mark.parametrize(("version", "is_in_catalog"), [("0.8.1", True), ("0.3.0", False)])
def test_the_catalog_stands_only_for_the_version_of_a_crate_that_it_describes(
    tmp_path, version, is_in_catalog
):
    arms = "".join(f"Dtype::{name} => {name[1:]}, " for name in ("I8", "I16", "F32", "F64"))
    files = {
        "Cargo.toml": f'[dependencies]\nsafetensors = "{version}"\n',
        "src/lib.rs": f"use safetensors::Dtype;\nfn f(d: Dtype) -> u8 {{ match d {{ {arms}}} }}\n",
    }
    project = Project(tmp_path, files)
    project.adopt()
    assert ("safetensors.Dtype" in project.spec["use"]) == is_in_catalog


def test_an_enum_that_the_catalog_lacks_is_declared_from_the_members_that_were_seen(tmp_path):
    there, back = takes(lambda name: f"NPU_{ONNX[name]}"), gives(lambda name: f"NPU_{ONNX[name]}")
    project = Project(tmp_path, {"kind.h": HEADER, "there.cc": there, "back.cc": back})
    project.adopt()
    members = {"FLOAT": {"means": "float32"}, "INT8": {}, "INT32": {}, "INT64": {}}
    assert project.spec["enums"]["npu.Dtype"]["members"] == members
    project.replace("enumbridge.yaml", "      Int64: 3\n", "      Int64: 3\n      Int16: 4\n")
    assert "has no arm for `Int16`" in project.run("generate", status=1).err
    assert "INT16" not in project.text("back.cc")


def test_a_namesake_in_another_namespace_is_not_the_projects_enum(tmp_path):
    header = "namespace sdk { enum class DataType { kFLOAT, kINT8, kINT32, kINT64 }; }\n"
    table = switch(lambda n: f"case nvinfer1::DataType::k{ONNX[n]}: return DataType::k{ONNX[n]};")
    project = Project(tmp_path, {"kind.h": header, "table.cc": table})
    project.adopt()
    [mapping] = project.spec["mappings"].values()
    assert (mapping["from"], mapping["to"]) == ("tensorrt.DataType", "sdk.DataType")


def test_tables_that_say_the_same_become_one_mapping(tmp_path):
    files = {"kind.h": HEADER, "a.cc": gives(BYTES.get), "b.cc": gives(BYTES.get) * 2}
    project = Project(tmp_path, files)
    project.adopt()
    [mapping] = project.spec["mappings"].values()
    assert [place["file"] for place in mapping["rows"]] == ["a.cc", "b.cc", "b.cc"]


def test_a_nearly_whole_table_says_without_and_a_small_one_only(tmp_path):
    more = "kFloat16, kUint8, kBool, kFloat64, kUint16, kInt64"
    sizes = {**BYTES, "Float16": 2, "Uint8": 1, "Bool": 1, "Float64": 8}
    arms = " ".join(f"case Kind::k{name}: return {size};" for name, size in sizes.items())
    files = {
        "kind.h": HEADER.replace("kInt64", more),
        "small.cc": gives(BYTES.get),
        "large.cc": f"int Size(Kind kind) {{\n  switch (kind) {{ {arms} }}\n}}\n",
    }
    project = Project(tmp_path, files)
    assert "large.cc:2: lacks `Uint16`" in project.run("adopt").out
    [large, small] = project.spec["mappings"]["kind_byte_size"]["rows"]
    assert (large["without"], small["only"]) == (["Uint16"], list(MEMBERS))


def test_a_table_from_a_size_to_a_member_never_follows_new_members(tmp_path):
    table = """
        Kind Integer(int bits) {
          switch (bits) {
            case 8: return Kind::kInt8;
            case 32: return Kind::kInt32;
            case 64: return Kind::kInt64;
          }
        }
    """
    project = Project(tmp_path, {"kind.h": HEADER, "table.cc": table})
    project.adopt()
    assert project.spec["mappings"]["integer"]["rows"]["only"] == ["Int8", "Int32", "Int64"]


def test_arms_that_are_written_by_hand_stay_the_users(tmp_path):
    source = """
        pub enum Elem { I8, I16, I32, F32, F64, QI8(f32) }
        pub fn name(e: Elem) -> &'static str {
            match e {
                Elem::I8 => "i8",
                Elem::I16 => "i16",
                #[cfg(feature = "wide")]
                Elem::I32 => "i32",
                Elem::F32 => "f32",
                Elem::F64 => panic!("no"),
                Elem::QI8(_) => "qi8",
            }
        }
    """
    project = Project(tmp_path, {"lib.rs": source})
    assert rows_of(project.adopt()) == {("lib.rs", 1): 6, ("lib.rs", 3): 4}
    assert project.spec["mappings"]["elem_names"]["rows"]["without"] == ["F64", "QI8"]


@pytest.mark.parametrize(
    ("table", "reason"),
    [
        (switch(lambda name: f"case Kind::k{name}: {'x++; ' * len(name)}return y;"), "are code"),
        (gives(lambda name: 1), "all give the same"),
        (takes({"Float32": 1, "Int8": "010", "Int32": "f(1)", "Int64": 2}.get), "too few of its"),
    ],
)
def test_a_table_with_no_pattern_is_left_with_the_reason(tmp_path, table, reason):
    project = Project(tmp_path, {"kind.h": HEADER, "table.cc": table})
    assert reason in reasons_of(project.adopt())["table.cc", 2]
    assert "enumbridge" not in project.text("table.cc")


def test_no_mark_goes_where_it_would_be_text(tmp_path):
    source = """
        const page = (
          <p>
            Its size is {({int8: 1, int32: 4, float32: 4, int64: 8})[kind]}
            bytes.
          </p>
        );
    """
    result = Project(tmp_path, {"page.tsx": source}).adopt("page.tsx")
    assert reasons_of(result) == {("page.tsx", 3): "a comment cannot stand there"}


def test_no_mark_goes_into_a_text_that_ends_on_the_tables_line(tmp_path):
    source = 'f("""one\ntwo""", {"int8": 1, "int32": 4, "float32": 4}, """three\nfour""")\n'
    result = Project(tmp_path, {"a.py": source}).adopt("a.py")
    assert reasons_of(result) == {("a.py", 2): "a comment cannot stand there"}


def test_a_row_that_gives_a_removed_member_is_pointed_out(tmp_path):
    table = takes(lambda name: f"OTHER_{name.upper()}")
    project = Project(tmp_path, {"kind.h": HEADER, "table.cc": table})
    project.adopt()
    project.replace("enumbridge.yaml", "      Int64: 3\n", "")
    done = project.run("generate", status=1)
    assert "table.cc:7:5: warning: the row of `INT64` stays as it is" in done.err


def test_a_table_for_integers_alone_gives_a_new_float_no_row(tmp_path):
    table = gives(lambda name: f"FitsInteger(x, {8 * BYTES[name]})")
    table = table.replace("    case Kind::kFloat32: return FitsInteger(x, 32);\n", "")
    project = Project(tmp_path, {"kind.h": HEADER, "table.cc": table})
    project.adopt()
    project.replace("enumbridge.yaml", "Int64: 3\n", "Int64: 3\n      Float16: 4\n")
    project.run("generate")
    assert "Float16" not in project.text("table.cc")


def test_a_word_that_most_rows_share_is_not_assumed_for_a_new_member(tmp_path):
    sizes = {**BYTES, "Int16": 2}
    words = dict.fromkeys(sizes, "WHOLE") | {"Float32": "REAL"}
    rows = "".join(f"  {{Kind::k{name}, {words[name]}, {sizes[name]}}},\n" for name in sizes)
    header = HEADER.replace("kInt64", "kInt64, kInt16")
    project = Project(tmp_path, {"kind.h": header, "table.cc": f"Info all[] = {{\n{rows}}};\n"})
    assert rows_of(project.adopt())["table.cc", 2] == 5
    project.replace("enumbridge.yaml", "Int16: 4\n", "Int16: 4\n      Float16: 5\n")
    assert "`Float16: ...` under `values`" in project.run("generate", status=1).err


def test_a_map_that_names_types_is_listed_if_it_is_left(tmp_path):
    codes = """
        KINDS = {
            "<b": "int8",
            "<h": "int16",
            "<f": "float32",
        }
    """
    assert reasons_of(Project(tmp_path, {"codes.py": codes}).adopt()).keys() == {("codes.py", 2)}


def test_arms_that_handle_errors_are_not_said_to_give_the_same(tmp_path):
    checked = "if (!Load()) throw 1; break;"
    table = switch(lambda name: f"case Kind::k{name}: {'break;' if name == 'Int8' else checked}")
    result = Project(tmp_path, {"kind.h": HEADER, "table.cc": table}).adopt()
    assert "are code" in reasons_of(result)["table.cc", 2]
