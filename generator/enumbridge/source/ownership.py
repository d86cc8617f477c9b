"""Whether a file is one that its project keeps by hand, going by its path and its first lines."""

from __future__ import annotations

import os
import re

from enumbridge.source.files import SourceFile

_TEST = re.compile(
    r"(?:^|/)(?:tests?|testing|testdata|unit_?tests?|__tests__|\w*[a-z.]Tests?)/"
    r"|(?:(?:^|/)test_[^/]+|[_.](?:unit)?tests?|\.spec|[a-z]Tests?)\.\w+$"
)
_VENDORED = re.compile(
    r"(?i)(?:^|/)(?:third[-_]?party|3rd[-_]?party|vendor(?:ed)?|externals?|extern|deps|node_modules)/"
)
_GENERATED_NAME = re.compile(r"(?:_generated|\.generated|\.pb|_pb2|\.g|\.min)\.\w+$")
_GENERATED_NOTE = re.compile(
    rb"do not (?:edit|modify)|@generated|auto-?generated|automatically generated"
    rb"|(?:code|file) (?:is |was )?generated"
)
_HEAD = 1500  # in bytes, which leaves room for a licence


def is_test(path: str) -> bool:
    """`path` must be relative to the project, which may itself lie in a folder named `tests`."""
    return bool(_TEST.search(path.replace(os.sep, "/")))


def is_vendored(path: str) -> bool:
    """`path` must be relative to the project, which may itself lie in a folder named `vendor`."""
    return bool(_VENDORED.search(path.replace(os.sep, "/")))


def is_made_by_a_tool(source: SourceFile) -> bool:
    head = source.code[:_HEAD].lower()
    return bool(_GENERATED_NAME.search(source.path) or _GENERATED_NOTE.search(head))
