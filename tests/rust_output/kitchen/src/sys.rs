//! Upstream's types, in each of bindgen's styles.
#![allow(non_camel_case_types, non_snake_case, non_upper_case_globals)]

use alloc::{string::String, vec::Vec};

#[cfg(feature = "signed-enums")]
pub type c_enum = i32;
#[cfg(not(feature = "signed-enums"))]
pub type c_enum = u32;

#[cfg_attr(feature = "signed-enums", repr(i32))]
#[cfg_attr(not(feature = "signed-enums"), repr(u32))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum element_t {
    ELEMENT_UNDEFINED = 0,
    ELEMENT_FP32 = 1,
    ELEMENT_FLOAT64 = 2,
    ELEMENT_BFLOAT16 = 99,
    ELEMENT_E4M3FNUZ,
    #[deprecated]
    ELEMENT_FLOAT6,
    ELEMENT_INT4,
    ELEMENT_Q8_1,
    ELEMENT_STRING,
    ELEMENT_BOOL,
    ELEMENT_FLOAT16,
    // Appended since the spec was written, which has moved the counter.
    ELEMENT_NEW,
    ELEMENT_COUNT,
}

pub type npu_element = c_enum;
pub const NPU_FLOAT32: npu_element = 0;
#[deprecated]
pub const NPU_FLOAT32_OLD: npu_element = 1;
pub const NPU_FLOAT16: npu_element = 2;
pub const NPU_E4M3FN: npu_element = 3;
pub const NPU_BOOL: npu_element = 4;

#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum code_t {
    code_uint = 1,
    code_float = 2,
}

#[derive(Clone, Copy, Debug)]
pub struct type_t {
    pub code: code_t,
    pub bits: u8,
    pub type_: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    LONGER,
    LONG,
    F16,
    F32,
    NEW,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout(pub c_enum);

impl Layout {
    pub const TENSORFLOW: Self = Self(0);
    pub const CAFFE: Self = Self(1);
    pub const CAFFE_C4: Self = Self(2);
}

pub mod device {
    pub type Type = super::c_enum;
    pub const CPU: Type = 0;
    #[cfg(feature = "use-gpu")]
    pub const GPU: Type = 1;
    #[cfg(target_os = "android")]
    pub const NPU: Type = 2;
}

pub type options = c_enum;
pub const OPTION_NONE: options = 0;
pub const OPTION_FP16: options = 1;
#[deprecated]
pub const OPTION_NCHW: options = 2;
pub const OPTION_FAST: options = 3;
pub const OPTION_NO_CPU: options = 4;
pub const OPTION_ONLY_CPU: options = 8;
pub const OPTION_TRACE: options = 1 << 31;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NpuOptions(pub c_enum);

impl NpuOptions {
    pub const NCHW: Self = Self(1);
    #[cfg(feature = "use-gpu")]
    pub const FP16: Self = Self(2);
    pub const NO_CPU: Self = Self(4);
    pub const ONLY_CPU: Self = Self(8);
}

#[derive(Clone, Copy)]
pub struct quant {
    pub zeroPoint: i32,
    pub scale: f64,
    pub numBits: i32,
}

#[derive(Clone)]
pub struct tensor {
    pub name: String,
    pub type_: element_t,
    pub layout: Layout,
    pub device: i32,
    pub options: options,
    pub shape: Vec<i32>,
    pub outputs: Vec<element_t>,
    pub quant: Vec<quant>,
    pub first: quant,
}

pub struct buffer {
    pub data: *mut u8,
    pub length: u32,
    pub device: device::Type,
}
