//! The fastest exact path search: A* while it pays, then breadth-first from both ends.
//!
//! A* crosses an open board in little more than the path's own squares. Where walls spoil its
//! estimate it expands most of the board, at several times the price of a breadth-first step,
//! and it cannot see that an end is walled in.

use super::{AStar, Bidirectional, Ends, Outcome, PathMachine, Stage};
use crate::board::Board;
use crate::search::Machine;
use crate::watch::{Stopped, Watch};

/// A* gives up after expanding one square in this many.
const ASTAR_SHARE: usize = 16;

pub fn solve(board: &Board, ends: Ends, watch: &Watch) -> Result<Outcome, Stopped> {
    let mut guided = PathMachine::<AStar>::new(board, ends);
    guided.run_for(guided.batch().max(board.layout().area() / ASTAR_SHARE));
    if guided.stage() != Stage::Searching {
        guided.run(watch)?;
        return Ok(guided.outcome());
    }
    let spent = guided.outcome().expanded;
    drop(guided);

    let mut blind = PathMachine::<Bidirectional>::new(board, ends);
    blind.run(watch)?;
    let outcome = blind.outcome();
    Ok(Outcome { expanded: spent + outcome.expanded, ..outcome })
}
