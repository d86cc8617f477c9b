"""An enum's own keys: everything but its members."""

from __future__ import annotations

from typing import cast

from enumbridge.diagnostics import did_you_mean
from enumbridge.model.enums import LABEL, CompositeField, Enum, Kind, Repr, Upstream
from enumbridge.model.mappings import BYTE_SIZE
from enumbridge.model.records import INTEGERS
from enumbridge.naming import snake
from enumbridge.resolve.natives import resolve_natives
from enumbridge.resolve.scope import Scope
from enumbridge.spec.nodes import Node
from enumbridge.spec.scalars import Version


def enum_shell(
    name: str, node: Node, domain: str, pin: Version | None, scope: Scope
) -> Enum | None:
    if node.broken("kind", "repr", "fields"):
        return None
    kind = cast(Kind, node.text_of("kind", "int"))
    for key, needed in (("fields", "composite"), ("excludes", "flags")):
        if node.get(key) and kind != needed:
            scope.error(node.entries[key].name_at, f"`{key}` needs `kind: {needed}`")
            return None
    if kind == "string" and node.get("repr"):
        scope.error(node.entries["repr"].name_at, "a string enum has no `repr`")
    repr = _repr(node.text_of("repr")) or Repr(kind != "flags", 32)
    fields = _fields(node, repr, scope) if kind == "composite" else ()
    if fields is None:
        return None
    natives = resolve_natives(node, scope, is_struct=kind == "composite", pin=pin)
    for native in natives.values():
        for field in set(native.enum_fields) - {field.name for field in fields if field.enum}:
            scope.error(native.location, f"`{field}` is not a field whose type is an enum")
    upstream = node.get("upstream")
    runtime, _, own_name = name.partition(".")
    return Enum(
        runtime=runtime,
        name=own_name,
        kind=kind,
        domain=domain,
        members=(),
        repr=repr,
        fields=fields,
        string_forms=_string_forms(node, scope),
        natives=natives,
        upstream=Upstream(*map(upstream.text_of, Upstream._fields)) if upstream else None,
        doc=node.text_of("doc").strip(),
        location=node.name_at,
    )


def _repr(text: str) -> Repr | None:
    short = text.lower().replace("uint", "u").replace("int", "i")
    return Repr.named(short) if short in INTEGERS else None


def _fields(node: Node, default: Repr, scope: Scope) -> tuple[CompositeField, ...] | None:
    written = node.get("fields")
    if not written or not written.value:
        hint = "for instance `fields: [code, bits, lanes]`"
        scope.error(node.at_of("kind"), "a composite needs `fields`", hint)
        return None
    if written.is_list:
        fields = [CompositeField(item.text, default) for item in written.items]
    else:
        fields = []
        for name, type_node in written.entries.items():
            if repr := _repr(type_node.text):
                fields.append(CompositeField(name, repr))
            elif "." not in type_node.text:
                hint = did_you_mean(type_node.text, INTEGERS)
                scope.error(type_node.at, "a field is an integer type or an int enum", hint)
                return None
            else:
                ints = {name: enum for name, enum in scope.enums.items() if enum.kind == "int"}
                enum = scope.find(type_node.text, type_node.at, ints, "int enum")
                if enum is None:
                    return None
                fields.append(CompositeField(name, enum.repr, enum))
    named = ((snake(field.name), field.name, written.at) for field in fields)
    scope.require_distinct(named)
    return tuple(fields)


def _string_forms(node: Node, scope: Scope) -> tuple[str, ...]:
    forms = node.entries_of("strings")
    for name, form in forms.items():
        if snake(name) in (LABEL, BYTE_SIZE):
            scope.error(form.name_at, f"a string form cannot be called `{name}`")
    named = ((snake(name), name, form.name_at) for name, form in forms.items())
    scope.require_distinct(named)
    return tuple(sorted(forms))
