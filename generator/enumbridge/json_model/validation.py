"""Checks a stored model against the published JSON Schema."""

from __future__ import annotations

import json
from functools import cache

from jsonschema import Draft202012Validator, ValidationError, validators
from jsonschema.protocols import Validator

from enumbridge.diagnostics import EnumbridgeError
from enumbridge.json_model.entries import Entry
from enumbridge.json_model.writing import MODEL_SCHEMA_FILE


def check_against_schema(root: Entry) -> None:
    """Raises the first fault, at the line of the object that has it."""
    for error in _validator().iter_errors(root):
        raise _explained(error, root)


@cache
def _validator() -> Validator:
    # To JSON Schema `1.0` is an integer, but Python would read it as a float.
    types = Draft202012Validator.TYPE_CHECKER.redefine("integer", lambda _, n: type(n) is int)
    strict: type[Validator] = validators.extend(Draft202012Validator, type_checker=types)  # type: ignore[no-untyped-call]
    return strict(json.loads(MODEL_SCHEMA_FILE.read_bytes()))


def _explained(error: ValidationError, root: Entry) -> EnumbridgeError:
    """jsonschema's own message quotes the whole value, which can be most of the file."""
    holder, key, value = root, "", root
    for step in error.absolute_path:
        if isinstance(value, Entry):
            holder, key = value, str(step)
        value = value[step]  # type: ignore[index]
    rule = error.schema
    assert isinstance(rule, dict)
    if error.validator == "required":
        missing = next(name for name in rule["required"] if name not in value)
        return value.damaged(f"`{missing}` is missing")
    if error.validator == "additionalProperties":
        unknown = next(name for name in value if name not in rule["properties"])
        return value.damaged(f"`{unknown[:60]}` is no key of this format")
    wanted = json.dumps({error.validator: error.validator_value})
    return holder.damaged(f"`{key[:60]}` has the wrong type or value; the schema asks for {wanted}")
