//! The terminal is left as it was found, and the program is a good guest while it has it.

use std::time::Duration;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use rustix::process::Signal;

use crate::driver::{END, ESC, Folder, HOME, mouse};

#[test]
fn every_way_out_restores_the_terminal() {
    let folder = Folder::new();
    for key in ["q", "\x03", "?\x03", "o\x03", "\t \x03"] {
        let mut user = folder.open(&[]);
        assert!(!user.is_restored());
        assert_eq!(user.send(key).exit_code(), 0);
        assert!(user.is_restored(), "{key:?}");
    }
    for (signal, code) in [(Signal::TERM, 143), (Signal::HUP, 129), (Signal::INT, 130)] {
        let mut user = folder.open(&[]);
        assert_eq!(user.signal(signal).exit_code(), code);
        assert!(user.is_restored(), "{signal:?}");
    }
}

#[cfg(debug_assertions)]
#[test]
fn a_panic_on_any_thread_restores_the_terminal_and_keeps_the_edits() {
    for thread in ["main", "solver"] {
        let folder = Folder::new();
        let mut user = folder.open_with(
            &["--size", "2"],
            &[("KNIGHTLAB_TEST_PANIC", thread), ("RUST_BACKTRACE", "0")],
        );
        assert_eq!(user.send("x\r").exit_code(), 101);
        assert!(user.is_restored() && user.text().contains("panicked"), "{}", user.text());
        assert_eq!(folder.read(".state/knightlab/untitled-unsaved-1.txt"), "..\n#.\n");
    }
}

#[test]
fn ctrl_z_returns_to_the_shell_and_fg_resumes() {
    let folder = Folder::new();
    let mut user = folder
        .script("set -m; \"$0\"; echo \"stopped with $?\"; read -r; fg; echo \"ended with $?\"");
    user.sees("EDIT").send("tnn").sees("step 2").send("\x1a").sees("stopped with 14");
    assert!(user.is_restored());
    user.send("\n").sees("Took b3").send("n").sees("step 3").send("q").sees("ended with 0");
    assert!(user.is_restored());
}

#[test]
fn ctrl_z_without_a_shell_does_not_freeze() {
    let folder = Folder::new();
    let mut user = folder.open(&[]);
    assert!(user.send("\x1a").sees("Enter resumes").is_restored());
    user.send("\r")
        .sees("EDIT")
        .send("\x1a")
        .sees("Enter resumes")
        .signal(Signal::CONT)
        .sees("EDIT");
}

#[test]
fn a_closed_terminal_ends_the_program_even_if_no_signal_comes() {
    let folder = Folder::new();
    // The shell gets the hang-up and ignores it, so the program hears nothing.
    let mut user = folder.script("trap '' HUP; \"$0\"; exit $?");
    user.sees("EDIT").line = None;
    assert_eq!(user.exit_code(), 129);
}

#[test]
fn help_and_errors_touch_no_mode() {
    let folder = Folder::new();
    for (arguments, said) in [
        ("--help", "Exit codes"),
        ("--version", "knightlab 0."),
        ("--nonsense", "unexpected argument"),
        ("clasic", "did you mean 'classic'"),
        ("> file", "'knightlab path', 'place' or 'tour'"),
        ("< /dev/null", "needs a terminal"),
    ] {
        let mut user = folder.script(&format!("exec \"$0\" {arguments}"));
        user.exit_code();
        assert!(
            user.has_written(said) && !user.has_written("\x1b[?") && user.is_restored(),
            "{arguments}"
        );
    }
    assert_eq!(folder.read("file"), "");
    let mut user = folder.script("TERM=dumb exec \"$0\"");
    assert_eq!(user.exit_code(), 2);
    assert!(user.has_written("use 'knightlab path'") && !user.has_written("\x1b"));
}

#[test]
fn convert_sends_no_control_characters_to_a_terminal() {
    let folder = Folder::new().with("board", "2 0\ntitle: a\x1b]0;b\x07");
    let mut user = folder.script("exec \"$0\" convert board --to list");
    assert!(!user.sees("title: a").has_written("\x1b"));
}

#[test]
fn a_board_can_be_piped_into_the_interface() {
    Folder::new().script("echo 5 0 | \"$0\" -").sees("5×5").send("\r").sees("13 knights");
}

#[test]
fn ctrl_c_stops_a_search_and_prints_the_best_so_far() {
    let folder = Folder::new();
    let mut user = folder.script("exec \"$0\" place --algorithm stack");
    assert_eq!(user.sees("Ctrl-C stops").send("\x03").exit_code(), 3);
    assert!(user.has_written("the best so far"));
}

