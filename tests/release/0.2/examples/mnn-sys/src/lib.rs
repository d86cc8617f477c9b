//! What `mnn-sys` adds by hand to its bindings, with no `unsafe`.

#![forbid(unsafe_code)]

mod sys;

pub use sys::*;

include!("generated/tables.rs");

pub fn halide_type_of<T: HalideType>() -> halide_type_t {
    T::halide_type_of()
}
