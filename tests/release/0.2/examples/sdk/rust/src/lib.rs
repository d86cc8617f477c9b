//! The Rust face of the SDK.

pub mod enums {
    include!(concat!(env!("OUT_DIR"), "/rust/npu_enums.rs"));
}

use enums::{mappings, onnx, Unsupported};

#[link(name = "npu_core")]
extern "C" {
    fn npu_buffer_size(element: i32, count: u32) -> i64;
}

/// The bytes that the NPU needs for a tensor of this ONNX type.
pub fn buffer_size(data_type: onnx::DataType, count: u32) -> Result<i64, Unsupported> {
    let element = mappings::element_for_npu(data_type)?;
    // SAFETY: the function takes only integers, and checks them.
    Ok(unsafe { npu_buffer_size(element.value(), count) })
}

#[test]
fn the_core_understands_the_crates_values() {
    assert_eq!(buffer_size(onnx::DataType::Bfloat16, 3), Ok(12));
    assert_eq!(buffer_size(onnx::DataType::Int4, 3), Ok(2));
    assert!(buffer_size(onnx::DataType::Double, 3).is_err());
}
