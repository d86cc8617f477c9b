"""`.proto` files, through protoc's descriptor set."""

from __future__ import annotations

import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from enumbridge.model.enums import Native
from enumbridge.source.natives import (
    Definition,
    Reader,
    Search,
    Wanted,
    require_extra,
    run_tool,
)
from enumbridge.source.schemas.schema_file import SchemaFile


def read(origin: str, wanted: Sequence[Wanted], search: Search) -> Reader:
    path = search.file(origin)
    require_extra("proto", ".proto files", "grpc_tools")
    from google.protobuf.descriptor_pb2 import FileDescriptorSet  # type: ignore[import-untyped]

    folders = [folder.absolute() for folder in (*search.folders, path.parent) if folder.is_dir()]
    with tempfile.TemporaryDirectory() as scratch:
        argv = [sys.executable, "-m", "grpc_tools.protoc", *(f"-I{folder}" for folder in folders)]
        # Run in a scratch folder, so that `python -m` cannot import a module of the user's.
        run_tool("protoc", [*argv, "--include_imports", "-oset", origin], cwd=Path(scratch))
        files = FileDescriptorSet.FromString(Path(scratch, "set").read_bytes()).file
    enums = [
        [
            Definition(Native(name, "enum", origin), str(path), values)
            for name, values in _enums(file.package, file.enum_type, file.message_type)
        ]
        for file in files
    ]
    # protoc puts a file after those that it imports.
    return SchemaFile(path, enums[-1], [enum for imported in enums[:-1] for enum in imported])


def _enums(scope: str, enums: Any, messages: Any) -> Iterator[tuple[str, dict[str, int]]]:
    prefix = scope and f"{scope}."
    for enum in enums:
        yield prefix + enum.name, {value.name: value.number for value in enum.value}
    for message in messages:
        yield from _enums(prefix + message.name, message.enum_type, message.nested_type)
