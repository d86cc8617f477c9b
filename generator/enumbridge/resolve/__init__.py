"""From checked nodes to the model. What a spec means is decided here, once."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from enumbridge.diagnostics import Problems
from enumbridge.model import Model
from enumbridge.model.profiles import Profile
from enumbridge.resolve.enums import resolve_enums
from enumbridge.resolve.outputs import default_output, resolve_outputs, resolve_package
from enumbridge.resolve.scope import Scope
from enumbridge.spec.gathering import Declarations


def resolve(
    declared: Declarations, spec_folder: Path, profiles: Mapping[str, Profile], problems: Problems
) -> Model:
    """The model is whole only if `problems` has no errors afterwards."""
    root, sections = declared.root, declared.sections
    scope = Scope(problems, profiles, complete=declared.complete)
    if not root.get("name") and not root.broken("name"):
        hint = "it names the generated package or namespace"
        problems.error(root.at, "a spec needs the key `name`", hint)
    domains = scope.domains = resolve_enums(declared, scope)
    # Start-up time counts, and many specs have no records or mappings.
    if sections["records"]:
        from enumbridge.resolve.records import resolve_records

        resolve_records(sections["records"], scope)
    outputs = resolve_outputs(root, spec_folder, scope)
    if outputs and not (sections["enums"] or sections["records"] or problems.has_errors):
        hint = "add `enums`, or `use` a runtime of the catalog"
        problems.error(root.entries["outputs"].name_at, "there is nothing to generate", hint)
    model = Model(
        name=root.text_of("name"),
        domains=domains,
        enums=scope.enums,
        records=scope.records,
        outputs=outputs,
        package=resolve_package(root, problems),
        files_read=declared.files,
        location=root.at_of("name"),
    )
    if sections["mappings"]:
        model = _with_mappings(model, declared, spec_folder, scope)
    if any(node.get("rows") for _, node in sections["enums"] + sections["mappings"]):
        from enumbridge.resolve.rows import resolve_places

        model = model._replace(places=resolve_places(declared, model, spec_folder, scope))
    return model


def _with_mappings(model: Model, declared: Declarations, spec_folder: Path, scope: Scope) -> Model:
    from enumbridge.resolve.mappings import resolve_mappings
    from enumbridge.resolve.signatures import Setting

    written, profiles = declared.root.entries_of("outputs"), scope.profiles
    settings = [
        Setting(output, written[name].entries_of("signature"))
        for name, output in model.outputs.items()
        if output.language
    ]
    # If the spec declares no language, `generate --out` writes the default ones, so those need
    # signatures.
    settings = settings or [
        Setting(default_output(name, spec_folder), {})
        for name in sorted(profiles)
        if profiles[name].is_default
    ]
    mappings = resolve_mappings(declared.sections["mappings"], settings, scope)
    return model._replace(mappings=mappings)
