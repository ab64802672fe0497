//! The placement searches by name.

use super::{Event, Matching, Placement, Pruned, Stack};
use crate::board::{Board, Slot};
use crate::listed::listed;
use crate::named::named;
use crate::puzzle::{Machine, Progress};
use crate::watch::{Stopped, Watch};

listed! {
    /// A placement search that can be stepped.
    #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum PlacementAlgorithm {
        /// Every placement, on an explicit stack. An empty 8×8 takes 2×10¹¹ steps.
        Stack,
        /// The same tree, cut by a bound.
        Pruned,
        /// Augmenting paths, then König's theorem.
        Matching,
    }
}

impl PlacementAlgorithm {
    /// Its name, and what it does in three or four words.
    pub(crate) fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Stack => ("stack", "tries everything"),
            Self::Pruned => ("pruned", "cuts by a bound"),
            Self::Matching => ("matching", "pairs up squares"),
        }
    }
}

named!(PlacementAlgorithm, "a placement algorithm", |algorithm| algorithm.words().0);

/// Whichever machine a name stands for.
#[derive(Clone)]
pub enum PlacementSearch {
    Stack(Stack),
    Pruned(Pruned),
    Matching(Matching),
}

impl PlacementSearch {
    pub fn new(board: &Board, algorithm: PlacementAlgorithm) -> Self {
        match algorithm {
            PlacementAlgorithm::Stack => Self::Stack(Stack::new(board)),
            PlacementAlgorithm::Pruned => Self::Pruned(Pruned::new(board)),
            PlacementAlgorithm::Matching => Self::Matching(Matching::new(board)),
        }
    }

    pub fn current(&self) -> Option<Slot> {
        match self {
            Self::Stack(stack) => stack.decisions().deciding(),
            Self::Pruned(pruned) => pruned.decisions().deciding(),
            Self::Matching(matching) => matching.event().and_then(Event::square),
        }
    }

    /// The best so far.
    pub fn placement(&self) -> Placement {
        match self {
            Self::Stack(stack) => stack.decisions().placement(),
            Self::Pruned(pruned) => pruned.decisions().placement(),
            Self::Matching(matching) => matching.placement(),
        }
    }

    #[cfg(feature = "app")]
    pub fn pops(&self) -> Option<u64> {
        match self {
            Self::Stack(stack) => Some(stack.decisions().pops()),
            Self::Pruned(pruned) => Some(pruned.decisions().pops()),
            Self::Matching(_) => None,
        }
    }
}

impl Machine for PlacementSearch {
    fn step(&mut self) -> Progress {
        match self {
            Self::Stack(stack) => stack.step(),
            Self::Pruned(pruned) => pruned.step(),
            Self::Matching(matching) => matching.step(),
        }
    }

    fn run(&mut self, watch: &Watch) -> Result<(), Stopped> {
        match self {
            Self::Stack(stack) => stack.run(watch),
            Self::Pruned(pruned) => pruned.run(watch),
            Self::Matching(matching) => matching.run(watch),
        }
    }
}
