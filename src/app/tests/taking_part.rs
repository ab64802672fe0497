//! Playing, predicting and the challenges, by their keys.

use super::harness::{Harness, typed};
use crate::app::options::Opening;
use crate::store::View;
use crate::store::Win;

/// Goes to each square and presses Enter on it.
fn on(squares: &str) -> String {
    squares.split(' ').flat_map(|square| ["g", square, "\r\r"]).collect()
}

#[test]
fn the_opening_screen_invites_three_things() {
    Harness::new("classic").sees("P play").sees("Enter solve").sees("t watch");
}

#[test]
fn a_played_path_gets_its_verdict_and_the_move_that_lost_it() {
    let harness = Harness::new("next-door").keys("x\x1buP");
    let before = harness.app.state.board().clone();
    let harness = harness.keys("\x1bPiii\r").sees("1 move so far").keys("u").sees("fewest moves");
    assert!(*harness.app.state.board() == before);

    let harness = Harness::new("classic").keys("P").keys(&on("b2")).sees("a1 to b2 is not");
    let harness = harness.keys(&on("b3 a1")).sees_no("6 moves").keys("i").sees("out of reach");
    let harness = harness.keys("i").sees("6 moves from here").keys(&on("b3 c5 d7 f8 g6 h8\r"));
    let harness = harness.sees("8 moves, and it can be done in 6. The first mistake was move 2");
    let harness = harness.keys("P").keys(&on("b3 c5 d7 f8 g6 h8")).sees("Solved! You took 6 moves");
    harness.keys("B").sees("one of 108").sees_no("classic*");
}

#[test]
fn playing_leaves_the_board_and_its_history_alone() {
    let harness = Harness::new("classic").keys("gd4\rxge4\rxu");
    let before = harness.app.state.board().clone();
    let harness = harness.keys("P").keys(&on("b3")).keys("uuuxseU\x1b");
    assert!(*harness.app.state.board() == before);
    let harness = harness.keys("U");
    assert_eq!(harness.app.state.board().open_count(), 62);
    assert_eq!(harness.keys("uu").app.state.board().open_count(), 64);
}

#[test]
fn no_path_can_be_claimed() {
    Harness::new("walled-in").keys("P0").sees("Solved! There is no path");
    Harness::new("classic")
        .keys("P0")
        .sees("No: there is a path")
        .keys("u")
        .sees("Take the knight");
}

#[test]
fn a_clash_is_drawn_and_not_allowed() {
    let harness = Harness::new("four-by-four").keys("P").keys(&on("a1 b3"));
    let harness = harness.sees("it is attacked by a1").sees("not allowed").keys(&on("a1 b3"));
    harness.sees("1 knight so far");
}

#[test]
fn a_hint_that_comes_late_for_an_earlier_position_is_dropped() {
    let mut harness = Harness::new("classic").keys("P");
    format!("{}i", on("b3 a1")).chars().for_each(|key| harness.input(typed(key)));
    let for_b3 = harness.in_flight.remove(0);
    harness.dispatch(for_b3);
    let mut harness = harness.sees("Working it out");
    harness.deliver();
    harness.sees("out of reach");
}

#[test]
fn predictions_are_scored_unless_they_were_shown() {
    let harness = Harness::new("classic").keys("G").sees("PREDICT").sees_no("moves: b3");
    let harness = harness.keys("gb3\r gc2\r \r").sees("Right.").keys("\r").sees_no("Queue ");
    let harness = harness.keys(&on("h8")).sees("No.").keys("\ri").sees("Shown, and not scored");
    let harness = harness.keys("\x1b").sees("You predicted 1 of 2 right").sees("had been shown");
    harness.keys("pppGgb3\r gc2\r \r").sees("not scored").keys("\x1b").sees("0 of 0");
}

#[test]
fn a_race_asks_one_side_and_says_how_to_answer() {
    Harness::new("classic").keys("cG").sees("bfs: ").sees("Mark each with Space");
}

fn win(harness: &Harness, name: &str) -> Option<Win> {
    let progress = &harness.app.state.progress;
    progress.win(&progress.sets[0].iter().find(|own| own.loaded.name() == name).unwrap().id)
}

#[test]
fn the_first_screen_says_how_a_knight_moves_until_there_is_progress() {
    let harness = Harness::new("classic").sees("then one sideways").sees("Shift-P play");
    let harness =
        harness.keys("p").sees("Shift-P lets you play").keys("CC").keys(&on("a1 c1 b2 a3 c3"));
    harness.keys("oclassic\r").sees("EDIT").sees_no("then one sideways");
}

#[test]
fn a_right_none_is_followed_by_its_reason() {
    Harness::new("way-through").keys("0").sees("only the numbered squares").keys("u").sees("PLAY");
    Harness::new("false-start").keys("0").sees("Solved! 1 of 17. No tour");
}

#[test]
fn a_challenge_counts_with_or_without_hints_and_one_key_opens_the_next() {
    let mut harness = Harness::new("classic").keys("C").sees("PLAY").sees("First hops");
    while !harness.text().contains("Solved!") {
        harness = harness.keys("iii\r");
    }
    let harness = harness.keys("C").sees("Nine squares").keys(&on("a1 c1 b2 a3 c3"));
    let harness = harness.sees("5 knights, the most that fit").sees("2 of 17");
    let wins = ["first-hops", "nine-squares", "so-near"].map(|name| win(&harness, name));
    assert_eq!(wins, [Some(Win::WithHints), Some(Win::Unaided), None]);
}

#[test]
fn a_challenge_that_was_solved_for_the_player_or_edited_is_no_unaided_win() {
    let solve = on("a1 c1 b2 a3 c3");
    let harness = Harness::new("classic").keys("CCBP").keys(&solve);
    assert_eq!(win(&harness, "nine-squares"), Some(Win::WithHints));
    let harness =
        Harness::opening("nine-squares", Opening::View(View::Run { step: 99, rival: None }))
            .keys("P")
            .keys(&solve);
    assert_eq!(win(&harness, "nine-squares"), Some(Win::WithHints));
    let harness =
        Harness::new("classic").keys("CC\x1bgb1\rxP").keys(&solve).sees("the most that fit");
    assert_eq!(win(&harness, "nine-squares"), None);
}

#[test]
fn a_new_board_can_be_a_puzzle_to_order() {
    let harness = Harness::new("classic").keys("N8 7 moves unique\r").keys("\r").sees("7 moves");
    harness.sees("the only").keys("N8 soon\r").sees("'soon' does not fit here");
}
