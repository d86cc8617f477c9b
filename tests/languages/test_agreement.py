"""Every member of every pair of the catalog, through the committed code of all three languages.

Each probe prints a line for each member of each ordered pair: the member's label, the label that
it converts to, and the bytes that 3 and 256 of it take.
"""

import os
from itertools import product

import pytest
from enumbridge.loading import load
from harness import ROOT, imported, run, slow, write

MODEL = load(ROOT / "enumbridge.yaml")
GENERATED = ROOT / "generated"
COUNTS = (3, 256)

RUST = """
use std::fmt::Display;

fn line(label: &dyn Display, result: Option<String>, sizes: [Option<usize>; 2]) {
    let [few, many] = sizes.map(|size| size.map_or("-".into(), |bytes| bytes.to_string()));
    println!("{label} {} {few} {many}", result.unwrap_or("-".into()));
}

macro_rules! pairs {
    ($sizes:expr; $($from:ty),*; $to:tt) => { $(pairs!(@from $sizes; $from; $to);)* };
    (@from $sizes:expr; $from:ty; [$($to:ty),*]) => {{
        fn one<B: Display>(convert: fn($from) -> Result<B, mlenums::Unsupported>) {
            let sizes: fn($from) -> [Option<usize>; 2] = $sizes;
            for &member in <$from>::ALL {
                line(&member, convert(member).ok().map(|to| to.to_string()), sizes(member));
            }
        }
        $(one(mlenums::convert::<$from, $to>);)*
    }};
}

fn main() {
CALLS
}
"""

CPP = """
#include <cstdio>
#include <string>

#include "mlenums/mlenums.hpp"

template <class E>
std::string label(E member) { return std::string(std::string_view(mlenums::to_string(member))); }

template <bool kSized, class A>
void line(A member, const std::string& result) {
  std::printf("%s %s", label(member).c_str(), result.c_str());
  for (std::size_t count : {3, 256}) {
    std::optional<std::size_t> bytes;
    if constexpr (kSized) bytes = mlenums::byte_size(member, count);
    std::printf(" %s", bytes ? std::to_string(*bytes).c_str() : "-");
  }
  std::puts("");
}

template <bool kSized, class A, class B>
void pair() {
  for (A member : mlenums::values<A>) {
    const auto result = mlenums::convert<B>(member);
    line<kSized>(member, result ? label(*result) : "-");
  }
}

template <bool kSized, class A, class... B>
void from() { (pair<kSized, A, B>(), ...); }

template <bool kSized, class... E>
void pairs() { (from<kSized, E, E...>(), ...); }

int main() {
CALLS
}
"""


def paths(domain):
    return ", ".join(f"mlenums::{enum.runtime}::{enum.name}" for enum in domain.enums)


def python_lines(tmp_path):
    with imported(GENERATED / "python", "mlenums") as package:

        def answer(function, *arguments):
            try:
                result = function(*arguments)
            except package.Unsupported:
                return "-"
            return getattr(result, "label", result)

        for domain in MODEL.domains.values():
            classes = [getattr(getattr(package, e.runtime), e.name) for e in domain.enums]
            for source, target in product(classes, repeat=2):
                for member in source:
                    sizes = [
                        answer(member.byte_size, n) if domain.has_sizes else "-" for n in COUNTS
                    ]
                    result = answer(package.convert, member, target)
                    yield f"{member.label} {result} {sizes[0]} {sizes[1]}"


def rust_lines(tmp_path):
    sizes = {True: "|m| [m.byte_size(3), m.byte_size(256)]", False: "|_| [None, None]"}
    calls = [
        f"pairs!({sizes[d.has_sizes]}; {paths(d)}; [{paths(d)}]);" for d in MODEL.domains.values()
    ]
    write(tmp_path / "src/main.rs", RUST.replace("CALLS", "\n".join(calls)))
    manifest = '[package]\nname = "agreement"\nedition = "2021"\n[profile.dev]\ndebug = false\n'
    dependency = f"[dependencies]\nmlenums.path = '{GENERATED / 'rust'}'\n"
    write(tmp_path / "Cargo.toml", manifest + dependency)
    return run("cargo", "run", "--quiet", cwd=tmp_path).stdout.splitlines()


def cpp_lines(tmp_path):
    calls = [f"pairs<{d.has_sizes:d}, {paths(d)}>();" for d in MODEL.domains.values()]
    source = write(tmp_path / "probe.cpp", CPP.replace("CALLS", "\n".join(calls)))
    compiler = os.environ.get("CXX", "c++")
    run(compiler, "-std=c++17", "-I", GENERATED / "cpp/include", source, "-o", tmp_path / "probe")
    return run(tmp_path / "probe").stdout.splitlines()


def model_lines():
    for domain in MODEL.domains.values():
        for source, target in product(domain.enums, repeat=2):
            for member in source.members:
                result = target.counterpart(member)
                label = result.label if result and holds_here(result.when) else "-"
                few, many = ((member.size and member.size.byte_size(n)) or "-" for n in COUNTS)
                yield f"{member.label} {label} {few} {many}"


def holds_here(condition):
    """No build switch is on."""
    here = {"Linux": "linux", "Darwin": "macos"}[os.uname().sysname]
    return condition is None or (condition.target == here) != condition.negated


@pytest.mark.parametrize("probe", [python_lines, *slow(rust_lines, cpp_lines)])
def test_each_language_gives_the_models_answer_for_every_member_of_every_pair(tmp_path, probe):
    expected, found = list(model_lines()), list(probe(tmp_path))
    assert len(expected) > 20_000
    assert [pair for pair in zip(expected, found, strict=True) if pair[0] != pair[1]][:10] == []
