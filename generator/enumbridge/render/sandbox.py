"""The Jinja environment for users' templates, which keeps them from reading or changing files."""

from __future__ import annotations

import os
from typing import Any

from jinja2.sandbox import ImmutableSandboxedEnvironment

from enumbridge.naming import camel, kebab, snake, upper_snake


class Sandbox(ImmutableSandboxedEnvironment):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.filters.update(camel=camel, kebab=kebab, snake=snake, upper_snake=upper_snake)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        # Jinja's sandbox would let a template call a path's `read_text` or `unlink`.
        return not isinstance(obj, os.PathLike) and super().is_safe_attribute(obj, attr, value)
