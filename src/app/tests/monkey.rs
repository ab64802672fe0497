//! Random keys and clicks, while the workers answer late.

use std::time::Duration;

use proptest::prelude::*;

use super::harness::{Harness, mouse, theme, typed};
use crate::app::input::{Button, Input, Key, Mouse};
use crate::app::keymap::{self, Scope};
use crate::board::{Board, Square};
use crate::puzzle::tour::TourSpec;
use crate::puzzle::tour::oracle::is_tour;
use crate::puzzle::{Puzzle, TourKind};
use crate::render::ThemeChoice;
use crate::scene::{Cell, Frame, Label, Region, Role, Viewpoint};
use crate::testing::seeded;
use crate::{check_path, check_placement, find_tour, shortest_path};

/// How often each kind of answer was on the screen, and so was checked.
#[derive(Debug, Default)]
struct Sightings {
    paths: u32,
    placements: u32,
    distances: u32,
    verdicts: u32,
    tours: u32,
}

/// Whatever is drawn as an answer must be true of the board as it is now.
fn assert_answer_is_fresh(harness: &Harness, seen: &mut Sightings) {
    let (state, board) = (&harness.app.state, harness.app.state.board());
    if !harness.app.is_editing() || board.layout().area() > 400 {
        return;
    }
    let view = Viewpoint::plain(Region::whole(board.layout()), state.namer());
    let frame = harness.app.activity().frame(0, state, view);
    let cells: Vec<_> =
        board.squares().zip(frame.patches.iter().flatten().map(|patch| patch.cell)).collect();
    let with = |role| {
        let mut own: Vec<_> = cells.iter().filter(|(_, cell)| cell.role == role).collect();
        own.sort_by_key(|(_, cell)| cell.number());
        own.into_iter().map(|&(at, _)| at).collect::<Vec<_>>()
    };
    let (says, ends) = (&frame.caption.text, frame.marks.start.zip(frame.marks.end));
    if state.puzzle == Puzzle::Tour {
        seen.tours += u32::from(assert_tour_is_fresh(says, &cells, board, state.tour_kind));
    } else if says.contains("the most that fit") || says.contains(" pair") {
        assert!(check_placement(board, &with(Role::Placed)).is_optimal(), "{says}");
        seen.placements += 1;
    } else if let Some((from, to)) = ends.filter(|_| says.starts_with("There is no path")) {
        assert_eq!((frame.marks, shortest_path(board, from, to)), (board.marks(), Ok(None)));
    } else if let Some((from, to)) = ends
        .filter(|_| says.contains("shortest") && says.contains(" move"))
        .filter(|_| !says.contains(": wrong"))
    {
        let verdict = check_path(board, from, to, &with(Role::Route)).unwrap();
        assert!(verdict.is_optimal() || (says.contains("dfs") && verdict.is_legal()), "{says}");
        assert_eq!(frame.marks, board.marks());
        seen.paths += 1;
    } else if ["optimal,", "legal,", "wrong,", "correct,"].iter().any(|word| says.contains(word))
        && !says.starts_with("It cannot be judged")
    {
        assert_verdict_is_fresh(&frame, board);
        seen.verdicts += 1;
    }
    assert_distances_are_fresh(&cells, board, seen);
}

/// Tells whether there was a tour, or a reason for none, to check.
fn assert_tour_is_fresh(
    says: &str,
    cells: &[(Square, Cell)],
    board: &Board,
    kind: TourKind,
) -> bool {
    let spec = TourSpec { start: board.start(), kind };
    if says.starts_with("No ") && !says.contains(", as ") {
        let outcome = find_tour(board, spec.start, kind, Duration::MAX).unwrap();
        assert_eq!((outcome.exists(), says.contains("No closed")), (Some(false), spec.is_closed()));
    } else if says.starts_with("A ") && says.contains(", from ") {
        let mut visits: Vec<_> =
            cells.iter().filter_map(|&(at, cell)| Some((cell.number()?, at))).collect();
        visits.sort_by_key(|&(number, _)| number);
        assert!(
            is_tour(board, spec, &visits.into_iter().map(|(_, at)| at).collect::<Vec<_>>()),
            "{says}"
        );
    } else {
        return false;
    }
    true
}

