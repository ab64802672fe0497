//! Judging someone's path.

use super::{Ends, solve};
use crate::board::{Board, BoardError, Move, Square};
use crate::notation::Notation;
use crate::verdict::{Claim, Fault, Verdict};
use crate::watch::{Stopped, Watch, unwatched};

/// Judges `squares` as a path between `from` and `to`. Any shortest path is optimal.
///
/// # Errors
/// If `from` or `to` is off the board.
pub fn check_path(
    board: &Board,
    from: Square,
    to: Square,
    squares: &[Square],
) -> Result<Verdict, BoardError> {
    let ends = Ends::new(board, from, to)?;
    Ok(unwatched(|watch| judge(board, ends, Claim::of(squares), watch)))
}

pub fn judge(board: &Board, ends: Ends, claim: Claim, watch: &Watch) -> Result<Verdict, Stopped> {
    let best = solve(board, ends, watch)?.route.map(|route| route.moves());
    let (from, to) = (board.layout().square(ends.start), board.layout().square(ends.end));
    let fault = match &claim {
        Claim::Squares { squares, .. } => first_fault(board, from, to, squares),
        Claim::Count(_) | Claim::Nothing => None,
    };
    Ok(Verdict { ends: Some((from, to)), claim, fault, best, chess: Notation::Chess.on(board) })
}

fn first_fault(
    board: &Board,
    from: Square,
    to: Square,
    squares: &[Square],
) -> Option<(usize, Fault)> {
    let Some(&last) = squares.last() else { return Some((0, Fault::Empty)) };
    for (index, &square) in squares.iter().enumerate() {
        let arrival = match index.checked_sub(1).map(|previous| squares[previous]) {
            None if square != from => Some(Fault::WrongStart { square }),
            Some(previous) if Move::between(previous, square).is_none() => {
                Some(Fault::NotAMove { from: previous, to: square })
            }
            _ => None,
        };
        if let Some(fault) = Fault::of_square(board, square).or(arrival) {
            return Some((index, fault));
        }
    }
    (last != to).then_some((squares.len() - 1, Fault::WrongEnd { square: last }))
}
