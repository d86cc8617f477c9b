"""The conformance spec in one language, its test vectors as plain data, and seeded mutations."""

import copy
import random
from itertools import product

import pytest
import yaml
from enumbridge.diagnostics import Problems
from enumbridge.plan.cases.suite import suite_of
from enumbridge.plan.outline import Plan
from enumbridge.plan.profiles import PROFILES
from enumbridge.plan.refusals import Refusal
from enumbridge.plan.values import Cast, Items, Named, Plain, Struct
from enumbridge.resolve import resolve
from enumbridge.spec.files import Disk
from enumbridge.spec.gathering import gather
from harness import ROOT

NEEDS_A_TOOLCHAIN = ("typescript", "java", "csharp")
LANGUAGES = [
    pytest.param(name, marks=[pytest.mark.system] if name in NEEDS_A_TOOLCHAIN else [])
    for name in PROFILES
]
REFUSED = "refused"


def conformance_spec(language):
    text = (ROOT / "tests/conformance/spec.yaml").read_text(encoding="utf-8")
    # Every scalar stays text, as in the loader.
    return yaml.load(text.replace("LANGUAGE", language), yaml.BaseLoader)


def saved(spec, folder):
    folder.mkdir(exist_ok=True)
    path = folder / "enumbridge.yaml"
    path.write_text(yaml.safe_dump(spec, sort_keys=False))
    return path


def plain(value):
    """A member is its name, a struct a tuple, and a number in an enum type that number."""
    match value:
        case None | Refusal():
            return REFUSED
        case Named():
            return value.alias or value.member.name
        case Plain():
            return value.value
        case Cast():
            return value.number
        case Struct():
            return tuple(plain(part.value) for part in value.parts)
        case Items():
            return tuple(map(plain, value.items))


def answers(path, language):
    """Test name -> (probe, detail, inputs) -> result, in a build with no condition on."""
    problems = Problems()
    model = resolve(gather(path, Disk(), problems), path.parent, PROFILES, problems)
    assert not problems.has_errors, problems.found
    suite = suite_of(Plan(model, model.outputs[language]))
    found = {
        test.name: {
            (table.probe, table.detail, *map(plain, vector.given)): plain(vector.expected)
            for table in test.tables
            for vector in table.vectors
            if holds(vector.when)
        }
        for test in suite.tests
    }
    for pairs in suite.pairs:
        for source, target in product(pairs.spokes, repeat=2):
            arrivals = {s.meaning: s.member for s in pairs.spokes[target] if holds(s.arrives)}
            found[f"pair.{source.full_name}.{target.full_name}"] = {
                plain(spoke.member): plain(arrivals.get(spoke.meaning))
                for spoke in pairs.spokes[source]
            }
    return found


def holds(when):
    return when is not None and all(condition.negated for condition in when)


def changed_tests(before, after):
    """Those in which some input has another result, or no longer has the same one."""
    return {name for name, vectors in before.items() if after[name].items() ^ vectors.items()}


def mutations(seed):
    """Edits of one arm, size, label, meaning, value or record field that keep the API's types."""
    pick = random.Random(seed).choice

    def setting(path, value):
        def edit(spec):
            spec = copy.deepcopy(spec)
            holder = spec
            for key in path[:-1]:
                if not isinstance(holder.get(key, {}), dict):
                    holder[key] = {"value": holder[key]}
                holder = holder.setdefault(key, {})
            holder[path[-1]] = value
            return spec

        edit.__name__ = f"{'/'.join(path)} = {value}"
        return edit

    def member(enum, name, key, value):
        return setting(("enums", enum, "members", name, key), value)

    def arm(mapping, name, result):
        return setting(("mappings", mapping, "except", name), {"to": result, "because": "x"})

    def swap(one, other):
        rules = {one: {"from": other}, other: {"from": one}}
        return setting(("mappings", "limits_for_npu", "fields"), rules)

    elements = ["FLOAT", "INT8", "FLOAT16"]
    return [
        arm("or_text", pick(elements), "STRING"),
        arm("members_or_text", pick(["UINT8", "Q8"]), "INT8"),
        arm("from_code", pick(["F32", "HALF_V1"]), "BOOL"),
        arm("unpack", pick(["int8", "float16", "float32"]), "DOUBLE"),
        arm("pack", pick(elements), "pair"),
        arm("width", pick(elements), "7"),
        arm("from_config", pick(elements), "STRING"),
        arm("is_float", pick(["FLOAT", "FLOAT6"]), "false"),
        arm("every_token", pick(["PAST_DOUBLES", "LARGEST"]), "SMALL"),
        arm("options_from_bits", pick(["HALF", "NO_CPU"]), "QUIET"),
        setting(("mappings", "or_float", "otherwise", "to"), pick(["F16", "INT8"])),
        setting(("mappings", "tolerance", "values", pick(["FLOAT32", "FLOAT16"])), "0.25"),
        setting(("mappings", "traits", "columns", "digits", "default"), pick(["1", "2"])),
        member("wire.Packed", pick(["uint8", "pair"]), "stored_bits", "12"),
        member("npu.Element", pick(["HALF_V1", "VENDOR"]), "label", "other"),
        member("npu.Op", pick(["POW", "EXP", "ABS"]), "label", "other"),
        member("npu.Token", pick(["SMALL", "LARGEST"]), "value", "99"),
        member("host.Options", pick(["HALF", "NO_CPU"]), "label", "other"),
        member("host.Element", pick(["BOOL", "Q8"]), "strings", {"config": "other"}),
        setting(("enums", "host.Op", "members"), _with_two_meanings_swapped(pick)),
        setting(("records", "npu.Limits", "fields", "low"), {"type": "i64", "default": "5"}),
        swap(*pick([("low", "high"), ("is_hard", "is_shared")])),
    ]


def _with_two_meanings_swapped(pick):
    names = conformance_spec("python")["enums"]["host.Op"]["members"]
    one, other = pick(names[:9]), pick(names[9:])
    meanings = {one: other, other: one}
    return [{name: {"means": meanings.get(name, name)}} for name in names]
