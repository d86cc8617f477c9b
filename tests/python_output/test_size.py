import pytest
from python_packages import generate_text


@pytest.mark.parametrize(("count", "most"), [(3, 222), (12, 231)])
def test_a_small_spec_gives_a_small_module(tmp_path, count, most):
    members = ", ".join(f"M{n}" for n in range(count))
    output = "outputs: {python: {dir: out, layout: module, tests: false}}"
    folder = generate_text(f"enums: {{a.E: {{members: [{members}]}}}}\n{output}", tmp_path)
    assert len((folder / "demo.py").read_text("utf-8").splitlines()) <= most
