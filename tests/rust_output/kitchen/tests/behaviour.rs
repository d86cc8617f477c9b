//! Expected values here are written out, not derived from the spec.

use kitchen::sys;
use kitchen::tables::{convert, element, host, mappings, npu, pack, wire, Unsupported};

fn message<T: std::fmt::Debug>(result: Result<T, Unsupported>) -> String {
    result.unwrap_err().to_string()
}

#[test]
fn a_similar_type_is_refused_not_substituted() {
    assert_eq!(
        message(host::Element::Bfloat16.convert::<npu::Element>()),
        "cannot convert BFLOAT16 of host.Element to npu.Element"
    );
    assert!(convert::<_, npu::Element>(host::Element::E4m3fnuz).is_err());
    assert!(convert::<_, host::Element>(npu::Element::Handle).is_err());
}

#[test]
fn conversion_goes_through_the_meaning_in_a_const_too() {
    const SAME: Result<npu::Element, Unsupported> = npu::Element::Float32Old.convert();
    assert_eq!(SAME, Ok(npu::Element::Float32));
    let name: wire::Name = pack::Type::Float32.convert().unwrap();
    assert_eq!(name.value(), "<f4");
}

#[test]
fn sizes_round_up_honour_blocks_and_never_wrap() {
    assert_eq!(host::Element::Int4.byte_size(3), Some(2));
    assert_eq!(npu::Element::E4m3fn.byte_size(10), Some(10));
    assert_eq!(host::Element::Float6.byte_size(5), Some(4));
    assert_eq!(host::Element::Q8_1.byte_size(64), Some(72));
    assert_eq!(host::Element::Q8_1.byte_size(33), None);
    assert_eq!(host::Element::String.byte_size(1), None);
    assert_eq!(host::Element::Undefined.byte_size(0), None);
    assert_eq!(host::Element::Float64.byte_size(1 << 62), None);
    assert_eq!(host::Element::Int4.byte_size(usize::MAX), Some(1 << 63));
    assert_eq!(npu::Element::Bool.byte_size(9), Some(2));
}

#[test]
fn a_gap_in_the_values_stays() {
    assert_eq!(host::Element::Bfloat16.value(), 99);
    assert_eq!(host::Element::try_from(99), Ok(host::Element::Bfloat16));
}

#[test]
fn an_unknown_raw_value_is_refused_not_truncated() {
    for raw in [-1, 3, 107, 999, (1_i64 << 32) + 1] {
        let expected = format!("{raw} is not a value of host.Element");
        assert_eq!(message(host::Element::try_from(raw)), expected);
    }
    assert!(npu::Element::try_from(256).is_err());
    assert!(host::Options::try_from((1_u64 << 32) + 1).is_err());
    let (code, bits, type_) = (2, 8, 1);
    let refusal = message(pack::Type::try_from(pack::TypeValue { code, bits, type_ }));
    assert!(refusal.contains("code: 2, bits: 8, type_: 1"));
}

#[test]
fn an_error_tells_what_was_refused() {
    let error = convert::<_, npu::Element>(host::Element::Int4).unwrap_err();
    assert_eq!(error.ends(), ("host.Element", Some("npu.Element")));
    assert_eq!((error.text(), error.value()), (Some("INT4"), None));
    let error = host::Element::try_from(-7_i32).unwrap_err();
    assert_eq!((error.ends().1, error.value()), (None, Some(-7)));
    assert_eq!(wire::Name::try_from("f9").unwrap_err().text(), Some("f9"));
}

#[test]
fn text_is_matched_whole() {
    let long = "a_long_name_that_differs_2_in_the_middle_only";
    assert_eq!(wire::Name::try_from(long), Ok(wire::Name::Longer));
    assert_eq!(wire::Name::from_value(&long.replace('2', "3")), None);
    assert_eq!(wire::Name::from_value(""), Some(wire::Name::F16));
    for text in ["f32", "FP32", "FLOAT"] {
        assert_eq!(text.parse(), Ok(host::Element::Float));
    }
    for text in ["", "F32", "f332", "FP32FP32", "FLOAT ", "COUNT"] {
        assert!(text.parse::<host::Element>().is_err(), "{text}");
    }
    assert_eq!(format!("{:>5}", host::Element::Fp32), "  f32");
}

