//! The tuned path searches, which nobody watches. `solve` is the fastest exact one: a lean A* while
//! it pays, then breadth-first from both ends.

mod both_ends;
pub(super) mod flood;
pub(super) mod lean_astar;
mod queue;
mod tiles;

pub use queue::distances;

use super::{Ends, Outcome, Route};
use crate::board::Board;
use crate::cancel::{Cancel, Stopped};
use lean_astar::OverBudget;

pub fn solve(board: &Board, ends: Ends, cancel: &Cancel) -> Result<Outcome, Stopped> {
    if ends.obstacle(board).is_some() {
        return Ok(Outcome { route: None, expanded: 0 });
    }
    let flood = flood::search_for(board.piece());
    // If A* fails, that should cost a small part of the search that follows.
    let spare = board.layout().area() / if flood.is_some() { 512 } else { 64 };
    let mut spent = 0;
    // A* is quick to leave a pocket and slow to find its way into one, so each end has a try.
    for (start, end) in [(ends.start, ends.end), (ends.end, ends.start)] {
        match lean_astar::search(board, Ends { start, end }, spare) {
            Ok(Outcome { route, expanded }) => {
                let route = if start == ends.start { route } else { route.map(Route::reversed) };
                return Ok(Outcome { route, expanded: spent + expanded });
            }
            Err(OverBudget { expanded }) => spent += expanded,
        }
    }
    let outcome = flood.unwrap_or(both_ends::search)(board, ends, cancel)?;
    Ok(Outcome { expanded: spent + outcome.expanded, ..outcome })
}
