"""From the model to files in memory."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from enumbridge.diagnostics import Diagnostic, EnumbridgeError, Problems, failure
from enumbridge.languages import Page, language
from enumbridge.model import Model
from enumbridge.model.outputs import Output
from enumbridge.output.banner import with_banner, with_mark_as_key
from enumbridge.output.files import Region, Rendered
from enumbridge.plan.profiles import DEFAULT_LANGUAGES
from enumbridge.render.built_in import TEMPLATES
from enumbridge.resolve.outputs import default_output, moved
from enumbridge.spec.references import spelled_as, suggestion

_TEMPLATE_SUFFIX = ".jinja"


def chosen_outputs(model: Model, only: Iterable[str] | None, out: Path | None) -> list[Output]:
    outputs = dict(model.outputs)
    if out and not any(output.language for output in outputs.values()):
        problems = Problems()
        for name in DEFAULT_LANGUAGES:
            outputs[name] = default_output(name, out)
            problems.found.extend(language(name).check(model, outputs[name]))
        if problems.has_errors:
            raise EnumbridgeError(problems.in_file_order())
    if not outputs:
        hint = "add `outputs: {python: generated/python}`, or pass `--out DIR`"
        raise EnumbridgeError([Diagnostic(model.location, "the spec has no `outputs`", hint)])
    names = []
    for asked in [name for names in only for name in names.split(",")] if only else outputs:
        usual = asked.lower().replace("++", "pp").replace("#", "sharp")
        known = spelled_as(usual, outputs) or spelled_as(asked, outputs)
        if known is None:
            raise failure(f"the spec has no output `{asked}`", suggestion(asked, outputs))
        names.append(known)
    return [moved(outputs[n], out / n) if out else outputs[n] for n in dict.fromkeys(names)]


def paths_of(model: Model, output: Output) -> list[str]:
    """The files that `render` would give whole, without rendering them."""
    if output.name == "json":
        return [output.file or f"{model.name}.json"]
    pages = _pages(model, output)
    paths = (page.path for page in pages if not page.region or _is_moved(model, output))
    return list(dict.fromkeys(paths))


def render(model: Model, output: Output) -> Rendered:
    if output.name == "json":
        from enumbridge.json_model import dumps

        return Rendered(output, {paths_of(model, output)[0]: dumps(model).encode()})
    from enumbridge.render.rendering import Renderer

    renderer = Renderer(output.name, output.templates)
    files, regions = {}, []
    for page in _pages(model, output):
        text = renderer.render(page)
        if page.region:
            regions.append(Region(page.path, page.region, text.encode()))
        else:
            files[page.path] = _whole_file(model, output, page.path, text)
    # With the user's folder, so that a build notices a new template.
    read = {*renderer.files_read, *([output.templates] if output.templates else [])}
    rendered = Rendered(output, files, frozenset(read), tuple(regions))
    if regions:
        from enumbridge.render.kept_files import with_copies_for_regions, with_regions_formatted

        if output.format:
            rendered = with_regions_formatted(rendered, _home(model, output))
        if _is_moved(model, output):
            rendered = with_copies_for_regions(rendered, _home(model, output))
    return rendered


def _whole_file(model: Model, output: Output, path: str, text: str) -> bytes:
    if path.endswith(".json") and output.language:
        content = with_mark_as_key(text).encode()
    else:
        content = with_banner(path, text, model.package.header, output.comment).encode()
    if not output.format:
        return content
    from enumbridge.render.external import formatted

    return formatted(output, path, content)


def _home(model: Model, output: Output) -> Path:
    """Where the user keeps the files that hold this output's regions, whatever `--out` says."""
    declared = model.outputs.get(output.name)
    return declared.folder if declared else model.files_read[0].parent


def _is_moved(model: Model, output: Output) -> bool:
    return _home(model, output).resolve() != output.folder.resolve()


def render_test_pages(model: Model, output: Output, scratch: Path) -> None:
    """Writes what only `enumbridge test` needs into its temporary folder."""
    from enumbridge.render.rendering import Renderer

    renderer = Renderer(output.name, output.templates)
    for page in language(output.name).test_pages(model, output, scratch):
        (scratch / page.path).parent.mkdir(parents=True, exist_ok=True)
        (scratch / page.path).write_bytes(renderer.render(page).encode())


def _pages(model: Model, output: Output) -> list[Page]:
    own = output.templates
    if own and not own.is_dir():
        raise EnumbridgeError([Diagnostic(output.location, f"there is no folder `{own}`")])
    names = sorted(p.relative_to(own).as_posix() for p in own.rglob("*.jinja")) if own else []
    # A template whose name starts with an underscore is only for others to import.
    names = [name for name in names if not Path(name).name.startswith("_")]
    if output.language:
        _check_overrides(names, output)
        return list(language(output.name).pages(model, output))
    if not names:
        message = f"`{own}` holds no template (`*{_TEMPLATE_SUFFIX}`)"
        raise EnumbridgeError([Diagnostic(output.location, message)])
    from enumbridge.render.template_context import template_context

    context = template_context(model)
    return [Page(name.removesuffix(_TEMPLATE_SUFFIX), name, context) for name in names]


def _check_overrides(names: list[str], output: Output) -> None:
    """A misspelt override would otherwise do nothing, silently."""
    if not names:
        return
    folder = TEMPLATES / output.name
    built_in = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.jinja"))
    for name in names:
        if name not in built_in:
            message = f"`{name}` overrides no built-in {output.name} template"
            hint = suggestion(name, built_in)
            raise EnumbridgeError([Diagnostic(output.location, message, hint)])
