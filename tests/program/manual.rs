//! The manual is held to the program.

use std::collections::BTreeSet;
use std::fs;
#[cfg(unix)]
use std::path::Path;

use crate::run::run;

#[cfg(unix)]
fn pages() -> Vec<String> {
    let docs = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.chain(["README.md".into()]).map(|path| fs::read_to_string(path).unwrap()).collect()
}

/// Runs a line of the shell in `folder`, whose programs come first on the `PATH`.
#[cfg(unix)]
fn shell(command: &str, folder: &Path) -> (Option<i32>, String) {
    let script = format!("knightlab() {{ \"$0\" \"$@\"; }}; PATH=$PWD:$PATH; exec 2>&1; {command}");
    let mut shell = std::process::Command::new("bash");
    let output =
        shell.args(["-c", &script, crate::pty::PROGRAM]).current_dir(folder).output().unwrap();
    (output.status.code(), String::from_utf8_lossy(&output.stdout).trim_end().to_owned())
}

/// Every command, such as ` check path`, with its help.
fn helps() -> Vec<(String, String)> {
    let (mut commands, mut helps) = (vec![String::new()], Vec::new());
    while let Some(command) = commands.pop() {
        let help = run(&format!("{command} --help"));
        assert!(help.code == 0 && help.out.contains("--help"), "{command}: {}", help.err);
        let listed = help.out.lines().skip_while(|&line| line != "Commands:").skip(1);
        let entries = listed.map_while(|line| line.strip_prefix("  "));
        let names = entries.filter_map(|entry| entry.split(' ').next());
        let names = names.filter(|name| !["", "help"].contains(name));
        commands.extend(names.map(|name| format!("{command} {name}")));
        helps.push((command, help.out));
    }
    helps
}

#[cfg(unix)]
#[test]
fn every_console_example_prints_what_is_shown() {
    let mut examples = 0;
    for page in pages() {
        let folder = tempfile::tempdir().unwrap();
        for block in page.split("```console").skip(1).filter_map(|rest| rest.split("```").next()) {
            for example in block.split("\n$ ").skip(1) {
                let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                assert_eq!(shell(command, folder.path()).1, shown.trim_end(), "{command}");
                examples += 1;
            }
        }
    }
    assert!(examples >= 10);
}

#[cfg(unix)]
#[test]
fn every_example_in_the_help_works() {
    let folder = tempfile::tempdir().unwrap();
    // The users' own programs. These answer wrongly, so `test` has its report to make.
    let stand_ins = "for name in node python3 knights one.py; do \
                     printf '#!/bin/sh\\necho a1\\n' > $name; chmod +x $name; done";
    shell(stand_ins, folder.path());
    let mut examples = 0;
    for (_, help) in helps() {
        let lines = help.lines().skip_while(|&line| line != "Examples:").skip(1);
        for line in lines.take_while(|line| !line.is_empty()) {
            let command = line.trim().split("   ").next().unwrap();
            let (code, printed) = shell(&format!("set -o pipefail; {command}"), folder.path());
            let (wanted, sign) = match command {
                "knightlab" => (2, "needs a terminal"),
                _ if command.starts_with("knightlab test") => (1, ""),
                _ if command.contains("--time-limit") => (3, "the best so far"),
                _ => (0, ""),
            };
            assert!(
                command.starts_with("knightlab") && code == Some(wanted) && printed.contains(sign),
                "{command}: {printed}"
            );
            examples += 1;
        }
    }
    assert!(examples >= 30);
}

#[test]
fn every_command_and_flag_is_in_the_manual() {
    let page = fs::read_to_string("docs/commands.md").unwrap();
    let documented = flags(&page);
    let mut seen = BTreeSet::new();
    for (command, help) in helps() {
        assert!(page.contains(&format!("knightlab{command}")), "{command}");
        for flag in flags(&help) {
            assert!(documented.contains(&flag), "{flag} of 'knightlab{command}'");
            seen.insert(flag);
        }
    }
    // This also shows that the commands were found: most flags are theirs alone.
    let unknown: Vec<_> = documented.difference(&seen).collect();
    assert!(unknown.is_empty(), "the manual has flags that no command has: {unknown:?}");
}

fn flags(text: &str) -> BTreeSet<String> {
    let words = text.split(|c: char| !c.is_ascii_lowercase() && c != '-');
    let is_flag = |word: &&str| word.starts_with("--") && word.ends_with(char::is_alphabetic);
    words.filter(is_flag).map(str::to_owned).collect()
}
