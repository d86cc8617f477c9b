"""Where the built-in templates are."""

from __future__ import annotations

import os
from importlib import import_module
from pathlib import Path

# Jinja reports a template's file without any `..`, and the two paths are compared.
TEMPLATES = Path(os.path.abspath(import_module("enumbridge.templates").__path__[0]))
