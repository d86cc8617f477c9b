//! `TensorElementType` and its traits, under the names that `ort` gives them.

#![no_std]

extern crate alloc;

use alloc::string::String;
use ort_sys::ONNXTensorElementDataType as Sys;

include!("generated/element.rs");

/// A stand-in for `ort`'s enum, which stays hand-written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TensorElementType {
    Float32,
    Uint8,
    Int8,
    Uint16,
    Int16,
    Int32,
    Int64,
    String,
    Bool,
    Float16,
    Float64,
    Uint32,
    Uint64,
    Bfloat16,
    Complex64,
    Complex128,
    Float8E4M3FN,
    Float8E4M3FNUZ,
    Float8E5M2,
    Float8E5M2FNUZ,
    Uint4,
    Int4,
    Undefined,
}

impl TensorElementType {
    /// The bytes that `count` elements take; 0 for a type that has no size.
    pub fn byte_size(&self, count: usize) -> usize {
        match self {
            Self::Int4 | Self::Uint4 => count.div_ceil(2),
            _ => count * self.whole_bytes(),
        }
    }
}

/// What the C API needs to create a tensor over `data`.
pub fn describe<T: PrimitiveTensorElementType>(data: &[T]) -> (Sys, usize) {
    let element = T::into_tensor_element_type();
    (element.into(), element.byte_size(data.len()))
}
