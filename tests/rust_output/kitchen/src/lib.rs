#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

pub mod sys;

#[deny(missing_docs)]
/// Generated.
pub mod tables {
    include!("generated/tables.rs");
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Half(pub u16);

#[derive(Debug, PartialEq)]
pub enum Error {
    Parse(tables::ParseError),
    Unsupported(tables::Unsupported),
}

impl From<tables::ParseError> for Error {
    fn from(error: tables::ParseError) -> Self {
        Self::Parse(error)
    }
}

impl From<tables::Unsupported> for Error {
    fn from(error: tables::Unsupported) -> Self {
        Self::Unsupported(error)
    }
}

fn rank(tensor: &sys::tensor) -> usize {
    tensor.shape.len()
}
