//! Boards and a seeded runner for the tests.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::board::{Board, MoveOrder, Piece, Square};
use crate::format::BoardFile;
use crate::puzzle::path::{Heuristic, Marking};
use crate::puzzle::placement::Choice;
use crate::puzzle::{Algorithm, Method, Variation};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() }
}

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

pub fn squares(names: &str) -> Vec<Square> {
    names.split_whitespace().map(square).collect()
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

pub fn named_pieces() -> impl Strategy<Value = Piece> {
    prop::sample::select(Piece::NAMED.map(|(_, piece)| piece).to_vec())
}

/// The knight, the other named pieces, short leaps and long ones.
pub fn pieces() -> impl Strategy<Value = Piece> {
    let up_to = |most: u8| (0..=most, 1..=most).prop_map(|(a, b)| Piece::new(a, b).unwrap());
    prop_oneof![3 => Just(Piece::KNIGHT), 4 => named_pieces(), 2 => up_to(8), 1 => up_to(32)]
}

/// Such a board with any piece.
pub fn leaper_boards(side: u16) -> impl Strategy<Value = Board> {
    (boards(side), pieces()).prop_map(|(mut board, piece)| {
        board.set_piece(piece);
        board
    })
}

/// One of the boards with two of its squares, which may be forbidden or the same.
pub fn journeys(
    boards: impl Strategy<Value = Board>,
) -> impl Strategy<Value = (Board, Square, Square)> {
    boards.prop_flat_map(|board| {
        let any = || prop::sample::select(board.squares().collect::<Vec<_>>());
        (any(), any(), prop::bool::weighted(0.05), Just(board.clone()))
            .prop_map(|(from, to, same, board)| (board, from, if same { from } else { to }))
    })
}

/// A knight's board with its start and end marked.
pub fn marked_boards(side: u16) -> impl Strategy<Value = Board> {
    marked(boards(side))
}

pub fn marked(boards: impl Strategy<Value = Board>) -> impl Strategy<Value = Board> {
    journeys(boards).prop_map(|(mut board, from, to)| {
        board.set_start(Some(from)).unwrap();
        board.set_end(Some(to)).unwrap();
        board
    })
}

/// The open squares a move from `from`, by the rule alone and apart from the code under test.
pub fn attacked(board: &Board, from: Square) -> Vec<Square> {
    let (a, b) = board.piece().leap();
    let along = |place: u16, by: u8| [place.wrapping_sub(by.into()), place + u16::from(by)];
    let mut squares = Vec::new();
    for (across, up) in [(a, b), (b, a)] {
        for x in along(from.x(), across) {
            squares.extend(along(from.y(), up).map(|y| Square::new(x, y)));
        }
    }
    squares.retain(|&at| board.is_open(at));
    squares.sort_by_key(|at| (at.x(), at.y()));
    squares.dedup();
    squares
}

/// One of the algorithms, in any of its variations.
pub fn methods(algorithms: Vec<Algorithm>) -> impl Strategy<Value = Method> {
    use prop::option::of;
    use prop::sample::select;
    let order = Just(Piece::KNIGHT.deltas().to_vec()).prop_shuffle();
    let order =
        order.prop_map(|deltas| MoveOrder::new(Piece::KNIGHT, &deltas, |_| String::new()).unwrap());
    let choices = (select(&Marking::ALL), select(&Heuristic::ALL), select(&Choice::ALL));
    (select(algorithms), of(order), choices).prop_map(|(algorithm, move_order, (a, b, c))| {
        let variation =
            Variation { move_order, marking: Some(a), heuristic: Some(b), try_first: Some(c) };
        Method::new(algorithm, variation)
    })
}
