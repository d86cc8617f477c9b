"""What users of the catalog rely on, and the faults of hand-written tables that it avoids."""

import pytest
from catalog_lookup import CATALOG, converted, member
from enumbridge.loading import load, load_catalog
from enumbridge.spec import catalog
from harness import write_spec

PROMISED = """
    arrow.Type dlpack.DataType dlpack.DeviceType ggml.Type halide.Type hdi.DataType
    mindspore_lite.DataType mnn.DimensionType mnn.MemoryMode mnn.PowerMode mnn.PrecisionMode
    nnapi.Flags nnrt.DataType numpy.DType onnx.DataType onnxruntime.TensorElementDataType
    openvino.ElementType safetensors.Dtype tensorflow.DataType tflite.TensorType tflite.Type
    torch.DeviceType torch.ScalarType triton.DataType
"""


def named(full_name):
    return member(*full_name.rsplit(".", 1))


def test_the_catalog_has_its_promised_enums_and_no_warnings():
    assert set(PROMISED.split()) <= set(CATALOG.enums)
    assert not CATALOG.warnings


@pytest.mark.parametrize("runtime", catalog.runtime_names())
def test_a_runtime_loads_alone_and_brings_no_other(runtime):
    assert [each.name for each in load_catalog([runtime]).runtimes] == [runtime]


def test_every_enum_says_what_it_is_and_where_it_was_read():
    assert [name for name, enum in CATALOG.enums.items() if not (enum.doc and enum.upstream)] == []


def test_every_enum_of_numbers_has_a_native():
    numbered = [enum for enum in CATALOG.enums.values() if enum.kind != "string"]
    assert [enum for enum in numbered if not enum.natives] == []


def test_two_runtimes_read_only_their_own_files(tmp_path):
    model = load(write_spec(tmp_path, "use: [safetensors, halide]"))
    read = {path for path in model.files_read if catalog.FOLDER in path.parents}
    assert {path.stem for path in read} == {"safetensors", "halide", "dtype"}


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("onnx.DataType.BFLOAT16", "nnrt.DataType"),
        ("onnx.DataType.FLOAT8E4M3FNUZ", "tensorrt.DataType"),
        ("xla.PrimitiveType.F8E4M3", "openvino.ElementType"),
        ("torch.ScalarType.QInt8", "onnx.DataType"),
        ("torch.ScalarType.Float4_e2m1fn_x2", "onnx.DataType"),
        ("ggml.Type.MXFP4", "onnx.DataType"),
        ("tensorflow.DataType.FLOAT_REF", "onnx.DataType"),
        ("mnn.DimensionType.CAFFE_C4", "nnrt.Format"),
        ("hdi.ActivationType.RELU1", "nnapi.FuseCode"),
        ("dlpack.DeviceType.CUDA", "nnrt.DeviceType"),
        ("dlpack.DeviceType.CUDAHost", "torch.DeviceType"),
        ("hdi.ActivationType.THRESHOLDRELU", "tensorrt.ActivationType"),
        ("hdi.ActivationType.HSIGMOID", "tensorrt.ActivationType"),
        ("hdi.ActivationType.SOFTPLUS", "tensorrt.ActivationType"),
        ("hdi.ActivationType.SELU", "tensorrt.ActivationType"),
        ("mindspore_lite.ActivationType.GELU", "tensorrt.ActivationType"),
        ("triton.DataType.BYTES", "onnx.DataType"),
        ("onnx.DataType.UINT32", "nnapi.OperandCode"),
        ("paddle.AllocationType.XPU", "torch.DeviceType"),
        ("qnn.DataType.UFIXED_POINT_8", "onnx.DataType"),
        ("rknn.TensorFormat.NC1HWC2", "ascend.Format"),
        ("cudnn.DataType.INT8x4", "cuda.DataType"),
    ],
)
def test_a_near_match_is_refused(source, target):
    assert converted(named(source), target) is None


