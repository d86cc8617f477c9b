"""Seeded specs that mix conditions, bindings, host types, records and signatures.

Names are plain. A draw may still be a spec error, since not every mix makes sense.
"""

import random
from contextlib import suppress

import pytest
from enumbridge.diagnostics import EnumbridgeError
from enumbridge.loading import load
from harness import write
from random_specs import dump

LANGUAGES = ("python", "rust", "cpp")
MEANINGS = ["float32", "int8", "bool", "int4", "string", "uint16", "undefined"]
CONDITIONS = ["WITH_A", {"macro": "WITH_A", "not": True}, {"target": "linux"}, {"target": "ios"}]
SCALARS = ["bool", "i8", "u32", "i64", "usize", "f32", "f64", "string"]
STYLES = {
    "python": {"int": ["enum", "int", "object"], "flags": ["enum", "int"], "string": ["enum"]},
    "rust": {"string": ["enum"]},
    "cpp": {},
}
USUAL_STYLES = {"rust": ["enum", "constants", "newtype", "module"], "cpp": ["enum", "constants"]}
ERRORS = {
    "python": ["optional", {"raise": "KeyError"}],
    "rust": ["optional", {"raise": "up::Error"}, {"macro": "panic"}],
    "cpp": [
        "optional",
        {"raise": "std::runtime_error"},
        {"macro": "UP_FAIL"},
        {"status": "UpStatus", "ok": "UP_OK", "failed": "UP_BAD"},
        {"status": "UpStatus", "ok": "UP_OK", "failed": "UP_BAD", "out": "reference"},
    ],
}


def accepted_mix(seed, path):
    """The data and the model of the first draw that is no spec error, written to `path`."""
    mix = Mix(seed)
    for _ in range(500):
        spec = mix.spec()
        with suppress(EnumbridgeError):
            return spec, load(write(path, dump(spec)))
    pytest.fail("every draw was a spec error")


