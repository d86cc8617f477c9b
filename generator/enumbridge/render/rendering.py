"""Jinja: built-in templates, users' overrides, and errors that name the template's line."""

from __future__ import annotations

from collections.abc import MutableMapping
from functools import cache
from pathlib import Path
from typing import Any

import jinja2

from enumbridge.diagnostics import Diagnostic, EnumbridgeError, Location, Source
from enumbridge.languages import Page
from enumbridge.render.built_in import TEMPLATES
from enumbridge.render.compiled import SYNTAX, template_code


class _RecordingLoader(jinja2.BaseLoader):
    """Finds `rust/x.jinja` as `x.jinja` in the user's folder, else among the built-in templates."""

    def __init__(self, output: str = "", own: Path | None = None) -> None:
        self.built_in = jinja2.FileSystemLoader(TEMPLATES)
        self.own = jinja2.FileSystemLoader(own or [], encoding="utf-8-sig")
        self.prefix = f"{output}/"
        self.files: set[Path] = set()

    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, None]:
        try:
            text, file, _ = self.own.get_source(environment, template.removeprefix(self.prefix))
        except jinja2.TemplateNotFound:
            try:
                text, file, _ = self.built_in.get_source(environment, _plain_name(template))
            except jinja2.TemplateNotFound:
                raise jinja2.TemplateNotFound(template) from None
        self.files.add(Path(file))
        return text, file, None

    def load(
        self,
        environment: jinja2.Environment,
        name: str,
        globals: MutableMapping[str, Any] | None = None,
    ) -> jinja2.Template:
        text, file, _ = self.get_source(environment, name)
        if Path(file) == TEMPLATES / _plain_name(name):
            code = template_code(environment, TEMPLATES, _plain_name(name), text)
        else:
            code = environment.compile(text, name, file)
        template = environment.template_class.from_code(environment, code, globals or {})
        # Tracebacks name this file, with the template's own line numbers.
        template.filename = file
        return template


def _plain_name(template: str) -> str:
    """Removes the prefix `builtin/`, by which an override can name the template that it
    replaces."""
    return template.removeprefix("builtin/")


def _configured(
    kind: type[jinja2.Environment], loader: jinja2.BaseLoader, autoescape: bool
) -> jinja2.Environment:
    undefined = jinja2.StrictUndefined
    return kind(
        loader=loader, autoescape=autoescape, undefined=undefined, auto_reload=False, **SYNTAX
    )


@cache
def environment(autoescape: bool = False) -> jinja2.Environment:
    """The shared environment of the built-in templates. It has no sandbox, so users' templates must
    not run in it."""
    return _configured(jinja2.Environment, _RecordingLoader(), autoescape)


class Renderer:
    """Renders the pages of one output."""

    def __init__(self, output: str, own_templates: Path | None) -> None:
        self.is_custom = own_templates is not None
        if own_templates:
            from enumbridge.render.sandbox import Sandbox

            loader = _RecordingLoader(output, own_templates)
            self.environment = _configured(Sandbox, loader, False)
        else:
            self.environment = environment()

    @property
    def files_read(self) -> set[Path]:
        assert isinstance(self.environment.loader, _RecordingLoader)
        return self.environment.loader.files

    def render(self, page: Page) -> str:
        try:
            return self.environment.get_template(page.template).render(page.context)
        except Exception as error:
            # A user's template can raise anything; a built-in one that fails is a bug to show.
            if not self.is_custom:
                raise
            raise EnumbridgeError([self._diagnostic(error, page)]) from None

    def _diagnostic(self, error: Exception, page: Page) -> Diagnostic:
        import traceback

        # Jinja rewrites tracebacks so that they hold the templates' own files and lines.
        frames = traceback.extract_tb(error.__traceback__)
        places = [(Path(frame.filename), frame.lineno or 0) for frame in frames]
        inside = [(file, line) for file, line in places if file in self.files_read]
        location = Location(Source(page.template))
        if inside:
            file, line = inside[-1]
            source = Source(file.as_posix(), file.read_text("utf-8-sig"))
            location = Location(source, line)
        cause = error.message if isinstance(error, jinja2.TemplateError) else None
        if isinstance(error, jinja2.TemplateNotFound):
            cause = f"there is no template `{error.name}`"
        return Diagnostic(location, cause or f"{type(error).__name__}: {error}")
