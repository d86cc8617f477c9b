from __future__ import annotations

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from enumbridge.commands.arguments import add_only, add_out, add_spec, load_and_warn
from enumbridge.diagnostics import EnumbridgeError, failure
from enumbridge.languages import language
from enumbridge.model import Model
from enumbridge.model.outputs import Output
from enumbridge.output.files import is_rows
from enumbridge.output.write_plan import plan_writing
from enumbridge.render.external import prepared
from enumbridge.render.generation import chosen_outputs, render, render_test_pages


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_spec(parser)
    add_only(parser)
    add_out(parser)


def run(args: argparse.Namespace) -> int:
    model = load_and_warn(args.spec)
    chosen = chosen_outputs(model, args.only, args.out)
    # A drop-in writes no tests into the user's tree by default, but is tested all the same.
    outputs = [o for o in chosen if is_rows(o) or (o.language and (o.tests or o.is_drop_in))]
    if not outputs:
        raise failure("no output has tests to run", file=args.spec)
    results = {output.name: _test(model, output) for output in outputs}
    for name, (_, verdict) in results.items():
        print(f"{name}: {verdict}")
    return max(status for status, _ in results.values())


def _test(model: Model, output: Output) -> tuple[int, str]:
    """The exit status, and a verdict in words."""
    plan = plan_writing(model, [render(model, output)])
    stale = plan.changes
    if is_rows(output):
        # Rows have no generated tests: they are right when they agree with the spec.
        if stale or plan.findings:
            return 1, "FAILED; `enumbridge generate --check` shows why"
        return 0, "agree with the spec"
    if any(change.action == "create" for change in stale):
        return 2, "not run: files are missing; run `enumbridge generate` first"
    with tempfile.TemporaryDirectory(prefix="enumbridge-") as temporary:
        scratch = Path(temporary).resolve()
        try:
            render_test_pages(model, output, scratch)
            commands = language(output.name).test_commands(model, output, scratch)
            steps = [prepared(command, scratch) for command in commands]
        except EnumbridgeError as error:
            cause = error.diagnostics[0]
            return 2, "; ".join(filter(None, (f"not run: {cause.message}", cause.hint)))
        if not steps:
            return 2, "not run: this layout has no tests of its own; say `tests: false`"
        print(f"testing {output.name} in {output.folder}", file=sys.stderr, flush=True)
        if any(subprocess.run(argv, env=env, cwd=cwd).returncode for argv, env, cwd in steps):
            return 1, "FAILED"
    if stale:
        return 1, "passed, but the output is stale; run `enumbridge generate`"
    return 0, "passed"
