"""Checks nodes against the JSON Schema, in words that point at the cause.

A general validator needs typed data, but here the schema decides whether `NO` or `1.10` is text.
"""

from __future__ import annotations

import json
import re
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from enumbridge.diagnostics import Problems, counted, did_you_mean, listed
from enumbridge.spec.nodes import Node
from enumbridge.spec.scalars import TRUTH, BadNumber, parse_number

SCHEMA_FILE = Path(import_module("enumbridge.schema").__path__[0], "spec.schema.json")

Schema = dict[str, Any]
Complaint = tuple[str, str]

_SHAPES: dict[str, type] = {"object": dict, "array": list}
_SHAPE_NAMES: dict[type, str] = {
    dict: "a map of keys and values",
    list: "a list",
    str: "a single value",
}
# Control characters cannot stand in a comment in any language, and direction overrides can hide
# text from a reviewer.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


@cache
def _root() -> Schema:
    schema: Schema = json.loads(SCHEMA_FILE.read_bytes())
    return schema


def check_against_schema(node: Node, problems: Problems) -> None:
    """Reports each node that does not fit the schema, and empties it. Keys and fixed choices are
    rewritten in the letter case that the schema has."""
    _Checker(problems).check(node, _root(), "a spec")


def usual_spelling(key: str) -> str:
    """`Host-Types` is read as `host_types`."""
    return key.lower().replace("-", "_")


class _Checker:
    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self.alternatives: dict[int, dict[type, list[Schema]]] = {}
        # Enums repeat the same names and numbers, so each is checked once for each schema.
        self.good_scalars: set[tuple[int, str, bool]] = set()
        self.good_keys: dict[int, dict[str, tuple[str, Schema | None]]] = {}

    def _by_shape(self, schema: Schema) -> dict[type, list[Schema]]:
        if id(schema) not in self.alternatives:
            found: dict[type, list[Schema]] = {}
            for option in _flattened(schema):
                found.setdefault(_SHAPES.get(str(option["type"]), str), []).append(option)
            self.alternatives[id(schema)] = found
        return self.alternatives[id(schema)]

    def check(self, node: Node, schema: Schema, what: str) -> None:
        scalar = (id(schema), node.value, node.plain) if isinstance(node.value, str) else None
        if node.damaged or scalar in self.good_scalars:
            return
        shapes = self._by_shape(schema)
        options = shapes.get(type(node.value))
        if node.is_null and (not options or (node.is_blank and len(shapes) > 1)):
            # An empty value is fine here. It is usually a section whose entries are all commented
            # out.
            node.value = ""
        elif not options:
            wanted = " or ".join(_SHAPE_NAMES[shape] for shape in shapes)
            found = _SHAPE_NAMES[type(node.value)]
            hint = "quote text that holds `: ` or starts with `{` or `[`" if str in shapes else ""
            if not hint and dict in shapes and (keys := shapes[dict][0].get("properties")):
                hint = f"the keys are {listed(keys, 20)}"
            self._reject(node, (f"{what} must be {wanted}, not {found}", hint))
        elif not isinstance(node.value, str) and len(node.value) > (most := _most(options[0])):
            self._reject(node, (f"{what} has more than {counted(most, 'item')}", ""))
        elif isinstance(node.value, dict):
            self._check_map(node, options[0], what)
        elif isinstance(node.value, list):
            self._check_list(node, options[0], what)
        else:
            for option in options:
                complaint = _scalar_complaint(node, option, what)
                if not complaint:
                    self.good_scalars.add((id(schema), node.text, node.plain))
                    return
            assert complaint
            self._reject(node, complaint)

    def _reject(self, node: Node, complaint: Complaint) -> None:
        self.problems.error(node.name_at if node.is_blank else node.at, *complaint)
        node.value, node.plain, node.damaged = "", True, True

    def _check_list(self, node: Node, schema: Schema, what: str) -> None:
        what = f"an item of {what}"
        for item in node.items:
            self.check(item, schema["items"], what)
            node.damaged |= item.damaged

    def _check_map(self, node: Node, schema: Schema, what: str) -> None:
        kept: dict[str, Node] = {}
        good_keys = self.good_keys.setdefault(id(schema), {})
        for key, child in node.entries.items():
            entry = good_keys.get(key)
            if entry is None:
                entry = self._entry(key, child, schema, what)
                if entry[1] is not None:
                    good_keys[key] = entry
            name, child_schema = entry
            if name in kept:
                message = f"`{name}` is given twice, on lines {kept[name].name_at.line} and "
                self.problems.error(child.name_at, message + str(child.name_at.line))
            elif child_schema is None:
                node.damaged = True
            elif child_schema:
                if not (name == "doc" and child.is_blank):
                    self.check(child, child_schema, f"`{name}`")
                kept[name] = child
                node.damaged |= child.damaged
        node.value = kept
        for name in schema.get("required", ()):
            if not node.get(name) and not node.broken(name):
                description = schema["properties"][name].get("description", "")
                self.problems.error(node.name_at, f"{what} needs the key `{name}`", description)
                node.damaged = True

    def _entry(self, key: str, child: Node, schema: Schema, what: str) -> tuple[str, Schema | None]:
        """The key as the schema spells it, and the schema of its value. That schema is None if the
        key is wrong, and empty if the key is ignored."""
        known = schema.get("properties", {})
        name = key if key in known else usual_spelling(key)
        if name in known:
            return name, known[name]
        if any(re.match(pattern, key) for pattern in schema.get("patternProperties", ())):
            return key, {}
        if not schema["additionalProperties"]:
            hint = did_you_mean(key, known) or f"the keys are {listed(known, 20)}"
            if child.is_blank and (" " in key or not did_you_mean(key, known)):
                hint = (
                    "inside `{ }`, text that holds a comma needs quotes, and `:` a space after it"
                )
            self.problems.error(child.name_at, f"{what} has no key `{key[:60]}`", hint)
            return key, None
        assert child.key
        names = self._by_shape(schema["propertyNames"])[str][0]
        if complaint := _text_complaint(child.key, names, "a key"):
            self.problems.error(child.name_at, *complaint)
            return key, None
        return key, schema["additionalProperties"]


