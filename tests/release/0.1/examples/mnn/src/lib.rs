//! The modes of an MNN back end, under the names that the `mnn` crate gives them.

mod modes {
    include!("generated/modes.rs");
}

pub use modes::backend::{BackendConfig, MemoryMode, PowerMode, PrecisionMode};

/// The crate's own error, which `FromStr` keeps returning.
#[derive(Debug, PartialEq)]
pub enum MNNError {
    ParseError(String),
}

impl From<modes::ParseError> for MNNError {
    fn from(error: modes::ParseError) -> Self {
        Self::ParseError(error.to_string())
    }
}

/// A configuration from a command-line option.
pub fn config_with_precision(option: &str) -> Result<BackendConfig, MNNError> {
    Ok(BackendConfig::new().with_precision_mode(option.parse()?))
}
