"""The package, and the options of its outputs."""

from __future__ import annotations

from enumbridge.json_model.writing import NOT_STORED
from enumbridge.model import Model
from enumbridge.model.outputs import Crate, Output
from enumbridge.plan.api import is_narrower
from enumbridge.plan.needs import parts_of
from enumbridge.review import phrases
from enumbridge.review.phrases import code
from enumbridge.review.rules.findings import Findings, now
from enumbridge.review.rules.matching import Versions
from enumbridge.review.rules.paths import compare_paths

# A change to any other option is OUTPUT_API_CHANGED.
_KINDS = {
    "annotations": "ANNOTATIONS_CHANGED",
    "tests": "OUTPUT_OPTION_CHANGED",
    "format": "OUTPUT_OPTION_CHANGED",
    "comment": "OUTPUT_OPTION_CHANGED",
}
_COMPARED_APART = {"name", "emit", "bind", "host_types", "dependencies", *NOT_STORED}


def compare_outputs(versions: Versions, found: Findings) -> None:
    old, new = versions.old, versions.new
    # A model without a name stands for a spec that does not exist on its side.
    if old.name and new.name:
        _package(old, new, found)
    for old_output, new_output in found.in_both("output", old.outputs, new.outputs):
        _emit(old_output, new_output, found)
        _options(versions, old_output, new_output, found)
        compare_paths(versions, old_output, new_output, found)
        _bound(old_output, new_output, found)


def _package(old: Model, new: Model, found: Findings) -> None:
    if old.name != new.name:
        message = f"Package {code(old.name)} is now named {code(new.name)}"
        found.add("PACKAGE_RENAMED", new.name, message, new.location, explains=[("package",)])
    for key, before, after in zip(new.package._fields, old.package, new.package, strict=True):
        if before != after:
            message = now(new.name, key, phrases.setting(before), phrases.setting(after))
            found.add("METADATA_CHANGED", new.name, message, new.location)


def _emit(old: Output, new: Output, found: Findings) -> None:
    before, after = parts_of(old), parts_of(new)
    if old.emit != new.emit:
        # Going from a drop-in to the library does not only add, because the two have different
        # error types.
        is_addition = before <= after and old.is_drop_in == new.is_drop_in
        shown = (phrases.setting(output.emit) or "all" for output in (old, new))
        found.add(
            "OUTPUT_OPTION_CHANGED" if is_addition else "OUTPUT_API_CHANGED",
            new.name,
            now(f"outputs.{new.name}", "option `emit`", *shown),
            new.location,
            explains=[("emit", new.name)],
        )


def _options(versions: Versions, old: Output, new: Output, found: Findings) -> None:
    were, are = old._asdict(), new._asdict()
    if plans := versions.plans.get(new.language):
        were["serde"], are["serde"] = (plan.serde for plan in plans)
    is_milder = {
        "serde": not were["serde"],
        "visibility": is_narrower(old.visibility, new.visibility),
        "non_exhaustive": old.non_exhaustive,
    }
    # `language` comes first, so that the options that change with it are listed as its effects.
    for key in sorted(Output._fields, key=lambda key: key != "language"):
        before, after = phrases.setting(were[key]), phrases.setting(are[key])
        if key not in _COMPARED_APART and before != after:
            kind = _KINDS.get(key, "OUTPUT_API_CHANGED")
            found.add(
                "OUTPUT_OPTION_CHANGED" if is_milder.get(key) else kind,
                new.name,
                now(f"outputs.{new.name}", f"option {code(key)}", before, after),
                new.location,
                because=[("emit", new.name), ("language", new.name)],
                explains=[("language", new.name)] if key == "language" else [],
            )
    for crate in sorted({*old.dependencies, *new.dependencies}):
        before, after = (_crate(output.dependencies.get(crate)) for output in (old, new))
        if before != after:
            message = now(f"outputs.{new.name}", f"dependency {code(crate)}", before, after)
            found.add("DEPENDENCY_CHANGED", new.name, message, new.location)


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


def _crate(crate: Crate | None) -> str:
    if crate is None:
        return ""
    features = sorted(crate.features) + (["default"] if crate.default_features else [])
    return " +".join([crate.version or "*", *features])
