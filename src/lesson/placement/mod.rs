//! The placement lessons.

mod decisions;
mod matching;
mod pruned;
mod stack;

pub use decisions::DecisionLesson;
pub use matching::MatchingLesson;

use crate::board::{Layout, Slot, Square};

/// The squares a move from `at` that hold a knight.
fn attackers(layout: Layout, at: Square, has_knight: impl Fn(Slot) -> bool) -> Vec<Square> {
    let around = layout.jumps(layout.slot(at)).map(|(_, to)| to);
    around.filter(|&to| has_knight(to)).map(|to| layout.square(to)).collect()
}
