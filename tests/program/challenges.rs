//! Progress through the challenges, and puzzles to order.

use crate::driver::Folder;
use crate::run::{run, run_with};

const PROGRESS: &str = ".state/knightlab/progress/challenges.json";
const NINE_SQUARES: &str = "ga1\r\rgc1\r\rgb2\r\rga3\r\rgc3\r\r";

#[test]
fn progress_is_kept_from_one_start_to_the_next() {
    let folder = Folder::new();
    let mut user = folder.open(&["nine-squares"]);
    assert_eq!(user.sees("PLAY").send(NINE_SQUARES).sees("Solved.").send("q").exit_code(), 0);
    assert!(folder.read(PROGRESS).contains(r#""nine-squares": "unaided""#));
    let mut user = folder.open(&["first-hops"]);
    user.sees("PLAY").send("C").sees("So near").send("onine").sees("solved");
}

#[test]
fn damaged_or_unwritable_progress_stops_nothing_and_is_left_as_it_is() {
    for path in [PROGRESS, ".state/knightlab/progress"] {
        let folder = Folder::new().with(path, "{\"version\":");
        let mut user = folder.open(&["nine-squares"]);
        user.sees("PLAY").send(NINE_SQUARES).sees("could not be kept").send("C").sees("So near");
        assert_eq!(user.send("q").exit_code(), 0);
        assert_eq!(folder.read(path), "{\"version\":");
    }
}

#[test]
fn a_board_is_generated_to_order() {
    for order in ["--size 8", "--size 12x9 --piece camel", "--size 10 --percent 30"] {
        let board = run(&format!("generate {order} --moves 7 --unique --seed 3"));
        let paths = run_with("path - --all", &board.out);
        let lengths: Vec<_> = paths.out.lines().map(|path| path.split(' ').count()).collect();
        assert_eq!(lengths, [8], "{}{}", paths.out, paths.err);
    }
    let refused = run("generate --size 3 --moves 12 --seed 1");
    assert_eq!(refused.answer(), (2, ""));
    assert!(refused.err.contains("try a larger size, or fewer moves"), "{}", refused.err);
}
