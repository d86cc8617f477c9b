import sys

from harness import ROOT, cli, run

EXAMPLE = ROOT / "examples" / "onnx"


def test_the_committed_table_is_current_and_equals_the_real_one():
    cli("generate", "--check", "--pedantic", cwd=EXAMPLE)
    run(sys.executable, "-B", "-m", "pytest", "-p", "no:cacheprovider", ".", cwd=EXAMPLE)