def _most(schema: Schema) -> int:
    return int(schema.get("maxItems") or schema.get("maxProperties") or sys.maxsize)


def _flattened(schema: Schema) -> list[Schema]:
    """The alternatives of a schema, each of which has one type."""
    if "$ref" in schema:
        return _flattened(_referred_to(schema))
    if "anyOf" in schema:
        return [option for part in schema["anyOf"] for option in _flattened(part)]
    if "allOf" in schema:
        return [_with_shared_keys(schema)]
    return [schema]


def _referred_to(schema: Schema) -> Schema:
    definition: Schema = _root()["$defs"][schema["$ref"].rpartition("/")[2]]
    return definition


def _with_shared_keys(schema: Schema) -> Schema:
    """`allOf` names groups of keys that several maps share. This gives one map with all of them."""
    parts = [*(_with_shared_keys(_referred_to(part)) for part in schema.get("allOf", ())), schema]
    return schema | {
        "properties": {k: v for part in parts for k, v in part.get("properties", {}).items()},
        "required": [key for part in parts for key in part.get("required", ())],
        "additionalProperties": schema.get("unevaluatedProperties"),
    }


def _scalar_complaint(node: Node, schema: Schema, what: str) -> Complaint | None:
    kind = schema["type"]
    if kind == "null":
        return None if node.is_null else (f"{what} must be a map of keys and values, or empty", "")
    if node.is_blank:
        return f"{what} has no value", "give it one, or leave the key out; `#` starts a comment"
    if kind == "integer":
        return _number_complaint(node, schema, what)
    if kind != "boolean":
        return _text_complaint(node, schema, what)
    if "const" in schema:
        return None if node.is_false else (f"{what} must be a map, or `false`", "")
    return None if node.text.lower() in TRUTH else (f"{what} must be `true` or `false`", "")


def _number_complaint(node: Node, schema: Schema, what: str) -> Complaint | None:
    try:
        number = parse_number(node.text)
    except BadNumber as error:
        return str(error), error.hint
    if schema["minimum"] <= number <= schema["maximum"]:
        return None
    return f"{what} must be from {schema['minimum']} to {schema['maximum']}", ""


def _text_complaint(node: Node, schema: Schema, what: str) -> Complaint | None:
    text = node.text
    if choices := schema.get("enum"):
        for choice in choices:
            if choice.lower() == text.lower():
                node.value = choice
                return None
        hint = did_you_mean(text, choices) or f"the choices are {listed(choices, 20)}"
        return f"{what} cannot be `{text[:60]}`", hint
    if len(text) > schema.get("maxLength", len(text)):
        return f"{what} is longer than {schema['maxLength']} characters", ""
    if "pattern" in schema and not re.fullmatch(schema["pattern"], text):
        hint = "write a name and its value as `NAME: 1`" if re.search("[=:] ?[0-9]", text) else ""
        return f"`{text[:60]}` is not {schema['title']}", hint
    if found := _UNPRINTABLE.search(text):
        hint = "in double quotes a backslash starts an escape; single quotes keep it"
        return f"{what} holds the control character U+{ord(found[0]):04X}", hint
    return None
