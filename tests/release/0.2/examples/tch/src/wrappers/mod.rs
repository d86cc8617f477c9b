pub mod kind;

use crate::TchError;
use kind::Kind;

/// A stand-in for a tensor of libtorch, which knows its type by number.
pub struct Tensor(pub libc::c_int);

impl Tensor {
    pub fn empty(kind: Kind) -> Self {
        Self(kind.c_int())
    }

    pub fn f_kind(&self) -> Result<Kind, TchError> {
        Kind::from_c_int(self.0)
    }
}
