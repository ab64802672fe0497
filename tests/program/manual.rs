//! The manual is held to the program.

use std::collections::BTreeSet;
use std::fs;

use crate::run::run;

#[cfg(unix)]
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
        let folder = tempfile::tempdir().unwrap();
        for block in page.split("```console").skip(1).filter_map(|rest| rest.split("```").next()) {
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
fn every_command_and_flag_is_in_the_manual() {
    let page = fs::read_to_string("docs/commands.md").unwrap();
    let documented = flags(&page);
    let mut commands = vec![String::new()];
    let mut seen = BTreeSet::new();
    while let Some(command) = commands.pop() {
        let help = run(&format!("{command} --help"));
        assert!(help.code == 0 && help.out.contains("--help"), "{command}: {}", help.err);
        assert!(page.contains(&format!("knightlab{command}")), "{command}");
        for flag in flags(&help.out) {
            assert!(documented.contains(&flag), "{flag} of 'knightlab{command}'");
            seen.insert(flag);
        }
        let listed = help.out.lines().skip_while(|&line| line != "Commands:").skip(1);
        let entries = listed.map_while(|line| line.strip_prefix("  "));
        let names = entries.filter_map(|entry| entry.split(' ').next());
        let names = names.filter(|name| !["", "help"].contains(name));
        commands.extend(names.map(|name| format!("{command} {name}")));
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
