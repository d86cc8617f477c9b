//! As much of `tch` as its `kind.rs` touches.

mod wrappers;

pub use wrappers::kind::{Element, Kind};
pub use wrappers::Tensor;

#[derive(Debug, PartialEq)]
pub enum TchError {
    UnknownKind(libc::c_int),
}