@pytest.mark.parametrize(
    ("source", "target", "values"),
    [
        ("onnx.DataType.UINT2", "onnxruntime.TensorElementDataType", (25, 24)),
        ("onnx.DataType.FLOAT8E8M0", "onnxruntime.TensorElementDataType", (24, 26)),
        ("tflite.TensorType.FLOAT32", "tflite.Type", (0, 1)),
        ("xla.PrimitiveType.BF16", "xla.PjrtBufferType", (16, 13)),
        ("hdi.DeviceStatus.AVAILABLE", "nnrt.DeviceStatus", (0, 1)),
        ("triton.ConfigKind.GPU", "triton.InstanceGroupKind", (1, 2)),
        ("coreml.ToolsComputeUnit.ALL", "coreml.ComputeUnits", (1, 2)),
        ("executorch.ScalarType.Undefined", "torch.ScalarType", (30, 48)),
        ("onnxruntime_java.OnnxTensorType.FLOAT", "onnxruntime.TensorElementDataType", (10, 1)),
        ("onnxruntime_java.OnnxJavaType.UINT8", "onnxruntime_csharp.TensorElementType", (9, 2)),
    ],
)
def test_enums_that_look_alike_keep_their_own_numbers(source, target, values):
    assert (named(source).value, converted(named(source), target)) == values


@pytest.mark.parametrize(
    ("source", "elements", "size"),
    [
        ("onnx.DataType.INT4", 3, 2),
        ("numpy.DType.int4", 3, 3),
        ("safetensors.Dtype.F6_E2M3", 5, 4),
        ("halide.Type.bool", 9, 9),
        ("arrow.Type.BOOL", 9, 2),
        ("cudnn.DataType.BOOLEAN", 9, 2),
        ("cudnn.DataType.BYTE_BOOLEAN", 9, 9),
        ("ggml.Type.Q8_1", 64, 72),
        ("ggml.Type.Q8_1", 33, None),
    ],
)
def test_a_size_follows_the_packing_of_its_runtime(source, elements, size):
    assert named(source).size.byte_size(elements) == size


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("triton.DataType.BYTES", "arrow.Type.BINARY"),
        ("tensorflow.DataType.STRING", "arrow.Type.BINARY"),
        ("tflite.Type.String", "arrow.Type.BINARY"),
        ("openvino.ElementType.string", "arrow.Type.BINARY"),
        ("onnx.DataType.STRING", "arrow.Type.STRING"),
        ("executorch.SchemaScalarType.COMPLEXFLOAT", "torch.ScalarType.ComplexFloat"),
        ("tensorrt.DeviceType.GPU", "triton.MemoryType.GPU"),
        ("nnapi.PreferenceCode.LOW_POWER", "nnrt.PerformanceMode.LOW"),
    ],
)
def test_like_things_convert_both_ways(source, target):
    for start, end in ((source, target), (target, source)):
        assert converted(named(start), end.rpartition(".")[0]) == named(end).value


@pytest.mark.parametrize(
    ("copy", "original"),
    [
        ("executorch.ScalarType", "torch.ScalarType"),
        ("executorch.SchemaScalarType", "torch.ScalarType"),
        ("litert.ElementType", "tflite.Type"),
        ("mlx.CDtype", "mlx.Dtype"),
        ("onnxruntime_csharp.TensorElementType", "onnxruntime.TensorElementDataType"),
    ],
)
def test_an_enum_that_upstream_keeps_in_step_with_another_has_its_meanings(copy, original):
    members = [each for each in CATALOG.enums[copy].members if each.name != "Undefined"]
    by_value = CATALOG.enums[original].by_value
    assert [each.meaning for each in members] == [by_value[each.value].meaning for each in members]


@pytest.mark.parametrize(
    ("enum", "flags"),
    [
        ("coreml.ProviderFlags", "USE_CPU_ONLY USE_CPU_AND_GPU"),
        ("coreml.ProviderFlags", "USE_CPU_ONLY ONLY_ENABLE_DEVICE_WITH_ANE"),
        ("coreml.ProviderFlags", "USE_CPU_AND_GPU ONLY_ENABLE_DEVICE_WITH_ANE"),
        ("mnn.GpuMode", "MEMORY_BUFFER MEMORY_IMAGE"),
        ("mnn.GpuMode", "RECORD_OP RECORD_BATCH"),
    ],
)
def test_flags_that_upstream_refuses_together_exclude_each_other(enum, flags):
    assert CATALOG.enums[enum].clashes(sum(member(enum, name).bits for name in flags.split()))


def test_text_and_bytes_can_both_be_in_an_enum_with_host_types(tmp_path):
    body = "use: [arrow, triton]\noutputs: {cpp: {dir: out, host_types: [arrow.Type]}}"
    model = load(write_spec(tmp_path, body))

    def held_in_a_string(enum):
        hosted = model.hosted(model.enums[enum], "cpp")
        return [each.name for each, host in hosted if host.type == "std::string"]

    assert held_in_a_string("arrow.Type") == ["STRING", "LARGE_STRING", "STRING_VIEW"]
    assert held_in_a_string("triton.DataType") == ["BYTES"]
