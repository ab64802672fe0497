//! The placement searches as lessons, and placements as answers.

mod attacks;
mod checked;
mod codes;
mod decision_questions;
mod decisions;
mod forks;
mod game;
mod matching;
mod matching_questions;
mod matching_story;
mod pairs;
mod pruned;
mod solution;
mod stack;
mod story;

pub use checked::CheckedPlacement;
pub use codes::Coded;
pub use game::PlacementGame;
pub use solution::PlacementSolution;

use super::Lesson;
use crate::board::Board;
use crate::puzzle::PlacementAlgorithm;
use crate::puzzle::placement::{Pruned, Stack};
use decisions::DecisionLesson;
use matching::MatchingLesson;

pub fn begin(board: &Board, algorithm: PlacementAlgorithm) -> Box<dyn Lesson> {
    match algorithm {
        PlacementAlgorithm::Stack => Box::new(DecisionLesson::new(board, Stack::new(board))),
        PlacementAlgorithm::Pruned => Box::new(DecisionLesson::new(board, Pruned::new(board))),
        PlacementAlgorithm::Matching => Box::new(MatchingLesson::new(board)),
    }
}
