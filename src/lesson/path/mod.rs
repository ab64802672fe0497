//! The path searches as lessons, and paths as answers.

mod astar;
mod bfs;
mod bidirectional;
mod dfs;
mod game;
mod ledger;
mod lesson;
mod parents;
mod questions;
mod solution;
mod state;
mod story;
mod turn;

pub use game::PathGame;
pub use solution::PathSolution;

use super::Lesson;
use crate::board::Board;
use crate::puzzle::PathAlgorithm;
use crate::puzzle::path::{AStar, Bfs, Bidirectional, Dfs, Ends};
use lesson::PathLesson;

pub fn begin(board: &Board, ends: Ends, algorithm: PathAlgorithm) -> Box<dyn Lesson> {
    match algorithm {
        PathAlgorithm::Bfs => Box::new(PathLesson::<Bfs>::new(board, ends)),
        PathAlgorithm::Bidirectional => Box::new(PathLesson::<Bidirectional>::new(board, ends)),
        PathAlgorithm::AStar => Box::new(PathLesson::<AStar>::new(board, ends)),
        PathAlgorithm::Dfs => Box::new(PathLesson::<Dfs>::new(board, ends)),
    }
}
