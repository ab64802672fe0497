//! A placement, and how it is known to be the largest.

use std::fmt;

use super::Pairing;
use crate::board::{Plane, Square, write_squares};

/// Knights, or whichever piece the board has, of which none attacks another.
#[derive(Clone)]
pub struct Placement {
    knights: Plane<bool>,
    count: usize,
    proof: Proof,
}

#[derive(Clone)]
pub enum Proof {
    /// The search was stopped early.
    Unproven,
    /// The search ruled out every larger placement.
    Exhaustion,
    Pairs(Pairing),
}

impl Placement {
    pub(super) fn new(knights: Plane<bool>, proof: Proof) -> Self {
        Self { count: knights.count(), knights, proof }
    }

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
        self.knights[square]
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

/// Its squares in chess notation, with spaces between.
impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_squares(f, self.knights())
    }
}
