//! The placement lessons.

mod decisions;
mod matching;
mod pruned;
mod stack;

pub use decisions::DecisionLesson;
pub use matching::MatchingLesson;
