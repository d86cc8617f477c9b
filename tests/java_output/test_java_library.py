"""What the generated tests do not show: null, extremes, allocation, drift and the largest enums."""

import re

import pytest
from conformance_suite import conformance_spec, saved
from harness import ROOT, cli, errors_of, write, write_spec
from java_builds import compile_java, run_generated_tests, run_java

pytestmark = pytest.mark.system

CALLER = """
    import conformance.*;
    import conformance.host.*;
    import java.lang.management.ManagementFactory;

    public final class Caller {
      public static void main(String[] arguments) {
        assert !Element.parse(null).isPresent() && !Element.from(null).isPresent();
        assert !Options.parse(null).isPresent() && !Mappings.orFloat(null).isPresent();
        assert thrown(() -> Mappings.orText(null)) instanceof NullPointerException;
        assert !Element.fromValue((1L << 32) + 1).isPresent();
        assert Long.toUnsignedString(Token.LARGEST.value()).equals("18446744073709551615");
        assert conformance.npu.Token.LARGEST.value() == 4294967295L;
        assert !conformance.npu.Token.fromValue(-1).isPresent();
        assert Element.INT4.byteSize(Long.MAX_VALUE) == 1L << 62;
        assert thrown(() -> Element.DOUBLE.byteSize(1L << 60)) instanceof UnsupportedException;
        assert thrown(() -> Element.INT8.byteSize(-1)) instanceof UnsupportedException;
        assert Mappings.forNpu(Element.BOOL).isPresent() == Platform.ANDROID;
        convertAll();
        allocated();
        long before = allocated();
        convertAll();
        assert allocated() == before;
      }

      static void convertAll() {
        conformance.npu.Element.from(Element.parse("float").get()).get().byteSize(3);
        Mappings.forNpu(Element.fromValue(10).get()).get();
        Mappings.fromCode(3).getAsInt();
        Mappings.unpack(Mappings.pack(Element.INT8).get()).get();
        Mappings.traits(conformance.wire.Element.INT8).get();
      }

      static final com.sun.management.ThreadMXBean THREADS =
          (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

      @SuppressWarnings("deprecation")
      static long allocated() {
        return THREADS.getThreadAllocatedBytes(Thread.currentThread().getId());
      }

      static RuntimeException thrown(Runnable call) {
        try {
          call.run();
          return null;
        } catch (RuntimeException error) {
          return error;
        }
      }
    }
"""


def test_null_and_extremes_are_refused_and_success_allocates_nothing(tmp_path):
    cli("generate", saved(conformance_spec("java"), tmp_path))
    write(tmp_path / "Caller.java", CALLER)
    compile_java(tmp_path)
    # The interpreter removes no allocation, so this holds on any virtual machine.
    run_java(tmp_path, "-Xint", "Caller")


@pytest.mark.parametrize(
    ("native", "upstream", "complaint"),
    [
        (
            "style: constants",
            "class Kind { public static final int A = 1, B = 3; }",
            "duplicate case label",
        ),
        (
            "value: code",
            "enum Kind { A(1), B(3); public final int code; Kind(int c) { code = c; } }",
            "upstream's value of npu.Kind.B is 3, not 2",
        ),
    ],
)
def test_a_value_that_upstream_moved_is_loud(tmp_path, native, upstream, complaint):
    body = f"""
        enums:
          npu.Kind: {{native: {{java: {{type: up.Kind, {native}}}}}, members: {{A: 1, B: 2}}}}
        outputs:
          java: {{dir: out, bind: npu, test_sources: up}}
    """
    spec = write_spec(tmp_path, body)
    write(tmp_path / "up/Kind.java", f"package up; public {upstream}")
    cli("generate", spec)
    assert complaint in run_generated_tests(spec, status=1).stderr


def test_the_largest_enums_that_are_accepted_compile(tmp_path):
    def body(count):
        members = ", ".join(f"M{n}: {{value: {n << 40}, stored_bits: 999}}" for n in range(count))
        return f"""
            enums:
              a.Big: {{repr: i64, members: {{{members}}}}}
              b.Big: {{domain: a.Big, members: [{", ".join(f"M{n}" for n in range(count))}]}}
            mappings:
              by_label: {{from: a.Big.label, to: b.Big, java: {{returns: raw}}}}
              by_value: {{from: a.Big, to: b.Big, java: {{takes: raw, returns: raw}}}}
            outputs: {{java: out}}
        """

    errors = "".join(errors_of(tmp_path, body(2000)))
    most = min(int(n.replace(",", "")) for n in re.findall(r"has room for ([\d,]+)", errors))
    assert most > 1000
    spec = write_spec(tmp_path, body(most))
    cli("generate", spec)
    run_generated_tests(spec)


def test_the_whole_catalog_is_clean_and_passes_its_tests():
    run_generated_tests(ROOT / "enumbridge.yaml")
