//! What the hand-written file does, written out.

use nnapi_example::{ExecutionProvider, NNAPI};

fn registered(provider: NNAPI) -> Result<u32, String> {
    let mut flags = u32::MAX;
    let result = provider.register(|given| flags = given);
    result.map(|()| flags).map_err(|error| error.to_string())
}

#[test]
fn the_provider_has_its_name_and_runs_only_on_android() {
    let provider = NNAPI::default();
    assert_eq!(provider.name(), "NnapiExecutionProvider");
    let is_android = std::env::consts::OS == "android";
    assert_eq!(provider.supported_by_platform(), is_android);
}

#[test]
fn each_option_sets_and_clears_its_bit() {
    let none = NNAPI::default();
    assert_eq!(registered(none), Ok(0));
    assert_eq!(registered(none.with_fp16(true)), Ok(0x1));
    assert_eq!(registered(none.with_nchw(true)), Ok(0x2));
    assert_eq!(registered(none.with_disable_cpu(true)), Ok(0x4));
    assert_eq!(registered(none.with_cpu_only(true)), Ok(0x8));
    let two = none.with_fp16(true).with_cpu_only(true);
    assert_eq!(registered(two), Ok(0x9));
    assert_eq!(registered(two.with_fp16(false)), Ok(0x8));
}

#[test]
fn the_two_cpu_options_exclude_each_other() {
    let both = NNAPI::default().with_disable_cpu(true).with_cpu_only(true);
    let message = "CPU_DISABLED and CPU_ONLY of nnapi.Flags exclude each other";
    assert_eq!(registered(both), Err(message.to_owned()));
}
