"""The TypeScript back end: an ES module package, one module, or a drop-in."""

from __future__ import annotations

from enumbridge.languages.typescript.checks import check
from enumbridge.languages.typescript.rendered_files import pages
from enumbridge.languages.typescript.toolchain import format_command, test_commands, test_pages

__all__ = ["check", "format_command", "pages", "test_commands", "test_pages"]
