"""Finds the function or variable that holds a table, with its name and types as written."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tree_sitter import Node

from enumbridge.source.tables.model import Holder, Parameter
from enumbridge.source.tables.parts import Part

_DEFINITION = re.compile(
    r"(?!namespace|mod_|file_scoped).*(?:definition|declaration|declarator|item|specifier|assignment|spec)"
)
_OWNER = re.compile(
    r"impl_item|(?:class|enum|struct|object|record|interface)_(?:de|specifier|impl)"
)
_NAME_FIELDS = ("name", "declarator", "left", "pattern", "bound_identifier")
_LISTS = ("function_value_parameters", "parameter_list")
_PARAMETERS = ("parameter", "method_parameter")
_TYPE = re.compile(r"(?:user|nullable|optional|method|tuple|array|dictionary)_type|type_annotation")
_NAME = re.compile(r"@?\w+")


def holders_of(part: Part, node: Node) -> tuple[Holder | None, Holder | None]:
    """The nearest definition that has a name, and the nearest function."""
    nearest = None
    for around in _from(node):
        if not _DEFINITION.fullmatch(around.type) or not (name := _name_of(around)):
            continue
        parameters = _parameters_of(around)
        if nearest and parameters is None:
            continue
        span = part.span(around)
        holder = Holder(
            part.text(name),
            span,
            tuple(_parameter(part, one) for one in parameters or ()),
            _type_of(part, around),
            _owner_of(part, around),
            part.comment(span.line, span.line),
        )
        nearest = nearest or holder
        if parameters is not None:
            return nearest, holder
    return nearest, None


def _from(node: Node | None) -> Iterator[Node]:
    while node:
        yield node
        node = node.parent


def _field(node: Node, *names: str) -> Node | None:
    return next(filter(None, map(node.child_by_field_name, names)), None)


def _child(node: Node, *types: str) -> Node | None:
    return next((child for child in node.named_children if child.type in types), None)


def _name_of(definition: Node) -> Node | None:
    if definition.type in ("method_definition", "property_declaration"):
        # The grammars of Objective-C and Kotlin have no `name` field here.
        inner = _child(definition, "variable_declaration") or definition
        if name := _child(inner, "identifier"):
            return _field(definition, "name") or name
    name = definition
    while inner_name := _field(name, *_NAME_FIELDS):
        name = inner_name
    if name.type == "reference_declarator" and name.named_children:
        return _name_of(name.named_children[0]) or name.named_children[0]
    return None if name is definition else name


def _parameters_of(definition: Node) -> list[Node] | None:
    """A function's parameters, or None if it is no function. A computed property counts as a
    function with no parameters."""
    inner: Node | None = definition
    while inner:
        if listed := _field(inner, "parameters") or _child(inner, *_LISTS):
            return [one for one in listed.named_children if not one.is_extra]
        value = _field(inner, "value")
        is_function = value and value.type in ("arrow_function", "function_expression")
        if inner.type == "reference_declarator":
            inner = inner.named_children[0] if inner.named_children else None
        else:
            inner = value if is_function else _field(inner, "declarator")
    has_body = _child(definition, "computed_property", "getter", "accessor_list")
    if has_body or definition.type in ("function_declaration", "method_definition"):
        return [child for child in definition.named_children if child.type in _PARAMETERS]
    return None


def _parameter(part: Part, node: Node) -> Parameter:
    named = _field(node, *_NAME_FIELDS) or _child(node, "identifier") or node
    names = _NAME.findall(part.text(named))
    return Parameter(names[-1] if names else "", _type_of(part, node))


def _type_of(part: Part, node: Node) -> str:
    if node.type.endswith("declarator") and node.parent and not _field(node, "type"):
        value = _field(node, "value")
        node = value if value and _field(value, "return_type") else node.parent
    node = _child(node, "variable_declaration") or node
    marked = _field(node, "return_type", "returns", "result", "type")
    unmarked = [child for child in node.named_children if _TYPE.fullmatch(child.type)]
    written = unmarked[-1] if unmarked and not marked else marked
    text = part.text(written).removeprefix(":").strip()
    return text[1:-1] if written and written.type == "method_type" else text


def _owner_of(part: Part, definition: Node) -> str:
    if receiver := _field(definition, "receiver"):
        return "".join(_NAME.findall(part.text(receiver))[-1:])
    owner = next((node for node in _from(definition.parent) if _OWNER.match(node.type)), None)
    return part.text(_field(owner, "name", "type") or _child(owner, "identifier")) if owner else ""
