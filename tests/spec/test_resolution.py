import pytest
from enumbridge.loading import load
from enumbridge.model.enums import Size
from harness import errors_of, model_of, write


def values(enum):
    return {member.name: member.value for member in enum.members}


def only_enum(tmp_path, keys):
    return model_of(tmp_path, f"enums:\n  a.A: {{{keys}}}").enums["a.A"]


def arms(mapping):
    return [
        (arm.source.name, arm.kind, getattr(arm.result, "name", arm.result), str(arm.when or ""))
        for arm in mapping.arms
    ]


def test_a_left_out_value_follows_the_one_before(tmp_path):
    enum = only_enum(tmp_path, "members: {A: , B: , C: 99, D: }")
    assert values(enum) == {"A": 0, "B": 1, "C": 99, "D": 100}


def test_an_alias_does_not_shift_later_values(tmp_path):
    enum = only_enum(tmp_path, "members: {A: {aliases: [FIRST]}, B: }")
    assert values(enum) == {"A": 0, "B": 1}


def test_a_left_out_flag_is_the_next_bit_and_other_values_are_presets(tmp_path):
    enum = only_enum(tmp_path, "kind: flags, members: {NONE: 0, A: , B: , AB: 3, C: }")
    assert values(enum) == {"A": 1, "B": 2, "C": 4}
    assert [preset.name for preset in enum.presets] == ["NONE", "AB"]


@pytest.mark.parametrize("excludes", ["[A, B]", "[[B, A]]", "{A: B}", "{B: [A]}"])
def test_excludes_can_be_a_group_a_list_of_groups_or_a_map(tmp_path, excludes):
    enum = only_enum(tmp_path, f"kind: flags, excludes: {excludes}, members: [A, B, C]")
    assert [(a.name, b.name) for a, b in enum.excludes] == [("A", "B")]


def test_words_that_yaml_takes_for_booleans_and_null_stay_names(tmp_path):
    names = ["NO", "ON", "OFF", "NULL", "None", "true"]
    assert list(values(only_enum(tmp_path, f"members: [{', '.join(names)}]"))) == names
    entries = ", ".join(f"{name}: {{means: {name}}}" for name in names)
    enum = only_enum(tmp_path, f"members: {{{entries}}}")
    assert [member.meaning for member in enum.members] == [name.lower() for name in names]


def test_an_enum_is_its_own_domain_and_another_can_join_it(tmp_path):
    model = model_of(
        tmp_path,
        """
        enums:
          a.Joiner: {domain: host.Speed, members: [Unknown, VeryHigh]}
          host.Speed: {labels: kebab, members: [LOW, VERY_HIGH, UNDEFINED]}
        """,
    )
    joiner, speed = model.enums.values()
    assert [speed.counterpart(m).label for m in joiner.members] == ["undefined", "very-high"]


@pytest.mark.parametrize(
    ("size", "elements", "expected"),
    [(Size(4), 3, 2), (Size(6), 5, 4), (Size(288, 32), 64, 72), (Size(288, 32), 33, None)],
)
def test_sizes_round_up_and_honour_blocks(size, elements, expected):
    assert size.byte_size(elements) == expected


def test_versions_choose_members_and_values(tmp_path):
    def at(version):
        return values(
            model_of(
                tmp_path,
                f"""
                use: {{onnx.DataType: {version}}}
                enums:
                  onnx.DataType:
                    extend: true
                    members:
                      OLD: {{value: 900, unmapped: x, until: 1.10}}
                      MOVED:
                        {{value: 903, unmapped: x, since: 1.9, before: {{1.10: 901, 1.12: 902}}}}
                """,
            ).enums["onnx.DataType"]
        )

    found = [(v.get("OLD"), v.get("MOVED")) for v in map(at, ["1.8", "1.9", "1.10.0", "latest"])]
    assert found == [(900, None), (900, 901), (None, 902), (None, 903)]


def test_an_extension_survives_the_catalog_having_its_member(tmp_path):
    model = model_of(
        tmp_path,
        """
        use: [onnx.DataType]
        domains: {dtype: {bfloat16: {bits: 16}, posit8: {bits: 8}}}
        enums:
          onnx.DataType:
            extend: true
            members: {BFLOAT16: {value: 16, label: bf16}, POSIT8: 500}
        """,
    )
    enum = model.enums["onnx.DataType"]
    assert (enum.by_value[16].label, enum.by_value[500].size) == ("bf16", Size(8))


def test_two_runtimes_read_only_their_own_files(tmp_path):
    model = model_of(tmp_path, "use: [onnx, safetensors]")
    runtimes = {path.stem for path in model.files_read if path.parent.name == "catalog"}
    assert runtimes == {"onnx", "safetensors"} == {r.name for r in model.runtimes}