class Mix(random.Random):
    def chance(self, one_in):
        return self.randrange(one_in) == 0

    def some(self, one_in, **choices):
        """Each key now and then, with one of its choices."""
        return {key: self.choice(each) for key, each in choices.items() if self.chance(one_in)}

    def spec(self):
        kinds = [self.choice(["int", "int", "string", "composite"]) for _ in range(3)]
        names = ["a.One", "b.Two", "b.Three", "a.Bits", "b.Mask"]
        self.enums = {
            name: self.enum(name, kind)
            for name, kind in zip(names, [*kinds, "flags", "flags"], strict=True)
        }
        records, record_mappings = self.records()
        declared = self.enums | records
        self.bound = {
            language: [n for n in declared if language in declared[n]["native"] and self.chance(2)]
            for language in LANGUAGES
        }
        mappings = {f"map{n}": self.mapping() for n in range(self.randint(1, 4))}
        return {
            "enumbridge": 1,
            "name": "mixed",
            "use": ["dtype"],
            "domains": {"option": ["p", "q", "r", "s"]},
            "enums": self.enums,
            "records": records,
            "mappings": mappings | record_mappings,
            "outputs": {language: self.output(language) for language in LANGUAGES},
        }

    def enum(self, full_name, kind):
        is_flags = kind == "flags"
        numbers = self.sample(range(7), self.randint(1, 4))
        meanings = [*"pqrs"] if is_flags else MEANINGS
        members = {f"M{n}": self.member(kind, n, meanings) for n in numbers}
        for meaning in meanings:
            sharing = [member for member in members.values() if member.get("means") == meaning]
            if len(sharing) > 1:
                self.choice(sharing)["preferred"] = True
        enum = {"domain": "option" if is_flags else "dtype", "kind": kind, "members": members}
        enum |= self.some(3, strings=[{"wire": {"prefix": "W_"}}], labels=["lower"])
        if kind == "composite":
            enum["fields"] = {"code": "u8", "bits": "u16"}
        elif kind != "string":
            enum |= self.some(2, repr=["u8", "i16", "u32", "i64"])
        if kind == "int" and self.chance(3):
            members["COUNT"] = {"value": 100, "counter": True}
        if is_flags and len(numbers) > 1 and self.chance(2):
            enum["excludes"] = list(members)[:2]
        elif is_flags and len(numbers) > 1 and self.chance(2):
            members["BOTH"] = {"value": 1 << numbers[0] | 1 << numbers[1]}
        if is_flags and self.chance(2):
            members["NONE"] = {"value": 0}
        natives = [
            each for each in LANGUAGES if kind in ("string", "composite") or not self.chance(6)
        ]
        enum["native"] = {each: self.native(each, full_name, kind) for each in natives}
        return enum

    def member(self, kind, n, meanings):
        member = {"value": {"string": f"v{n}", "flags": 1 << n, "composite": [n, 8]}.get(kind, n)}
        member |= {"unmapped": "Odd."} if self.chance(7) else {"means": self.choice(meanings)}
        member |= self.some(7, when=CONDITIONS, aliases=[f"ALIAS{n}"])
        member |= self.some(14, native=[False, {"rust": False}, {"cpp": False}])
        if kind != "flags" and member.get("means") != "undefined":
            member |= self.some(8, stored_bits=[1, 8, 32])
        return member

    def native(self, language, full_name, kind):
        name = full_name.partition(".")[2]
        if kind in ("composite", "record"):
            style = self.choice(["struct", "tuple"]) if language == "python" else "struct"
        else:
            style = self.choice(STYLES[language].get(kind) or USUAL_STYLES[language])
        native = {"type": name, "style": style}
        if style not in ("struct", "tuple"):
            native["prefix"] = f"{name.upper()}_"
        if language == "python":
            return native | {"module": "up"}
        if style == "struct":
            del native["style"]
        if language == "rust":
            return native | {"type": f"up::{name}"}
        if style == "constants":
            native["type"] = "std::string_view" if kind == "string" else "unsigned"
        return native | {"header": "up.h"}

    def members_of(self, name):
        members = self.enums[name]["members"]
        return [each for each in members if each.startswith("M")]

    def peer_of(self, name):
        domain = self.enums[name]["domain"]
        return self.choice([each for each, enum in self.enums.items() if enum["domain"] == domain])

    def mapping(self):
        source = self.choice(list(self.enums))
        target = self.peer_of(source)
        results = self.members_of(target)
        if self.enums[source]["kind"] != "flags" and self.chance(4):
            target, results = self.choice([("byte_size", [0, 4]), ("label", ["other"])])

        def arm():
            given = {"to": self.choice(results), "because": "Near enough."}
            return self.choice([given, given, {"refuse": "No."}])

        decided = {
            name: [arm() | {"when": when} for when in self.sample(CONDITIONS, self.randrange(3))]
            + [arm() | self.some(4, when=CONDITIONS)]
            for name in self.members_of(source)
            if self.chance(3)
        }
        mapping = {"from": source, "to": target, "except": decided}
        if not self.chance(5):
            mapping["otherwise"] = self.choice(["refuse", arm()])
        mapping |= self.some(3, unknown=["refuse", arm()])
        return mapping | {each: self.signature(each, source, target) for each in LANGUAGES}

    def forms(self, name):
        kind = self.enums[name]["kind"] if name in self.enums else "record"
        numbers = ["raw", "u8", "i32", "u64"]
        return ["mirror", *{"record": [], "int": numbers, "flags": numbers}.get(kind, ["raw"])]

    def signature(self, language, source, target):
        signature = self.some(3, takes=self.forms(source), error=ERRORS[language])
        if "." in target:
            signature |= self.some(3, returns=self.forms(target))
        if language == "rust":
            signature |= self.some(5, by_reference=[True])
            signature |= self.some(12, impl=["From", "TryFrom"], file=["src/apart.rs"])
            signature |= self.some(8, **{"class": [source.replace(".", "::")]})
        elif language == "cpp":
            signature |= self.some(5, by_reference=[True], namespace=["::", "own::inner"])
            signature |= self.some(5, file=["apart.cpp", "apart.hpp"]) | {"includes": "up.h"}
        else:
            signature |= self.some(5, **{"class": ["Compat"]})
        return signature

    def records(self):
        if self.chance(3):
            return {}, {}
        ours, theirs, rules, mappings = {}, {}, {}, {}
        for n in range(self.randint(1, 4)):
            name = f"field{n}"
            first = self.choice(SCALARS if self.chance(2) else list(self.enums))
            second = self.peer_of(first) if first in self.enums else first
            if first in ("i8", "u32", "i64", "usize"):
                second = self.choice(SCALARS[1:-1])
            is_list = self.chance(4)
            for fields, held in ((ours, first), (theirs, second)):
                fields[name] = [held] if is_list else held
                if held in self.enums and not is_list and self.chance(2):
                    fields[name] = {"type": held, "default": self.choice(self.members_of(held))}
            rules |= self.some(8, **{name: ["default"]})
            if first in self.enums and self.chance(4):
                fallback = {"to": self.choice(self.members_of(second)), "because": "Near enough."}
                mappings[name] = {"from": first, "to": second, "otherwise": fallback}
                rules[name] = {"via": name}
            if first != second and first not in self.enums:
                rules.setdefault(name, {"because": "The number is small."})
        records = {"a.Ours": {"fields": ours}, "b.Theirs": {"fields": theirs}}
        if self.chance(3):
            records["b.Outer"] = {"fields": {"inner": self.choice(["a.Ours", ["a.Ours"]])}}
        for name, record in records.items():
            record["native"] = {each: self.native(each, name, "record") for each in LANGUAGES}
        mapping = {"from": "a.Ours", "to": "b.Theirs", "fields": rules, "list": self.chance(4)}
        mapping["drop"] = [name for name, rule in rules.items() if rule == "default"]
        mapping |= {each: self.signature(each, "a.Ours", "b.Theirs") for each in LANGUAGES}
        return records, mappings | {"across": mapping}

    def output(self, language):
        output = {"dir": language, "bind": self.bound[language]}
        output |= self.some(3, layout=["module"], host_types=["a.One"])
        if language == "rust":
            output["dependencies"] = {"up": {"path": "up"}}
            return output | self.some(2, serde=["label", "identifier", "value"])
        if language == "cpp":
            return output | {"include_dirs": "up"}
        return output | self.some(2, enable=["WITH_A"])
