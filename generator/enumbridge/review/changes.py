"""A finding of `diff`, and the kinds of finding. Users match on these names: never rename one."""

from __future__ import annotations

from typing import Literal, NamedTuple

from enumbridge.diagnostics import Location

Severity = Literal["breaking", "review", "safe"]
SEVERITIES: tuple[Severity, ...] = ("breaking", "review", "safe")
"""Worst first."""
TITLES = {"breaking": "breaking", "review": "needs review", "safe": "safe"}


class Change(NamedTuple):
    kind: str
    """A key of KINDS."""
    severity: Severity
    """The severity of its kind, or of its worst effect if that is worse."""
    subject: str
    """What changed: `npu.Element.F16`, `host.Element.INT8 -> npu.Element`, `mapping(INT8)`."""
    message: str
    """One line. All text from a spec is inside Markdown code spans."""
    location: Location
    in_old: bool = False
    """The location is in the old model, because the new one has no such thing."""
    effects: tuple[Change, ...] = ()
    """The changes that follow from this one, worst first. They have no effects of their own."""


_KINDS: dict[Severity, tuple[str, ...]] = {
    "breaking": (
        "ALIAS_REMOVED",
        "BINDING_CHANGED",
        "BINDING_REMOVED",
        "BYTE_SIZE_REMOVED",
        "CONSTRUCTOR_CHANGED",
        "CONVERSION_CHANGED",
        "CONVERSION_REFUSED",
        "ENUM_REMOVED",
        "ENUM_TYPE_CHANGED",
        "EXCLUSION_ADDED",
        "FIELD_DEFAULT_CHANGED",
        "FIELD_ORDER_CHANGED",
        "FIELD_REMOVED",
        "FIELD_REQUIRED",
        "FIELD_RULE_CHANGED",
        "FIELD_TYPE_CHANGED",
        "FUNCTION_REMOVED",
        "HOST_TYPE_CHANGED",
        "IDENTIFIER_REMOVED",
        "MAPPING_REMOVED",
        "MAPPING_TYPE_CHANGED",
        "MEMBER_CONDITION_CHANGED",
        "MEMBER_LABEL_CHANGED",
        "MEMBER_REMOVED",
        "MEMBER_SIZE_CHANGED",
        "MEMBER_STRING_CHANGED",
        "MEMBER_VALUE_CHANGED",
        "OUTPUT_API_CHANGED",
        "OUTPUT_REMOVED",
        "PACKAGE_RENAMED",
        "PAIR_REMOVED",
        "RECORD_REMOVED",
        "RETURN_TYPE_CHANGED",
        "ROW_CHANGED",
        "ROW_REMOVED",
        "SIGNATURE_CHANGED",
        "STRING_FORM_REMOVED",
    ),
    "review": (
        "ANNOTATIONS_CHANGED",
        "AVAILABILITY_CHANGED",
        "BIT_ORDER_CHANGED",
        "DEPENDENCY_CHANGED",
        "DISPATCH_WIDENED",
        "ERROR_ARGUMENTS_CHANGED",
        "FALLBACK_ADDED",
        "FIELD_ADDED",
        "FLAG_LIST_CHANGED",
        "FUNCTION_CAN_REFUSE",
        "IDENTIFIER_NOW_ALIAS",
        "INPUT_RANGE_CHANGED",
        "LOSSY_ARM_ADDED",
        "MEMBER_ADDED",
        "MEMBER_MEANING_CHANGED",
        "MEMBER_POSITION_CHANGED",
        "MEMBER_RENAMED",
        "OVERLOAD_ADDED",
        "PATTERN_CHANGED",
        "PLACE_MOVED",
        "PLACE_OPTION_CHANGED",
        "PLACE_REMOVED",
        "PREFERRED_CHANGED",
        "PRINTED_NAME_CHANGED",
        "REFUSAL_REPLACED",
        "REGION_CHANGED",
        "REPACKED_ARM_ADDED",
        "ROW_FILLED_IN",
        "ROW_LEFT_OUT",
        "ROW_UNDECIDED",
        "VOCABULARY_CHANGED",
    ),
    "safe": (
        "ALIAS_ADDED",
        "ARM_ADDED",
        "ARM_NOW_EXACT",
        "BINDING_ADDED",
        "BYTE_SIZE_ADDED",
        "CONVERSION_ADDED",
        "COUNTER_CHANGED",
        "DOC_CHANGED",
        "ENUM_ADDED",
        "ENUM_DOMAIN_CHANGED",
        "ERROR_TEXT_CHANGED",
        "EXCLUSION_REMOVED",
        "FIELD_DEFAULT_ADDED",
        "FLAG_ADDED",
        "FUNCTION_ADDED",
        "FUNCTION_CANNOT_REFUSE",
        "FUNCTION_OPTION_CHANGED",
        "HOST_TYPE_ADDED",
        "IDENTIFIER_ADDED",
        "MAPPING_ADDED",
        "MAPPING_RENAMED",
        "MEANING_ADDED",
        "MEANING_CHANGED",
        "MEANING_REMOVED",
        "MEANING_RENAMED",
        "MEMBER_CONDITION_REMOVED",
        "METADATA_CHANGED",
        "NATIVE_CHANGED",
        "OUTPUT_ADDED",
        "OUTPUT_OPTION_CHANGED",
        "PLACE_ADDED",
        "RECORD_ADDED",
        "ROW_ADDED",
        "STRING_FORM_ADDED",
    ),
}
KINDS = {kind: severity for severity, kinds in _KINDS.items() for kind in kinds}
