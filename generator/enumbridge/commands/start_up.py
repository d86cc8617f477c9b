"""Takes needless work out of importing PyYAML.

Its pure-Python reader and resolver compile their regular expressions on import, which is about
half of the import's time. Specs are read by its C parser, which uses none of them.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any


class _DeferredPattern:
    def __init__(self, compile_now: Callable[[], object]) -> None:
        self._compile_now = compile_now

    def __getattr__(self, name: str) -> object:
        # `re` remembers what it has compiled.
        return getattr(self._compile_now(), name)


@contextmanager
def yaml_patterns_deferred() -> Iterator[None]:
    """Within this block, a pattern of PyYAML's is compiled only when it is first used."""
    original = re.compile

    def compile_or_defer(*arguments: Any, **options: Any) -> object:
        compile_now = partial(original, *arguments, **options)
        is_yamls = sys._getframe(1).f_globals.get("__package__") == "yaml"
        return _DeferredPattern(compile_now) if is_yamls else compile_now()

    re.compile = compile_or_defer  # type: ignore[assignment]
    try:
        yield
    finally:
        re.compile = original