#[cfg(target_os = "linux")]
#[test]
fn idle_or_paused_it_draws_nothing_and_no_thread_wakes() {
    let folder = Folder::new();
    let mut user = folder.open(&[]);
    let tasks = format!("/proc/{}/task", user.child.process_id().unwrap());
    // The time on the processor and the number of turns there, of each thread.
    let activity = || -> Vec<_> {
        let threads = std::fs::read_dir(&tasks).unwrap();
        threads
            .map(|thread| {
                std::fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap()
            })
            .collect()
    };
    for (keys, sign) in [("\r", "108"), ("  ", "paused")] {
        user.send(keys).sees(sign).until("a quiet half second", |user| {
            let before = activity();
            !user.pump(Duration::from_millis(500)) && activity() == before
        });
    }
}

#[test]
fn colours_follow_the_terminal_and_ascii_is_ascii() {
    let folder = Folder::new();
    let output = |arguments: &[&str], variables: &[(&str, &str)]| {
        let mut user = folder.open_with(arguments, variables);
        user.send("\r")
            .sees("108")
            .send("tnn")
            .sees("Took b3")
            .send("?")
            .sees("Keys")
            .send(" q")
            .exit_code();
        String::from_utf8(user.output.clone()).unwrap()
    };
    let colours = |output: String| {
        let indexed = output
            .split("8;5;")
            .skip(1)
            .map(|rest| rest.split(['m', ';']).next().unwrap().parse::<u8>().unwrap());
        (output.contains("8;2;"), indexed.max().map(|highest| highest > 15))
    };
    assert_eq!(colours(output(&[], &[])), (true, None));
    assert_eq!(colours(output(&["--theme", "light"], &[("COLORTERM", "")])), (false, Some(true)));
    assert_eq!(colours(output(&[], &[("COLORTERM", ""), ("TERM", "xterm")])), (false, None));
    assert!(output(&[], &[("COLORTERM", ""), ("TERM", "xterm")]).contains("\x1b[40m"));
    let plain = output(&[], &[("COLORTERM", ""), ("TERM", "vt100")]);
    let mut styles = plain.split("\x1b[").filter_map(|code| {
        code.split_at_checked(code.find(char::is_alphabetic)?)
            .filter(|(_, rest)| rest.starts_with('m'))
    });
    assert!(
        styles.all(|(style, _)| ["0", "1", "4", "7"].contains(&style)) && !plain.contains("\x1b]")
    );
    assert_eq!(colours(output(&["--theme", "mono"], &[])), (false, None));
    assert_eq!(colours(output(&[], &[("NO_COLOR", "1")])), (false, None));
    assert_eq!(colours(output(&["--theme", "dark"], &[("NO_COLOR", "1")])), (true, None));
    assert!(output(&["--ascii"], &[]).is_ascii());
}

#[test]
fn thousands_of_random_keys_clicks_and_resizes_leave_it_working() {
    let keys = "hjklHJKLsexuUzZy\ta\r][dmvt npcA<>+-f?g1T".chars().map(String::from);
    // The release of a button follows each, or together they would be a paste.
    let keys = keys.map(|key| key + &mouse(3, 0, 0));
    let keys: Vec<_> = keys.chain([ESC, ESC, HOME, END].map(String::from)).collect();
    let buttons = prop::sample::select(&[0_u8, 2, 32, 34, 64, 65][..]);
    let event = prop_oneof![
        5 => prop::sample::select(keys),
        1 => (buttons, 0..100_u16, 0..30_u16).prop_map(|(button, column, row)| mouse(button, column, row)),
    ];
    let bursts =
        prop::collection::vec((prop::collection::vec(event, 25), 0..100_u16, 0..40_u16), 160);

    let folder = Folder::new();
    let mut user = folder.open(&[]);
    // The emulator must hold whatever size the program believes in.
    user.emulator.screen_mut().set_size(40.try_into().unwrap(), 100.try_into().unwrap());
    for (events, columns, rows) in
        bursts.new_tree(&mut TestRunner::deterministic()).unwrap().current()
    {
        user.send(&events.concat()).resize(columns, rows);
        (0..20).take_while(|_| user.pump(Duration::from_millis(2))).for_each(drop);
    }
    user.resize(80, 24);
    user.send(&ESC.repeat(3)).send("N5\rn").sees("untitled 5×5");
    user.send("\x1b[200~S....\n.....\n.....\n....E\n\x1b[201~")
        .sees("5×4")
        .send("\t\r")
        .sees("10 knights");
}
