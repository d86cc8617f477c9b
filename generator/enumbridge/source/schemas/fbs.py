"""FlatBuffers schemas, through flatc's binary schema."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from enumbridge.model.enums import Native, Repr
from enumbridge.source.natives import Definition, Reader, Search, Wanted, run_tool
from enumbridge.source.schemas.schema_file import SchemaFile

# The part of FlatBuffers' reflection schema that describes enums. With it, flatc can print a
# compiled schema as JSON. Fields go by position, so an unwanted one is marked `deprecated`, and
# those at the end of a table are left out.
_REFLECTION = """
table Attribute { key: string; }
table Type { base_type: byte; }
table Value { name: string; value: long; }
table Enum {
  name: string;
  values: [Value];
  is_union: bool;
  underlying_type: Type;
  attributes: [Attribute];
  documentation: [string] (deprecated);
  declaration_file: string;
}
table Schema { objects: [ubyte] (deprecated); enums: [Enum]; }
root_type Schema;
file_identifier "BFBS";
"""
_BASE_TYPES = dict(enumerate(["i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64"], start=3))


def read(origin: str, wanted: Sequence[Wanted], search: Search) -> Reader:
    path = search.file(origin)
    includes = [part for folder in search.folders for part in ("-I", folder.absolute())]
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        (scratch / "reflection.fbs").write_text(_REFLECTION, encoding="utf-8")
        details = ["--bfbs-builtins", "--bfbs-filenames", path.absolute().parent]
        compile_ = ["flatc", "--binary", "--schema", *details, *includes, path.absolute()]
        # Debian's flatc is older than the syntax of some current schemas, such as TFLite's.
        run_tool("flatc", compile_, cwd=scratch, advice="the schema may need a newer flatc")
        print_ = ["flatc", "--json", "--strict-json", "--defaults-json", "reflection.fbs"]
        run_tool("flatc", [*print_, "--", scratch / f"{path.stem}.bfbs"], cwd=scratch)
        schema = json.loads((scratch / f"{path.stem}.json").read_bytes())
    own: list[Definition] = []
    others: list[Definition] = []
    for enum in schema["enums"]:
        is_own = enum["declaration_file"] == f"//{path.name}" and not enum["is_union"]
        (own if is_own else others).append(_definition(enum, origin, path))
    return SchemaFile(path, own, others)


def _definition(enum: Any, origin: str, path: Path) -> Definition:
    integer = Repr.named(_BASE_TYPES.get(enum["underlying_type"]["base_type"], "u8"))
    mask = -1 if integer.signed else integer.maximum
    return Definition(
        Native(enum["name"], "enum", origin),
        str(path),
        {value["name"]: value["value"] & mask for value in enum["values"]},
        repr=integer,
        is_flags={"key": "bit_flags"} in enum.get("attributes", ()),
    )
