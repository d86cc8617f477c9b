"""Seeded edits of the conformance spec, of the sorts that people make. One may leave it invalid.

They need no code of the user's, so whatever spec comes of them can be built as it is.
"""

import json
import random

from harness import ROOT

_SCHEMA = json.loads((ROOT / "schema" / "spec.schema.json").read_text("utf-8"))
_PARTS = ["enums", "text", "sizes", "convert", "records", "mappings"]
_OUTPUT_OPTIONS = {
    "emit": ["mappings", _PARTS, _PARTS[:-1], ["enums", "mappings"]],
    "layout": ["module"],
    "enable": ["WITH_BF16"],
    "serde": ["label", "identifier"],
    "visibility": ["public", "crate"],
    "non_exhaustive": [True, False],
    "annotations": [True, False],
    "namespace": ["org.other"],
}
_SIGNATURE_KEYS = {
    "name": ["other_name"],
    "parameter": ["value", "given"],
    "takes": ["mirror", "raw", "i32", "string", "string_view"],
    "returns": ["mirror", "raw", "i64", "string", "c_string"],
    "error": ["optional", "raise"],
    "class": ["Holder"],
    "namespace": ["other"],
    "visibility": ["public", "private"],
    "by_reference": [True, False],
    "exhaustive": [True, False],
    "constant": [True],
    "impl": ["From", "TryFrom", "FromStr", "Display"],
}
EDITS = []


def edit(function):
    EDITS.append(function)
    return function


def keys_of(schema):
    shared = (_SCHEMA["$defs"][part["$ref"].split("/")[-1]] for part in schema.get("allOf", ()))
    return set(schema.get("properties", ())).union(*map(keys_of, shared))


def spelled_out(spec):
    """Every member, field and output as a map of its keys, so that an edit can set one."""

    def as_map(given, key):
        return given if isinstance(given, dict) else {key: given}

    for enum in spec["enums"].values():
        members = enum["members"]
        members = members if isinstance(members, dict) else {name: {} for name in members}
        enum["members"] = {name: as_map(given, "value") for name, given in members.items()}
    for record in spec["records"].values():
        record["fields"] = {name: as_map(given, "type") for name, given in record["fields"].items()}
    for name, meanings in spec["domains"].items():
        spec["domains"][name] = (
            meanings if isinstance(meanings, dict) else {m: {} for m in meanings}
        )
    spec["outputs"] = {name: as_map(given, "dir") for name, given in spec["outputs"].items()}
    return spec


class Editor(random.Random):
    """Picks things from `spec`, which an edit changes in place."""

    def __init__(self, seed, language):
        super().__init__(f"{language} {seed}")
        self.language, self.spec = language, {}

    def fresh(self, stem):
        return f"{stem}{self.randrange(1000)}"

    def key(self, table, having=lambda value: True):
        """Raises IndexError if there is none."""
        return self.choice([key for key, value in table.items() if having(value)])

    def among(self, table, having=lambda value: True):
        return table[self.key(table, having)]

    def enum(self, *kinds):
        return self.among(self.spec["enums"], lambda e: not kinds or e.get("kind", "int") in kinds)

    def member(self, key=""):
        every = [m for enum in self.spec["enums"].values() for m in enum["members"].values()]
        return self.choice([member for member in every if not key or key in member])

    def field(self, having=lambda field: True):
        every = [f for record in self.spec["records"].values() for f in record["fields"].values()]
        return self.choice([field for field in every if having(field)])

    def mapping(self, key="from"):
        return self.among(self.spec["mappings"], lambda mapping: key in mapping)

    def members_of(self, name):
        return self.spec["enums"].get(".".join(name.split(".")[:2]), {}).get("members", {})

    def set_one(self, holder, choices, schema):
        key = self.choice([key for key in choices if key in keys_of(schema)])
        holder[key] = self.choice(choices[key])

    def shuffle_keys(self, table):
        for key in self.sample(list(table), len(table)):
            table[key] = table.pop(key)

    def replace_everywhere(self, old, new):
        text = json.dumps(self.spec).replace(json.dumps(old), json.dumps(new))
        self.spec.update(json.loads(text))


