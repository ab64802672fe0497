//! Boards and a seeded runner for the tests.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::board::{Board, Square};
use crate::format::BoardFile;
use crate::notation::parse_squares;

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() }
}

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

pub fn squares(names: &str) -> Vec<Square> {
    parse_squares(names).unwrap().iter().map(|written| square(&written.to_string())).collect()
}

pub fn board(text: &str) -> Board {
    BoardFile::read(text.as_bytes()).unwrap().into_board()
}

/// Any board up to `side` by `side`. Single lines, empty and wholly forbidden boards are common.
pub fn boards(side: u16) -> impl Strategy<Value = Board> {
    let sides = || prop_oneof![1 => Just(1), 9 => 1..=side];
    let share = prop_oneof![1 => Just(0.0), 1 => Just(1.0), 12 => 0.0..0.6];
    (sides(), sides(), share).prop_flat_map(|(width, height, share)| {
        let flags = prop::collection::vec(prop::bool::weighted(share), usize::from(width * height));
        flags.prop_map(move |forbidden| {
            let mut board = Board::new(width, height).unwrap();
            for (square, _) in board.squares().zip(forbidden).filter(|&(_, forbid)| forbid) {
                board.forbid(square).unwrap();
            }
            board
        })
    })
}

/// A board with two of its squares, which may be forbidden or the same.
pub fn journeys(side: u16) -> impl Strategy<Value = (Board, Square, Square)> {
    boards(side).prop_flat_map(|board| {
        let any = || prop::sample::select(board.squares().collect::<Vec<_>>());
        (any(), any(), prop::bool::weighted(0.05), Just(board.clone()))
            .prop_map(|(from, to, same, board)| (board, from, if same { from } else { to }))
    })
}

/// A board with its start and end marked.
pub fn marked_boards(side: u16) -> impl Strategy<Value = Board> {
    journeys(side).prop_map(|(mut board, from, to)| {
        board.set_start(Some(from)).unwrap();
        board.set_end(Some(to)).unwrap();
        board
    })
}

/// The rule of the move, written apart from the code under test.
pub fn attacks(one: Square, other: Square) -> bool {
    one.x().abs_diff(other.x()) * one.y().abs_diff(other.y()) == 2
}
