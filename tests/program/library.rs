//! The library stands without the program.

use std::process::Command;

fn cargo_without_the_app(arguments: &[&str]) -> String {
    let output = Command::new(env!("CARGO"))
        .args(arguments)
        .args(["--no-default-features", "--locked"])
        .env("CARGO_TARGET_DIR", env!("CARGO_TARGET_TMPDIR"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_library_builds_without_the_terminal_crates() {
    cargo_without_the_app(&["check", "--lib"]);
    let tree = cargo_without_the_app(&["tree", "--edges=normal", "--depth=1", "--prefix=none"]);
    let crates: Vec<_> = tree.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(crates, ["knightlab", "encoding_rs", "memchr", "rand_pcg", "thiserror"]);
}
