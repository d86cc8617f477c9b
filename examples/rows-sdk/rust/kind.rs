/// The type of a tensor's elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(i32)]
pub enum Kind {
    // enumbridge: begin Kind
    Float32 = 0,
    Float16 = 1,
    Int32 = 2,
    /// Quantised models only.
    Int8 = 3,
    Uint8 = 4,
    // enumbridge: end Kind
}

pub const BY_NAME: &[(&str, Kind)] = &[
    // enumbridge: begin from_name
    ("float32", Kind::Float32),
    ("float16", Kind::Float16),
    ("int32", Kind::Int32),
    ("int8", Kind::Int8),
    ("uint8", Kind::Uint8),
    // enumbridge: end from_name
];

impl Kind {
    pub const fn width(self) -> usize {
        // enumbridge: begin width
        match self {
            Self::Float32 | Self::Int32 => 4,
            Self::Float16 => 2,
            Self::Int8 | Self::Uint8 => 1,
        }
        // enumbridge: end width
    }
}
