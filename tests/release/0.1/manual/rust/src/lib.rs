#[test]
fn example_0() -> Result<(), sdk::Unsupported> {
    use sdk::{dlpack, onnx, torch};

    let element = onnx::DataType::try_from(16)?;
    assert_eq!(element.convert(), Ok(torch::ScalarType::Bfloat16));
    assert_eq!(element.convert::<dlpack::DataType>()?.value().bits, 16);
    assert_eq!("BFLOAT16".parse(), Ok(element));
    assert_eq!(onnx::DataType::Int4.byte_size(3), Some(2));

    let error = sdk::convert::<_, torch::ScalarType>(onnx::DataType::String).unwrap_err();
    assert_eq!(error.to_string(), "cannot convert STRING of onnx.DataType to torch.ScalarType");
    Ok(())
}

#[test]
fn example_1() -> Result<(), sdk::Unsupported> {
    use sdk::nnapi::Flags;

    let flags = Flags::builder().with_use_fp16(true).with_cpu_only(true).build()?;
    assert_eq!((flags.value(), flags.to_string().as_str()), (9, "USE_FP16|CPU_ONLY"));
    assert!(flags.union(Flags::CpuDisabled).is_err());
    Ok(())
}

#[test]
fn example_2() -> Result<(), sdk::Unsupported> {
    assert_eq!(sdk::mappings::for_torch(1), Some(sdk::torch::ScalarType::Float));
    assert_eq!(sdk::mappings::for_torch(999), None);
    Ok(())
}

#[test]
fn example_3() -> Result<(), sdk::Unsupported> {
    use sdk::onnx::{DataType, DataTypeHost, DataTypeVisitor};

    struct SizeOf;

    impl DataTypeVisitor for SizeOf {
        type Output = usize;

        fn visit<T: DataTypeHost>(self) -> usize {
            size_of::<T>()
        }
    }

    assert_eq!(f32::data_type(), DataType::Float);
    assert_eq!(DataType::Double.dispatch(SizeOf), Ok(8));
    Ok(())
}

#[test]
fn example_4() -> Result<(), sdk::Unsupported> {
    let options = sdk::session::Options::new(sdk::onnx::DataType::Float).with_threads(4);
    assert_eq!((options.threads, options.flags.is_empty()), (4, true));
    Ok(())
}

#[test]
fn example_5() -> Result<(), sdk::Unsupported> {
    // The overridden block derives an order.
    assert!(sdk::onnx::DataType::Float < sdk::onnx::DataType::Int8);
    Ok(())
}
