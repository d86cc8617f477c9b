//! A stand-in for `mnn-sys`: three enums of `MNNForwardType.h`, as bindgen's newtypes.

#![allow(non_upper_case_globals)]

macro_rules! newtype {
    ($name:ident { $($member:ident = $value:literal),+ }) => {
        #[repr(transparent)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name(pub core::ffi::c_uint);

        impl $name {
            $(pub const $member: Self = Self($value);)+
        }
    };
}

newtype! { PowerMode { Power_Normal = 0, Power_High = 1, Power_Low = 2 } }
newtype! { MemoryMode { Memory_Normal = 0, Memory_High = 1, Memory_Low = 2 } }
newtype! {
    PrecisionMode {
        Precision_Normal = 0, Precision_High = 1, Precision_Low = 2, Precision_Low_BF16 = 3
    }
}