#[test]
fn a_parse_error_quotes_the_start_of_the_text() {
    let Err(kitchen::Error::Parse(error)) = format!("a{}", "é".repeat(99)).parse::<npu::Layout>()
    else {
        panic!("the error is the user's own");
    };
    let expected = format!("`a{}...` is not a value of npu.Layout", "é".repeat(29));
    assert_eq!(error.to_string(), expected);
}

#[test]
fn each_string_form_takes_only_its_own_text() {
    assert_eq!(host::Element::Fp32.as_config_str(), "TYPE_FP32");
    let parse = host::Element::parse_config;
    assert_eq!(parse("TYPE_FP32"), Ok(host::Element::Fp32));
    assert!(parse("FP32").is_err());
    assert!("TYPE_FP32".parse::<host::Element>().is_err());
    let set = host::Options::parse_config("fp16|nchw");
    assert_eq!(set, Ok(host::Options::Fast));
}

#[test]
fn a_lossy_arm_needs_a_named_mapping() {
    assert!(host::Layout::CaffeC4.convert::<npu::Layout>().is_err());
    assert_eq!(mappings::flatten(sys::Layout::CAFFE_C4), npu::Layout::Nchw);
    assert_eq!(mappings::flatten(sys::Layout(77)), npu::Layout::Nhwc);
}

#[test]
fn flags_refuse_an_excluded_pair_and_an_unknown_bit() {
    let both = "NO_CPU and ONLY_CPU of host.Options exclude each other";
    assert_eq!(message(host::Options::try_from(12)), both);
    let builder = host::Options::builder().with_no_cpu(true);
    assert_eq!(message(builder.with_only_cpu(true).build()), both);
    assert_eq!(message(mappings::options_for_npu(12)), both);
    assert!(host::Options::NoCpu.union(host::Options::Last).is_err());
    assert!(host::Options::try_from(16).is_err());
    let allowed = npu::Options::NoCpu | npu::Options::OnlyCpu;
    assert_eq!(message(allowed.convert::<host::Options>()), both);
    let built = builder.with_fp16(true).with_no_cpu(false).build();
    assert_eq!(built, Ok(host::Options::Fp16));
}

#[test]
fn flags_convert_and_print_bit_by_bit() {
    assert_eq!(mappings::options_for_npu(2 | 4), Ok(1 | 4));
    assert!(mappings::options_for_npu(2 | 16).is_err());
    assert_eq!(host::Options::Fast.to_string(), "FP16|NCHW");
    assert_eq!(host::Options::EMPTY.to_string(), "NONE");
    assert_eq!(npu::Options::EMPTY.to_string(), "");
    assert!("FP16|".parse::<host::Options>().is_err());
}

#[test]
fn each_build_gives_its_own_answer() {
    let has_gpu = cfg!(feature = "use-gpu");
    let expected = [host::Device::Cpu, host::Device::Gpu][usize::from(has_gpu)];
    assert_eq!(npu::Device::Npu.place(), expected);
    assert_eq!(npu::Device::Gpu.convert::<host::Device>().is_ok(), has_gpu);
    assert_eq!(host::Device::Gpu.is_available(), has_gpu);
    assert_eq!(host::Device::Gpu.to_native().is_ok(), has_gpu);
    assert_eq!(host::Device::from_native(1).is_ok(), has_gpu);
    assert_eq!(npu::Options::Fp16.is_available(), has_gpu);
    let native = sys::NpuOptions(3);
    assert_eq!(npu::Options::from_native(native).is_ok(), has_gpu);
}

