//! What the hand-written file does, written out.

use mnn_example::{MNNError, MemoryMode, PowerMode, PrecisionMode};

macro_rules! check_mode {
    ($mode:ident: $($member:ident = $raw:literal $text:literal),+) => {
        $(
            assert_eq!($mode::$member.to_mnn_sys(), mnn_sys::$mode($raw));
            assert_eq!($mode::from_mnn_sys(mnn_sys::$mode($raw)), $mode::$member);
            assert_eq!($mode::$member.to_str(), $text);
            assert_eq!($text.parse(), Ok($mode::$member));
        )+
        for unknown in [4, 999, !0] {
            assert_eq!($mode::from_mnn_sys(mnn_sys::$mode(unknown)), $mode::Normal);
        }
        for text in ["", "Low", "HIGH", "medium"] {
            assert!(text.parse::<$mode>().is_err());
        }
    };
}

#[test]
fn modes_convert_print_and_parse() {
    check_mode! { PowerMode: Normal = 0 "normal", High = 1 "high", Low = 2 "low" }
    check_mode! { MemoryMode: Normal = 0 "normal", High = 1 "high", Low = 2 "low" }
    check_mode! {
        PrecisionMode: Normal = 0 "normal", High = 1 "high", Low = 2 "low", LowBf16 = 3 "low_bf16"
    }
}

#[test]
fn a_parse_error_is_the_crates_own_in_its_own_words() {
    let expected = MNNError("invalid precision mode: bf16".to_owned());
    assert_eq!("bf16".parse::<PrecisionMode>(), Err(expected));
}
