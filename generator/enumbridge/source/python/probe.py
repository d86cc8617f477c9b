"""The script that imports an upstream module and answers natives.py's questions about it."""

from __future__ import annotations

import enum
import importlib
import json
import operator
import os
import sys
from collections.abc import Iterator, Mapping
from itertools import chain
from types import ModuleType, SimpleNamespace
from typing import Any

_ABSENT = object()


class GoneError(Exception):
    pass


def _resolve(module: ModuleType, dotted: str) -> Any:
    try:
        return operator.attrgetter(dotted)(module) if dotted else module
    except AttributeError:
        raise GoneError(f"module {module.__name__} has no `{dotted}`") from None


def _attribute(scope: object, name: str) -> Any:
    try:
        return getattr(scope, name)
    except Exception:  # A lazy or deprecated attribute may raise anything.
        return _ABSENT


def _attributes(scope: object, prefix: str = "") -> dict[str, Any]:
    # A protobuf message does not show its enums and inner messages to `dir`.
    descriptor = _attribute(scope, "DESCRIPTOR")
    hidden = [getattr(descriptor, f"{what}_types_by_name", ()) for what in ("enum", "nested")]
    names = dict.fromkeys(chain(getattr(scope, "__dict__", ()), dir(scope), *hidden))
    public = (name for name in names if name.startswith(prefix) and not _is_private(name))
    return {name: _attribute(scope, name) for name in public}


def _is_private(name: str) -> bool:
    return name.startswith("_") and not name[1:2].isdigit()


def _plain(value: Any) -> int | str | None:
    if isinstance(value, str):
        return str.__str__(value)
    is_integer = hasattr(type(value), "__index__") and not isinstance(value, bool)
    return int(operator.index(value)) if is_integer else None


def _listed(holder: object) -> dict[str, Any] | None:
    """The members of a type that lists them: the standard library's, pybind11's or protobuf's."""
    members = _attribute(holder, "__members__")
    if isinstance(members, Mapping):
        return dict(members)
    values = _attribute(_attribute(holder, "DESCRIPTOR"), "values_by_name")
    return None if values is _ABSENT else {name: value.number for name, value in values.items()}


def _family(type_: Any, scope: Any, question: SimpleNamespace) -> dict[str, Any] | None:
    """The members, or None if nothing tells them from the scope's other names."""
    listed = _listed(type_) or _listed(scope)
    if listed:
        return listed
    if hasattr(scope, "DESCRIPTOR"):  # A protobuf message or module: its enums share the scope.
        for sibling in scope.DESCRIPTOR.enum_types_by_name:
            members = _listed(getattr(scope, sibling)) or {}
            if not members.keys().isdisjoint(question.symbols):
                return members
    every = _attributes(scope, question.prefix)
    if question.style == "int" and (question.prefix or question.scope):
        has_numbers = any(isinstance(_plain(value), int) for value in every.values())
        kinds = {type(raw) for raw in question.symbols.values()} or {int if has_numbers else str}
        return {name: value for name, value in every.items() if type(_plain(value)) in kinds}
    if isinstance(type_, type) and type_ not in (int, str):
        return {name: value for name, value in every.items() if isinstance(value, type_)}
    return None


def _identities(members: Mapping[str, Any]) -> dict[str, Any]:
    """Gives each member the first name that its object has, so that aliases compare equal.

    The name is wrapped in a list, which tells it from a string value in the JSON reply.
    """
    return {
        name: [next(first for first, other in members.items() if other is one or other == one)]
        for name, one in members.items()
    }


def _members(module: ModuleType, type_: Any, question: SimpleNamespace) -> dict[str, Any]:
    scope = _resolve(module, question.scope)
    family = _family(type_, scope, question)
    # A declared member counts only where generated code would look for it.
    every = {**(family or {}), **{name: _attribute(scope, name) for name in question.symbols}}
    members = {name: value for name, value in every.items() if value is not _ABSENT}
    if question.style == "object":
        values = _identities(members)
    elif question.style == "enum":
        values = {name: _plain(_attribute(one, "value")) for name, one in members.items()}
    else:
        values = {name: _plain(one) for name, one in members.items()}
    is_flags = isinstance(type_, type) and issubclass(type_, enum.Flag)
    answer = {"values": values, "lists_all": family is not None, "is_flags": is_flags}
    if question.style == "int" and not (question.symbols or _listed(scope)):
        others = _constants(scope, question.prefix).keys() - values.keys()
        if others and values:
            names = ", ".join(f"`{name}`" for name in sorted(others))
            answer["note"] = f"left out {names}: not of the others' type"
    return answer


def _constants(scope: object, prefix: str = "") -> dict[str, Any]:
    every = _attributes(scope, prefix).items()
    return {name: value for name, value in every if isinstance(value, int | str | float | bytes)}


