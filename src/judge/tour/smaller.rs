//! Smaller cases. Opening a forbidden square would only make a tour longer, so more are forbidden.

use super::searches::{outcome, spec_of};
use crate::judge::case::{TestCase, open_squares, refilled};
use crate::judge::shrink::cropped;

/// On a larger board, a square or two less would not help the reader.
const MOST_THINNED: usize = 64;

/// Each has a tour if the case has one, and none if not.
pub fn smaller(case: &TestCase) -> impl Iterator<Item = TestCase> {
    let exists = outcome(case).exists();
    let all = cropped(case).chain(thinned(case));
    all.filter(move |own| own.board.open_count() > 0 && outcome(own).exists() == exists)
}

/// Without the two squares of a move, which keeps the colours in balance, or without one square.
fn thinned(case: &TestCase) -> impl Iterator<Item = TestCase> {
    let (board, start) = (&case.board, spec_of(case).start);
    let mut holes = Vec::new();
    if board.open_count() <= MOST_THINNED {
        let open = open_squares(board);
        let moves = open.iter().flat_map(|&from| board.moves_from(from).map(move |to| [from, to]));
        holes.extend(moves.filter(|[from, to]| from.x() < to.x()));
        holes.extend(open.iter().map(|&only| [only; 2]));
    }
    holes.retain(|holes| start.is_none_or(|start| !holes.contains(&start)));
    let without = |holes: [_; 2]| refilled(board, |at| board.is_open(at) && !holes.contains(&at));
    holes.into_iter().map(without).map(|board| case.on(board))
}
