"""From checked nodes to the model. Every decision about a spec is made here, once."""

from __future__ import annotations

from pathlib import Path

from enumbridge.diagnostics import Problems
from enumbridge.model import Model
from enumbridge.model.outputs import LANGUAGES, Output
from enumbridge.resolve.enums import resolve_enums
from enumbridge.resolve.outputs import resolve_outputs, resolve_package
from enumbridge.resolve.scope import Scope
from enumbridge.spec.gathering import Declarations


def resolve(declared: Declarations, spec_folder: Path, problems: Problems) -> Model:
    """The model is whole only if `problems` has no errors afterwards."""
    root, sections = declared.root, declared.sections
    scope = Scope(problems, complete=declared.complete)
    if not root.get("name") and not root.broken("name"):
        hint = "it names the Python package, the Rust crate and the C++ namespace"
        problems.error(root.at, "a spec needs the key `name`", hint)
    domains = resolve_enums(declared, scope)
    # Start-up time counts, and many specs have no records or mappings.
    if sections["records"]:
        from enumbridge.resolve.records import resolve_records

        resolve_records(sections["records"], scope)
    outputs = resolve_outputs(root, spec_folder, domains, scope)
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
    if not sections["mappings"]:
        return model
    from enumbridge.resolve.mappings import resolve_mappings
    from enumbridge.resolve.signatures import Setting

    written = root.entries_of("outputs")
    settings = [
        Setting(output, written[name].entries_of("signature"))
        for name, output in outputs.items()
        if name in LANGUAGES
    ]
    # With no language declared, `generate --out` gives them all.
    settings = settings or [Setting(Output(name, spec_folder), {}) for name in sorted(LANGUAGES)]
    return model._replace(mappings=resolve_mappings(sections["mappings"], settings, scope))
