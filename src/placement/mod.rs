//! The most knights that do not attack each other: one file an algorithm, and the proof.

mod auto;
mod check;
mod decisions;
mod matching;
mod pairing;
mod pruned;
mod stack;

#[cfg(test)]
mod tests;

use std::fmt;

pub use auto::solve;
pub use check::{check_placement, judge};
pub use decisions::{Choice, Code, Decisions, Pop};
pub use matching::{Event, Matching};
pub use pairing::Pairing;
pub use pruned::Pruned;
pub use stack::Stack;

use crate::board::{Board, Plane, Square};
use crate::text::{counted, grouped};
use crate::watch::unwatched;

/// Knights of which none attacks another.
#[derive(Clone)]
pub struct Placement {
    knights: Plane<bool>,
    count: usize,
    proof: Proof,
}

#[derive(Clone)]
enum Proof {
    /// The search was stopped early.
    Unproven,
    /// The search ruled out every larger placement.
    Exhaustion,
    Pairs(Pairing),
}

impl Placement {
    /// The number of knights.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Where the knights stand, in reading order.
    pub fn knights(&self) -> impl Iterator<Item = Square> {
        self.knights.find_all(|knight| knight).map(|slot| self.knights.layout().square(slot))
    }

    /// Whether no placement has more knights. If not, this is only the best so far.
    pub fn is_proven(&self) -> bool {
        !matches!(self.proof, Proof::Unproven)
    }

    /// Pairs of squares a move apart, with no square in two of them, that prove the maximum: a
    /// pair holds one knight at most, and knights + pairs = open squares.
    ///
    /// The `stack` and `pruned` searches find no pairs, and give `None`.
    pub fn pairs(&self) -> Option<impl Iterator<Item = (Square, Square)>> {
        self.pairing().map(Pairing::pairs)
    }

    pub(crate) fn has_knight(&self, square: Square) -> bool {
        self.knights.at(square)
    }

    pub(crate) fn pairing(&self) -> Option<&Pairing> {
        match &self.proof {
            Proof::Pairs(pairing) => Some(pairing),
            Proof::Unproven | Proof::Exhaustion => None,
        }
    }
}

impl fmt::Debug for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Placement")
            .field("count", &self.count)
            .field("proven", &self.is_proven())
            .finish_non_exhaustive()
    }
}

/// Why no more fit: `14 open squares − 7 pairs = 7`.
pub fn proof_sum(open_squares: usize, pairs: usize) -> String {
    let knights = grouped(open_squares - pairs);
    format!("{} − {} = {knights}", counted(open_squares, "open square"), counted(pairs, "pair"))
}

/// The most knights that fit on the open squares, by the fastest exact method.
///
/// The board's marks play no part. Which of several largest placements comes back may differ
/// between releases.
pub fn most_knights(board: &Board) -> Placement {
    unwatched(|watch| solve(board, watch))
}
