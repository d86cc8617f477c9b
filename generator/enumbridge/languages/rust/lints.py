"""The lints that a spec's own names would trip. An ordinary spec's crate allows none."""

from __future__ import annotations

import re

from enumbridge.model import Model
from enumbridge.model.outputs import Output

_NOT_CAMEL = re.compile(r"^_*[a-z]|__|[A-Za-z]_.|_[A-Za-z]")
_NOT_SNAKE = re.compile(r"[A-Z]|__")
# A module's user need not call all of it, and clippy spares names only if a crate exports them.
_IN_A_MODULE = (
    "dead_code",
    "clippy::enum_variant_names",
    "clippy::module_inception",
    "clippy::upper_case_acronyms",
    "clippy::wrong_self_convention",
)


def allowed(model: Model, output: Output) -> list[str]:
    enums, runtimes = model.enums.values(), model.runtimes
    types = [declared.name for declared in model.declarations]
    types += [member.renames.get("rust", "") for e in enums for member in e.members]
    types += [name for trait in output.host_types for name in (trait.trait, trait.plain_trait)]
    functions = [model.name, *(runtime.name for runtime in runtimes)]
    functions += [trait.function for trait in output.host_types]
    functions += [one.signatures["rust"].name or one.name for one in model.mappings_in("rust")]
    needed = {
        "non_camel_case_types": any(map(_NOT_CAMEL.search, filter(None, types))),
        "non_snake_case": any(map(_NOT_SNAKE.search, functions)),
        # The members can be all the values of a byte.
        "unreachable_patterns": any(len(enum.members) == 256 for enum in enums),
    }
    found = [lint for lint, is_needed in needed.items() if is_needed]
    return [*found, *_IN_A_MODULE] if output.layout == "module" else found