def _calls(type_: Any, question: SimpleNamespace) -> dict[str, Any]:
    results = {}
    for name, raw in question.symbols.items():
        try:
            results[name] = type_(raw)
        except Exception:  # Each library refuses in its own way.
            continue
    return {"values": _identities(results), "lists_all": False}


def _fields(type_: Any, question: SimpleNamespace) -> dict[str, Any]:
    listed: Any = (
        getattr(type_, "_fields", None)
        or [field[0] for field in getattr(type_, "_fields_", ())]
        or getattr(type_, "__dataclass_fields__", None)
    )
    if listed:
        return {"fields": dict.fromkeys(listed)}
    if question.style == "tuple":
        return {"error": "a plain tuple has no field names to compare"}
    # Attributes that `__init__` sets are not on the class.
    code = getattr(type_.__init__, "__code__", None)
    names = [*dir(type_), *(code.co_names if code else ())]
    return {"fields": dict.fromkeys(names), "lists_all": False}


def _answer(module: ModuleType, question: SimpleNamespace) -> dict[str, Any]:
    lacking = [name for name in question.optional_imports if not _imports(name)]
    try:
        type_ = _resolve(module, question.type) if question.type else None
        if question.style in ("struct", "tuple"):
            return _fields(type_, question)
        is_call = question.style == "call"
        answer = _calls(type_, question) if is_call else _members(module, type_, question)
    except GoneError as error:
        return {"gone": str(error)}
    except Exception as error:
        return {"error": _described(error)}
    return {**answer, "may_lack": f"{' and '.join(lacking)} is not installed" if lacking else ""}


def _imports(name: str) -> bool:
    try:
        importlib.import_module(name)
    except ImportError:
        return False
    return True


def _survey(
    holder: object, scope: str, package: str, seen: set[int]
) -> Iterator[dict[str, object]]:
    attributes = _attributes(holder)
    for name, value in attributes.items():
        is_class = isinstance(value, type)
        members = _listed(value) if is_class or type(value).__name__ == "EnumTypeWrapper" else None
        if id(value) in seen or not (is_class or members):
            continue
        seen.add(id(value))
        dotted = f"{scope}.{name}" if scope else name
        is_own = not is_class or str(value.__module__).split(".")[0].strip("_") == package
        style = _style(value, members)
        if style:
            yield {"type": dotted, "scope": dotted, "style": style, "is_own": is_own}
            continue
        # A class with named instances, such as `torch.dtype`, is an enum only if the user says so.
        for where, names in ((dotted, vars(value)), (scope, attributes)):
            if any(type(each) is value for each in names.values()):
                yield {"type": dotted, "scope": where, "style": "object", "is_own": False}
                break
        else:
            # The same goes for a class of strings, or one with constants among other things.
            if sum(_plain(each) is not None for each in _constants(value).values()) > 1:
                yield {"type": dotted, "scope": dotted, "style": "int", "is_own": False}
        if is_own or hasattr(value, "DESCRIPTOR"):
            yield from _survey(value, dotted, package, seen)


def _style(value: Any, members: Mapping[str, Any] | None) -> str:
    """How a class holds its members, or "" if it is no enum."""
    if members is None:
        own = [each for name, each in vars(value).items() if not _is_private(name)]
        return "int" if own and all(type(each) is int for each in own) else ""
    if not members:
        return ""
    if all(type(each) is int for each in members.values()):
        return "int"
    kinds = {type(_plain(_attribute(each, "value"))) for each in members.values()}
    return "enum" if kinds in ({int}, {str}) else "object"


def _described(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"


def _reply(request: Any) -> dict[str, object]:
    try:
        module = importlib.import_module(request["module"])
    except BaseException as error:
        return {"error": _described(error)}
    if hasattr(module, "__path__") and not getattr(module, "__file__", None):
        # Python takes any folder for a package, such as `include/torch`.
        return {"error": "it is not installed; only a folder has its name"}
    questions = [SimpleNamespace(**question) for question in request["questions"]]
    package = module.__name__.split(".")[0].strip("_")
    return {
        "place": getattr(module, "__file__", None) or module.__name__,
        "answers": [_answer(module, question) for question in questions],
        "survey": [] if questions else list(_survey(module, "", package, set())),
    }


def main() -> None:
    request = json.load(sys.stdin)
    # This script's own folder would hide upstream modules named `enums` or `tables`.
    here = os.path.dirname(os.path.realpath(__file__))
    sys.path[:] = [*request["folders"], *(entry for entry in sys.path if entry != here)]
    reply = json.dumps(_reply(request))
    with open(request["reply"], "w", encoding="utf-8") as file:
        file.write(reply)
    # Threads that the module started must not keep the process alive.
    os._exit(0)


if __name__ == "__main__":
    main()
