"""Every way to take, return and refuse, between every kind of enum, in one crate."""

from itertools import product

import pytest
import yaml
from rust_crates import assert_clean, cargo, generate, write_crate

SYS = """
    #![allow(non_camel_case_types)]
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Closed { A = 1, B = 2, C = 4 }
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Open(pub u32);
    impl Open { pub const A: Self = Self(1); pub const B: Self = Self(2); }
    pub mod loose { pub type Type = i32; pub const A: Type = 1; pub const B: Type = 2; }
    #[derive(Clone, Copy)]
    pub struct Fields { pub code: u8 }
    #[derive(Clone, Copy, Debug)]
    pub struct Holder { pub one: Closed }
"""
LIB = """
    #[rustfmt::skip]
    pub mod sys;

    #[allow(dead_code)]
    mod tables {
        include!("tables.rs");
    }

    #[derive(Debug)]
    pub struct Error;

    impl From<tables::Unsupported> for Error {
        fn from(_: tables::Unsupported) -> Self {
            Self
        }
    }

    #[derive(Debug)]
    pub enum Worded {
        Text(String),
    }

    fn by_hand<A, B>(_: A) -> B {
        panic!("by hand")
    }

    fn reported<T>(_: u8, message: &str) -> Result<T, Worded> {
        Err(Worded::Text(message.into()))
    }
"""
CALLERS = """
    #[test]
    #[should_panic(expected = "cannot convert C of x.Closed to x.Open")]
    fn a_macro_is_given_the_message() {
        tables::mappings::with_macro(sys::Closed::C);
    }

    #[test]
    #[should_panic(expected = "by hand")]
    fn a_function_is_given_the_remaining_arms() {
        tables::mappings::with_call(sys::Closed::C);
    }
"""
ERRORS = [
    None,
    "optional",
    {"raise": "crate::Error"},
    {"macro": "panic"},
    {"call": "crate::by_hand"},
]
WORDED_ERRORS = [
    {"raise": "crate::Worded", "variant": "Text", "message": "{name} is {value}: {reason}"},
    {"macro": "panic", "message": "{{{value}}} for {to}"},
    {"call": "crate::reported", "raise": "crate::Worded", "args": 7, "message": "no {name}"},
]


def enum(domain, native, style, members, **keys):
    rust = {"type": f"crate::sys::{native}", **({"style": style} if style else {})}
    return {"domain": domain, "native": {"rust": rust}, "members": members, **keys}


def lacking(value):
    return {"value": value, "native": False}


ENUMS = {
    "x.Closed": enum("plain", "Closed", "enum", {"A": 1, "B": 2, "C": 4}),
    "x.Open": enum("plain", "Open", "newtype", {"A": 1, "B": 2}),
    "x.Loose": enum("plain", "loose", "module", {"A": 1, "B": 2, "C": lacking(3)}, repr="i8"),
    "x.Text": enum("plain", "Closed", "enum", ["A", "B", "C"], kind="string"),
    "x.Fields": enum(
        "plain",
        "Fields",
        "",
        {"A": [1], "B": [2], "C": lacking([3])},
        kind="composite",
        fields={"code": "u8"},
    ),
    "x.Bits": enum("bits", "Closed", "enum", {"A": 1, "B": 2, "C": 4}, kind="flags"),
    "x.Apart": enum("bits", "Open", "newtype", ["A", "B"], kind="flags", excludes=["A", "B"]),
    "x.Mask": enum("bits", "loose", "module", {"A": 1, "B": 2, "C": lacking(4)}, kind="flags"),
}
RECORDS = {
    "x.Holder": {"native": {"rust": {"type": "crate::sys::Holder"}}, "fields": {"one": "x.Closed"}},
    "x.Other": {"fields": {"one": "x.Open"}},
}


def mappings():
    forms = ["mirror", "native", "raw"]
    errors = ERRORS + WORDED_ERRORS
    for number, (source, takes, error) in enumerate(product(ENUMS, forms, errors)):
        peers = [name for name in ENUMS if ENUMS[name]["domain"] == ENUMS[source]["domain"]]
        step = number + number // len(errors)
        rust = {"takes": takes, "returns": forms[number % 3], "by_reference": step % 2 == 0}
        if "kind" not in ENUMS[source] and takes == "raw" and number % 2:
            rust["takes"] = "i64"
        mapping = {"from": source, "to": peers[step % len(peers)], "otherwise": "refuse"}
        if "C" in ENUMS[source]["members"]:
            mapping["except"] = {"C": {"refuse": "No."}}
        if step % 4 == 3:
            mapping["unknown"] = {"to": "A", "because": "Why not."}
        yield {**mapping, "rust": rust | ({"error": error} if error else {})}
    for error, is_list, by_reference in product(errors, (False, True), (False, True)):
        rust = {"by_reference": by_reference, **({"error": error} if error else {})}
        yield {"from": "x.Holder", "to": "x.Other", "list": is_list, "rust": rust}
    for target, error in zip(
        ["x.Closed", "x.Open", "x.Loose", "x.Text", "x.Fields"], ERRORS, strict=True
    ):
        rust = {"impl": "TryFrom", "returns": "mirror", **({"error": error} if error else {})}
        yield {"from": "x.Open", "to": target, "otherwise": "refuse", "rust": rust}
    yield {"from": "x.Holder", "to": "x.Other", "rust": {"impl": "TryFrom"}}
    yield {"from": "x.Holder", "to": "x.Holder", "rust": {"takes": "mirror", "class": "Holder"}}
    yield {"from": "x.Text", "to": "label", "rust": {"takes": "mirror", "impl": "From"}}
    yield {"from": "x.Loose", "to": "x.Loose", "rust": {"returns": "mirror", "impl": "TryFrom"}}


@pytest.mark.parametrize("is_drop_in", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_every_signature_compiles_cleanly_and_passes_its_generated_test(tmp_path, is_drop_in):
    named = {f"m{number}": mapping for number, mapping in enumerate(mappings())}
    for error in ERRORS[3:]:
        ends = {"from": "x.Closed", "to": "x.Open", "otherwise": "refuse"}
        named[f"with_{next(iter(error))}"] = {**ends, "rust": {"error": error}}
    spec = {
        "domains": {"plain": ["a", "b", "c"], "bits": ["a", "b", "c"]},
        "enums": ENUMS,
        "records": RECORDS,
        "mappings": named,
        "outputs": {"rust": {"dir": "src", "layout": "module", "bind": "x"}},
    }
    if is_drop_in:
        spec["outputs"]["rust"] |= {"emit": "mappings", "tests": True}
    write_crate(tmp_path, f"signatures_{is_drop_in:d}", LIB + CALLERS * (not is_drop_in))
    (tmp_path / "src/sys.rs").write_text("#![cfg_attr(any(), rustfmt::skip)]" + SYS)
    generate(tmp_path, yaml.safe_dump(spec, sort_keys=False), name="tables")
    output = cargo(tmp_path, "test", "--lib")
    assert all(f"mapping_{name} ... ok" in output for name in named)
    assert_clean(tmp_path)
