"""What the output needs from Cargo, and the paths of a spec that only a user's crate has."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import NamedTuple

from enumbridge.diagnostics import Location
from enumbridge.languages.rust.host_types import ALLOCATING, crate_of, feature_of
from enumbridge.languages.rust.names import PROFILE, is_own, root_of
from enumbridge.model.mappings import EnumMapping
from enumbridge.model.outputs import Crate
from enumbridge.model.records import SCALARS
from enumbridge.plan.outline import Plan
from enumbridge.plan.versions import oldest_first

_CORE_MACROS = ("panic", "todo", "unimplemented", "unreachable")


class Dependency(NamedTuple):
    crate: Crate
    is_optional: bool = False
    """It is behind a feature of its own name."""


def toml(value: str | tuple[str, ...]) -> str:
    # JSON's strings and arrays are TOML's, but for one control character.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def switches(plan: Plan) -> list[str]:
    """The features that `when` names."""
    conditions = [member.when for enum in plan.model.enums.values() for member in enum.members]
    conditions += [arm.when for arm in plan.arms]
    return sorted({when.feature for when in conditions if when and when.feature})


def dependencies(plan: Plan) -> dict[str, Dependency]:
    """What the code mentions, as the output's `dependencies` say where they name it."""
    given = plan.output.dependencies
    # Rust code spells a crate's hyphens as underscores.
    names = {name.replace("-", "_"): name for name in given}
    found = {name: Dependency(crate) for name, crate in given.items()}
    # Where two types ask for different versions of one crate, the newer comes last and wins.
    wanted = sorted(_needed(plan), key=lambda one: oldest_first(one[1].crate.version))
    for name, (needed, is_optional) in wanted:
        name = names.get(name.replace("-", "_"), name)
        crate = given.get(name, needed)
        features = tuple(dict.fromkeys(crate.features + needed.features))
        version = crate.version or ("" if crate.path else needed.version)
        found[name] = Dependency(crate._replace(version=version, features=features), is_optional)
    return dict(sorted(found.items()))


def _needed(plan: Plan) -> Iterator[tuple[str, Dependency]]:
    if plan.serde:
        derives = plan.serde == "identifier" or bool(plan.records)
        features = (("derive",) if derives else ()) + (("alloc",) if plan.needs.allocation else ())
        yield "serde", Dependency(Crate("1", features=features), is_optional=True)
    for table in plan.host_tables:
        for host in (host for _, host in table.types if crate_of(host)):
            yield host.needs, Dependency(Crate(host.version), bool(feature_of(host, table.trait)))
    for native in (declared.natives["rust"] for declared in plan.natives):
        if native.origin not in ("", "core") and root_of(native.type) not in PROFILE.own_roots:
            yield native.origin, Dependency(Crate(native.version))


def manifest_context(plan: Plan) -> dict[str, object]:
    needed, package = dependencies(plan), plan.model.package
    features: dict[str, tuple[str, ...]] = dict.fromkeys(switches(plan), ())
    features |= {name: (f"dep:{name}",) for name, one in needed.items() if one.is_optional}
    return {
        "name": plan.model.name,
        "package": package._replace(license=package.spdx_license),
        "features": sorted(features.items()),
        "dependencies": needed,
        "toml": toml,
        "lib_path": "",
        "test_path": "",
    }


def paths_without_a_crate(plan: Plan) -> Iterator[tuple[str, Location]]:
    """The paths that start neither with `core` nor with a dependency, so that only the user's crate
    can have them."""
    crates = {"core", *SCALARS, *(name.replace("-", "_") for name in dependencies(plan))}
    yield from ((path, at) for path, at in user_paths(plan) if root_of(path) not in crates)
    for signature in (function.signature for function in plan.functions.values()):
        macro = signature.error.symbol if signature.error.kind == "macro" else ""
        if macro and not root_of(macro) and macro not in _CORE_MACROS:
            yield macro, signature.location
        if root_of(signature.owner) in PROFILE.own_roots:
            yield signature.owner, signature.location


def user_paths(plan: Plan) -> Iterator[tuple[str, Location]]:
    """The paths of the types, functions and constants for which the spec names no crate."""
    output = plan.output
    found = [(output.parse_error, output.location)]
    for native in (declared.natives["rust"] for declared in plan.natives):
        path = native.prefix + "*" if native.type in SCALARS else native.type
        if not native.origin or is_own(path):
            found.append((path, native.location))
    for table in plan.host_tables:
        found.append((table.trait.existing, table.trait.location))
        found += [(host.type, output.location) for _, host in table.types]
    for function in plan.functions.values():
        signature, mapping, error = function.signature, function.mapping, function.signature.error
        paths = [signature.row, error.error_type]
        if error.kind != "macro" or root_of(error.symbol):
            paths.append(error.symbol)
        paths += [word for word in error.args or () if root_of(word)]
        if isinstance(mapping, EnumMapping):
            for place, column in enumerate(mapping.gives):
                if column.kind == "symbol":
                    arms = (
                        arm for arm in (*mapping.arms, mapping.unknown) if arm.result is not None
                    )
                    paths += [column.title, *(str(mapping.cells(arm)[place]) for arm in arms)]
        else:
            found += [(rule.call.get("rust", ""), rule.location) for rule in mapping.rules]
        found += [(path, signature.location) for path in dict.fromkeys(paths)]
    return ((path, at) for path, at in found if path not in ("", *SCALARS, *ALLOCATING))
