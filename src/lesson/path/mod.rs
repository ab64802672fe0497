//! The path searches as lessons, and paths as answers.

mod astar;
mod bfs;
mod bidirectional;
mod dfs;
mod game;
mod lesson;
mod log;
mod parents;
mod questions;
mod queue;
mod recording;
mod scene;
mod solution;
mod story;

use std::sync::Arc;

pub use game::PathGame;
pub use lesson::PathLesson;
pub use recording::Recording;
pub use solution::PathSolution;

use super::Lesson;
use crate::board::Board;
use crate::puzzle::path::{Ends, Graph, HeuristicFn, distances_from};
use crate::puzzle::{PathAlgorithm, Variation};
use story::Story;

pub fn begin(
    board: &Arc<Board>,
    ends: Ends,
    algorithm: PathAlgorithm,
    variation: Variation,
) -> Box<dyn Lesson> {
    let story: Arc<dyn Story> = match algorithm {
        PathAlgorithm::Bfs => Arc::new(bfs::BfsStory(variation.marking.unwrap_or_default())),
        PathAlgorithm::Bidirectional => Arc::new(bidirectional::BidirectionalStory),
        PathAlgorithm::AStar => {
            let (heuristic, piece) = (variation.heuristic.unwrap_or_default(), board.piece());
            let to_end = heuristic.can_be_too_high(piece).then(|| distances_from(board, ends.end));
            let heuristic_fn = HeuristicFn::new(heuristic, piece, ends.end);
            Arc::new(astar::AStarStory { heuristic_fn, to_end: to_end.and_then(Result::ok) })
        }
        PathAlgorithm::Dfs => Arc::new(dfs::DfsStory),
    };
    let graph = Graph::new(board, variation.move_order.unwrap_or_default());
    Box::new(PathLesson::new(graph, ends, (algorithm, variation), story))
}
