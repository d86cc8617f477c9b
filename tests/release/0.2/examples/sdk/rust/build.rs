use std::{env, process::Command};

fn generate(flags: &[&str]) -> String {
    let run = Command::new("enumbridge")
        .args(["generate", "../enumbridge.yaml", "--only", "rust", "--out"])
        .arg(env::var_os("OUT_DIR").unwrap())
        .args(flags)
        .output()
        .expect("enumbridge is not on the PATH");
    let errors = String::from_utf8_lossy(&run.stderr);
    assert!(run.status.success(), "\n{errors}");
    String::from_utf8(run.stdout).unwrap()
}

fn main() {
    generate(&[]);
    for input in generate(&["--list-inputs"]).lines() {
        println!("cargo:rerun-if-changed={input}");
    }
}
