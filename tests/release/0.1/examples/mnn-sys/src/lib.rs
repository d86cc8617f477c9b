//! What `mnn-sys` adds by hand to its bindings, with no `unsafe`.

#![forbid(unsafe_code)]

mod sys;

mod tables {
    include!("generated/tables.rs");
}

pub use sys::*;
pub use tables::halide::HalideType;

pub fn halide_type_of<T: HalideType>() -> halide_type_t {
    T::halide_type_of()
}
