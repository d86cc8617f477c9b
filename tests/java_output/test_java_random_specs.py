"""A seeded spec that `check` accepts gives clean Java that passes its tests. All share a build."""

import os
from itertools import count

import pytest
from enumbridge import generate
from enumbridge.diagnostics import EnumbridgeError
from enumbridge.loading import load
from feature_mixes import Mix
from harness import write
from hypothesis import Phase, given, seed, settings
from java_builds import compile_java, run_java
from random_specs import dump, specs

pytestmark = pytest.mark.system

# For a long run: JAVA_SPECS=200 python3 dev.py test -m system -k java_random
COUNT = int(os.environ.get("JAVA_SPECS", "8"))
ERRORS = [
    "optional",
    "raise",
    {"raise": "java.io.IOException"},
    {"raise": "IllegalStateException", "message": "{name} is {value}: {reason}"},
    {"call": "up.Rest.refuse"},
]
REST = """
    package up;

    public final class Rest {
      public static <T> T refuse(Object value) {
        throw new ArithmeticException("refused " + value);
      }
    }
"""


def assert_all_pass(folder, specs):
    """`specs` gives plain data. Those that are spec errors are passed over."""
    calls = []
    for spec in specs:
        name = f"spec{len(calls)}"
        try:
            model = load(write(folder / name / "enumbridge.yaml", dump(spec).replace("NAME", name)))
        except EnumbridgeError:
            continue
        generate(model)
        for enum in model.enums.values():
            if "java" in enum.natives:
                write(folder / name / f"up/{enum.name}.java", stand_in(enum))
        calls.append(f"{name}.{name.title()}GeneratedTest.main(arguments);")
        if len(calls) == COUNT:
            break
    assert len(calls) == COUNT
    write(folder / "up/Rest.java", REST)
    main = f"public static void main(String[] arguments) {{ {' '.join(calls)} }}"
    write(folder / "Main.java", f"public class Main {{ {main} }}")
    compile_java(folder)
    assert run_java(folder, "Main").stdout.count("checks passed") == COUNT


def stand_in(enum):
    """Upstream's type, with every member deprecated and one that the spec lacks."""
    native = enum.natives["java"]
    values = {m.symbols["java"]: m.value for m in enum.members if "java" in m.symbols}
    type = "String" if enum.kind == "string" else "long" if enum.repr.bits == 64 else "int"
    values = {name: f'"{v}"' if type == "String" else v for name, v in values.items()}
    head = f"package {native.type.rpartition('.')[0]};\npublic"
    if native.style == "constants":
        fields = (f"@Deprecated public static final {type} {n} = {v};" for n, v in values.items())
        return f"{head} class {enum.name} {{ {' '.join(fields)} }}"
    members = "".join(f"@Deprecated {name}({value}), " for name, value in values.items())
    newer = '"new"' if type == "String" else 64
    holder = f"public final {type} code; {enum.name}({type} code) {{ this.code = code; }}"
    return f"{head} enum {enum.name} {{ {members} NEWER({newer}); {holder} }}"


class JavaMix(Mix):
    """The shared mix of features, with Java in the place of C++."""

    def spec(self):
        spec = super().spec()
        for name, enum in spec["enums"].items():
            style = self.choice(["enum", "constants"])
            native = {"type": f"NAME.up.{name.partition('.')[2]}", "style": style}
            native |= self.some(2, value=["code"]) if style == "enum" else {}
            enum["native"] = {} if enum["kind"] == "composite" else {"java": native}
            for member in enum["members"].values():
                if member.get("native"):
                    member["native"] = {"java": False}
        for record in spec["records"].values():
            del record["native"]
        for mapping in spec["mappings"].values():
            forms = {
                key: v for key, v in mapping.get("cpp", {}).items() if key in ("takes", "returns")
            }
            for language in ("python", "rust", "cpp"):
                mapping.pop(language, None)
            mapping["java"] = forms | self.some(2, error=ERRORS)
            mapping["java"] |= self.some(
                6, exhaustive=[True], constant=[True], parameter=["result"]
            )
            mapping["java"] |= self.some(6, visibility=["package", "private"], **{"class": ["Own"]})
        bound = [name for name, enum in spec["enums"].items() if enum["native"] and self.chance(2)]
        output = {"dir": "out", "bind": bound, "tests": True} | self.some(2, enable=["WITH_A"])
        emit = ["mappings", "mappings", ["enums", "mappings"], ["text", "bindings", "mappings"]]
        output |= self.some(2, emit=emit) or self.some(3, layout=["module"])
        output |= self.some(3, host_types=["a.One"])
        return spec | {"name": "NAME", "outputs": {"java": output}}


def test_mixed_features(tmp_path):
    assert_all_pass(tmp_path, (JavaMix(number).spec() for number in count()))


def test_awkward_names_and_text(tmp_path):
    drawn = []

    @seed(1)
    @settings(max_examples=2 * COUNT, derandomize=False, phases=[Phase.generate])
    @given(specs(awkward=True, outputs=["java"]))
    def draw(spec):
        layout = "module" if len(drawn) % 3 == 2 else "package"
        drawn.append(spec | {"name": "NAME", "outputs": {"java": {"dir": "out", "layout": layout}}})

    draw()
    assert_all_pass(tmp_path, sorted(drawn, key=lambda spec: -len(str(spec))))
