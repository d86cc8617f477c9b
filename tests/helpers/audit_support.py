"""Runs `audit` in this process, on sources whose faulty lines say what is expected."""

import functools
import json
import re

from enumbridge.audit.auditing import Request, audit
from enumbridge.loading import load_catalog
from enumbridge.meanings.vocabulary import Vocabulary
from harness import write
from review_support import command

# A line that ends in `<- E ARM` must get an error of the kind WRONG_ARM; `W` is a warning.
MARK = re.compile(r" *<- ([EW]) (\w+)$", re.M)
KINDS = {"ARM": "WRONG_ARM", "SIZE": "WRONG_SIZE", "VALUE": "WRONG_VALUE"}

FAULTY = """
    const char* name(Kind kind) {
      switch (kind) {
        case Kind::Float32: return "float32";
        case Kind::Int8: return "int8";
        case Kind::Int64: return "int64";
        case Kind::Complex128: return "complex64";
      }
    }
"""


@functools.cache
def vocabulary():
    return Vocabulary(load_catalog())


def assert_marked_findings(folder, name, source):
    """Exactly the marked lines have findings. Returns the audit."""
    marked = write(folder / name, source).read_text()
    expected = [
        (number, mark[1], KINDS.get(mark[2], mark[2]))
        for number, line in enumerate(marked.split("\n"), 1)
        if (mark := MARK.search(line))
    ]
    (folder / name).write_text(MARK.sub("", marked))
    result = audit(Request([str(folder / name)]), vocabulary())
    found = [(f.place.line, f.severity[0].upper(), f.kind) for f in result.findings]
    assert found == expected, [(f.place.line, f.rule, f.message) for f in result.findings]
    assert not result.unread
    return result


def audit_json(folder, *argv, status=1):
    return json.loads(command("audit", "--format=json", *argv, cwd=folder, status=status).out)
