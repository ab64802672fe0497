//! How many pieces the usual wrong methods place.

use crate::board::{Board, Square};

/// The open squares of each colour. For another piece than the knight, of each side.
pub fn colours(board: &Board) -> [usize; 2] {
    let odd = board.squares().filter(|&at| board.is_open(at) && board.piece().is_odd(at)).count();
    [odd, board.open_count() - odd]
}

pub fn larger_colour(board: &Board) -> usize {
    colours(board).into_iter().max().unwrap_or(0)
}

/// A piece on each square that is still free, in reading order from the top.
pub fn greedy_from_top(board: &Board) -> usize {
    let mut squares = board.squares();
    greedy(board, |free| squares.find(|&at| free.is_open(at)))
}

/// The same from a1.
pub fn greedy_from_bottom(board: &Board) -> usize {
    let mut squares = board.squares().map(|at| Square::new(at.x(), board.height() - 1 - at.y()));
    greedy(board, |free| squares.find(|&at| free.is_open(at)))
}

/// The same up each column in turn.
pub fn greedy_by_columns(board: &Board) -> usize {
    let column = |x| (0..board.height()).map(move |y| Square::new(x, y));
    let mut squares = (0..board.width()).flat_map(column);
    greedy(board, |free| squares.find(|&at| free.is_open(at)))
}

/// Always on the free square that attacks the fewest others. It is seldom wrong.
pub fn greedy_by_attacks(board: &Board) -> usize {
    greedy(board, |free| {
        free.squares().filter(|&at| free.is_open(at)).min_by_key(|&at| free.moves_from(at).count())
    })
}

fn greedy(board: &Board, mut choose: impl FnMut(&Board) -> Option<Square>) -> usize {
    let (mut free, mut placed) = (board.clone(), 0);
    while let Some(square) = choose(&free) {
        for taken in board.moves_from(square).chain([square]) {
            free.forbid(taken).ok();
        }
        placed += 1;
    }
    placed
}
