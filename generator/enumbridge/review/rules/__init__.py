"""Finds what differs between two models. Causes are found before what follows from them."""

from __future__ import annotations

from enumbridge.model import Model
from enumbridge.review.changes import Change
from enumbridge.review.rules.bindings import compare_host_types, compare_natives
from enumbridge.review.rules.conversions import compare_conversions
from enumbridge.review.rules.domains import compare_domains
from enumbridge.review.rules.enums import compare_enums
from enumbridge.review.rules.findings import Findings
from enumbridge.review.rules.functions import compare_overloads, compare_support
from enumbridge.review.rules.mappings import compare_mappings
from enumbridge.review.rules.matching import Versions
from enumbridge.review.rules.outputs import compare_outputs
from enumbridge.review.rules.places import compare_places
from enumbridge.review.rules.records import compare_records
from enumbridge.review.rules.types import compare_types

# Effects of one severity are shown in this order, so the many derived conversions come last.
_RULES = (
    compare_outputs,
    compare_domains,
    compare_enums,
    compare_records,
    compare_natives,
    compare_host_types,
    compare_mappings,
    compare_places,
    compare_types,
    compare_overloads,
    compare_support,
    compare_conversions,
)


def compare(old: Model, new: Model, *, every_pair: bool = False) -> list[Change]:
    """What behaves differently in `new`: one change for each cause, the worst first.

    If very many conversions of one domain change, one of them stands for all that are like it,
    unless `every_pair` is true.
    """
    versions, found = Versions(old, new, every_pair), Findings()
    for rule in _RULES:
        rule(versions, found)
    return found.changes()
