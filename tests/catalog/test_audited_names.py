"""`audit` knows the names of runtimes that spell their types in their own way."""

import json

import pytest
from harness import cli, write

# Each runtime's float32, float16, int8, uint8 and int32.
SYMBOLS = {
    "ascend": "ACL_FLOAT ACL_FLOAT16 ACL_INT8 ACL_UINT8 ACL_INT32",
    "cudnn": "CUDNN_DATA_FLOAT CUDNN_DATA_HALF CUDNN_DATA_INT8 CUDNN_DATA_UINT8 CUDNN_DATA_INT32",
    "nccl": "ncclFloat ncclHalf ncclChar ncclUint8 ncclInt",
    "opencv": "CV_32F CV_16F CV_8S CV_8U CV_32S",
    "qnn": "QNN_DATATYPE_FLOAT_32 QNN_DATATYPE_FLOAT_16 QNN_DATATYPE_INT_8 QNN_DATATYPE_UINT_8"
    " QNN_DATATYPE_INT_32",
    "rknn": "RKNN_TENSOR_FLOAT32 RKNN_TENSOR_FLOAT16 RKNN_TENSOR_INT8 RKNN_TENSOR_UINT8"
    " RKNN_TENSOR_INT32",
}
TABLE = """
    int {name}(Kind kind) {{
      switch (kind) {{
        case Kind::kFloat32: return {0};
        case Kind::kFloat16: return {1};
        case Kind::kInt8: return {2};
        case Kind::kUint8: return {3};
        case Kind::kInt32: return {4};
      }}
    }}
"""


@pytest.fixture(scope="module")
def findings(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")
    for runtime, symbols in SYMBOLS.items():
        right = symbols.split()
        copied = [*right[:4], right[0]]
        write(folder / f"{runtime}_right.cc", TABLE.format(*right, name=f"to_{runtime}"))
        write(folder / f"{runtime}_wrong.cc", TABLE.format(*copied, name=f"as_{runtime}"))
    return json.loads(cli("audit", "--format=json", cwd=folder, status=1).stdout)["findings"]


@pytest.mark.parametrize("runtime", SYMBOLS)
def test_only_the_copied_arm_is_reported(findings, runtime):
    its = [(f["file"], f["line"], f["kind"]) for f in findings if f["file"].startswith(runtime)]
    assert its == [(f"{runtime}_wrong.cc", 7, "WRONG_ARM")]