def test_a_file_that_is_included_twice_or_by_its_own_glob_counts_once(tmp_path):
    write(tmp_path / "parts/a.yaml", "enumbridge: 1\nenums: {a.A: {members: [X]}}")
    write(tmp_path / "parts/b.yml", "enumbridge: 1\ninclude: a.yaml\nenums: {b.B: {members: [X]}}")
    model = model_of(tmp_path, r"include: ['*.yaml', 'parts/*', 'parts\a.yaml']")
    assert list(model.enums) == ["a.A", "b.B"]


def test_an_error_in_an_included_file_names_that_file(tmp_path):
    part = write(tmp_path / "part.yaml", "enumbridge: 1\nenums: {a.A: {members: {X: 010}}}")
    with pytest.raises(Exception, match=f"{part}:2:28: error"):
        model_of(tmp_path, "include: part.yaml")


DEVICES = """
domains: {device: [cpu, cuda, rocm]}
enums:
  a.Device: {domain: device, members: [CPU, CUDA, ROCM]}
  b.Device: {domain: device, members: {CPU: , CUDA: , ROCM: {when: USE_ROCM}}}
mappings:
"""


def test_conditional_arms_come_first_and_end_in_one_that_always_holds(tmp_path):
    model = model_of(
        tmp_path,
        DEVICES
        + """
          m:
            from: a.Device
            to: b.Device
            except: {CUDA: {to: ROCM, when: USE_ROCM, because: HIP poses as CUDA.}}
            otherwise: refuse
        """,
    )
    assert arms(model.mappings["m"]) == [
        ("CPU", "exact", "CPU", ""),
        ("CUDA", "lossy", "ROCM", "USE_ROCM"),
        ("CUDA", "exact", "CUDA", ""),
        ("ROCM", "exact", "ROCM", "USE_ROCM"),
        ("ROCM", "refused", None, ""),
    ]


def test_a_fallback_must_be_available_in_every_build(tmp_path):
    body = DEVICES + "  m: {from: a.Device, to: b.Device, otherwise: {to: ROCM, because: x}}"
    assert "available only when USE_ROCM" in errors_of(tmp_path, body)[0]


@pytest.mark.parametrize(
    ("keys", "refusing"),
    [
        ("", []),
        ("unknown: refuse", ["cpp", "python"]),
        ("rust: {takes: u8}", ["rust"]),
        ("rust: {takes: u8}, unknown: {to: CPU, because: x}", []),
    ],
)
def test_a_mapping_refuses_only_where_its_input_can_be_unknown(tmp_path, keys, refusing):
    model = model_of(tmp_path, f"{DEVICES}  m: {{from: b.Device, to: a.Device, {keys}}}")
    signatures = model.mappings["m"].signatures
    assert [language for language, s in signatures.items() if s.can_refuse] == refusing


def test_record_fields_are_matched_by_name_and_cast(tmp_path):
    model = model_of(
        tmp_path,
        """
        records:
          a.Quant: {fields: {zeroPoint: i32, scale: f32, numBits: i32}}
          b.Quant: {fields: {num_bits: u32, scale: f64, zero_point: i32}}
        mappings:
          quant: {from: a.Quant, to: b.Quant, fields: {num_bits: {because: It is positive.}}}
        """,
    )
    rules = [(r.source.name, r.kind, r.lossy) for r in model.mappings["quant"].rules]
    assert rules == [
        ("numBits", "cast", True),
        ("scale", "cast", False),
        ("zeroPoint", "copy", False),
    ]


def test_the_stored_spec_of_format_1_still_loads(request):
    model = load(request.config.rootpath / "tests/specs/tiny.yaml")
    assert arms(model.mappings["element_for_npu"])[2] == ("BFLOAT16", "lossy", "F32", "")


def test_a_pin_leaves_out_a_composite_member_together_with_its_code(tmp_path):
    enums = model_of(tmp_path, "use: {dlpack: 0.8}").enums
    assert "float32" in enums["dlpack.DataType"].by_meaning
    assert "float8_e5m2" not in enums["dlpack.DataType"].by_meaning


@pytest.mark.parametrize(("pin", "natives"), [("1.16", {"proto"}), ("1.17", {"proto", "python"})])
def test_a_native_can_gain_a_member_later_than_the_header(tmp_path, pin, natives):
    late = "{FLOAT: {native_since: {python: 1.17}}}"
    body = f"use: {{onnx: {pin}}}\nenums: {{onnx.DataType: {{extend: true, members: {late}}}}}"
    member = model_of(tmp_path, body).enums["onnx.DataType"].by_name["FLOAT"]
    assert set(member.symbols) & {"proto", "python"} == natives


def test_flags_are_in_the_order_of_their_bits(tmp_path):
    assert list(values(only_enum(tmp_path, "kind: flags, members: {B: 2, A: 1}"))) == ["A", "B"]
