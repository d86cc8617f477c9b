"""The API of the named mappings."""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.model.mappings import EnumMapping, RecordMapping, Signature
from enumbridge.naming import camel, lower_camel, snake, upper_snake
from enumbridge.plan.api.conventions import CONVENTIONS
from enumbridge.plan.conditions import live_arms
from enumbridge.plan.ends import Ends
from enumbridge.plan.functions import function_of
from enumbridge.plan.outline import Plan
from enumbridge.plan.refusals import Refuser, Shape, shape_of
from enumbridge.plan.values import Type, type_of


class Declaration(NamedTuple):
    """A function as its callers see it. Defaults are spelled out, so writing one is no change."""

    name: str
    """Empty for a trait's impl."""
    namespace: str
    owner: str
    trait: str
    is_table: bool
    takes: str
    keyword: str
    """The parameter's name, where a caller can write it."""
    returns: str
    error_style: str
    error_arguments: str
    takes_unknown: bool
    """A value that is no member can reach it, if only through a cast."""
    shows_refusals: bool
    """What it refuses is no error to a caller, but a result: that of the user's own function, or
    a table that lacks the row."""


def declaration_of(mapping: EnumMapping | RecordMapping, plan: Plan) -> Declaration:
    output, profile, conventions = plan.output, plan.profile, CONVENTIONS[plan.output.language]
    signature = mapping.signatures[output.name]
    error, refuser = signature.error, Refuser(mapping, output)
    takes, gives = _ends(mapping, plan)
    words = {
        "package": plan.model.name,
        "name": mapping.name,
        "snake": snake(mapping.name),
        "upper": upper_snake(mapping.name),
        "camel": camel(mapping.name),
        "lower_camel": lower_camel(mapping.name),
    }
    # A function in a region is in whatever namespace the user's file has open there.
    usual_namespace = "" if signature.owner or signature.region else conventions.function_namespace
    usual_keyword = "value" if isinstance(mapping, EnumMapping) else ""
    shape = "plain" if signature.constant else shape_of(signature, output)
    usual_name = conventions.table_name if signature.constant else conventions.function_name
    if shape == "status":
        usual_name = conventions.status_prefix + usual_name
    if signature.namespace or signature.owner:
        # Where names are flat, what holds the function stands in place of the package.
        usual_name = usual_name.removeprefix("{package}_")
    kind = profile.refuses_by if error.kind == "default" and not error.symbol else error.kind
    status = (error.ok, error.failed, error.out) if error.kind == "status" else ()
    return Declaration(
        name="" if signature.trait else signature.name or usual_name.format_map(words),
        namespace=signature.namespace or usual_namespace.format_map(words),
        owner=signature.owner,
        trait=signature.trait,
        is_table=signature.constant,
        takes=takes + (" by reference" if _is_borrowed(mapping, signature, plan) else ""),
        keyword=(signature.parameter or usual_keyword) if conventions.names_arguments else "",
        returns=shaped(gives, shape),
        error_style=" ".join(
            filter(None, (kind, error.symbol, error.variant, error.error_type, *status))
        ),
        error_arguments=", ".join(one.text or one.kind for one in refuser.arguments),
        takes_unknown=signature.open_input or not profile.closed_enums,
        shows_refusals=signature.constant or error.kind == "call",
    )


def pieces_passed(mapping: EnumMapping | RecordMapping, plan: Plan) -> set[str]:
    """Each list of arguments that the user's error gets for a message, as `text, value`."""
    kinds = {one.kind for one in Refuser(mapping, plan.output).arguments}
    if "pieces" not in kinds or CONVENTIONS[plan.output.language].formats_pieces:
        return set()
    refusals = function_of(mapping, plan.output).refusals()
    return {", ".join(piece.kind for piece in refusal.message) for refusal in refusals}


def overloads_of(plan: Plan) -> dict[str, list[str]]:
    """For each mapping, those whose functions have its function's name, itself among them."""
    by_name: dict[tuple[str, ...], list[str]] = {}
    for mapping in plan.model.mappings_in(plan.output.name):
        declared = declaration_of(mapping, plan)
        if declared.name and CONVENTIONS[plan.output.language].has_overloads:
            name = (declared.namespace, declared.owner, declared.name)
            by_name.setdefault(name, []).append(mapping.name)
    return {mapping: group for group in by_name.values() for mapping in group}


def shaped(type: str, shape: Shape | str) -> str:
    """A return type, in no language's spelling."""
    return type if shape == "plain" else f"{'Result' if shape == 'result' else shape}<{type}>"


def switches_of(plan: Plan) -> set[str]:
    """The build switches that a package's manifest declares, so that its users can name them."""
    output = plan.output
    if not (CONVENTIONS[plan.output.language].declares_switches and output.layout == "package"):
        return set()
    found = {member.when for enum in plan.enums for member in enum.members}
    for mapping in plan.model.mappings_in(output.name) if "mappings" in plan.parts else ():
        if isinstance(mapping, EnumMapping) and any(arm.when for arm in mapping.arms):
            found.update(one for _, _, when in live_arms(mapping, output) for one in when)
    return {condition.feature for condition in found if condition and condition.feature}


def _ends(mapping: EnumMapping | RecordMapping, plan: Plan) -> tuple[str, str]:
    signature = mapping.signatures[plan.output.name]
    if isinstance(mapping, RecordMapping):
        takes = type_of(mapping.source, signature.takes)
        return _in_words(takes), _in_words(type_of(mapping.target, signature.returns))
    ends = Ends(mapping, plan.output)
    if not mapping.gives_rows:
        return _in_words(ends.takes), _in_words(ends.gives)
    columns = ", ".join(map(_in_words, ends.columns.values()))
    return _in_words(ends.takes), f"{signature.row or f'{camel(mapping.name)}Row'}({columns})"


def _in_words(type: Type) -> str:
    if type.kind == "scalar" or type.declared is None:
        return f"{type.text} text" if type.text else "text" if type.is_text else type.name
    form = {"mirror": "", "fields": "raw "}.get(type.kind, f"{type.kind} ")
    return form + type.declared.full_name


def _is_borrowed(mapping: EnumMapping | RecordMapping, signature: Signature, plan: Plan) -> bool:
    if signature.by_reference or signature.by_value:
        return signature.by_reference
    is_record = isinstance(mapping, RecordMapping)
    conventions = CONVENTIONS[plan.output.language]
    if suffixes := conventions.borrows_except_in:
        return (is_record or signature.takes == "native") and not signature.file.endswith(suffixes)
    return is_record and conventions.borrows_records
