"""An ambient `const enum`, as napi-rs declares one, has no object at run time."""

import pytest
from harness import cli, write, write_spec
from typescript_projects import evaluated, tsc

pytestmark = pytest.mark.system
UPSTREAM = """
    export declare const enum Element { F32 = 0, I8 = -1, COUNT = 2 }
    export declare const enum Device { CPU = "cpu", GPU = "gpu" }
    export declare const enum Hint { FAST = 1, SMALL = 2 }
"""
SPEC = """
    enums:
      npu.Element:
        native: {typescript: {module: ./addon.js, type: Element}}
        members: {F32: 0, I8: -1, COUNT: {value: 2, counter: true}}
      npu.Device:
        kind: string
        native: {typescript: {module: ./addon.js, type: Device}}
        members: {CPU: cpu, GPU: gpu}
      npu.Hint:
        kind: flags
        native: {typescript: {module: ./addon.js, type: Hint}}
        members: {FAST: 1, SMALL: 2}
    mappings:
      device:
        from: npu.Element
        columns: {device: {to: npu.Device, values: {F32: GPU, I8: CPU}}}
        exhaustive: true
      name: {from: npu.Device, to: label, exhaustive: true}
      hints: {from: npu.Hint, to: npu.Hint}
    outputs:
      typescript: {dir: ., bind: npu, LAYOUT}
"""


@pytest.mark.parametrize("layout", ["layout: module", "emit: mappings"])
def test_it_compiles_and_runs_under_isolated_modules(tmp_path, layout):
    write(tmp_path / "addon.d.ts", UPSTREAM)
    cli("generate", write_spec(tmp_path, SPEC.replace("LAYOUT", layout)))
    tsc(tmp_path, "*.ts", isolatedModules=True)
    script = """
        import { device, hints, name } from "./built/demo.js";

        assert.deepEqual([device(-1), name("gpu"), hints(3)], [{ device: "cpu" }, "GPU", 3]);
    """
    evaluated(tmp_path, script)


def test_a_drop_in_stops_the_build_at_each_value_that_has_moved(tmp_path):
    moved = UPSTREAM.replace("= -1", "= 1").replace('"gpu"', '"cuda"').replace("L = 2", "L = 4")
    write(tmp_path / "addon.d.ts", moved)
    cli("generate", write_spec(tmp_path, SPEC.replace("LAYOUT", "emit: mappings")))
    complaints = tsc(tmp_path, "*.ts", isolatedModules=True, status=None)
    assert all(name in complaints for name in ("Element.I8", '"cuda"', "Hint.SMALL"))
