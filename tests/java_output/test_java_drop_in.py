"""A drop-in between the types of a stand-in upstream, some of whose members are deprecated."""

import shutil
from pathlib import Path

import pytest
from harness import cli
from java_builds import compile_java, run_generated_tests, run_java

pytestmark = pytest.mark.system
HERE = Path(__file__).parent


@pytest.fixture
def kitchen(tmp_path):
    shutil.copytree(HERE / "kitchen", tmp_path, dirs_exist_ok=True)
    cli("generate", "--strict", cwd=tmp_path)
    return tmp_path


def test_its_tests_pass_and_notice_a_changed_arm_in_a_private_region(kitchen):
    run_generated_tests(kitchen / "enumbridge.yaml")
    session = kitchen / "com/acme/Session.java"
    text = session.read_text().replace("askDriver(value)", "0").replace("Shape(2L", "Shape(3L")
    session.write_text(text)
    printed = run_generated_tests(kitchen / "enumbridge.yaml", status=1).stderr
    assert "wrong answer in mapping.size_of: call of [KIND_FLOAT16] gave 0, not -2" in printed
    assert "wrong answer in mapping.shapes" in printed


def test_refusals_are_the_maintainers_own_and_unsigned_numbers_stay_exact(kitchen):
    shutil.copy(HERE / "Caller.java", kitchen)
    compile_java(kitchen)
    assert run_java(kitchen, "Caller").stdout.splitlines() == [
        "VendorException: 7: no KIND_NEWER (9)",
        "UnsupportedException: cannot convert 4294967295 of vendor.Code to vendor.Kind",
        "Optional.empty",
        "IllegalArgumentException: 64 bits of Float",
        "IllegalArgumentException: no lanes",
        "(count=1.8446744073709552E19, ratio=0.5, small=255, note=about 0.5)",
    ]
