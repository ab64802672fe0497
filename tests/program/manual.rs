//! The manual is held to the program.

use std::collections::BTreeSet;
use std::fs;
#[cfg(unix)]
use std::{env, path::Path};

use crate::run::run;

#[cfg(unix)]
fn pages() -> Vec<String> {
    let docs = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.chain(["README.md".into()]).map(|path| fs::read_to_string(path).unwrap()).collect()
}

/// Runs a line in `folder`, whose programs come first on the `PATH`, and ours next.
#[cfg(unix)]
fn typed_into(shell: &str, command: &str, folder: &Path) -> (Option<i32>, String) {
    let (ours, path) =
        (Path::new(crate::pty::PROGRAM).with_file_name(""), env::var("PATH").unwrap());
    let script = match shell {
        "pwsh" => format!("{command}; exit $LASTEXITCODE"),
        _ => format!("set -o pipefail; {command}"),
    };
    let output = std::process::Command::new("sh")
        .args(["-c", r#""$0" -c "$1" 2>&1"#, shell, &script])
        .env("PATH", format!("{}:{}:{path}", folder.display(), ours.display()))
        .current_dir(folder)
        .output()
        .unwrap();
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
fn every_example_works_in_bash() {
    console_examples_print_what_is_shown("bash");
    other_examples_work("bash");
}

#[cfg(unix)]
#[test]
#[ignore = "needs PowerShell"]
fn every_example_works_in_powershell() {
    console_examples_print_what_is_shown("pwsh");
    other_examples_work("pwsh");
}

#[cfg(unix)]
fn console_examples_print_what_is_shown(shell: &str) {
    let mut examples = 0;
    for page in pages() {
        let folder = tempfile::tempdir().unwrap();
        for block in page.split("```console").skip(1).filter_map(|rest| rest.split("```").next()) {
            for example in block.split("\n$ ").skip(1) {
                let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                assert_eq!(
                    typed_into(shell, command, folder.path()).1,
                    shown.trim_end(),
                    "{command}"
                );
                examples += 1;
            }
        }
    }
    assert!(examples >= 10);
}

/// Those of `--help`, and those in the manual that need a program of the user's.
#[cfg(unix)]
fn other_examples_work(shell: &str) {
    let folder = tempfile::tempdir().unwrap();
    // These stand for the users' own programs, and their tools. They answer wrongly.
    let stand_ins = "mkdir submissions; touch knight.{js,py,rb} tour.py submissions/{knight.js,a.lua}; \
                     for name in node python3 ruby java lua knight knights tour; do \
                     printf '#!/bin/sh\\necho take a1\\n' > $name; chmod +x $name; done";
    typed_into("bash", stand_ins, folder.path());
    let (helps, pages) = (helps(), pages());
    let in_helps = helps.iter().flat_map(|(_, help)| {
        let lines = help.lines().skip_while(|&line| line != "Examples:").skip(1);
        lines.take_while(|line| !line.is_empty())
    });
    let blocks = pages.iter().flat_map(|page| page.split("```sh\n").skip(1));
    let in_pages = blocks.flat_map(|rest| rest.lines().take_while(|&line| line != "```"));
    let lines: Vec<_> =
        in_helps.chain(in_pages.filter(|line| line.starts_with("knightlab test"))).collect();
    assert!(lines.len() >= 30);
    for line in lines {
        let command = line.trim().split("   ").next().unwrap();
        let (code, printed) = typed_into(shell, command, folder.path());
        let is_watch = command.contains("knightlab watch");
        let (wanted, sign) = match command {
            _ if command.starts_with("knightlab test") => (1, "case"),
            _ if is_watch && command.contains(" -o ") => (1, ""),
            _ if is_watch || command == "knightlab" => (2, "needs a terminal"),
            _ if command.contains("--time-limit") => (3, "the best so far"),
            _ => (0, ""),
        };
        assert!(code == Some(wanted) && printed.contains(sign), "{command}: {printed}");
    }
}

#[test]
fn a_help_leads_with_its_examples_and_leaves_the_board_for_last() {
    for (command, help) in helps() {
        let headings = ["\nExamples:", "\nUsage:", "\nOptions:", "\nBoard:"];
        assert!(headings.iter().filter_map(|&heading| help.find(heading)).is_sorted(), "{command}");
    }
    assert!(run("test path --help").out.lines().take(4).any(|line| line.ends_with("knight.js")));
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
