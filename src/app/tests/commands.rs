//! The keymap, and commands however they are given.

use super::harness::{Harness, typed};
use crate::app::command::Command;
use crate::app::input::Key;
use crate::app::keymap::{self, Scope, Topic};
use crate::app::protocol::{Action, Effect};

#[test]
fn every_key_gives_its_own_command() {
    for binding in keymap::bindings() {
        for &key in binding.keys {
            assert_eq!(keymap::command(key, binding.scope), Some(binding.command), "{key}");
        }
    }
    let ctrl_z = if cfg!(unix) { Command::Suspend } else { Command::Undo };
    assert_eq!(keymap::command(Key::Ctrl('z'), Scope::Anywhere), Some(ctrl_z));
}

#[cfg(unix)]
#[test]
fn the_manual_lists_the_keys_as_the_help_does() {
    let rows = Topic::ALL.into_iter().flat_map(Topic::rows);
    let rows: Vec<_> = rows.map(|(keys, does)| format!("| `{keys}` | {does} |")).collect();
    let manual = include_str!("../../../docs/keys.md");
    let listed: Vec<_> = manual.lines().filter(|line| line.starts_with("| `")).collect();
    assert_eq!(listed.join("\n"), rows.join("\n"));
}

#[test]
fn the_palette_runs_the_named_command_or_says_why_not() {
    let in_play = Harness::new("four-by-four").keys("P:solve, and\r");
    in_play.sees("not for play").keys("k").sees_no("1 knight").keys(":hop, set\r").sees("1 knight");
    Harness::new("four-by-four").keys(":hop, set\r").sees("That is for play").sees("EDIT");

    let reveal = |mut harness: Harness, _| {
        let is_there = harness.text().contains("y yes");
        harness.keys(if is_there { "" } else { "i" })
    };
    let asked = (0..100).fold(Harness::new("four-by-four").keys("G"), reveal).sees("y yes");
    let asked = asked.keys(":next notation\r").sees("Notation xy").keys(":one step f\r");
    asked.sees("That moves the run").keys("\x1b").sees("0 of 0 right");
}

#[test]
fn every_command_is_known_in_every_activity() {
    for keys in ["", "P", "t", "G", "r"] {
        for binding in keymap::bindings().filter(|binding| binding.topic != Topic::Files) {
            let harness = Harness::new("classic").keys(keys).keys(&format!(":{}\r", binding.name));
            harness.sees_no("for a dialog").sees_no("does nothing");
        }
    }
}

/// Types the keys while the workers are busy.
fn in_haste(mut harness: Harness, keys: &str) -> Harness {
    keys.chars().for_each(|key| harness.input(typed(key)));
    harness
}

#[test]
fn a_board_that_comes_late_waits_for_the_dialog_to_close() {
    for asking in ["N5\r", "N6 20%\r"] {
        let harness = in_haste(Harness::new("classic").keys("x"), &format!("{asking}T\x15"));
        let harness = harness.keys("Another").sees("Another").sees_no("Save them").keys("\r\r");
        harness
            .sees("Save them before it is replaced?")
            .keys("\x1b")
            .sees("classic*")
            .sees("Another");
    }
}

#[test]
fn a_board_that_comes_late_asks_nothing_of_someone_who_is_pressing_keys() {
    let harness = in_haste(Harness::new("classic").keys("lxt"), "N5\rn").sees("will not be opened");
    harness.keys("nn").sees("classic*").sees("step 3 of");

    let harness = in_haste(Harness::new("classic").keys("xolure"), "\r\x15").keys("next");
    harness.sees("next-door").keys("\x1b").sees("classic*");
}

#[test]
fn going_back_stops_the_making_of_a_board() {
    let mut harness = in_haste(Harness::new("classic"), "N5\r");
    let effects = harness.app.update(Action::Input(typed('\x1b')));
    assert!(matches!(effects[..], [Effect::StopLoading]));
    harness.deliver();
    harness.sees("Cancelled").sees("classic 8×8");
}

#[test]
fn a_new_board_keeps_the_puzzle_unless_it_is_made_for_a_path() {
    let harness = Harness::new("four-by-four").keys("N6\r").sees("6×6").sees("[Placement]");
    let harness = harness.keys("\tON5\r").sees("5×5").sees("[Tour]").sees("a closed knight's tour");
    harness.keys("N8 4 moves\r").sees("[Path]");
}

#[test]
fn a_click_takes_a_row_of_a_list() {
    Harness::new("classic").keys(":").click("change the piece").click("camel").sees("8×8 camel");
    Harness::new("classic").keys("o").click("hurdle").sees("hurdle 8×8").sees("EDIT");
}
