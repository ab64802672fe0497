use pathfinding::prelude::astar_bag;
use proptest::prelude::*;

use super::{BoardSpec, Random, STREAM, build};
use crate::board::{Board, Piece};
use crate::testing::{attacked, named_pieces, pieces, seeded};

const CHESSBOARD: BoardSpec = BoardSpec {
    width: 8,
    height: 8,
    piece: Piece::KNIGHT,
    percent: None,
    moves: None,
    is_unique: false,
};

/// By an independent search: the fewest moves, and whether one path alone has so few.
fn measured(board: &Board) -> (usize, bool) {
    let moves = |&at: &_| attacked(board, at).into_iter().map(|to| (to, 1));
    let (mut paths, length) =
        astar_bag(&board.start().unwrap(), moves, |_| 0, |&at| Some(at) == board.end()).unwrap();
    (length, paths.nth(1).is_none())
}

#[test]
fn a_chessboard_takes_every_length_that_is_not_extreme() {
    for moves in 0..=26 {
        let spec = BoardSpec { moves: Some(moves), is_unique: true, ..CHESSBOARD };
        assert_eq!(
            measured(&spec.board_while(1, |attempt| attempt < 50_000).unwrap()),
            (moves, true)
        );
    }
}

#[test]
fn what_cannot_be_met_says_what_to_relax() {
    let refusal =
        |spec: BoardSpec| spec.board_while(1, |attempt| attempt < 900).unwrap_err().to_string();
    let too_long = refusal(BoardSpec { moves: Some(64), ..CHESSBOARD });
    assert!(
        too_long.contains("only 64 open squares") && too_long.contains("fewer moves"),
        "{too_long}"
    );
    assert!(
        refusal(BoardSpec { moves: Some(7), percent: Some(0.0), ..CHESSBOARD })
            .contains("no fixed percent")
    );
    assert!(
        refusal(BoardSpec { width: 2, height: 2, is_unique: true, ..CHESSBOARD })
            .contains("a larger size")
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_board_that_is_made_is_as_ordered(
        (width, height, piece) in (3..20_u16, 3..20_u16, pieces()),
        percent in prop::option::of(0.0..70.0),
        moves in prop::option::weighted(0.8, 0..16_usize),
        is_unique: bool,
        seed: u64,
    ) {
        let spec = BoardSpec { width, height, piece, percent, moves, is_unique };
        let Ok(board) = spec.board_while(seed, |attempt| attempt < 450) else { return Ok(()) };
        let (length, is_alone) = measured(&board);
        prop_assert!(moves.is_none_or(|moves| moves == length) && (is_alone || !is_unique));
        let asked = percent.map(|percent| spec.recipe(percent, false).forbidden_count());
        prop_assert!(asked.is_none_or(|asked| asked == board.forbidden().count()));
    }

    #[test]
    fn the_builder_adds_no_shortcut(
        piece in named_pieces(),
        moves in 1..25_usize,
        is_unique: bool,
        seed: u64,
    ) {
        let empty = BoardSpec { width: 24, height: 24, piece, ..CHESSBOARD }.recipe(0.0, false).board(0).unwrap();
        let mut random = Random::new(seed, STREAM);
        let board = (0..99).find_map(|_| build::around_a_path(&empty, moves, is_unique, None, &mut random));
        let (length, is_alone) = measured(&board.unwrap());
        prop_assert!(length == moves && (is_alone || !is_unique));
    }
}
