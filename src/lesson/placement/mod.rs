//! The placement searches as lessons, and placements as answers.

mod attacks;
mod checked;
mod codes;
mod game;
mod matching;
mod pairs;
mod solution;
mod stack;

pub use checked::CheckedPlacement;
pub use codes::Coded;
pub use game::PlacementGame;
pub use solution::PlacementSolution;

use super::Lesson;
use crate::board::Board;
use crate::puzzle::PlacementAlgorithm;
use crate::puzzle::placement::Choice;
use matching::MatchingLesson;
use stack::StackLesson;

pub fn begin(
    board: &Board,
    algorithm: PlacementAlgorithm,
    try_first: Option<Choice>,
) -> Box<dyn Lesson> {
    match StackLesson::new(board, algorithm, try_first) {
        Some(lesson) => Box::new(lesson),
        None => Box::new(MatchingLesson::new(board)),
    }
}
