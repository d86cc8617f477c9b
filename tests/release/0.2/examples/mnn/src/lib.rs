//! The modes of an MNN back end, under the names that the `mnn` crate gives them.

include!("generated/modes.rs");

/// A stand-in for the crate's enum, which stays hand-written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PowerMode {
    Low,
    Normal,
    High,
}

/// A stand-in for the crate's enum, which stays hand-written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemoryMode {
    Low,
    Normal,
    High,
}

/// A stand-in for the crate's enum, which stays hand-written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrecisionMode {
    Normal,
    High,
    Low,
    LowBf16,
}

/// A stand-in for the crate's own error, which `FromStr` keeps returning.
#[derive(Debug, PartialEq)]
pub struct MNNError(pub String);

fn invalid<T>(what: &str) -> Result<T, MNNError> {
    Err(MNNError(format!("invalid {what}")))
}
