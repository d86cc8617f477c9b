use crate::{DType, Error};
use safetensors::tensor as st;

// enumbridge: begin dtypes
#[allow(deprecated)]
impl From<DType> for st::Dtype {
    fn from(value: DType) -> Self {
        match value {
            DType::U8 => Self::U8,
            DType::U32 => Self::U32,
            DType::I16 => Self::I16,
            DType::I32 => Self::I32,
            DType::I64 => Self::I64,
            DType::BF16 => Self::BF16,
            DType::F16 => Self::F16,
            DType::F32 => Self::F32,
            DType::F64 => Self::F64,
            DType::F8E4M3 => Self::F8_E4M3,
            DType::F6E2M3 => Self::F6_E2M3,
            DType::F6E3M2 => Self::F6_E3M2,
            DType::F4 => Self::F4,
            DType::F8E8M0 => Self::F8_E8M0,
        }
    }
}

#[allow(deprecated)]
impl TryFrom<st::Dtype> for DType {
    type Error = Error;

    fn try_from(value: st::Dtype) -> std::result::Result<Self, Error> {
        match value {
            st::Dtype::F4 => Ok(Self::F4),
            st::Dtype::F6_E2M3 => Ok(Self::F6E2M3),
            st::Dtype::F6_E3M2 => Ok(Self::F6E3M2),
            st::Dtype::U8 => Ok(Self::U8),
            st::Dtype::F8_E4M3 => Ok(Self::F8E4M3),
            st::Dtype::F8_E8M0 => Ok(Self::F8E8M0),
            st::Dtype::I16 => Ok(Self::I16),
            st::Dtype::F16 => Ok(Self::F16),
            st::Dtype::BF16 => Ok(Self::BF16),
            st::Dtype::I32 => Ok(Self::I32),
            st::Dtype::U32 => Ok(Self::U32),
            st::Dtype::F32 => Ok(Self::F32),
            st::Dtype::F64 => Ok(Self::F64),
            st::Dtype::I64 => Ok(Self::I64),
            _ => Err(Error::UnsupportedSafeTensorDtype(value)),
        }
    }
}
// enumbridge: end dtypes
