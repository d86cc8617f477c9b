//! Uses the conformance library in ways that its generated tests do not.
#![deny(deprecated)]

use conformance::{host, mappings, npu, wire, Unsupported};

#[test]
fn casts_give_the_same_numbers() {
    use wire::{Element::*, Packed};
    assert_eq!([Float32, Float16, Int8, String].map(|x| x as i32), [0, 1, 2, 3]);
    let packed = [Packed::Int8, Packed::Uint8, Packed::Float16, Packed::Float32, Packed::Pair];
    assert_eq!(packed.map(|x| x as i32), [0, 1, 2, 3, 4]);
    assert_eq!(npu::Element::F32 as i8, -1);
}

#[test]
fn matches_are_exhaustive() {
    use npu::Element::*;
    match F32 {
        F32 | F16 | HalfV1 | Int8 | Int4 | Bfloat16 | Vendor => {}
    }
    match wire::Code::Int {
        wire::Code::Int | wire::Code::Uint | wire::Code::Float => {}
    }
}

#[test]
fn traits_and_operators_stay() {
    assert_eq!(host::Op::try_from(1i32), Ok(host::Op::Add));
    assert_eq!(host::Op::try_from(1u8), Ok(host::Op::Add));
    assert_eq!("add".parse(), Ok(host::Op::Add));
    assert_eq!(format!("{} {:?}", npu::Op::Add, npu::Op::Add), "ADD Add");
    assert_eq!((host::Options::Half | host::Options::Quiet).value(), 3);
    assert_eq!((host::Options::ALL.len(), npu::Options::ALL.len()), (4, 3));
    assert_eq!(npu::Element::Bfloat16.is_available(), cfg!(feature = "with-bf16"));
}

#[test]
fn records_are_made_as_before() {
    let npu::Limits { low: _, high, is_hard: _, is_shared: _ } = Default::default();
    assert_eq!((high, host::Limits::new().high), (0, 9));
    assert_eq!(npu::Tensor::new(npu::Element::F32).priority, 3);
    assert_eq!(host::Tensor::new(host::Element::Float).storage, host::Element::Int8);
}

#[test]
fn functions_keep_their_types() {
    let _: fn(host::Element) -> Result<npu::Element, Unsupported> = mappings::for_npu;
    let _: fn(host::Element) -> wire::Element = mappings::or_text;
    let _: fn(wire::Element) -> Result<mappings::TraitsRow, Unsupported> = mappings::traits;
}
