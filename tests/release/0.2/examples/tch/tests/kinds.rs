//! What the hand-written file does, written out.

use tch_example::{Element, Kind, Kind::*, TchError, Tensor};

/// Each kind, its number in libtorch and its size.
#[rustfmt::skip]
const KINDS: [(Kind, i32, usize); 20] = [
    (Uint8, 0, 1), (Int8, 1, 1), (Int16, 2, 2), (Int, 3, 4), (Int64, 4, 8),
    (Half, 5, 2), (Float, 6, 4), (Double, 7, 8),
    (ComplexHalf, 8, 4), (ComplexFloat, 9, 8), (ComplexDouble, 10, 16),
    (Bool, 11, 1), (QInt8, 12, 1), (QUInt8, 13, 1), (QInt32, 14, 4), (BFloat16, 15, 2),
    (Float8e5m2, 23, 1), (Float8e4m3fn, 24, 1), (Float8e5m2fnuz, 25, 1), (Float8e4m3fnuz, 26, 1),
];

#[test]
fn each_kind_has_its_number_and_size() {
    for (kind, number, size) in KINDS {
        assert_eq!(Tensor::empty(kind).0, number);
        assert_eq!(kind.elt_size_in_bytes(), size);
    }
}

#[test]
fn any_other_number_is_an_error_that_carries_it() {
    for number in -1..=300 {
        let kind = KINDS.iter().find(|row| row.1 == number).map(|row| row.0);
        let expected = kind.ok_or(TchError::UnknownKind(number));
        assert_eq!(Tensor(number).f_kind(), expected);
    }
}

#[test]
fn bf16_is_not_taken_for_f16() {
    assert_eq!((half::f16::KIND, half::bf16::KIND), (Half, BFloat16));
    assert_eq!(<half::bf16 as Element>::ZERO.to_f32(), 0.0);
}