def _add_simple_edits():
    def setting(what, holder, key, *choices):
        def set_key(pick):
            holder(pick)[key] = pick.choice(choices) if choices else pick.fresh("Word")

        set_key.__name__ = f"set_{key}_of_{what}"
        edit(set_key)

    for key in ("doc", "label", "rename"):
        setting("member", Editor.member, key)
    setting("member", Editor.member, "aliases", ["ALSO"], ["OTHERWISE_KNOWN"])
    setting("member", Editor.member, "value", 64, 65)
    setting("member", Editor.member, "when", "WITH_MORE", {"target": "ios"})
    setting("member", Editor.member, "stored_bits", 16)
    setting("member", Editor.member, "bit_order", "msb")
    setting("enum", Editor.enum, "doc")
    setting("enum", Editor.enum, "repr", "i64")
    setting("enum", Editor.enum, "labels", "lower")
    setting("mapping", Editor.mapping, "doc")
    setting("mapping", Editor.mapping, "exhaustive", True, False)
    setting("mapping", Editor.mapping, "unknown", "refuse")
    setting("mapping", Editor.mapping, "otherwise", "refuse")
    setting("mapping", Editor.mapping, "repacked", "refuse", {"because": "It is widened."})

    def removing(what, holder, key):
        def remove_key(pick):
            del holder(pick, key)[key]

        remove_key.__name__ = f"remove_{key}_of_{what}"
        edit(remove_key)

    for key in ("when", "aliases", "label", "stored_bits", "native", "counter"):
        removing("member", Editor.member, key)
    for key in ("only", "repacked", "unknown", "otherwise", "exhaustive"):
        removing("mapping", Editor.mapping, key)


_add_simple_edits()


@edit
def reorder_members(pick):
    pick.shuffle_keys(pick.enum("int", "flags")["members"])


@edit
def reorder_members_that_have_no_number(pick):
    pick.shuffle_keys(pick.enum("string", "composite")["members"])


@edit
def add_member(pick):
    pick.enum("int", "string")["members"]["ADDED"] = {"value": 77, "unmapped": "It is new."}


@edit
def remove_member(pick):
    members = pick.enum()["members"]
    del members[pick.key(members)]


@edit
def add_counter(pick):
    pick.enum("int")["members"]["LAST"] = {"value": 120, "counter": True}


@edit
def give_member_another_identifier_and_keep_the_old_one(pick):
    members = pick.enum()["members"]
    name = pick.key(members)
    members[name].update(rename=pick.fresh("Word"), aliases=[f"{name}_"])


@edit
def add_flag(pick):
    pick.enum("flags")["members"]["ADDED"] = {"value": 1 << 8, "unmapped": "It is new."}


@edit
def add_preset(pick):
    pick.enum("flags")["members"]["SOME"] = {"value": pick.choice([0, 5, 6])}


@edit
def add_flag_that_excludes_another(pick):
    enum = pick.enum("flags")
    enum["members"]["RIVAL"] = {"value": 1 << 9, "unmapped": "It is new."}
    enum["excludes"] = ["RIVAL", "HALF"]


@edit
def remove_exclusions(pick):
    del pick.among(pick.spec["enums"], lambda enum: "excludes" in enum)["excludes"]


@edit
def add_string_form(pick):
    pick.enum().setdefault("strings", {})[pick.choice(["log", "wire"])] = {"case": "lower"}


@edit
def add_enum(pick):
    # A name that another runtime has too, or that generated code uses, tests the scopes.
    name = (
        f"{pick.choice(['host', 'npu', 'dsp'])}.{pick.choice(['Code', 'Packed', 'Result', 'List'])}"
    )
    meaning = pick.key(pick.spec["domains"]["element"])
    joining = {"domain": "element", "members": {"ONE": {"means": meaning}}}
    pick.spec["enums"].setdefault(name, pick.choice([joining, {"members": {"ONE": {}}}]))


@edit
def add_enum_to_a_domain_of_one(pick):
    pick.spec["enums"]["dsp.Sign"] = {"domain": "wire.Code", "members": {"INT": {}}}


@edit
def add_meaning(pick):
    pick.spec["domains"]["element"][pick.fresh("spare")] = {"bits": 8}


@edit
def give_meaning_another_kind(pick):
    pick.among(pick.spec["domains"]["element"])["kind"] = pick.choice(["float", "int", "opaque"])


@edit
def rename_meaning(pick):
    pick.replace_everywhere("float64", pick.fresh("double"))


@edit
def rename_domain(pick):
    pick.replace_everywhere("option", pick.fresh("choice"))


@edit
def join_domain(pick):
    pick.spec["domains"]["code"] = {"int": {}, "uint": {}, "float": {}}
    pick.spec["enums"]["wire.Code"]["domain"] = "code"


