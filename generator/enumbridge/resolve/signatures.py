"""What a spec says about a mapping's function in each language."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple, cast

from enumbridge.model.enums import Enum, Repr
from enumbridge.model.mappings import Column, Form, Signature, TextType, Trait
from enumbridge.model.outputs import Output
from enumbridge.model.records import INTEGERS, Record
from enumbridge.resolve.error_styles import error_style, with_default_way
from enumbridge.resolve.outputs import visibility_of
from enumbridge.resolve.scope import Scope
from enumbridge.spec.nodes import Node

_TEXT_TYPES = ("string", "string_view", "c_string")

End = Column | Record | tuple[Column, ...]
"""One value, a record, or a row."""


class Setting(NamedTuple):
    """A language that the spec generates, and its output's `signature` defaults."""

    output: Output
    defaults: dict[str, Node]


def is_only_rows(mapping: Node, scope: Scope) -> bool:
    """Whether the mapping is kept in the user's own tables, and no language has its function."""
    named = (mapping.get(language) for language in scope.profiles)
    return bool(mapping.get("rows")) and not any(own and not own.is_false for own in named)


def written_signatures(
    mapping: Node, source: Column | Record, target: End, settings: list[Setting], scope: Scope
) -> Iterator[tuple[Output, Signature]]:
    """The mapping's signature in each language that gets it. `open_input` and `can_refuse` depend
    on the arms, and are filled in later."""
    for output, defaults in settings:
        own = mapping.get(output.name)
        # Beside rows, there is a function only in the languages that the mapping names.
        if own.is_false if own else mapping.get("rows"):
            continue
        node = (own or mapping).replaced({**defaults, **(own.entries if own else {})})
        takes, takes_repr, takes_text = _form(node, "takes", source, output, scope)
        returns, returns_repr, returns_text = _form(node, "returns", target, output, scope)
        error = node.get("error")
        held = source.type if isinstance(source, Column) and not source.form else None
        has_fields = isinstance(held, Enum) and held.fields and takes != "mirror"
        includes = node.get("includes")
        modules = includes.entries if includes else {}
        spellings = {**_spellings(defaults.get("spell")), **_spellings(node.get("spell"))}
        signature = Signature(
            takes=takes,
            returns=returns,
            open_input=False,
            can_refuse=False,
            takes_repr=takes_repr,
            returns_repr=returns_repr,
            takes_text=takes_text,
            returns_text=returns_text,
            name=node.text_of("name"),
            parameter=node.text_of("parameter"),
            namespace=node.text_of("namespace"),
            owner=node.text_of("class"),
            visibility=visibility_of(node),
            file=node.text_of("file"),
            region=node.text_of("region"),
            imports=() if modules else node.texts_of("includes"),
            modules={name: module.text for name, module in modules.items()},
            spellings=spellings,
            by_reference=node.flag_of("by_reference"),
            by_value=not node.flag_of("by_reference", True),
            trait=cast(Trait, node.text_of("impl")),
            exhaustive=node.flag_of("exhaustive", mapping.flag_of("exhaustive")),
            constant=node.flag_of("constant"),
            row=node.text_of("row"),
            error=error_style(
                with_default_way(error, defaults.get("error")) if error else None,
                held if has_fields and isinstance(held, Enum) else None,
                scope.profiles[output.name],
                scope,
            ),
            location=node.name_at,
        )
        _check_keys(signature, node, source, target, scope)
        yield output, signature


def _spellings(node: Node | None) -> dict[str, str]:
    return {name: short.text for name, short in node.entries.items()} if node else {}


def _form(
    node: Node, key: str, end: End, output: Output, scope: Scope
) -> tuple[Form, Repr | None, TextType]:
    text, at = node.text_of(key), node.at_of(key)
    repr = Repr.named(text) if text in INTEGERS else None
    text_type = cast(TextType, text if text in _TEXT_TYPES else "")
    declared = end.type if isinstance(end, Column) and not end.form else end
    if not isinstance(declared, Enum | Record):
        if not isinstance(end, Column):
            # The enums in a row take this form where they have it.
            return cast(Form, text if text in ("mirror", "raw") else "native"), None, text_type
        if (repr and end.kind != "size") or (text_type and not _is_text(end)):
            what = "text" if _is_text(end) else f"`{end.title}`"
            wanted = "an integer" if repr and _is_text(end) else f"`{text}`"
            verb = "takes" if key == "takes" else "gives"
            scope.error(at, f"this mapping {verb} {what}, not {wanted}")
        return "raw", repr, text_type
    native = output.native(declared)
    kind = declared.kind if isinstance(declared, Enum) else "record"
    if text == "native" and not native:
        hint = f"add `{declared.runtime}` to the output's `bind`"
        scope.error(at, f"`{declared.full_name}` is not bound in {output.name}", hint)
    elif text_type and kind != "string":
        hint = f"for its text, name `{declared.full_name}.label` in `from` or `to`"
        scope.error(at, f"`{declared.full_name}` cannot be passed as `{text}`", hint)
    elif (repr and kind not in ("int", "flags")) or (text, kind) == ("raw", "record"):
        scope.error(at, f"`{declared.full_name}` cannot be passed as `{text}`")
    elif text:
        return ("raw", repr, text_type) if repr or text_type else (cast(Form, text), None, "")
    return "native" if native else "mirror", None, ""


def _is_text(end: End) -> bool:
    if not isinstance(end, Column):
        return False
    is_string = end.type == "string" and end.kind == "value"
    return is_string or bool(end.form) or end.kind == "text"


def _check_keys(
    signature: Signature, node: Node, source: Column | Record, target: End, scope: Scope
) -> None:
    enum = source.type if isinstance(source, Column) and isinstance(source.type, Enum) else None
    takes_text = _is_text(source) or bool(
        enum and enum.kind == "string" and signature.takes == "raw"
    )
    held = target.type if isinstance(target, Column) else None
    is_string = isinstance(held, Enum) and held.kind == "string" and signature.returns == "raw"
    needs = {
        "region": (signature.region and not signature.file, "`file`, the file that has the marks"),
        "row": (signature.row and isinstance(target, Column | Record), "`columns`"),
        "constant": (
            signature.constant and (not enum or enum.kind == "flags" or signature.trait),
            "a mapping from an enum that is not flags, and no `impl`",
        ),
        "impl": {
            "FromStr": (not takes_text, "a mapping from text, such as `from: a.Type.label`"),
            "Display": (not (_is_text(target) or is_string), "a mapping to text, such as `label`"),
        }.get(signature.trait, (False, "")),
    }
    for key, (is_wrong, needed) in needs.items():
        if is_wrong:
            scope.error(node.entries[key].name_at, f"this `{key}` needs {needed}")
