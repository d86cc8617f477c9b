"""Writes the header, crate and module `up` that a model's natives describe."""

import json

from harness import write

CPP_SCALARS = {"usize": "std::size_t", "f32": "float", "f64": "double", "string": "std::string"}
CPP_START = """#pragma once
#include <cstdint>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>
#define UP_FAIL(message) std::abort()
enum UpStatus { UP_OK, UP_BAD };
"""
RUST_START = """#![no_std]
#![allow(warnings)]
extern crate alloc;
use alloc::{string::String, vec::Vec};
#[derive(Debug)]
pub struct Error;
impl<T: core::error::Error> From<T> for Error { fn from(_: T) -> Self { Error } }
"""
COPY = "#[derive(Clone, Copy, Debug, PartialEq, Eq)]"


def write_upstream(model, folder):
    def source(language, define):
        return "".join(f"{define(one)}\n" for one in model.declarations if language in one.natives)

    write(folder / "up.h", CPP_START + source("cpp", _cpp))
    write(folder / "src/lib.rs", RUST_START + source("rust", _rust))
    write(folder / "Cargo.toml", '[package]\nname = "up"\nversion = "0.1.0"\nedition = "2021"\n')
    write(folder / "up.py", "import dataclasses, enum\n" + source("python", _python))


def _symbols(enum, language):
    every = enum.members + enum.presets + enum.counters
    return {m.symbols[language]: json.dumps(m.value) for m in every if language in m.symbols}


def _enumerators(enum, language):
    # No enum may be empty, and a string enum is bound by name.
    symbols = _symbols(enum, language) or {f"{enum.name}Other": 120}
    return ", ".join(s if enum.kind == "string" else f"{s} = {v}" for s, v in symbols.items())


def _field_types(struct, language, scalar, listed):
    for field in struct.fields:
        if hasattr(field, "repr"):
            yield field.name, scalar(field.repr.name)
            continue
        name = scalar(field.type) if isinstance(field.type, str) else _type(field.type, language)
        yield field.name, listed.format(name) if field.is_list else name


def _type(declared, language):
    native = declared.natives.get(language)
    if native is None:
        return _cpp_scalar(declared.repr.name) if language == "cpp" else declared.repr.name
    if language == "cpp":
        return native.type
    if native.style == "enum" and declared.kind == "flags":
        return declared.repr.name
    return f"{declared.name}::Type" if native.style == "module" else declared.name


def _cpp_scalar(name):
    integer = f"std::{'uint' if name[0] == 'u' else 'int'}{name[1:]}_t"
    return name if name == "bool" else CPP_SCALARS.get(name, integer)


def _cpp(declared):
    native = declared.natives["cpp"]
    if native.style == "struct":
        fields = _field_types(declared, "cpp", _cpp_scalar, "std::vector<{}>")
        return f"struct {native.type} {{ {' '.join(f'{t} {name};' for name, t in fields)} }};"
    if native.style == "enum":
        head = {"a": "enum {}", "b": "enum class {} : long"}[declared.runtime].format(native.type)
        return f"{head} {{ {_enumerators(declared, 'cpp')} }};"
    return "\n".join(f"#define {s} {v}" for s, v in _symbols(declared, "cpp").items())


def _rust(declared):
    name, style = declared.name, declared.natives["rust"].style
    if style == "struct":
        fields = _field_types(declared, "rust", lambda s: s.replace("string", "String"), "Vec<{}>")
        body = ", ".join(f"pub {field}: {held}" for field, held in fields)
        derives = COPY if hasattr(declared, "kind") else "#[derive(Clone, Debug)]"
        return f"{derives} pub struct {name} {{ {body} }}"
    if style == "enum":
        return f"{COPY} pub enum {name} {{ {_enumerators(declared, 'rust')} }}"
    held = {"module": "Type", "newtype": "Self"}.get(style, name)
    constants = " ".join(
        f"pub const {symbol}: {held} = {f'Self({value})' if style == 'newtype' else value};"
        for symbol, value in _symbols(declared, "rust").items()
    )
    return {
        "constants": f"pub type {name} = u32; {constants}",
        "module": f"pub mod {name} {{ pub type Type = i32; {constants} }}",
        "newtype": f"{COPY} pub struct {name}(pub u32); impl {name} {{ {constants} }}",
    }[style]


def _python(declared):
    name, style = declared.name, declared.natives["python"].style
    if style in ("struct", "tuple"):
        fields = [field.name for field in declared.fields]
        return f"{name} = dataclasses.make_dataclass({name!r}, {fields})"
    symbols = _symbols(declared, "python")
    if style == "object":
        return f"class {name}: pass\n" + "".join(f"{symbol} = {name}()\n" for symbol in symbols)
    base = {"flags": "enum.IntFlag"}.get(declared.kind, "enum.Enum") if style == "enum" else ""
    return f"class {name}({base}):\n    pass\n" + "".join(
        f"    {symbol} = {value}\n" for symbol, value in symbols.items()
    )
