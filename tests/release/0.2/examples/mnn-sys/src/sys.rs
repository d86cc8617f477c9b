//! A stand-in for what bindgen makes of MNN's `HalideRuntime.h`.

#![allow(non_camel_case_types)]

#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum halide_type_code_t {
    halide_type_int = 0,
    halide_type_uint = 1,
    halide_type_float = 2,
    halide_type_handle = 3,
    halide_type_bfloat = 4,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct halide_type_t {
    pub code: halide_type_code_t,
    pub bits: u8,
    pub lanes: u16,
}
