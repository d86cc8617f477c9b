"""Built-in templates as Python modules, so that a run need not compile them.

The build writes the modules, and pip compiles them to bytecode. Each holds a stamp of what it was
made from. One that is missing or out of date is made again, and kept if the folder is writable.
`setup.py` imports this file, so it must need nothing but Jinja.
"""

from __future__ import annotations

import hashlib
import os
from contextlib import suppress
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType
from typing import Any

import jinja2

FOLDER_NAME = "_compiled"
SYNTAX: dict[str, Any] = {"trim_blocks": True, "lstrip_blocks": True, "keep_trailing_newline": True}


def compile_all(templates: Path) -> None:
    """Compiles the templates of generated code. The report's are compiled when first used."""
    environment = jinja2.Environment(**SYNTAX)
    for file in sorted(templates.glob("*/**/*.jinja")):
        if not file.name.endswith(".html.jinja"):
            name = file.relative_to(templates).as_posix()
            template_code(environment, templates, name, file.read_text("utf-8"))


def template_code(
    environment: jinja2.Environment, templates: Path, name: str, text: str
) -> CodeType:
    """The code that `environment.compile` would give, from the stored module if that is current."""
    variant = f"{jinja2.__version__}-{environment.sandboxed:d}{bool(environment.autoescape):d}"
    module = templates / FOLDER_NAME / f"{name.replace('/', '-')}-{variant}.py"
    stamp = hashlib.sha256(f"{SYNTAX} {name} {text}".encode()).hexdigest()
    # A crash of the machine can leave the module or its bytecode cut short.
    with suppress(OSError, EOFError, SyntaxError, ValueError):
        code = SourceFileLoader(name, str(module)).get_code(name)
        if code and stamp in code.co_consts:
            return code
    source = environment.compile(text, name, str(templates / name), raw=True)
    source += f"\nstamp = {stamp!r}\n"
    with suppress(OSError):
        _keep(module, source)
    return compile(source, module, "exec")


def _keep(module: Path, source: str) -> None:
    import py_compile

    module.parent.mkdir(exist_ok=True)
    partial = module.with_suffix(f".{os.getpid()}")
    try:
        partial.write_bytes(source.encode())
        os.replace(partial, module)
    finally:
        partial.unlink(missing_ok=True)
    py_compile.compile(str(module))
