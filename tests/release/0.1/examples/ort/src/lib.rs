//! `TensorElementType` and its traits, under the names that `ort` gives them.

#![no_std]

mod element {
    include!("generated/element.rs");
}

pub use element::value::{IntoTensorElementType, PrimitiveTensorElementType, TensorElementType};

/// What the C API needs to create a tensor over `data`.
pub fn describe<T: PrimitiveTensorElementType>(
    data: &[T],
) -> Option<(ort_sys::ONNXTensorElementDataType, usize)> {
    let element = T::into_tensor_element_type();
    Some((element.into(), element.byte_size(data.len())?))
}
