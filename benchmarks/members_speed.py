"""How generating grows with the members of an enum, in each language."""

from __future__ import annotations

import gc
import time
from collections.abc import Iterator
from pathlib import Path

import enumbridge
from comparison import Comparison
from enumbridge.plan.profiles import PROFILES

FEW, TIMES, ROUNDS = 400, 10, 3
FEW_IN_JAVA = 60
"""A Java method has room for fewer than 700 members of a bound enum."""
NATIVES = """\
      python: {module: upstream, type: Kind}
      rust: {type: "crate::Kind"}
      cpp: {type: Kind, header: upstream.h}
      typescript: {module: ./upstream.js, type: Kind}
      java: {type: upstream.Kind, value: code}
      csharp: {type: Upstream.Kind}"""


def spec_text(language: str, count: int) -> str:
    """Every part of an output that is written once for each member, with its tests."""
    names = [f"M{number}" for number in range(count)]
    meanings = ", ".join(f"{name.lower()}: {{bits: 8}}" for name in names)
    sparse = ", ".join(f"{name}: {3 * number}" for number, name in enumerate(names[::2]))
    values = ", ".join(f"{name}: {number}" for number, name in enumerate(names))
    return f"""\
enumbridge: 1
name: bench
domains: {{kind: {{{meanings}}}}}
enums:
  ours.Kind: {{domain: kind, members: [{", ".join(names)}]}}
  theirs.Kind:
    domain: kind
    members: {{{sparse}}}
    native:
{NATIVES}
records:
  ours.Options: {{fields: {{kind: ours.Kind}}}}
  other.Options: {{fields: {{kind: theirs.Kind}}}}
mappings:
  there: {{from: ours.Kind, to: theirs.Kind, otherwise: refuse, {language}: {{returns: mirror}}}}
  widened: {{from: ours.Kind, to: theirs.Kind, otherwise: {{to: M0, because: It holds all.}}}}
  back: {{from: theirs.Kind, to: ours.Kind, exhaustive: true}}
  from_text: {{from: ours.Kind.label, to: byte_size, otherwise: refuse}}
  rank: {{from: ours.Kind, to: i32, values: {{{values}}}, {language}: {{takes: raw}}}}
  options: {{from: ours.Options, to: other.Options}}
outputs:
  {language}: {{dir: out, layout: module, bind: theirs}}
"""


def measure(scratch: Path) -> Iterator[Comparison]:
    for language, profile in PROFILES.items():
        few = FEW_IN_JAVA if language == "java" else FEW
        # The first round also imports the back end, so that no later one counts start-up.
        rounds = [
            [
                _milliseconds(scratch / f"{language}-{count}-{n}", language, count)
                for count in (few * TIMES, few)
            ]
            for n in range(ROUNDS)
        ]
        many_ms, few_ms = map(min, zip(*rounds, strict=True))
        work = f"`generate`, {few * TIMES:,} members in {profile.title}"
        yield Comparison(work, f"{few} members", many_ms, few_ms, "ms", 12)


def _milliseconds(folder: Path, language: str, count: int) -> float:
    folder.mkdir()
    spec = folder / "enumbridge.yaml"
    spec.write_text(spec_text(language, count))
    gc.collect()
    gc.disable()  # As the command does.
    start = time.process_time()
    enumbridge.generate(spec)
    milliseconds = (time.process_time() - start) * 1e3
    gc.enable()
    return milliseconds
