"""The function that a mapping becomes in each language."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple, cast

from enumbridge.diagnostics import listed
from enumbridge.model.enums import Enum, Member, Repr
from enumbridge.model.mappings import BYTE_SIZE, EnumMapping, ErrorKind, ErrorStyle, Form, Signature
from enumbridge.model.outputs import Output
from enumbridge.model.records import INTEGERS, Record
from enumbridge.resolve.scope import Scope
from enumbridge.spec.nodes import Node

_ERROR_KINDS: dict[str, ErrorKind] = {
    "result": "result",
    "status": "status",
    "throw": "throw",
    "raise": "throw",
    "macro": "macro",
    "call": "call",
}


class Setting(NamedTuple):
    """A language that the spec generates, and its output's `signature` defaults."""

    output: Output
    defaults: dict[str, Node]


def written_signatures(
    mapping: Node,
    source: Enum | Record,
    target: Enum | Record | str,
    settings: list[Setting],
    scope: Scope,
) -> Iterator[tuple[Output, Signature]]:
    """What the spec says. `open_input` and `can_refuse` are still to be worked out."""
    for output, defaults in settings:
        own = mapping.get(output.name)
        if own and own.is_false:
            continue
        node = (own or mapping).replaced({**defaults, **(own.entries if own else {})})
        takes, takes_repr = _form(node, "takes", source, output, scope)
        returns, returns_repr = _form(node, "returns", target, output, scope)
        signature = Signature(
            takes=takes,
            returns=returns,
            open_input=False,
            can_refuse=False,
            takes_repr=takes_repr,
            returns_repr=returns_repr,
            name=node.text_of("name"),
            namespace=node.text_of("namespace"),
            owner=node.text_of("class"),
            file=node.text_of("file"),
            imports=node.texts_of("includes"),
            by_reference=node.flag_of("by_reference"),
            trait=cast(Literal["", "From", "TryFrom"], node.text_of("impl")),
            error=_error_style(node.get("error"), scope),
            location=node.name_at,
        )
        yield output, signature


def _form(
    node: Node, key: str, end: Enum | Record | str, output: Output, scope: Scope
) -> tuple[Form, Repr | None]:
    text = node.text_of(key)
    repr = Repr.named(text) if text in INTEGERS else None
    if isinstance(end, str):
        if repr and end != BYTE_SIZE:
            scope.error(node.at_of(key), "this mapping gives text, not an integer")
        return "raw", repr
    native = output.native(end)
    is_number = isinstance(end, Enum) and end.kind in ("int", "flags")
    if text == "native" and not native:
        hint = f"add `{end.runtime}` to the output's `bind`"
        scope.error(node.at_of(key), f"`{end.full_name}` is not bound in {output.name}", hint)
    elif (repr and not is_number) or (text == "raw" and isinstance(end, Record)):
        scope.error(node.at_of(key), f"`{end.full_name}` cannot be passed as `{text}`")
    elif text:
        return ("raw", repr) if repr else (cast(Form, text), None)
    return "native" if native else "mirror", None


def _error_style(node: Node | None, scope: Scope) -> ErrorStyle:
    if node is None or node.damaged:
        return ErrorStyle()
    if not node.is_map:
        return ErrorStyle("optional")
    keys = [key for key in _ERROR_KINDS if node.get(key)]
    ok, failed = node.text_of("ok"), node.text_of("failed")
    if len(keys) != 1:
        scope.error(node.name_at, "`error` takes exactly one way to refuse")
        return ErrorStyle()
    if not (keys == ["status"]) == bool(ok) == bool(failed):
        scope.error(node.name_at, "`status`, `ok` and `failed` go together")
    out = node.text_of("out", ErrorStyle().out)
    return ErrorStyle(_ERROR_KINDS[keys[0]], node.text_of(keys[0]), ok, failed, out)


def completed(
    signature: Signature, mapping: EnumMapping, node: Node, output: Output, scope: Scope
) -> Signature:
    language = output.name
    arms = mapping.arms_from(signature.takes, language)
    open_input = _is_open(signature, mapping.source, node, output)
    arms += [mapping.unknown] if open_input else []
    results = [arm.result for arm in arms if arm.result is not None]
    if signature.returns == "native":
        lacking = {r.name for r in results if isinstance(r, Member) and language not in r.symbols}
        if lacking:
            message = f"the native {language} type has no {listed(sorted(lacking))} to return"
            hint = "pin the runtime's version under `use`, or decide those arms under `except`"
            scope.error(signature.location, message, hint)
    size_type = Repr(False, 32) if mapping.target == BYTE_SIZE else None
    _check_fit(signature.takes_repr, [*mapping.source.members], signature, scope)
    _check_fit(signature.returns_repr or size_type, results, signature, scope)
    can_refuse = len(results) < len(arms) or _can_break_excludes(mapping, open_input)
    return checked(signature._replace(open_input=open_input, can_refuse=can_refuse), scope)


def checked(signature: Signature, scope: Scope) -> Signature:
    handled = signature.error.kind in ("macro", "call")
    if signature.trait == "From" and signature.can_refuse and not handled:
        hint = "use `impl: TryFrom`, or give `otherwise` and `unknown` a fallback"
        scope.error(signature.location, "`impl: From` cannot refuse, and this mapping can", hint)
    return signature


def _is_open(signature: Signature, source: Enum, node: Node, output: Output) -> bool:
    """Whether the parameter can hold a value that is no member. A Rust enum cannot."""
    in_rust = output.name == "rust"
    if signature.takes == "mirror":
        return bool(node.get("unknown")) and not in_rust
    native = output.native(source)
    if signature.takes == "raw" or not (in_rust and native and native.style == "enum"):
        return True
    # Left closed, the match is exhaustive, so a new upstream member stops the build.
    has_others = any(output.name in counter.symbols for counter in source.counters)
    is_partial = source.kind == "flags" or any(member.when for member in source.members)
    return has_others or is_partial or bool(node.get("unknown") or node.get("otherwise"))


def _check_fit(
    repr: Repr | None, results: list[Member | int | str], signature: Signature, scope: Scope
) -> None:
    for result in results if repr else ():
        value = result.value if isinstance(result, Member) else result
        if repr and isinstance(value, int) and not repr.holds(value):
            scope.error(signature.location, f"the value {value} does not fit in {repr.name}")
            return


def _can_break_excludes(mapping: EnumMapping, open_input: bool) -> bool:
    source, target = mapping.source, mapping.target
    if source.kind != "flags" or not isinstance(target, Enum):
        return False
    if open_input and source.excludes:
        return True
    apart = {frozenset((first.bits, second.bits)) for first, second in source.excludes}
    sets = [
        (arm.source.bits if arm.source else 0, arm.result.bits)
        for arm in (*mapping.arms, *([mapping.unknown] if open_input else []))
        if isinstance(arm.result, Member)
    ]
    return any(
        frozenset((one, other)) not in apart
        for first, second in target.excludes
        for one, bits in sets
        if bits & first.bits
        for other, other_bits in sets
        if other_bits & second.bits
    )