/// The first number in the reason of a legal answer is the best that there is.
fn assert_verdict_is_fresh(frame: &Frame, board: &Board) {
    let says = &frame.caption.text;
    let best = match frame.marks.start.zip(frame.marks.end) {
        Some((from, to)) => shortest_path(board, from, to).unwrap().map(|route| route.moves()),
        None => Some(crate::most_knights(board).count()),
    };
    let reason = says.split_once(": ").map_or("", |(_, reason)| reason);
    let number = reason.split(' ').find_map(|word| word.parse().ok());
    assert!(
        reason.starts_with("illegal") || reason.contains("text says") || number == best,
        "{says}"
    );
}

fn assert_distances_are_fresh(cells: &[(Square, Cell)], board: &Board, seen: &mut Sightings) {
    if !cells.iter().any(|(_, cell)| matches!(cell.label, Label::Distance(_))) {
        return;
    }
    let start = board.start().expect("distances are from the start");
    for &(at, cell) in cells.iter().filter(|&&(at, cell)| at != start && cell.role != Role::Route) {
        let fewest = shortest_path(board, start, at).unwrap().map(|route| route.moves() as u32);
        assert_eq!(cell.number(), fewest, "{at}");
    }
    seen.distances += 1;
}

fn monkey_events() -> impl Strategy<Value = Vec<Input>> {
    let keys: Vec<_> = keymap::bindings()
        .filter(|own| own.scope == Scope::Anywhere)
        .flat_map(|own| own.keys)
        .copied()
        .collect();
    let phrases = &[
        "\r",
        "x",
        "\rx",
        "]",
        "N7 30%\rn",
        "N1\rn",
        "N40x2\rn",
        "va1 b3 b3\ry",
        "vnone\r",
        "v3\r",
        "v3\rx",
        "dx",
        "P]\r]\r",
        "Piii\r",
        "Gi\r\r",
        "N6 3 moves\rn",
        "Mcamel\r",
        "Mknight\r",
        "M0,1\r",
        "gc2\rs",
        "gb3\re",
        "Té界\r\r",
    ][..];
    let mouse_kinds = vec![
        Mouse::Press(Button::Left),
        Mouse::Press(Button::Right),
        Mouse::Drag,
        Mouse::Drag,
        Mouse::WheelUp,
        Mouse::WheelDown,
    ];
    let places = (prop::sample::select(mouse_kinds), 0..90_u16, 0..30_u16);
    prop_oneof![
        20 => prop::sample::select(keys).prop_map(|key| vec![Input::Key(key)]),
        2 => Just(vec![Input::Key(Key::Esc)]),
        5 => prop::sample::select(phrases).prop_map(|phrase| phrase.chars().map(typed).collect()),
        6 => places.prop_map(|(kind, column, row)| vec![mouse(kind, column, row)]),
        1 => (0..150_u16, 0..50_u16).prop_map(|(columns, rows)| vec![Input::Resize(columns, rows)]),
        1 => "S..#\n..E.|[a-c1-3 \n\u{1b}界]{0,9}".prop_map(|text| vec![Input::Paste(text)]),
    ]
}

#[test]
fn a_monkey_causes_no_panic_and_sees_nothing_stale() {
    let (theme, seen) = (theme(ThemeChoice::Dark, false), std::cell::RefCell::default());
    let scripts = prop::collection::vec((monkey_events(), prop::bool::weighted(0.6)), 400);
    proptest!(seeded(40), |(script in scripts)| {
        let (mut harness, seen) = (Harness::new("detour"), &mut *seen.borrow_mut());
        for (events, workers_keep_up) in script {
            for event in events {
                harness.input(event);
                harness.play(3);
                assert_answer_is_fresh(&harness, seen);
                while workers_keep_up && !harness.in_flight.is_empty() {
                    let result = harness.in_flight.remove(0);
                    harness.dispatch(result);
                    assert_answer_is_fresh(&harness, seen);
                }
            }
            let screen = harness.screen(&theme);
            prop_assert!(screen.content.iter().all(|cell| !cell.symbol().contains(char::is_control)));
        }
    });
    let Sightings { paths, placements, distances, verdicts, tours } = seen.take();
    let counts = [paths, placements, distances, verdicts, tours];
    assert!(counts.iter().all(|&count| count >= 50), "{counts:?}");
}
