"""Turns a format 1 spec into format 2 as it is read. No other module knows the old forms.

This runs before the schema check, so any node may have the wrong shape. Each value keeps its
position, so an error still points at what the user wrote.
"""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.diagnostics import Problems
from enumbridge.spec.nodes import Node
from enumbridge.spec.scalars import TRUTH
from enumbridge.spec.schema_check import usual_spelling

_FIRST_LANGUAGES = ("python", "rust", "cpp")
# A spec could use these names for outputs of its own before the languages were built in.
_LATER_LANGUAGES = ("c", "typescript", "java", "csharp")
_LANGUAGES_THAT_RAISE = ("python", "rust", "cpp", "typescript", "java", "csharp")


def migrate_format_1(spec: Node, problems: Problems) -> None:
    """Changes the nodes in place."""
    for outputs in _values(spec, "outputs"):
        _name_overrides(outputs)
    for error in _errors(spec):
        _spell_raise(error, problems)
    for enums in _values(spec, "enums"):
        for enum in enums.entries.values():
            _drop_unchecked_or(enum, problems)


def _name_overrides(outputs: Node) -> None:
    """Format 1 used `templates` for two things. Where it overrides a built-in language, format 2
    calls it `overrides`."""
    overriding = _values(outputs, *_FIRST_LANGUAGES)
    for output in _values(outputs, *_LATER_LANGUAGES):
        for builtin in _values(output, "builtin"):
            if builtin.text.lower() in TRUTH:
                _remove(output, builtin)
                if TRUTH[builtin.text.lower()]:
                    overriding.append(output)
    for output in overriding:
        for templates in _values(output, "templates"):
            if not _values(output, "overrides"):
                _rename(output, templates, "overrides")


def _errors(spec: Node) -> Iterator[Node]:
    """The `error` of every signature, in a mapping or among an output's defaults."""
    signatures = []
    for mappings in _values(spec, "mappings"):
        for mapping in mappings.entries.values():
            signatures += _values(mapping, *_LANGUAGES_THAT_RAISE)
    for outputs in _values(spec, "outputs"):
        for output in _values(outputs, *_LANGUAGES_THAT_RAISE):
            signatures += _values(output, "signature")
    for signature in signatures:
        yield from _values(signature, "error")


def _spell_raise(error: Node, problems: Problems) -> None:
    for old in _values(error, "throw", "result"):
        if _values(error, "raise"):
            problems.error(old.name_at, "`error` takes exactly one way to refuse")
            _remove(error, old)
        else:
            _rename(error, old, "raise")


def _drop_unchecked_or(enum: Node, problems: Problems) -> None:
    for old in _values(enum, "unchecked_or"):
        _remove(enum, old)
        message = "`unchecked_or` does nothing: in Rust, flags that have `excludes` have no `|`"
        problems.note(old.name_at, message, "delete the key, and join these flags with `union`")


def _values(node: Node, *keys: str) -> list[Node]:
    return [value for key, value in node.entries.items() if usual_spelling(key) in keys]


# These two make a new dict, because every alias of a YAML anchor shares the old one.
def _rename(node: Node, value: Node, key: str) -> None:
    node.value = {key if child is value else old: child for old, child in node.entries.items()}


def _remove(node: Node, value: Node) -> None:
    node.value = {key: child for key, child in node.entries.items() if child is not value}
