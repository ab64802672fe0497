//! The shortest knight path: one file an algorithm, and what they share.

mod astar;
mod auto;
mod bfs;
mod bidirectional;
mod check;
mod dfs;
mod distances;
mod machine;
#[cfg(feature = "app")]
mod routes;
mod tree;
mod wave;

#[cfg(test)]
mod tests;

pub use astar::AStar;
pub use auto::solve;
pub use bfs::Bfs;
pub use bidirectional::Bidirectional;
pub use check::{check_path, judge};
pub use dfs::Dfs;
pub use distances::Distances;
pub use machine::{Ends, Outcome, PathMachine, Stage, Strategy};
#[cfg(feature = "app")]
pub use routes::{Routes, Tally};
pub use tree::{Side, Tree};
pub use wave::Wave;

use crate::board::{Board, BoardError, Square};
use crate::watch::unwatched;

/// The squares that a knight visits, both ends included.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Route {
    squares: Vec<Square>,
}

impl Route {
    /// The number of moves: one less than the number of squares.
    pub fn moves(&self) -> usize {
        self.squares.len() - 1
    }

    /// The squares from the start to the end.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }
}

/// A path with the fewest moves, by the fastest exact method.
///
/// `None` means that there is no path, as when either square is forbidden. The board's own marks
/// play no part. Which of several shortest paths comes back may differ between releases.
///
/// # Errors
/// If `from` or `to` is off the board.
pub fn shortest_path(board: &Board, from: Square, to: Square) -> Result<Option<Route>, BoardError> {
    let ends = Ends::new(board, from, to)?;
    Ok(unwatched(|watch| solve(board, ends, watch)).route)
}
