"""From a spec file to its model."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from enumbridge.diagnostics import EnumbridgeError, Problems
from enumbridge.languages import language
from enumbridge.model import Model
from enumbridge.plan.profiles import PROFILES
from enumbridge.resolve import resolve
from enumbridge.spec import catalog
from enumbridge.spec.files import Disk, Files
from enumbridge.spec.gathering import FORMAT_VERSION, gather


def load(
    path: str | Path,
    *,
    files: Files | None = None,
    strict: bool = False,
    pedantic: bool = False,
    for_review: bool = False,
) -> Model:
    """Raises EnumbridgeError with everything that was found, if any of it is an error.

    `strict` makes warnings errors, and `pedantic` notes as well. `for_review` also opens a spec
    that loses data without saying so, from which no code may be generated.
    """
    path = Path(path)
    problems = Problems()
    declared = gather(path, files or Disk(), problems)
    model = resolve(declared, path.parent, PROFILES, problems) if declared else None
    if model and not problems.has_errors:
        for name, output in model.outputs.items():
            if output.language:
                problems.found.extend(language(name).check(model, output))
        if model.places:
            from enumbridge import rows

            problems.found.extend(rows.check(model))
    problems.found.extend(
        loss._replace(severity="warning") if for_review else loss for loss in problems.losses
    )
    fatal = ("warning", "note") if pedantic else ("warning",) if strict else ()
    found = [
        diagnostic._replace(severity="error") if diagnostic.severity in fatal else diagnostic
        for diagnostic in problems.in_file_order()
    ]
    if model is None or any(diagnostic.severity == "error" for diagnostic in found):
        raise EnumbridgeError(found)
    return model._replace(
        warnings=tuple(diagnostic for diagnostic in found if diagnostic.severity == "warning"),
        notes=tuple(diagnostic for diagnostic in found if diagnostic.severity == "note"),
    )


def load_catalog(names: Iterable[str] | None = None, mappings: Iterable[str] = ()) -> Model:
    """The model of a spec that only uses these runtimes, enums or domains; by default, all.

    It takes the catalog's `mappings` as they are.
    """
    import json

    used = catalog.runtime_names() if names is None else list(names)
    taken = {name: {"like": name} for name in mappings}
    spec = {"enumbridge": FORMAT_VERSION, "name": "catalog", "use": used, "mappings": taken}
    return load("<catalog>", files=_OneFile(json.dumps(spec, indent=2).encode()))


class _OneFile(Disk):
    def __init__(self, data: bytes) -> None:
        self.data = data

    def read(self, path: Path) -> bytes:
        return self.data
