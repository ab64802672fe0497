//! The ways in which a teacher can vary an algorithm.

use super::path::{Heuristic, Marking};
use super::placement::Choice;
use crate::board::{MoveOrder, Piece};
use crate::listed::listed;

/// Changes to the way that an algorithm runs, for [`Search::vary`](crate::Search::vary). The
/// default changes nothing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Variation {
    pub(crate) move_order: Option<MoveOrder>,
    pub(crate) marking: Option<Marking>,
    pub(crate) heuristic: Option<Heuristic>,
    pub(crate) try_first: Option<Choice>,
}

/// Moves that are no order, or a variation that an algorithm has no use for.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct VariationError(pub(super) String);

impl Variation {
    /// For the path searches, `Backtrack` and `Warnsdorff`: tries the moves in this order. A move
    /// is so many columns right and so many ranks up.
    ///
    /// # Errors
    /// Unless `moves` has each of the piece's moves once.
    pub fn with_move_order(
        self,
        piece: Piece,
        moves: &[(i32, i32)],
    ) -> Result<Self, VariationError> {
        let order =
            MoveOrder::new(piece, moves, |(x, y)| format!("{x},{y}")).map_err(VariationError)?;
        Ok(Self { move_order: Some(order), ..self })
    }

    /// For `Bfs`: when it marks a square as seen.
    #[must_use]
    pub fn with_marking(self, marking: Marking) -> Self {
        Self { marking: Some(marking), ..self }
    }

    /// For `AStar`: how it guesses.
    #[must_use]
    pub fn with_heuristic(self, heuristic: Heuristic) -> Self {
        Self { heuristic: Some(heuristic), ..self }
    }

    /// For `Stack` and `Pruned`: the branch that is explored first.
    #[must_use]
    pub fn with_try_first(self, choice: Choice) -> Self {
        Self { try_first: Some(choice), ..self }
    }

    /// The first thing that it changes and that is not among `aspects`.
    pub(crate) fn beyond(self, aspects: &[Aspect]) -> Option<Aspect> {
        let changes = |aspect: &Aspect| match aspect {
            Aspect::MoveOrder => self.move_order.is_some(),
            Aspect::Marking => self.marking.is_some(),
            Aspect::Heuristic => self.heuristic.is_some(),
            Aspect::TryFirst => self.try_first.is_some(),
        };
        Aspect::ALL.into_iter().filter(changes).find(|aspect| !aspects.contains(aspect))
    }
}

listed! {
    /// One of the things that a variation can change.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub enum Aspect {
        MoveOrder,
        Marking,
        Heuristic,
        TryFirst,
    }
}

impl Aspect {
    /// As its flag has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::MoveOrder => "move-order",
            Self::Marking => "mark",
            Self::Heuristic => "heuristic",
            Self::TryFirst => "try-first",
        }
    }
}
