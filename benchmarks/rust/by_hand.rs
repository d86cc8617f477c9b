//! A crate's own enum, and the tables that a drop-in would replace.

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Bool,
    Uint8,
    Int8,
    Int16,
    Int32,
    Int64,
    Float16,
    Bfloat16,
    Float32,
    Float64,
}

pub enum Error {
    Code(i32),
}

use Kind::*;

pub fn to_code(kind: Kind) -> i32 {
    match kind {
        Float32 => 1,
        Uint8 => 2,
        Int8 => 3,
        Int16 => 5,
        Int32 => 6,
        Int64 => 7,
        Bool => 9,
        Float16 => 10,
        Float64 => 11,
        Bfloat16 => 16,
    }
}

pub fn from_code(code: i32) -> Result<Kind, Error> {
    Ok(match code {
        1 => Float32,
        2 => Uint8,
        3 => Int8,
        5 => Int16,
        6 => Int32,
        7 => Int64,
        9 => Bool,
        10 => Float16,
        11 => Float64,
        16 => Bfloat16,
        _ => return Err(Error::Code(code)),
    })
}

pub fn size(kind: Kind) -> usize {
    match kind {
        Bool | Uint8 | Int8 => 1,
        Int16 | Float16 | Bfloat16 => 2,
        Int32 | Float32 => 4,
        Int64 | Float64 => 8,
    }
}

pub fn is_float(kind: Kind) -> bool {
    matches!(kind, Float16 | Bfloat16 | Float32 | Float64)
}

pub fn name(kind: Kind) -> &'static str {
    match kind {
        Bool => "bool",
        Uint8 => "uint8",
        Int8 => "int8",
        Int16 => "int16",
        Int32 => "int32",
        Int64 => "int64",
        Float16 => "float16",
        Bfloat16 => "bfloat16",
        Float32 => "float32",
        Float64 => "float64",
    }
}

pub fn parse(text: &str) -> Option<Kind> {
    Some(match text {
        "bool" => Bool,
        "uint8" => Uint8,
        "int8" => Int8,
        "int16" => Int16,
        "int32" => Int32,
        "int64" => Int64,
        "float16" => Float16,
        "bfloat16" => Bfloat16,
        "float32" => Float32,
        "float64" => Float64,
        _ => return None,
    })
}
