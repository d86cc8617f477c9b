"""Python modules. Each is imported in a process of its own, where it may print, exit or crash."""

from __future__ import annotations

import json
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from enumbridge.model.enums import Native
from enumbridge.source.natives import (
    Definition,
    Opaque,
    Reader,
    Search,
    TypeGoneError,
    UnreadableError,
    Wanted,
    run_tool,
)

_PROBE = Path(__file__).with_name("probe.py")


def read(origin: str, wanted: Sequence[Wanted], search: Search) -> Reader:
    questions = [_question(each) for each in wanted]
    folders = [str(folder.absolute()) for folder in search.folders]
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "reply.json")
        request = {"module": origin, "folders": folders, "questions": questions, "reply": str(file)}
        run_tool(f"importing {origin}", [sys.executable, "-B", _PROBE], given=json.dumps(request))
        reply = (
            json.loads(file.read_bytes()) if file.exists() else {"error": "it ended the process"}
        )
    if "error" in reply:
        raise UnreadableError(f"cannot import {origin}: {reply['error']}")
    return _Module(origin, questions, reply)


def _question(wanted: Wanted) -> dict[str, object]:
    native = wanted.native
    return {
        "type": native.type,
        "style": native.style,
        "scope": native.scope,
        "prefix": native.prefix,
        "optional_imports": native.optional_imports,
        "symbols": wanted.symbols,
    }


class _Module:
    def __init__(self, origin: str, questions: list[dict[str, object]], reply: Any) -> None:
        self._origin = origin
        self._questions = questions
        self._reply = reply

    def survey(self, *, everywhere: bool) -> list[Native]:
        return [
            Native(enum["type"], enum["style"], self._origin, scope=enum["scope"])
            for enum in self._reply["survey"]
            if everywhere or enum["is_own"]
        ]

    def find(self, wanted: Wanted) -> Definition:
        answer = self._reply["answers"][self._questions.index(_question(wanted))]
        if "gone" in answer:
            raise TypeGoneError(answer["gone"])
        if "error" in answer:
            raise UnreadableError(answer["error"])
        values = {
            name: Opaque(*value) if isinstance(value, list) else value
            for name, value in answer.get("values", {}).items()
        }
        return Definition(wanted.native, self._reply["place"], **{**answer, "values": values})
