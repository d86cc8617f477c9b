//! What the hand-written file does, written out.

use mnn_example::{config_with_precision, BackendConfig, MNNError};
use mnn_example::{MemoryMode, PowerMode, PrecisionMode};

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
fn a_parse_error_is_the_crates_own_and_quotes_the_text() {
    let message = "`bf16` is not a value of backend.PrecisionMode".to_owned();
    let expected = Err(MNNError::ParseError(message));
    assert_eq!(config_with_precision("bf16"), expected);
}

#[test]
fn builders_change_one_field_each() {
    let config = config_with_precision("low_bf16").unwrap();
    let expected = BackendConfig {
        memory_mode: MemoryMode::Normal,
        power_mode: PowerMode::High,
        precision_mode: PrecisionMode::LowBf16,
        flags: 4,
    };
    let config = config.with_power_mode(PowerMode::High).with_flags(4);
    assert_eq!(config, expected);
}

#[cfg(feature = "serde")]
#[test]
fn serde_writes_a_mode_as_its_identifier() {
    let written = serde_json::to_string(&PrecisionMode::LowBf16).unwrap();
    assert_eq!(written, r#""LowBf16""#);
    let config: BackendConfig = serde_json::from_str(r#"{"memory_mode": "Low"}"#).unwrap();
    let expected = BackendConfig::new().with_memory_mode(MemoryMode::Low);
    assert_eq!(config, expected);
}
