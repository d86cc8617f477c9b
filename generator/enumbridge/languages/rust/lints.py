"""The lints that a spec's own names would trip. An ordinary spec's crate allows none."""

from __future__ import annotations

import re

from enumbridge.plan.outline import Plan

_NOT_CAMEL = re.compile(r"^_*[a-z]|__|[A-Za-z]_.|_[A-Za-z]")
_NOT_SNAKE = re.compile(r"[A-Z]|__")
# A module's user need not call all of it, and clippy spares names only if a crate exports them.
_IN_A_MODULE = (
    "dead_code",
    "clippy::enum_variant_names, clippy::module_inception",
    "clippy::upper_case_acronyms, clippy::wrong_self_convention",
)


def allowed(plan: Plan) -> list[str]:
    traits, signatures = plan.output.host_types, [f.signature for f in plan.functions.values()]
    types = [one.name for runtime in plan.runtimes for one in runtime.declarations]
    types += [member.renames.get("rust", "") for enum in plan.enums for member in enum.members]
    types += [name for trait in traits for name in (trait.trait, trait.plain_trait)]
    functions = [plan.model.name, *(runtime.name for runtime in plan.runtimes)]
    functions += [trait.function for trait in traits] + [one.parameter for one in signatures]
    functions += [one.name or name for name, one in zip(plan.functions, signatures, strict=True)]
    needed = {
        "non_camel_case_types": any(map(_NOT_CAMEL.search, filter(None, types))),
        "non_snake_case": any(map(_NOT_SNAKE.search, functions)),
        # The members can be all the values of a byte.
        "unreachable_patterns": any(len(enum.members) == 256 for enum in plan.enums),
    }
    found = [lint for lint, is_needed in needed.items() if is_needed]
    return [*found, *_IN_A_MODULE] if plan.output.layout == "module" else found
