"""Conversion tables for seven languages from one YAML spec."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from enumbridge.api import Change, EnumbridgeError, Model, diff, generate, load

__all__ = ["Change", "EnumbridgeError", "Model", "__version__", "diff", "generate", "load"]
__version__ = "0.3.0"


def __getattr__(name: str) -> object:
    # The command line imports this package too, and must not pay for the API.
    if name not in __all__:
        raise AttributeError(f"module 'enumbridge' has no attribute {name!r}")
    from enumbridge import api

    return getattr(api, name)
