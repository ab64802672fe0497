//! The manual is held to the program.

use std::fs;

use crate::run::run;

fn pages() -> Vec<String> {
    let docs = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.chain(["README.md".into()]).map(|path| fs::read_to_string(path).unwrap()).collect()
}

#[cfg(unix)]
#[test]
fn every_console_example_prints_what_is_shown() {
    let mut examples = 0;
    for page in pages() {
        for block in page.split("```console").skip(1).filter_map(|rest| rest.split("```").next()) {
            let folder = tempfile::tempdir().unwrap();
            for example in block.split("\n$ ").skip(1) {
                let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                let script = format!("knightlab() {{ \"$0\" \"$@\"; }}; exec 2>&1; {command}");
                let mut shell = std::process::Command::new("bash");
                let output = shell
                    .args(["-c", &script, crate::pty::PROGRAM])
                    .current_dir(&folder)
                    .output()
                    .unwrap();
                assert_eq!(
                    String::from_utf8_lossy(&output.stdout).trim_end(),
                    shown.trim_end(),
                    "{command}"
                );
                examples += 1;
            }
        }
    }
    assert!(examples >= 10);
}

#[test]
fn every_flag_is_in_the_manual() {
    let page = fs::read_to_string("docs/commands.md").unwrap();
    for command in ["", "path", "place", "check path", "check place", "convert", "generate"] {
        let help = run(&format!("{command} --help")).out;
        let flags = help
            .split(|c: char| !c.is_ascii_lowercase() && c != '-')
            .filter(|word| word.starts_with("--"));
        for flag in flags {
            assert!(page.contains(flag), "{flag} of '{command}'");
        }
    }
}
