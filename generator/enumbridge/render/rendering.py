"""Jinja: built-in templates, users' overrides, and errors that name the template's line."""

from __future__ import annotations

import os
import traceback
from contextlib import suppress
from functools import cache
from pathlib import Path

import jinja2

from enumbridge.diagnostics import Diagnostic, EnumbridgeError, Location, Source
from enumbridge.languages import Page
from enumbridge.render.built_in import TEMPLATES


class _RecordingLoader(jinja2.BaseLoader):
    """Finds `rust/x.jinja` as `x.jinja` in the user's folder, else among the built-in templates."""

    def __init__(self, output: str = "", own: Path | None = None) -> None:
        built_in = jinja2.FileSystemLoader(TEMPLATES)
        self.built_in = jinja2.ChoiceLoader([jinja2.PrefixLoader({"builtin": built_in}), built_in])
        self.own = jinja2.FileSystemLoader(own or [], encoding="utf-8-sig")
        self.prefix = f"{output}/"
        self.files: set[Path] = set()

    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, None]:
        file: str | None
        try:
            text, file, _ = self.own.get_source(environment, template.removeprefix(self.prefix))
        except jinja2.TemplateNotFound:
            text, file, _ = self.built_in.get_source(environment, template)
        assert file
        self.files.add(Path(file))
        return text, file, None


class _CompiledTemplates(jinja2.FileSystemBytecodeCache):
    """Like Python's .pyc files: checked against the template's text, and never required."""

    def dump_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        with suppress(OSError):
            os.makedirs(self.directory, exist_ok=True)
            super().dump_bytecode(bucket)


def _configured(
    kind: type[jinja2.Environment], loader: jinja2.BaseLoader, autoescape: bool
) -> jinja2.Environment:
    return kind(
        loader=loader,
        autoescape=autoescape,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        undefined=jinja2.StrictUndefined,
        auto_reload=False,
    )


@cache
def environment(autoescape: bool = False) -> jinja2.Environment:
    """For built-in templates only."""
    found = _configured(jinja2.Environment, _RecordingLoader(), autoescape)
    pattern = f"%s.jinja-{jinja2.__version__}-{autoescape:d}"
    found.bytecode_cache = _CompiledTemplates(str(TEMPLATES / "__pycache__"), pattern)
    return found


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
