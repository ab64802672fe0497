//! A link opens what was on the screen.

use super::harness::Harness;
use crate::app::options::Options;
use crate::app::protocol::Action;
use crate::store::{Challenge, Link, Progress, Scoreboard};

fn followed(harness: &Harness) -> Harness {
    let link = Link::from_fragment(&harness.app.link().to_fragment().unwrap()).unwrap();
    Harness::with(Options::of_link(link, Progress::new(Scoreboard::default())))
}

#[test]
fn a_link_shows_the_same_screen() {
    for (board, keys) in [
        ("classic", ""),
        ("classic", "P"),
        ("hurdle", "\r"),
        ("hurdle", "ytnnn"),
        ("hurdle", "aacAnnnn"),
        ("camels", "atnn"),
        ("courtyard", "tnn"),
        ("first-tour", "Otn"),
        ("needle", ""),
    ] {
        let mut harness = Harness::new(board).keys(keys);
        assert_eq!(followed(&harness).text(), harness.text(), "{board} {keys:?}");
    }
}

#[test]
fn a_link_keeps_edits_and_the_variations_of_both_sides() {
    let mut harness = Harness::new("classic").keys("llxV").click("mark").click("move-order");
    harness = harness.keys("2,1 1,2 -1,2 -2,1 -2,-1 -1,-2 1,-2 2,-1");
    harness = harness.click("Race against").keys("\rnn");
    let other = followed(&harness).sees("bfs (mark taken, own order)").sees("step 2 of");
    assert_eq!(other.app.state.board(), harness.app.state.board());
    assert_eq!(other.app.state.rival(), harness.app.state.rival());
    assert_eq!(other.app.state.rival().name(), "bfs (own order)");
}

#[test]
fn a_link_holds_the_users_set_only_while_its_board_is_open() {
    let mut harness = Harness::new("classic");
    harness.dispatch(Action::SetChosen(Challenge::built_in_set()[3..5].to_vec()));
    followed(&harness).sees("temptation").keys("C").sees("two-rows").keys("C").sees("temptation");
    assert!(harness.keys("\x1bolure\r").sees("lure").app.link().set.is_empty());
}
