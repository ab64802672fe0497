//! What a search for a tour comes to.

use std::fmt;

use super::NoTour;
use crate::board::{Square, write_squares};

/// Every open square once, each a move from the one before.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Tour {
    pub(super) squares: Vec<Square>,
}

impl Tour {
    /// The squares in the order of their visits. A closed tour does not repeat its first.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }
}

/// A tour, a proof that there is none, or neither.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum TourOutcome {
    /// Here is one.
    Found(Tour),
    /// There is none, for this reason.
    Impossible(NoTour),
    /// The search has not finished.
    Undecided,
}

impl TourOutcome {
    /// The tour, if one was found.
    pub fn tour(&self) -> Option<&Tour> {
        if let Self::Found(tour) = self { Some(tour) } else { None }
    }

    /// Whether there is a tour, if that is known.
    pub fn exists(&self) -> Option<bool> {
        (!matches!(self, Self::Undecided)).then(|| self.tour().is_some())
    }
}

/// Its squares in chess notation, with spaces between.
impl fmt::Display for Tour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_squares(f, self.squares.iter().copied())
    }
}
