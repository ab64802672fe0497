//! Looking on a given board for two squares whose shortest path is as asked.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use crate::board::random::Random;
use crate::board::{Board, Slot};
use crate::cancel::uncancellable;
use crate::puzzle::path::Distances;

/// Of the ends that fit, it marks one of the furthest.
pub fn with_ends(
    mut board: Board,
    moves: RangeInclusive<usize>,
    is_unique: bool,
    random: &mut Random,
) -> Option<Board> {
    let layout = board.layout();
    // The longest paths begin in a corner.
    let anywhere = if random.below(4) == 0 { 0 } else { random.below(layout.end_of_squares()) };
    let start = layout.square(
        board.plane().find_after(Slot::from_index(anywhere.saturating_sub(1)), |open| open)?,
    );
    let distances = uncancellable(|cancel| Distances::measure(&board, start, cancel));

    let fitting =
        |slot| Some((distances.to(slot).filter(|&own| moves.contains(&(own as usize)))?, slot));
    let has_one_way = |&(_, end): &(u32, Slot)| {
        let mut lineage = std::iter::successors(Some(end), |&slot| distances.parents(slot).next());
        !is_unique || lineage.all(|slot| distances.parents(slot).nth(1).is_none())
    };
    let ends = board.plane().find_all(|open| open).filter_map(fitting).filter(has_one_way);
    let (_, end) = ends.min_by_key(|&(moves, _)| (Reverse(moves), random.seed()))?;
    board.set_start(Some(start)).and(board.set_end(Some(layout.square(end)))).ok()?;
    Some(board)
}
