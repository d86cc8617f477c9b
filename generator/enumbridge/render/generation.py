"""From the model to files in memory."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from enumbridge.diagnostics import Diagnostic, EnumbridgeError, Problems, failure
from enumbridge.languages import Page, language
from enumbridge.model import Model
from enumbridge.model.outputs import Output
from enumbridge.model.rows import ROWS
from enumbridge.output.banner import with_banner, with_mark_as_key
from enumbridge.output.files import Region, Rendered, Rows, home_of, is_moved, is_rows, rows_output
from enumbridge.plan.profiles import DEFAULT_LANGUAGES
from enumbridge.render.built_in import TEMPLATES
from enumbridge.resolve.outputs import default_output, moved
from enumbridge.spec.references import spelled_as, suggestion

_TEMPLATE_SUFFIX = ".jinja"


def chosen_outputs(model: Model, only: Iterable[str] | None, out: Path | None) -> list[Output]:
    asked = [name for names in only or () for name in names.split(",")]
    outputs = list(model.outputs.values())
    needs_a_language = not model.places or any(name.lower() != ROWS for name in asked)
    if out and needs_a_language and not any(output.language for output in outputs):
        outputs += _default_outputs(model, out)
    if model.places:
        outputs.append(rows_output(model))
    if not outputs:
        hint = "add `outputs: {python: generated/python}` or `rows`, or pass `--out DIR`"
        raise EnumbridgeError([Diagnostic(model.location, "the spec has no `outputs`", hint)])
    if asked:
        by_name = {output.name: output for output in outputs}
        names = dict.fromkeys(_output_name(name, by_name) for name in asked)
        outputs = [output for name in names for output in outputs if output.name == name]
    return [moved(output, out / output.name) if out else output for output in outputs]


def _default_outputs(model: Model, out: Path) -> list[Output]:
    outputs, problems = [default_output(name, out) for name in DEFAULT_LANGUAGES], Problems()
    for output in outputs:
        problems.found.extend(language(output.name).check(model, output))
    if problems.has_errors:
        raise EnumbridgeError(problems.in_file_order())
    return outputs


def _output_name(asked: str, outputs: dict[str, Output]) -> str:
    usual = asked.lower().replace("++", "pp").replace("#", "sharp")
    known = spelled_as(usual, outputs) or spelled_as(asked, outputs)
    if known is None:
        raise failure(f"the spec has no output `{asked}`", suggestion(asked, outputs))
    return known


def paths_of(model: Model, output: Output) -> list[str]:
    """The paths of the whole files that `render` would give, found without rendering them."""
    if output.name == "json":
        return [output.file or f"{model.name}.json"]
    if is_rows(output):
        from enumbridge.render.kept_files import paths_of_copies

        files = [place.file for place in model.places] if is_moved(model, output) else []
        return list(paths_of_copies(files, home_of(model)).values())
    pages = _pages(model, output)
    paths = (page.path for page in pages if not page.region or is_moved(model, output))
    return list(dict.fromkeys(paths))


def render(model: Model, output: Output) -> Rendered:
    if output.name == "json":
        from enumbridge.json_model import dumps

        return Rendered(output, {paths_of(model, output)[0]: dumps(model).encode()})
    rendered = _rows(model, output) if is_rows(output) else _from_templates(model, output)
    if rendered.regions and is_moved(model, output):
        from enumbridge.render.kept_files import with_copies_for_regions

        return with_copies_for_regions(rendered, home_of(model, output))
    return rendered


def _rows(model: Model, output: Output) -> Rendered:
    from enumbridge.rows.tables import table_of

    regions, problems = [], Problems()
    for place in model.places:
        try:
            regions.append(Rows(place.file, place.region, table_of(place, model)))
        except EnumbridgeError as error:
            problems.found.extend(error.diagnostics)
    if problems.found:
        raise EnumbridgeError(problems.in_file_order())
    undecided = tuple(one for region in regions for one in region.table.undecided)
    return Rendered(output, {}, regions=tuple(regions), undecided=undecided)


def _from_templates(model: Model, output: Output) -> Rendered:
    from enumbridge.render.rendering import Renderer

    renderer = Renderer(output.name, output.templates)
    files, regions, pages = {}, [], _pages(model, output)
    for page in pages:
        text = renderer.render(page)
        if page.region:
            regions.append(Region(page.path, page.region, text.encode()))
        else:
            files[page.path] = _whole_file(model, output, page.path, text)
    if regions:
        from enumbridge.render.kept_files import check_surroundings, formatted_regions

        check_surroundings(model, output, pages)
        if output.format:
            at_home = output._replace(folder=home_of(model, output))
            regions = list(formatted_regions(regions, at_home))
    # The folder of the user's templates is an input too, so that a build notices a new one.
    read = {*renderer.files_read, *([output.templates] if output.templates else [])}
    return Rendered(output, files, frozenset(read), tuple(regions))


def _whole_file(model: Model, output: Output, path: str, text: str) -> bytes:
    if path.endswith(".json") and output.language:
        content = with_mark_as_key(text).encode()
    else:
        content = with_banner(path, text, model.package.header, output.comment).encode()
    if not output.format:
        return content
    from enumbridge.render.external import formatted

    return formatted(output, path, content)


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
    """Refuses a template that overrides no built-in one. A misspelt name would otherwise be ignored
    in silence."""
    if not names:
        return
    folder = TEMPLATES / output.name
    built_in = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.jinja"))
    for name in names:
        if name not in built_in:
            message = f"`{name}` overrides no built-in {output.name} template"
            hint = suggestion(name, built_in)
            raise EnumbridgeError([Diagnostic(output.location, message, hint)])
