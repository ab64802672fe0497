//! The shortest path. `bfs`, `dfs`, `astar` and `bidirectional` are as a textbook has them, and
//! tell what they do as events. The tuned code is in `fast`.

mod algorithm;
mod astar;
mod bfs;
mod bidirectional;
mod dfs;
mod distances;
mod ends;
mod event;
mod fast;
mod generate;
mod graph;
mod heuristic;
mod lower_bound;
mod marking;
mod parents;
mod report;
mod route;
mod routes;
mod rules;
mod search;

#[cfg(test)]
mod tests;

pub use algorithm::PathAlgorithm;
pub use distances::{Distances, distances_from};
pub use ends::{Ends, MissingMark, Obstacle};
use event::Status;
pub use event::{Ending, Event, Line, Side, Skip};
pub use fast::solve;
pub use generate::{BoardSpec, GenerateError};
pub use graph::Graph;
pub use heuristic::{Cost, Heuristic, HeuristicFn, Overestimate};
use lower_bound::LowerBound;
pub use marking::Marking;
use parents::Parents;
pub use report::Report;
use route::Outcome;
pub use route::Route;
pub use routes::{PathCount, Routes, Tally, count_shortest_paths, shortest_paths};
pub use search::{MOST_REPEATS, PathSearch};

use crate::board::{Board, BoardError, Square};
use crate::cancel::uncancellable;

/// A path with the fewest moves, by the fastest exact method.
///
/// `None` means that there is no path, as when either square is forbidden. The board's own marks
/// play no part. Which of several shortest paths comes back may differ between releases.
///
/// # Errors
/// If `from` or `to` is off the board.
pub fn shortest_path(board: &Board, from: Square, to: Square) -> Result<Option<Route>, BoardError> {
    let ends = Ends::new(board, from, to)?;
    Ok(uncancellable(|cancel| solve(board, ends, cancel)).route)
}
