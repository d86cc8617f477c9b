//! What the hand-written file does, written out.

use mnn_sys_example::halide_type_code_t::{self, *};
use mnn_sys_example::{halide_type_of, HalideType};

#[test]
fn eleven_host_types_have_a_halide_type() {
    fn fields<T: HalideType>() -> (halide_type_code_t, u8, u16) {
        let described = halide_type_of::<T>();
        (described.code, described.bits, described.lanes)
    }

    assert_eq!(fields::<f32>(), (halide_type_float, 32, 1));
    assert_eq!(fields::<f64>(), (halide_type_float, 64, 1));
    assert_eq!(fields::<bool>(), (halide_type_uint, 1, 1));
    assert_eq!(fields::<u8>(), (halide_type_uint, 8, 1));
    assert_eq!(fields::<u16>(), (halide_type_uint, 16, 1));
    assert_eq!(fields::<u32>(), (halide_type_uint, 32, 1));
    assert_eq!(fields::<u64>(), (halide_type_uint, 64, 1));
    assert_eq!(fields::<i8>(), (halide_type_int, 8, 1));
    assert_eq!(fields::<i16>(), (halide_type_int, 16, 1));
    assert_eq!(fields::<i32>(), (halide_type_int, 32, 1));
    assert_eq!(fields::<i64>(), (halide_type_int, 64, 1));
}

#[test]
fn a_raw_code_is_checked_not_transmuted() {
    assert_eq!(halide_type_code_t::from_u32(0), halide_type_int);
    assert_eq!(halide_type_code_t::from_u32(4), halide_type_bfloat);
    for unknown in [5, 256, 258, u32::MAX] {
        assert!(std::panic::catch_unwind(|| halide_type_code_t::from_u32(unknown)).is_err());
    }
}
