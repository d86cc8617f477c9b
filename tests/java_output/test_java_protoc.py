"""An enum as protoc writes it, whose last constant has no number."""

import pytest
from harness import cli, errors_of, write, write_spec
from java_builds import compile_java, run_java

UPSTREAM = """
    package org;

    public enum Kind {
      A(0), B(1), NEWER(2), UNRECOGNIZED(-1);

      private final int value;

      Kind(int value) { this.value = value; }

      public int getNumber() {
        if (this == UNRECOGNIZED) throw new IllegalArgumentException("no number");
        return value;
      }
    }
"""
SPEC = """
    enums:
      p.Kind:
        native: {java: {type: org.Kind, value: getNumber()}}
        members: {A: 0, B: 1, UNRECOGNIZED: {value: -1, counter: true}}
    mappings:
      text:
        from: p.Kind
        to: label
        otherwise: refuse
        java: {error: {raise: IllegalStateException, message: "{name} is {value}"}}
    outputs:
      java: {dir: out, layout: module, bind: p, tests: false}
"""


@pytest.mark.system
@pytest.mark.parametrize("is_drop_in", [False, True])
def test_a_constant_that_the_spec_lacks_is_refused_by_its_name(tmp_path, is_drop_in):
    spec = SPEC.replace("layout: module", "emit: mappings") if is_drop_in else SPEC
    cli("generate", write_spec(tmp_path, spec))
    write(tmp_path / "org/Kind.java", UPSTREAM)
    write(
        tmp_path / "Main.java",
        """
        final class Main {
          public static void main(String[] arguments) {
            for (org.Kind kind : org.Kind.values()) {
              try {
                System.out.println(demo.Demo.text(kind));
              } catch (IllegalStateException refusal) {
                System.out.println(refusal.getMessage());
              }
            }
          }
        }
        """,
    )
    compile_java(tmp_path)
    printed = run_java(tmp_path, "Main").stdout.splitlines()
    assert printed == ["A", "B", "NEWER is 2", "UNRECOGNIZED is UNRECOGNIZED"]


def test_unrecognized_cannot_be_a_member_of_a_class_that_checks_its_number(tmp_path):
    [error] = errors_of(tmp_path, SPEC.replace(", counter: true", ""))
    assert error.endswith("its `getNumber()` throws | give it `counter: true`")
