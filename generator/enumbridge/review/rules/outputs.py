"""The package, and the options of its outputs."""

from __future__ import annotations

from enumbridge.model import Model
from enumbridge.model.outputs import Crate, Output
from enumbridge.review.phrases import code
from enumbridge.review.rules.findings import Findings, now
from enumbridge.review.rules.matching import Versions

_OPTIONS = {
    "OUTPUT_API_CHANGED": ("layout", "file", "enable", "serde", "parse_error"),
    "OUTPUT_OPTION_CHANGED": ("tests", "format", "comment"),
}


def compare_outputs(versions: Versions, found: Findings) -> None:
    old, new = versions.old, versions.new
    # A model without a name stands for a spec that does not exist on its side.
    if old.name and new.name:
        _package(old, new, found)
    for old_output, new_output in found.in_both("output", old.outputs, new.outputs):
        _options(old_output, new_output, found)
        _bound(old_output, new_output, found)


def _package(old: Model, new: Model, found: Findings) -> None:
    if old.name != new.name:
        message = f"Package {code(old.name)} is now named {code(new.name)}"
        found.add("PACKAGE_RENAMED", new.name, message, new.location)
    for key, before, after in zip(new.package._fields, old.package, new.package, strict=True):
        if before != after:
            message = now(new.name, key, _shown(before), _shown(after))
            found.add("METADATA_CHANGED", new.name, message, new.location)


def _options(old: Output, new: Output, found: Findings) -> None:
    for kind, keys in _OPTIONS.items():
        for key in keys:
            before, after = (_option(output, key) for output in (old, new))
            if before != after:
                message = now(f"outputs.{new.name}", f"option {code(key)}", before, after)
                is_addition = key == "serde" and not before
                found.add(
                    "OUTPUT_OPTION_CHANGED" if is_addition else kind,
                    new.name,
                    message,
                    new.location,
                )
    for crate in sorted({*old.dependencies, *new.dependencies}):
        before, after = (_crate(output.dependencies.get(crate)) for output in (old, new))
        if before != after:
            message = now(f"outputs.{new.name}", f"dependency {code(crate)}", before, after)
            found.add("DEPENDENCY_CHANGED", new.name, message, new.location)


def _option(output: Output, key: str) -> str:
    return output.serde_style if key == "serde" else _shown(getattr(output, key))


def _bound(old: Output, new: Output, found: Findings) -> None:
    for name in sorted(old.bind ^ new.bind):
        kind, verb = (
            ("BINDING_ADDED", "now") if name in new.bind else ("BINDING_REMOVED", "no longer")
        )
        found.add(
            kind,
            name,
            f"Output {code(new.name)} {verb} binds {code(name)}",
            new.location,
            because=[("enum", name), ("record", name)],
            explains=[("binding", new.name, name)],
            alike=f"types are {verb} bound in {code(new.name)}",
        )


def _shown(value: object) -> str:
    if isinstance(value, (tuple, frozenset)):
        return ", ".join(sorted(value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def _crate(crate: Crate | None) -> str:
    if crate is None:
        return ""
    features = sorted(crate.features) + ["default"] * crate.default_features
    return " +".join([crate.version or "*", *features])
