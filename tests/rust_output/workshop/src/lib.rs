#[cfg(test)]
mod callers;
mod kind;
pub mod names;
pub mod tables;

pub use kind::{float_width, Element, Kind};

pub mod up {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Type {
        FLOAT32 = 1,
        FLOAT16,
        #[deprecated]
        OLD,
        #[cfg(feature = "v2")]
        BOOL,
    }
}

#[derive(Debug, PartialEq)]
pub enum Error {
    Text(String),
    Type(up::Type),
    Coded(u8, String),
}

#[macro_export]
macro_rules! bail {
    ($code:literal, $($message:tt)+) => {
        return Err($crate::Error::Coded($code, format!($($message)+)))
    };
}

pub struct Kernel {
    pub lanes: usize,
}

pub const WIDE: usize = 16;
pub const NARROW: usize = 8;
