//! The generated code beside the real `ort` crate.

use ort::value as theirs;
use ort_example as ours;
use ort_sys::ONNXTensorElementDataType as Sys;
use ours::TensorElementType::*;

#[rustfmt::skip]
const ALL: [ours::TensorElementType; 23] = [
    Float32, Uint8, Int8, Uint16, Int16, Int32, Int64, String, Bool, Float16, Float64, Uint32,
    Uint64, Bfloat16, Complex64, Complex128, Float8E4M3FN, Float8E4M3FNUZ, Float8E5M2,
    Float8E5M2FNUZ, Uint4, Int4, Undefined,
];

fn counterpart(member: ours::TensorElementType) -> theirs::TensorElementType {
    Sys::from(member).into()
}

#[test]
fn every_member_has_orts_name_number_text_and_conversions() {
    for member in ALL {
        let real = counterpart(member);
        assert_eq!(format!("{member:?}"), format!("{real:?}"));
        assert_eq!(member as i32, real as i32);
        assert_eq!(member.to_string(), real.to_string());
        assert_eq!(ours::TensorElementType::from(Sys::from(real)), member);
    }
}

#[test]
fn sizes_differ_only_by_orts_faults() {
    for member in ALL {
        for count in [1, 2, 3, 10, 1001] {
            let real = counterpart(member).byte_size(count);
            let size = member.byte_size(count);
            match member {
                Float8E4M3FN | Float8E4M3FNUZ | Float8E5M2 | Float8E5M2FNUZ => {
                    assert_eq!((size, real), (count, 4 * count), "float8 as 4 bytes");
                }
                Int4 | Uint4 if count % 2 == 1 => {
                    assert_eq!(size, real + 1, "int4 rounded down");
                }
                _ => assert_eq!(size, real, "{count} of {member}"),
            }
        }
    }
}

#[test]
fn host_types_are_orts() {
    fn any<T: ours::IntoTensorElementType + theirs::IntoTensorElementType>() {
        let member = <T as ours::IntoTensorElementType>::into_tensor_element_type();
        let real = <T as theirs::IntoTensorElementType>::into_tensor_element_type();
        assert_eq!(counterpart(member), real);
    }

    fn primitive<T>()
    where
        T: ours::PrimitiveTensorElementType + theirs::PrimitiveTensorElementType + Default,
    {
        any::<T>();
        let (_, bytes) = ours::describe(&[T::default(); 3]);
        assert_eq!(bytes, 3 * size_of::<T>());
    }

    any::<std::string::String>();
    primitive::<bool>();
    primitive::<f32>();
    primitive::<f64>();
    primitive::<i8>();
    primitive::<i16>();
    primitive::<i32>();
    primitive::<i64>();
    primitive::<u8>();
    primitive::<u16>();
    primitive::<u32>();
    primitive::<u64>();
    #[cfg(feature = "half")]
    {
        primitive::<half::f16>();
        primitive::<half::bf16>();
    }
    #[cfg(feature = "num-complex")]
    {
        primitive::<num_complex::Complex32>();
        primitive::<num_complex::Complex64>();
    }
}
