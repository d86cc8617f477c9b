//! What the hand-written files do, written out, against the real `safetensors`.

use candle_example::{DType, DTypeParseError, Error};
use safetensors::Dtype;

const DTYPES: [(DType, &str, Dtype); 14] = [
    (DType::U8, "u8", Dtype::U8),
    (DType::U32, "u32", Dtype::U32),
    (DType::I16, "i16", Dtype::I16),
    (DType::I32, "i32", Dtype::I32),
    (DType::I64, "i64", Dtype::I64),
    (DType::BF16, "bf16", Dtype::BF16),
    (DType::F16, "f16", Dtype::F16),
    (DType::F32, "f32", Dtype::F32),
    (DType::F64, "f64", Dtype::F64),
    (DType::F8E4M3, "f8e4m3", Dtype::F8_E4M3),
    (DType::F6E2M3, "f6e2m3", Dtype::F6_E2M3),
    (DType::F6E3M2, "f6e3m2", Dtype::F6_E3M2),
    (DType::F4, "f4", Dtype::F4),
    (DType::F8E8M0, "f8e8m0", Dtype::F8_E8M0),
];

#[test]
fn each_dtype_has_its_text_its_counterpart_and_that_ones_size() {
    for (dtype, text, theirs) in DTYPES {
        assert_eq!((dtype.as_str(), text.parse()), (text, Ok(dtype)));
        assert_eq!((dtype.into(), theirs.try_into()), (theirs, Ok(dtype)));
        assert_eq!(dtype.size_in_bytes(), theirs.bitsize() / 8);
        let is_int = text.starts_with(['i', 'u']);
        assert_eq!((dtype.is_int(), dtype.is_float()), (is_int, !is_int));
    }
}

#[test]
fn errors_carry_what_was_refused() {
    for text in ["", "F32", "f32 ", "f8_e4m3", "u16"] {
        assert_eq!(text.parse::<DType>(), Err(DTypeParseError(text.into())));
    }
    for theirs in [Dtype::BOOL, Dtype::U16, Dtype::F8_E5M2, Dtype::C64] {
        let expected = Error::UnsupportedSafeTensorDtype(theirs);
        assert_eq!(DType::try_from(theirs), Err(expected));
    }
}
