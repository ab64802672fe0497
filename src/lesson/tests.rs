use std::sync::Arc;

use proptest::prelude::*;

use super::{Cell, Panel, Role, Timeline, verdict};
use crate::board::Board;
use crate::notation::Notation;
use crate::puzzle::{Algorithm, Puzzle};
use crate::testing::{board, marked_boards, seeded, square, squares};

const CLASSIC: &str = "8 0 start: a1 end: h8";

fn timeline(board: &Board, names: &[&str]) -> Timeline {
    let named = |name: &&str| Algorithm::all().find(|algorithm| algorithm.name() == *name).unwrap();
    Timeline::new(Arc::new(board.clone()), &names.iter().map(named).collect::<Vec<_>>()).unwrap()
}

fn go_to(timeline: &mut Timeline, step: u64) {
    while !timeline.seek(step, 1000) {}
}

fn panel(timeline: &Timeline, board: &Board) -> Panel {
    timeline.lanes()[0].lesson().panel(Notation::Chess.on(board), 100)
}

type LanePicture = (Panel, Vec<(Cell, String)>);

/// All that the screen could show of the present step.
fn picture(timeline: &Timeline, board: &Board) -> (u64, u64, Vec<LanePicture>) {
    let namer = Notation::Chess.on(board);
    let lanes = timeline.lanes().iter().map(|lane| {
        let lesson = lane.lesson();
        let open = board.squares().filter(|&at| board.is_open(at));
        (
            lesson.panel(namer, 100),
            open.map(|at| (lesson.cell(at), lesson.inspect(at, namer))).collect(),
        )
    });
    (timeline.step(), timeline.previous_milestone(), lanes.collect())
}

#[test]
fn bfs_shows_its_real_queue_and_names_its_squares() {
    let board = board(CLASSIC);
    let mut run = timeline(&board, &["bfs"]);
    go_to(&mut run, 2);
    let shown = panel(&run, &board);
    assert_eq!(shown.sentence, "Took b3 (1 move away) and queued c5, d4, d2, c1, a5.");
    assert_eq!(shown.lists[0].items, ["c2", "c5", "d4", "d2", "c1", "a5"]);
    assert_eq!(shown.cost, "64 squares, 336 moves: O(V+E)");
    let lesson = run.lanes()[0].lesson();
    let roles =
        squares("a1 b3 c2 d4 h8").into_iter().map(|at| lesson.cell(at).role).collect::<Vec<_>>();
    assert_eq!(roles, [Role::Done, Role::Current, Role::Waiting, Role::Fresh, Role::Open]);
    assert_eq!(lesson.links(square("d4")), squares("b3 a1"));
}

#[test]
fn milestones_are_the_same_in_both_directions() {
    let board = board(CLASSIC);
    let mut run = timeline(&board, &["bfs"]);
    let mut forwards = vec![0];
    while !run.is_at_end() {
        while !run.seek_milestone(5) {}
        forwards.push(run.step());
    }
    assert_eq!(forwards, [0, 1, 3, 12, 32, 53, 63, 64, 70]);
    for &expected in forwards.iter().rev().skip(1) {
        let previous = run.previous_milestone();
        go_to(&mut run, previous);
        assert_eq!(run.step(), expected);
    }
}

#[test]
fn a_long_run_keeps_its_history_small_and_still_steps_back() {
    let board = board("8 0");
    let mut run = timeline(&board, &["stack"]);
    go_to(&mut run, 9_999_999);
    let before = picture(&run, &board);
    go_to(&mut run, 20_000_000);
    let (bytes, stride) = run.history();
    assert!(bytes < 64 << 20 && (1000..4000).contains(&stride), "{bytes} bytes at stride {stride}");
    assert!(run.seek(9_999_999, stride));
    assert_eq!(picture(&run, &board), before);
    assert_eq!((run.total(), run.lanes()[0].lesson().hopeless()), (None, Some(32)));
}

#[test]
fn history_on_a_large_board_is_bounded_by_bytes() {
    let mut run = timeline(&board("1000 0"), &["stack"]);
    go_to(&mut run, 5_000_000);
    let (bytes, stride) = run.history();
    assert!(bytes < 200 << 20 && stride > 125_000, "{bytes} bytes at stride {stride}");
}

#[test]
fn pruned_says_why_it_cuts() {
    let board = board("4 2 b4 d1");
    let mut run = timeline(&board, &["pruned"]);
    let cut = (0..run.total().unwrap()).find_map(|step| {
        go_to(&mut run, step);
        Some(panel(&run, &board).sentence).filter(|sentence| sentence.contains("cut"))
    });
    assert!(cut.is_some_and(|sentence| sentence.contains("free − ") && sentence.contains("cannot beat")));
}

#[test]
fn a_race_ends_in_a_verdict_from_the_counters() {
    let mut race = timeline(&board(CLASSIC), &["bfs", "astar"]);
    let judged = |race: &Timeline| verdict(&race.lanes()[0], &race.lanes()[1]);
    assert_eq!(judged(&race), None);
    go_to(&mut race, u64::MAX);
    assert_eq!(
        judged(&race).unwrap(),
        "astar expanded 7 squares, 57 fewer than the 64 of bfs (89% less). Both found 6 moves."
    );
}

fn line_ups() -> impl Strategy<Value = Vec<Algorithm>> {
    let of =
        |puzzle: Puzzle| prop::collection::vec(prop::sample::select(puzzle.algorithms()), 1..=2);
    prop_oneof![of(Puzzle::Path), of(Puzzle::Placement)]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn seeking_to_any_step_equals_stepping_there_from_zero(
        board in marked_boards(11),
        algorithms in line_ups(),
        targets in prop::collection::vec(0..260_u64, 8),
    ) {
        let new = || Timeline::new(Arc::new(board.clone()), &algorithms).unwrap();
        let mut stepped = new();
        let mut pictures = vec![picture(&stepped, &board)];
        // Asking for the next milestone never restores a checkpoint.
        while !stepped.is_at_end() && stepped.step() < 260 {
            stepped.seek_milestone(1);
            pictures.push(picture(&stepped, &board));
        }
        let mut sought = new();
        for target in targets {
            go_to(&mut sought, target);
            prop_assert_eq!(&picture(&sought, &board), &pictures[(target as usize).min(pictures.len() - 1)]);
        }
    }
}