#[test]
fn a_member_that_upstream_appended_is_refused() {
    let new = sys::element_t::ELEMENT_NEW;
    assert!(host::Element::from_native(new).is_err());
    assert!(element::to_npu(new).is_err());
    assert!(wire::Name::from_native(sys::Name::NEW).is_err());
}

#[test]
fn the_last_arm_still_names_what_it_refuses() {
    let refusal = |native| message(element::to_npu(native));
    let expected = "cannot convert INT4 of host.Element to npu.Element";
    assert_eq!(refusal(sys::element_t::ELEMENT_INT4), expected);
    let expected = "107 is not a value of host.Element";
    assert_eq!(refusal(sys::element_t::ELEMENT_NEW), expected);
}

#[test]
fn the_top_bit_survives_either_sign() {
    let trace = host::Options::from_native(sys::OPTION_TRACE).unwrap();
    assert_eq!(trace.value(), 0x8000_0000);
    assert_eq!(trace.to_native(), sys::OPTION_TRACE);
}

#[test]
fn signatures_are_the_users() {
    assert_eq!(sys::Layout::NHWC, sys::Layout::TENSORFLOW);
    assert_eq!(sys::code_t::from_u32(2), Some(sys::code_t::code_float));
    assert_eq!(sys::code_t::from_u32(258), None);
    assert_eq!(host::Element::element_size(&host::Element::Float64), 8_u32);
    assert_eq!(npu::Layout::from(7_u32), npu::Layout::Nchw);
    let name = mappings::config_name(sys::element_t::ELEMENT_COUNT);
    assert!(matches!(name, Err(kitchen::Error::Unsupported(_))));
}

#[test]
fn dispatch_calls_a_generic_function() {
    struct Zero;

    impl host::ElementVisitor for Zero {
        type Output = String;

        fn visit<T: host::Native>(self) -> String {
            format!("{:?}", T::default())
        }
    }

    assert_eq!(host::Element::Fp32.dispatch(Zero).unwrap(), "0.0");
    assert_eq!(host::Element::Bool.dispatch(Zero).unwrap(), "false");
    assert!(host::Element::Int4.dispatch(Zero).is_err());
    let has_half = cfg!(feature = "half");
    assert_eq!(host::Element::Float16.dispatch(Zero).is_ok(), has_half);
    assert_eq!(<bool as pack::TypeHost>::type_of().bits, 1);
}

#[test]
fn a_record_is_mapped_by_field_name() {
    let quant = host::Quant::default().with_zero_point(-3);
    let tensor = host::Tensor::new(host::Element::Fp32)
        .with_shape(vec![1, -1])
        .with_quant(vec![quant]);
    let mapped = mappings::tensor_for_npu(&tensor.to_native()).unwrap();
    assert_eq!((mapped.name.as_str(), mapped.rank), ("in \"put\"", 2));
    assert_eq!(mapped.shape, [1, -1]);
    assert_eq!(mapped.quant[0].zero_point, -3);
    assert_eq!(mapped.quant[0].num_bits, 8);
    let tensor = tensor.with_outputs(vec![host::Element::Fp32, host::Element::Int4]);
    assert!(message(mappings::tensor_for_npu(&tensor.to_native())).contains("INT4"));
}

#[cfg(feature = "serde")]
#[test]
fn serde_writes_labels() {
    use serde_json::{from_str, from_value, json, to_value};

    let tensor = host::Tensor::new(host::Element::Fp32);
    let written = to_value(&tensor).unwrap();
    assert_eq!(written["type"], json!("f32"));
    assert_eq!(written["options"], json!("FP16|NO_CPU"));
    assert_eq!(from_value::<host::Tensor>(written).unwrap(), tensor);
    assert_eq!(from_str::<host::Quant>("{}").unwrap().num_bits, 8);
    assert!(from_str::<host::Options>("\"NO_CPU|ONLY_CPU\"").is_err());
}