@edit
def add_record(pick):
    fields = {"size": {"type": "u32"}, "element": {"type": "host.Element"}}
    pick.spec["records"][f"{pick.choice(['wire', 'dsp'])}.Tensor"] = {"fields": fields}


@edit
def add_field(pick):
    pick.among(pick.spec["records"])["fields"]["added"] = {"type": "u8"}


@edit
def reorder_fields(pick):
    pick.shuffle_keys(pick.among(pick.spec["records"])["fields"])


@edit
def give_required_field_a_default(pick):
    pick.field(lambda field: str(field["type"]).endswith("Element"))["default"] = "INT8"


@edit
def remove_default(pick):
    del pick.field(lambda field: "default" in field)["default"]


@edit
def add_mapping(pick):
    source = pick.choice(["host.Element", "npu.Element", "wire.Element", "host.Element.label"])
    target = pick.choice(["host.Element", "wire.Element", "label", "byte_size", "is_int"])
    mapping = {"from": source, "to": target, "otherwise": "refuse"}
    pick.spec["mappings"][pick.fresh("added")] = mapping


@edit
def add_mapping_that_is_an_impl(pick):
    signature, mapping = pick.choice(
        [
            ({"impl": "TryFrom", "takes": "i32"}, {"from": "npu.Op", "to": "host.Op"}),
            ({"impl": "From"}, {"from": "npu.Op", "to": "host.Op"}),
            ({"impl": "FromStr"}, {"from": "npu.Op.label", "to": "host.Op"}),
            ({"impl": "Display"}, {"from": "npu.Op", "to": "host.Op.label"}),
            ({"impl": "From", "returns": "raw"}, {"from": "npu.Op", "to": "host.Op"}),
        ]
    )
    pick.spec["mappings"][pick.fresh("added")] = {**mapping, pick.language: signature}


@edit
def rename_mapping(pick):
    name = pick.key(pick.spec["mappings"])
    kept = [name, name.title().replace("_", ""), name[0] + name.title().replace("_", "")[1:]]
    kept += [f"Try{kept[1]}", f"conformance_{name}"]
    signature = pick.spec["mappings"][name].setdefault(pick.language, {})
    signature.setdefault("name", pick.choice(kept))
    pick.replace_everywhere(name, pick.fresh("renamed"))


@edit
def respell_mapping(pick):
    name = pick.key(pick.spec["mappings"])
    pick.replace_everywhere(name, name.title().replace("_", ""))


@edit
def remove_arm(pick):
    arms = pick.mapping("except")["except"]
    del arms[pick.key(arms)]


@edit
def add_arm(pick):
    mapping = pick.mapping("otherwise")
    results = pick.members_of(mapping.get("to", "")) or {"1": {}}
    arm = pick.choice([{"refuse": "No."}, {"to": pick.key(results), "because": "It is near."}])
    arm.update(pick.choice([{}, {}, {"when": "WITH_MORE"}]))
    mapping.setdefault("except", {})[pick.key(pick.members_of(mapping["from"]))] = arm


@edit
def let_another_member_through(pick):
    pick.mapping("only")["only"].append(pick.choice(["FLOAT", "BFLOAT16"]))


@edit
def give_fallback_another_result(pick):
    mapping = pick.mapping("otherwise")
    result = pick.key(pick.members_of(mapping.get("to", "")))
    mapping[pick.choice(["otherwise", "unknown"])] = {"to": result, "because": "It is usual."}


@edit
def add_value_to_look_up(pick):
    pick.spec["mappings"]["traits"]["values"]["STRING"] = {"c_type": "char*"}


def set_signature_key(pick):
    signature = pick.mapping().setdefault(pick.language, {})
    pick.set_one(signature, _SIGNATURE_KEYS, _SCHEMA["$defs"][f"{pick.language}Signature"])
    if pick.language in ("rust", "cpp"):
        # There it names a type that the user declares.
        signature.pop("class", None)


def set_output_option(pick):
    schema = _SCHEMA["properties"]["outputs"]["properties"][pick.language]["anyOf"][-1]
    pick.set_one(pick.spec["outputs"][pick.language], _OUTPUT_OPTIONS, schema)


@edit
def set_package_version(pick):
    pick.spec["package"] = {"version": "2.0.0", "license": "MIT"}


# These have many choices.
EDITS += [set_signature_key] * 20 + [set_output_option, rename_mapping, add_enum] * 4
