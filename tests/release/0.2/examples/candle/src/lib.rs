//! As much of `candle-core` as its dtype tables touch.

mod dtype;
mod safetensors;

pub use dtype::{DType, DTypeParseError};

#[derive(Debug, PartialEq)]
pub enum Error {
    UnsupportedSafeTensorDtype(::safetensors::Dtype),
}
