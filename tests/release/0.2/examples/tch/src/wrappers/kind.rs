//! Stand-ins for what `tch` declares in this file, around the generated tables.

/// The element type of a tensor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Uint8,
    Int8,
    Int16,
    Int,
    Int64,
    Half,
    Float,
    Double,
    ComplexHalf,
    ComplexFloat,
    ComplexDouble,
    Bool,
    QInt8,
    QUInt8,
    QInt32,
    BFloat16,
    Float8e5m2,
    Float8e4m3fn,
    Float8e5m2fnuz,
    Float8e4m3fnuz,
}

// enumbridge: begin tables
impl Kind {
    pub(super) fn c_int(self) -> libc::c_int {
        match self {
            Self::Uint8 => 0,
            Self::Int8 => 1,
            Self::Int16 => 2,
            Self::Int => 3,
            Self::Int64 => 4,
            Self::Half => 5,
            Self::Float => 6,
            Self::Double => 7,
            Self::ComplexHalf => 8,
            Self::ComplexFloat => 9,
            Self::ComplexDouble => 10,
            Self::Bool => 11,
            Self::QInt8 => 12,
            Self::QUInt8 => 13,
            Self::QInt32 => 14,
            Self::BFloat16 => 15,
            Self::Float8e5m2 => 23,
            Self::Float8e4m3fn => 24,
            Self::Float8e5m2fnuz => 25,
            Self::Float8e4m3fnuz => 26,
        }
    }

    pub fn elt_size_in_bytes(self) -> usize {
        match self {
            Self::Uint8 => 1,
            Self::Int8 => 1,
            Self::Int16 => 2,
            Self::Int => 4,
            Self::Int64 => 8,
            Self::Half => 2,
            Self::Float => 4,
            Self::Double => 8,
            Self::ComplexHalf => 4,
            Self::ComplexFloat => 8,
            Self::ComplexDouble => 16,
            Self::Bool => 1,
            Self::QInt8 => 1,
            Self::QUInt8 => 1,
            Self::QInt32 => 4,
            Self::BFloat16 => 2,
            Self::Float8e5m2 => 1,
            Self::Float8e4m3fn => 1,
            Self::Float8e5m2fnuz => 1,
            Self::Float8e4m3fnuz => 1,
        }
    }

    pub(super) fn from_c_int(v: libc::c_int) -> Result<Self, crate::TchError> {
        match v {
            0 => Ok(Self::Uint8),
            1 => Ok(Self::Int8),
            2 => Ok(Self::Int16),
            3 => Ok(Self::Int),
            4 => Ok(Self::Int64),
            5 => Ok(Self::Half),
            6 => Ok(Self::Float),
            7 => Ok(Self::Double),
            8 => Ok(Self::ComplexHalf),
            9 => Ok(Self::ComplexFloat),
            10 => Ok(Self::ComplexDouble),
            11 => Ok(Self::Bool),
            12 => Ok(Self::QInt8),
            13 => Ok(Self::QUInt8),
            14 => Ok(Self::QInt32),
            15 => Ok(Self::BFloat16),
            23 => Ok(Self::Float8e5m2),
            24 => Ok(Self::Float8e4m3fn),
            25 => Ok(Self::Float8e5m2fnuz),
            26 => Ok(Self::Float8e4m3fnuz),
            _ => Err(crate::TchError::UnknownKind(v)),
        }
    }
}
// enumbridge: end tables

/// A Rust type that a tensor can hold.
///
/// # Safety
/// An element of `KIND` must have the layout of `Self`.
pub unsafe trait Element {
    const KIND: Kind;
    const ZERO: Self;
}

// enumbridge: begin elements
unsafe impl Element for u8 {
    const KIND: Kind = Kind::Uint8;
    const ZERO: Self = 0;
}

unsafe impl Element for i8 {
    const KIND: Kind = Kind::Int8;
    const ZERO: Self = 0;
}

unsafe impl Element for i16 {
    const KIND: Kind = Kind::Int16;
    const ZERO: Self = 0;
}

unsafe impl Element for i32 {
    const KIND: Kind = Kind::Int;
    const ZERO: Self = 0;
}

unsafe impl Element for i64 {
    const KIND: Kind = Kind::Int64;
    const ZERO: Self = 0;
}

unsafe impl Element for half::f16 {
    const KIND: Kind = Kind::Half;
    const ZERO: Self = half::f16::ZERO;
}

unsafe impl Element for f32 {
    const KIND: Kind = Kind::Float;
    const ZERO: Self = 0.;
}

unsafe impl Element for f64 {
    const KIND: Kind = Kind::Double;
    const ZERO: Self = 0.;
}

unsafe impl Element for bool {
    const KIND: Kind = Kind::Bool;
    const ZERO: Self = false;
}

unsafe impl Element for half::bf16 {
    const KIND: Kind = Kind::BFloat16;
    const ZERO: Self = half::bf16::ZERO;
}
// enumbridge: end elements
