"""What the output needs from Cargo: dependencies and features."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import NamedTuple

from enumbridge.model import Model
from enumbridge.model.enums import HostType
from enumbridge.model.mappings import EnumMapping
from enumbridge.model.outputs import Crate, Output
from enumbridge.model.rust_paths import OWN_ROOTS, root_of


class Dependency(NamedTuple):
    crate: Crate
    is_optional: bool = False
    """It is behind a feature of its own name."""


def toml(value: str | tuple[str, ...]) -> str:
    # JSON's strings and arrays are TOML's, but for one control character.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def host_types(model: Model, output: Output) -> list[HostType]:
    """Each type once."""
    hosts = (host for trait in output.host_types for _, host in model.hosted(trait.enum, "rust"))
    return list({host.type: host for host in hosts}.values())


def needs_alloc(model: Model, output: Output) -> bool:
    if not model.records and not output.host_types:
        return False
    from enumbridge.languages.rust.host_types import is_string

    fields = (field for record in model.records.values() for field in record.fields)
    return (
        any(field.is_list or field.type == "string" for field in fields)
        or any(not isinstance(m, EnumMapping) and m.over_list for m in model.mappings.values())
        or any(map(is_string, host_types(model, output)))
    )


def switches(model: Model) -> list[str]:
    """The features that `when` names."""
    conditions = [member.when for enum in model.enums.values() for member in enum.members]
    for mapping in model.mappings_in("rust"):
        if isinstance(mapping, EnumMapping):
            conditions += [arm.when for arm in mapping.arms]
    return sorted({when.feature for when in conditions if when and when.feature})


def dependencies(model: Model, output: Output) -> dict[str, Dependency]:
    """What the code mentions, as the output's `dependencies` say where they name it."""
    # Rust code spells a crate's hyphens as underscores.
    given = {name.replace("-", "_"): name for name in output.dependencies}
    found = {name: Dependency(crate) for name, crate in output.dependencies.items()}
    for name, (needed, is_optional) in _needed(model, output):
        name = given.get(name.replace("-", "_"), name)
        crate = output.dependencies.get(name, needed)
        features = tuple(dict.fromkeys(crate.features + needed.features))
        version = crate.version or ("" if crate.path else needed.version)
        found[name] = Dependency(crate._replace(version=version, features=features), is_optional)
    return dict(sorted(found.items()))


def _needed(model: Model, output: Output) -> Iterator[tuple[str, Dependency]]:
    if style := output.serde_style:
        derives = style == "identifier" or bool(model.records)
        features = ("derive",) * derives + ("alloc",) * needs_alloc(model, output)
        yield "serde", Dependency(Crate("1", features=features), is_optional=True)
    if output.host_types:
        from enumbridge.languages.rust.host_types import crate_of

        for host in filter(crate_of, host_types(model, output)):
            yield host.needs, Dependency(Crate(host.version), is_optional=True)
    for native in filter(None, map(output.native, model.declarations)):
        if native.origin not in ("", "core") and root_of(native.type) not in OWN_ROOTS:
            yield native.origin, Dependency(Crate(native.version))


def manifest_context(model: Model, output: Output) -> dict[str, object]:
    needed = dependencies(model, output)
    features: dict[str, tuple[str, ...]] = dict.fromkeys(switches(model), ())
    features |= {name: (f"dep:{name}",) for name, one in needed.items() if one.is_optional}
    return {
        "name": model.name,
        "package": model.package._replace(license=model.package.spdx_license),
        "features": sorted(features.items()),
        "dependencies": needed,
        "toml": toml,
        "lib_path": "",
        "test_path": "",
    }
