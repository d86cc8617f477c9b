"""The schema that editors get says the same as the loader."""

import json

import jsonschema
import pytest
import yaml
from enumbridge.diagnostics import EnumbridgeError
from enumbridge.loading import load
from enumbridge.spec.schema_check import SCHEMA_FILE
from harness import ROOT, cli, write

SCHEMA = json.loads(SCHEMA_FILE.read_text())
VALIDATOR = jsonschema.Draft202012Validator(SCHEMA)
SPECS = [
    ROOT / "enumbridge.yaml",
    *sorted(ROOT.glob("schema/**/*.yaml")),
    *sorted(ROOT.glob("examples/*/enumbridge.yaml")),
    *sorted(ROOT.glob("tests/*_output/*/enumbridge.yaml")),
]
CHECKED_KEYWORDS = """
    $ref anyOf allOf type properties patternProperties additionalProperties unevaluatedProperties
    propertyNames required items maxItems maxProperties enum const pattern maxLength minimum
    maximum
"""
ANNOTATIONS = {"$schema", "$defs", "title", "description"}


def subschemas(schema):
    yield schema
    children = [*schema.get("anyOf", ())]
    children += [*schema.get("properties", {}).values(), *schema.get("$defs", {}).values()]
    children += [schema.get(key) for key in ("items", "additionalProperties", "propertyNames")]
    for child in filter(None, children):
        yield from subschemas(child)


def test_the_schema_command_prints_a_valid_json_schema():
    printed = json.loads(cli("schema").stdout)
    jsonschema.Draft202012Validator.check_schema(printed)
    assert printed == SCHEMA


def test_the_schema_uses_no_keyword_that_the_loader_ignores():
    used = {keyword for schema in subschemas(SCHEMA) for keyword in schema}
    assert used - ANNOTATIONS == set(CHECKED_KEYWORDS.split())


def test_every_key_has_a_description_for_editors():
    def described(schema):
        target = SCHEMA["$defs"].get(schema.get("$ref", "").rpartition("/")[2], {})
        return "description" in schema or "description" in target

    keys = [item for schema in subschemas(SCHEMA) for item in schema.get("properties", {}).items()]
    assert [key for key, schema in keys if not described(schema)] == []


class Yaml12(yaml.SafeLoader):
    """As in editors, only `true` and `false` are booleans."""


Yaml12.add_constructor(
    "tag:yaml.org,2002:bool",
    lambda _, node: {"true": True, "false": False}.get(node.value, node.value),
)


@pytest.mark.parametrize("spec", SPECS, ids=lambda path: str(path.relative_to(ROOT)))
def test_an_editor_accepts_every_spec_in_the_repository(spec):
    VALIDATOR.validate(json.loads(json.dumps(yaml.load(spec.read_bytes(), Yaml12))))


@pytest.mark.parametrize(
    "wrong",
    [
        {"enums": {"a.A": {"member": ["X"]}}},
        {"mappings": {"m": {"python": {"nmae": "f"}}}},
        {"mappings": {"m": {"python": {"impl": "From"}}}},
        {"mappings": {"m": {"c": {"error": {"raise": "E"}}}}},
        {"outputs": {"java": {"dir": "out", "serde": "label"}}},
        {"outputs": {"java": {"tests": False}}},
    ],
    ids=str,
)
def test_an_editor_refuses_a_key_that_the_loader_refuses(tmp_path, wrong):
    spec = {"enumbridge": 2, "name": "demo", **wrong}
    assert not VALIDATOR.is_valid(spec)
    with pytest.raises(EnumbridgeError, match=r"has no key|needs the key `dir`"):
        load(write(tmp_path / "spec.json", json.dumps(spec)))
