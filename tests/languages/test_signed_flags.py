"""Flags with bit 31, which upstream or JNI holds as a negative number."""

import pytest
from harness import cli, write, write_spec
from java_builds import compile_java, run_generated_tests, run_java
from typescript_projects import evaluated, tsc

pytestmark = pytest.mark.system
SPEC = """
    enums:
      a.Opt:
        kind: flags
        native:
          csharp: {type: V.Opt}
          typescript: {module: ./upstream.js, type: Opt}
        members: {NONE: 0, A: 1, TOP: 1 << 31}
      b.Opt: {domain: a.Opt, kind: flags, members: {A: 4, TOP: 8}}
    mappings:
      there: {from: a.Opt, to: b.Opt, otherwise: refuse, java: {takes: raw}}
      from_jni: {from: a.Opt, to: b.Opt, otherwise: refuse, java: {takes: i32}}
      back: {from: b.Opt, to: a.Opt, java: {returns: i32}}
"""


def generated(folder, output):
    spec = write_spec(folder, f"{SPEC}\n    outputs: {{{output}}}")
    cli("generate", spec)
    return spec


def test_java_takes_them_as_an_int(tmp_path):
    spec = generated(tmp_path, "java: {dir: out, layout: module}")
    run_generated_tests(spec)
    write(
        tmp_path / "Main.java",
        """
        import demo.Demo;

        final class Main {
          public static void main(String[] arguments) {
            int bits = 1 << 31 | 1;
            assert Demo.AOpt.of(bits).label().equals("A|TOP");
            assert Demo.AOpt.fromValue(bits).get().value() == 0x80000001L;
            assert Demo.there(bits).get().value() == 12 && Demo.fromJni(bits).get().value() == 12;
            assert Demo.back(Demo.BOpt.of(12)) == bits;
            assert !Demo.AOpt.fromValue(-1).isPresent() && !Demo.fromJni(-1).isPresent();
            assert !Demo.AOpt.fromValue((long) bits).isPresent();
          }
        }
        """,
    )
    compile_java(tmp_path)
    run_java(tmp_path, "Main")


def test_csharp_binds_them(tmp_path):
    upstream = "namespace V { [System.Flags] public enum Opt { NONE = 0, A = 1, TOP = 1 << 31 } }"
    write(tmp_path / "Upstream.cs", upstream)
    cli("test", generated(tmp_path, "csharp: {dir: out, bind: a, test_sources: [Upstream.cs]}"))


@pytest.mark.parametrize("top", ["1 << 31", "0x80000000"])
def test_typescript_binds_them_with_upstreams_sign(tmp_path, top):
    write(tmp_path / "upstream.ts", f"export enum Opt {{ NONE = 0, A = 1, TOP = {top} }}")
    cli("test", generated(tmp_path, "typescript: {dir: ., layout: module, bind: a}"))
    tsc(tmp_path, "*.ts", erasableSyntaxOnly=False)
    script = """
        import { AOpt, BOpt, back, there } from "./built/demo.js";
        import { Opt } from "./built/upstream.js";

        assert.equal(AOpt.toNative(AOpt.Top), Opt.TOP);
        assert.equal(back(BOpt.Top), Opt.TOP);
        assert.equal(AOpt.fromNative(Opt.TOP), AOpt.Top);
        assert.equal(there(Opt.TOP | Opt.A), 12);
        for (const stray of [-1, 2, 2 ** 32 + 1, -(2 ** 32), 0.5]) {
          assert.equal(there(stray), undefined);
        }
    """
    evaluated(tmp_path, script)
