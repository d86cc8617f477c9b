"""What `diff` calls safe breaks no project that holds drop-ins.

Each project has its own error functions, a file with two regions in different scopes, and a caller
that reaches the generated code by its path. Seeded edits to errors, regions, files and folders are
kept while `diff` calls them safe, and then the project must still build and get the same answers.
"""

import copy
import functools
import json
import os
import random
import sys

import pytest
from enumbridge.diagnostics import EnumbridgeError
from enumbridge.loading import load
from enumbridge.review import compare
from harness import run, slow, write
from review_support import command

SEEDS = range(int(os.environ.get("DIFF_SEEDS", "2")))

PYTHON = {
    "errors.py": """
        def odd(text, value):
            return -value
    """,
    "pkg/own.py": """
        # enumbridge: begin first
        # enumbridge: end first


        class Inner:
            pass
            # enumbridge: begin second
            # enumbridge: end second
    """,
    "main.py": """
        from pkg.own import is_real
        from pkg.widths import width

        assert (width(0), width(1), width(2), width(9)) == (4, 1, -2, -9)
        assert is_real(0) and not is_real(1) and is_real(9) is None
    """,
}
CPP = {
    "pkg/own.h": """
        #include <cstdint>
        #include <optional>
        namespace own {
        // enumbridge: begin first
        // enumbridge: end first
        namespace inner {
        // enumbridge: begin second
        // enumbridge: end second
        }
        }
    """,
    "main.cpp": """
        #include <cstddef>
        namespace errors {
        template <class Value> std::size_t odd(const char*, Value) { return 99; }
        }
        #include "pkg/own.h"
        #include "pkg/widths.h"

        int main() {
          using sdk::mappings::width;
          bool widths = width(0) == 4 && width(1) == 1 && width(2) == 99 && width(9) == 99;
          return !(widths && *own::is_real(0) && !*own::is_real(1) && !own::is_real(9));
        }
    """,
}
RUST = {
    "pkg/own.rs": """
        // enumbridge: begin first
        // enumbridge: end first
        pub mod inner {
            // enumbridge: begin second
            // enumbridge: end second
        }
    """,
    "main.rs": """
        mod pkg {
            pub mod own;
            pub mod widths;
        }
        use pkg::{own::is_real, widths::width};

        fn odd(_: &str) -> usize {
            99
        }

        fn main() {
            assert_eq!([width(0), width(1), width(2), width(9)], [4, 1, 99, 99]);
            assert_eq!([is_real(0), is_real(1), is_real(9)], [Some(true), Some(false), None]);
        }
    """,
}
# The project's files, their suffix, its error function, and the compiler of `main`.
PROJECTS = {
    "python": (PYTHON, "py", "errors.odd", ()),
    "cpp": (CPP, "h", "errors::odd", ("c++", "-std=c++17", "main.cpp")),
    "rust": (RUST, "rs", "crate::odd", ("rustc", "--edition=2021", "main.rs")),
}


def starting_spec(language):
    _, suffix, odd, _ = PROJECTS[language]
    error = {"call": odd, "args": "pieces", "message": "bad {value}"}
    signatures = {
        "width": {"file": f"widths.{suffix}", "error": error},
        "is_real": {"file": f"own.{suffix}", "region": "first", "error": "optional"},
    }
    return {
        "enumbridge": 1,
        "name": "sdk",
        "use": "dtype",
        "enums": {"a.Kind": {"domain": "dtype", "members": ["FLOAT32", "INT8", "INT4"]}},
        "mappings": {
            name: {
                "from": "a.Kind",
                "to": to,
                "otherwise": "refuse",
                language: {"takes": "raw", **signatures[name]},
            }
            for name, to in (("width", "byte_size"), ("is_real", "is_float"))
        },
        "outputs": {language: {"dir": "pkg", "emit": "mappings", "tests": False}},
    }


def edits_in(language):
    """Each is the path of a key and its new value. None removes the key."""
    suffix = PROJECTS[language][1]
    messages = ["odd {value}", "bad {value} here", "{value}", "bad", "{name}: {value}", None]
    messages += ["{from} has no size {value}", "bad {value}{reason}"]
    of_signature = {
        "region": ["first", "second", None],
        "file": [f"other.{suffix}", f"sub/widths.{suffix}", f"own.{suffix}", None],
        "error": ["optional", "raise", None],
        "namespace": ["own", "sdk::mappings", "other"],
        "name": ["width", "other"],
        "parameter": ["value", "given"],
        "visibility": ["public", "private", "crate"],
        "exhaustive": [True, False],
    }
    choices = {
        f"outputs.{language}.dir": ["pkg/sub", "other", "./pkg/"],
        f"outputs.{language}.file": [f"main_part.{suffix}"],
        f"mappings.width.{language}.error.message": messages,
        f"mappings.width.{language}.error.args": ["message", "value", ["pieces"], None],
        "mappings.width.otherwise": [{"refuse": "It is packed."}],
        "mappings.width.unknown": ["refuse", {"refuse": "It is new."}],
        "mappings.width.doc": ["In bytes."],
    }
    for name in ("width", "is_real"):
        choices |= {f"mappings.{name}.{language}.{key}": v for key, v in of_signature.items()}
    return [(path, value) for path, values in choices.items() for value in values]


def with_edit(spec, path, value):
    spec = copy.deepcopy(spec)
    *above, key = path.split(".")
    holder = functools.reduce(dict.get, above, spec)
    holder[key] = value
    if value is None:
        del holder[key]
    return spec


def loaded(spec, folder):
    return load(write(folder / "enumbridge.json", json.dumps(spec)))


def is_safe(old, new):
    return all(change.severity == "safe" for change in compare(old, new))


def build_and_run(language, spec, folder):
    files, _, _, compiler = PROJECTS[language]
    for name, text in files.items():
        write(folder / name, text)
    loaded(spec, folder)
    command("generate", "enumbridge.json", cwd=folder)
    if compiler:
        run(*compiler, "-o", "main.exe", cwd=folder)
    run(*([folder / "main.exe"] if compiler else [sys.executable, "main.py"]), cwd=folder)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("language", ["python", *slow("cpp", "rust")])
def test_no_project_notices_what_diff_calls_safe(tmp_path, language, seed):
    spec, edits = starting_spec(language), edits_in(language)
    old, kept = loaded(spec, tmp_path), 0
    for number, edit in enumerate(random.Random(seed).sample(edits, len(edits))):
        try:
            edited = with_edit(spec, *edit)
            new = loaded(edited, tmp_path)
        except EnumbridgeError:
            continue
        if edited != spec and is_safe(old, new):
            spec, kept = edited, kept + 1
            # A later edit may set the same key again, so each of these is built at once.
            if edit[0].endswith(("message", "region", "file", "dir")):
                print("called safe:", *edit)
                build_and_run(language, spec, tmp_path / str(number))
    assert kept >= 5
    build_and_run(language, spec, tmp_path / "last")


@pytest.mark.parametrize("language", ["python", *slow("cpp")])
@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("mappings.width.{}.error.message", "bad {value} here"),
        ("mappings.is_real.{}.region", "second"),
        ("mappings.is_real.{}.region", None),
        ("outputs.{}.dir", "pkg/sub"),
    ],
)
def test_the_project_notices_an_edit_that_is_not_safe(tmp_path, language, path, value):
    old = starting_spec(language)
    new = with_edit(old, path.format(language), value)
    assert not is_safe(loaded(old, tmp_path), loaded(new, tmp_path))
    with pytest.raises(AssertionError):
        build_and_run(language, new, tmp_path)
