"""Whether a mapping's function can be given a non-member, and whether it can refuse."""

from __future__ import annotations

from collections.abc import Iterable

from enumbridge.diagnostics import listed
from enumbridge.model.enums import Enum, Member, Repr
from enumbridge.model.mappings import Arm, Cell, EnumMapping, Signature
from enumbridge.model.outputs import Output
from enumbridge.resolve.scope import Scope
from enumbridge.spec.nodes import Node


def completed(
    signature: Signature, mapping: EnumMapping, node: Node, output: Output, scope: Scope
) -> Signature:
    profile = scope.profiles[output.name]
    arms = mapping.arms_from(signature.takes, output.native_key)
    refuses_members = any(arm.result is None for arm in arms)
    open_input = _is_open(signature, mapping.source, node, output, refuses_members, scope)
    arms += [mapping.unknown] if open_input else []
    answered = [arm for arm in arms if arm.result is not None]
    rows = [mapping.cells(arm) for arm in answered]
    for place, column in enumerate(mapping.gives):
        cells = [row[place] for row in rows]
        is_bound = isinstance(column.type, Enum) and output.native(column.type) and not column.form
        if signature.returns == "native" and is_bound:
            _check_symbols(zip(answered, cells, strict=True), signature, output, scope)
        size_type = Repr(False, 32) if column.kind == "size" else None
        gives = profile.holding(column.type, signature.returns_repr)
        _check_fit(gives or size_type, cells, signature, scope)
    takes = profile.holding(mapping.source, signature.takes_repr)
    _check_fit(takes, mapping.source.members, signature, scope)
    if signature.constant and any(arm.kind == "fallback" for arm in arms if not arm.source):
        hint = "a table has rows only for members; add `unknown: refuse`"
        scope.error(signature.location, "a `constant` cannot give a non-member a fallback", hint)
    can_refuse = len(rows) < len(arms) or _can_break_excludes(mapping, open_input)
    return checked(signature._replace(open_input=open_input, can_refuse=can_refuse), scope)


def checked(signature: Signature, scope: Scope) -> Signature:
    error, trait = signature.error, signature.trait
    is_handled = error.kind in ("macro", "call") and not error.error_type
    if trait in ("From", "Display") and signature.can_refuse and not is_handled:
        hint = "give `otherwise` and `unknown` a fallback"
        hint = f"use `impl: TryFrom`, or {hint}" if trait == "From" else hint
        message = f"`impl: {trait}` cannot refuse, and this mapping can"
        scope.error(signature.location, message, hint)
    return signature


def _is_open(
    signature: Signature,
    source: Enum,
    node: Node,
    output: Output,
    refuses_members: bool,
    scope: Scope,
) -> bool:
    """Whether the parameter can hold a value that is no member, so that the function needs an arm
    for `unknown`."""
    is_closed = scope.profiles[output.name].closed_enums
    if signature.takes == "mirror":
        return bool(node.get("unknown")) and not is_closed
    native = output.native(source)
    if signature.takes == "raw" or not (is_closed and native and native.style == "enum"):
        return True
    has_others = any(output.native_key in counter.symbols for counter in source.counters)
    if source.kind == "flags" or native.non_exhaustive:
        return True
    if signature.exhaustive:
        return has_others
    # A function that already refuses some members can also refuse those that upstream adds later.
    # One that never refuses gets no default arm, so that a new member stops the build.
    has_room = refuses_members and bool(native.origin)
    is_partial = has_others or any(member.when for member in source.members)
    return has_room or is_partial or bool(node.get("unknown") or node.get("otherwise"))


def _check_symbols(
    results: Iterable[tuple[Arm, Cell]], signature: Signature, output: Output, scope: Scope
) -> None:
    lacking = [
        (arm, cell)
        for arm, cell in results
        if isinstance(cell, Member) and output.native_key not in cell.symbols
    ]
    if not lacking:
        return
    names = listed(sorted({member.name for _, member in lacking}))
    sources = {arm.source.name: arm for arm, _ in lacking if arm.source and arm.kind != "fallback"}
    hint = "give the fallback another `to`"
    if sources:
        hint = f"under `except`, refuse {listed(sources)} or give another `to`; or use `only`"
    scope.error(signature.location, f"the native {output.name} type has no {names} to return", hint)


def _check_fit(
    repr: Repr | None, cells: Iterable[Cell], signature: Signature, scope: Scope
) -> None:
    for cell in cells if repr else ():
        value = cell.value if isinstance(cell, Member) else cell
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
