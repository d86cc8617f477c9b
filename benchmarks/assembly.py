"""Reading compiler output, to show that a conversion's two hops fold into one."""

from __future__ import annotations

import re


def instructions(assembly: str, function: str) -> int:
    # LLVM keeps one copy of two functions that are the same.
    if merged := re.search(rf"^(?:\t\.set )?_?{function}(?: =|,) _?(\w+)$", assembly, re.M):
        function = merged[1]
    body = re.search(rf"^_?{function}:(.*?)\.cfi_endproc", assembly, re.M | re.S)
    assert body, f"the assembly has no `{function}`"
    return len(re.findall(r"^\t[a-z]", body[1], re.M))
