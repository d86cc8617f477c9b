"""Where the built-in templates are."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path

TEMPLATES = Path(import_module("enumbridge.templates").__path__[0])
